export const messages = {
  resources: {
    receipts: {
      name: 'Phiếu nhập kho',
      create: 'Tạo phiếu nhập',
      empty: 'Nhập hàng từ nhà cung cấp để có tồn kho và giá vốn.',
      search: 'Tìm mã phiếu, nhà cung cấp',
      cancel: 'Huỷ phiếu',
      cancel_effect:
        'Hàng được trừ khỏi kho và nợ nhà cung cấp được ghi giảm. Tiền đã trả thành khoản trả trước.',
      tendered: 'Trả nhà cung cấp',
      fields: {
        receipt_code: 'Mã phiếu',
        approved_at: 'Ngày duyệt',
      },
    },
  },
};
