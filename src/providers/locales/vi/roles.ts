export const messages = {
  fields: {
    permissions: 'Quyền',
  },
  resources: {
    roles: {
      name: 'Vai trò',
      create: 'Thêm vai trò',
      built_in: 'Có sẵn',
      shared: 'Dùng chung',
      no_users: 'Chưa có ai',
      store_hint: 'Để trống: vai trò của Super Admin tạo là dùng chung, của người khác thuộc cửa hàng chính',
      fields: {
        name: 'Tên vai trò',
        store_name: 'Phạm vi',
        users: 'Người dùng',
      },
    },
  },
  permissions: {
    screen: 'Chức năng',
    hint: 'Duyệt chứng từ cần quyền Sửa, huỷ cần quyền Xoá. Vai trò nào cũng xem được Tổng quan.',
    actions: {
      list: 'Xem',
      create: 'Thêm',
      update: 'Sửa',
      delete: 'Xoá',
    },
    areas: {
      dashboard: 'Tổng quan',
      product: 'Sản phẩm',
      order: 'Đơn hàng',
      supplier: 'Nhà cung cấp',
      customer: 'Đại lý',
      inventory: 'Kho hàng',
      abilities: 'Thu chi',
      debt: 'Công nợ',
      account: 'Tài khoản',
      store: 'Cửa hàng',
      sales: 'Báo cáo bán hàng',
      cost: 'Giá vốn, lợi nhuận',
    },
  },
};
