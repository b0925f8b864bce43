export const messages = {
  resources: {
    opening_stock: {
      name: 'Tồn đầu kỳ',
      empty: 'Tồn đầu kỳ được ghi khi bạn nhập sản phẩm từ Excel, hoặc sửa từ thẻ kho.',
      search: 'Tìm tên, mã hàng',
      correct: 'Sửa tồn đầu kỳ',
      correct_hint:
        'Nhập số đúng lúc bắt đầu dùng Sokho, không phải tồn hiện tại. Phần chênh lệch được ghi bằng một phiếu mới; phiếu cũ vẫn giữ nguyên.',
      standing: 'Đang ghi: %{figure}',
      former: 'Trước: %{figure}',
      cancel_effect: 'Tồn kho sẽ trở lại như trước bằng một bút toán ngược. Phiếu vẫn được giữ trong sổ.',
      fields: {
        code: 'Số phiếu',
        note: 'Lý do',
        line_count: 'Số mặt hàng',
        difference_value: 'Giá trị ghi sổ',
        created_by_name: 'Người lập',
        product: 'Sản phẩm',
        quantity: 'Tồn đầu kỳ',
        unit_cost: 'Giá vốn một đơn vị',
        stock_value: 'Giá trị đầu kỳ',
      },
    },
  },
};
