export const messages = {
  sales_groups: {
    view: 'Cách xem báo cáo',
    collected: 'Đã thu',
    order_count: 'Số đơn',
    rows: {
      name: 'Chi tiết',
    },
    day: {
      name: 'Theo ngày',
      column: 'Ngày',
    },
    product: {
      name: 'Theo sản phẩm',
      column: 'Sản phẩm',
      none: 'Chiết khấu, sửa giá',
    },
    agent: {
      name: 'Theo đại lý',
      column: 'Đại lý',
    },
    sales: {
      name: 'Theo nhân viên',
      column: 'Nhân viên bán hàng',
      none: 'Không qua nhân viên',
    },
  },
};
