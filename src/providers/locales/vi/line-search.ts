export const messages = {
  resources: {
    lines: {
      menu: 'Tìm hàng đã bán',
      total: 'Tổng tiền hàng',
      order: {
        name: 'Tìm sản phẩm theo đơn hàng',
      },
      stock_in: {
        name: 'Tìm sản phẩm theo phiếu nhập',
        menu: 'Tìm hàng đã nhập',
      },
      stock_out: {
        name: 'Tìm sản phẩm theo phiếu xuất',
        menu: 'Tìm hàng đã xuất',
        party: 'Nhà cung cấp, đại lý',
      },
      fields: {
        inventory_name: 'Tên sản phẩm',
        product_code: 'Mã hàng',
        agency_name: 'Đại lý',
        cost_price: 'Giá vốn',
        unit_price: 'Đơn giá',
        market_price: 'Giá thị trường',
        discount: 'Chiết khấu',
        sub_total: 'Thành tiền',
        order_code: 'Mã đơn',
        receipt_code: 'Mã phiếu',
        approved_at: 'Ngày duyệt',
      },
    },
  },
};
