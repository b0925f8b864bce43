export const messages = {
  dashboard: {
    menu: 'Tổng quan',
    title: 'Thống kê chung',
  },
  first_steps: {
    title: 'Những bước đầu tiên',
    progress: 'Đã xong %{done} trong %{total} bước để bán và thu tiền đơn hàng đầu tiên.',
    product: 'Thêm sản phẩm',
    product_hint: 'Tên, đơn vị tính và giá bán',
    supplier: 'Thêm nhà cung cấp',
    supplier_hint: 'Nơi bạn nhập hàng',
    agent: 'Thêm đại lý',
    agent_hint: 'Khách hàng mua của bạn',
    receipt: 'Nhập kho',
    receipt_hint: 'Ghi nhận tồn kho và giá vốn',
    order: 'Bán hàng',
    order_hint: 'Tạo và duyệt đơn hàng đầu tiên',
    voucher: 'Thu tiền',
    voucher_hint: 'Lập phiếu thu để giảm công nợ',
  },
};
