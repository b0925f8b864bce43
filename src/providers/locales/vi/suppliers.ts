export const messages = {
  fields: {
    paypal_email: 'Email PayPal',
    shipping_delay: 'Số ngày giao hàng',
  },
  resources: {
    suppliers: {
      name: 'Nhà cung cấp',
      create: 'Thêm nhà cung cấp',
      edit: 'Sửa nhà cung cấp',
      contact: 'Liên hệ',
      trading: 'Đang giao dịch',
      not_trading: 'Ngừng giao dịch',
      fields: {
        name: 'Tên nhà cung cấp',
        keyword: 'Tìm tên, mã, điện thoại',
        supplier_code: 'Mã NCC',
        group_supplier_id: 'Nhóm nhà cung cấp',
        group_name: 'Nhóm',
        receipt_detail_sum_sub_total: 'Tổng giao dịch',
        debt: 'Nợ phải trả',
        name_employee: 'Người liên hệ',
        lable: 'Nhãn',
        desc: 'Mô tả',
      },
    },
    purchases: {
      ordered: 'Đặt %{quantity}',
      name: 'Lịch sử nhập hàng',
      empty: 'Hàng nhập từ nhà cung cấp này sẽ hiện ở đây.',
      total: 'Tổng tiền hàng',
      fields: {
        inventory_name: 'Sản phẩm',
        product_name: 'Tìm sản phẩm',
        receipt_code: 'Mã phiếu',
        order_code: 'Cho đơn',
        unit_price: 'Đơn giá',
        sub_total: 'Thành tiền',
        delivering: 'Chưa nhận hàng',
      },
    },
  },
};
