export const messages = {
  resources: {
    assignments: {
      name: 'Sản phẩm theo nhân viên',
      create: 'Giao sản phẩm',
      empty: 'Nhân viên này chưa được giao sản phẩm nào. Hãy giao sản phẩm, hoặc sao chép từ nhân viên khác.',
      all: {
        name: 'Sản phẩm',
        empty: 'Cửa hàng chưa có sản phẩm nào đang bán.',
      },
      meaning: 'Mỗi nhân viên chỉ bán những sản phẩm được giao, với giá không thấp hơn giá giao.',
      choose_seller: 'Vui lòng chọn nhân viên bán hàng',
      choose_products: 'Vui lòng chọn sản phẩm',
      needs_price: 'Vui lòng nhập giá cho “%{name}”',
      bad_price: 'Giá không hợp lệ',
      update: 'Cập nhật giá',
      remove: 'Gỡ',
      remove_title: 'Gỡ %{smart_count} sản phẩm?',
      remove_message: 'Nhân viên này sẽ không còn thấy và bán được các sản phẩm đó.',
      clone: 'Sao chép',
      clone_title: 'Sao chép từ nhân viên khác',
      clone_hint:
        'Thêm sản phẩm của người đó với giá của họ. Sản phẩm trùng sẽ lấy giá mới, các sản phẩm khác giữ nguyên.',
      fields: {
        name: 'Tên sản phẩm',
        code: 'Mã hàng',
        cost_price: 'Giá vốn',
        price: 'Giá niêm yết',
        assigned_price: 'Giá bán',
        market_price: 'Giá thị trường',
        discount: 'Chiết khấu',
        clone_id: 'Nhân viên nguồn',
      },
    },
  },
};
