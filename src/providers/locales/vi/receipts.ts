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
      restock: 'Thêm hàng sắp hết',
      for_order: 'Nhập cho đơn hàng',
      restock_from_supplier: 'Thêm hàng sắp hết của NCC này',
      fields: {
        receipt_code: 'Mã phiếu',
        approved_at: 'Ngày duyệt',
      },
    },
    deliveries: {
      name: 'Phiếu xuất kho',
      create: 'Tạo phiếu xuất',
      empty:
        'Đơn hàng được duyệt tự có phiếu xuất. Tạo phiếu khi trả hàng cho nhà cung cấp hoặc dùng nội bộ.',
      cancel: 'Huỷ phiếu',
      cancel_effect:
        'Hàng trở lại kho theo giá trị đã xuất. Khoản đã trừ vào nợ nhà cung cấp, nếu có, được ghi lại.',
      internal_effect: 'Hàng được trừ khỏi kho theo giá vốn bình quân và tính vào lỗ khác của kho.',
      of_order: 'Theo đơn hàng',
      cost: 'Giá vốn đã xuất',
      fields: {
        receipt_code: 'Mã phiếu',
        approved_at: 'Ngày duyệt',
        reason: 'Lý do xuất',
        party: 'Nhà cung cấp, đại lý',
        order_code: 'Đơn hàng',
      },
    },
  },
};
