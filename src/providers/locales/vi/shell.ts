export const messages = {
  ra: {
    notification: {
      i18n_error: 'Không tải được ngôn ngữ này. Vui lòng thử lại.',
    },
  },
  shell: {
    menu: 'Menu chính',
    user_menu: 'Tài khoản của tôi',
    language: 'Ngôn ngữ',
    dark_mode: 'Giao diện tối',
    light_mode: 'Giao diện sáng',
  },
  menu: {
    products: 'Sản phẩm',
    orders: 'Đơn hàng',
    warehouse: 'Kho hàng',
    receipt: 'Nhập kho',
    delivery: 'Xuất kho',
    abilities: 'Thu chi',
    debt: 'Công nợ',
    accounts: 'Tài khoản',
  },
  errors: {
    not_found: 'Không tìm thấy trang',
    not_found_hint: 'Địa chỉ này không tồn tại hoặc không dành cho tài khoản của bạn.',
    no_permission: 'Bạn chưa có quyền xem mục này',
    no_permission_hint: 'Hãy nhờ chủ cửa hàng cấp quyền cho vai trò của bạn.',
    system: 'Lỗi hệ thống',
    system_hint: 'Vui lòng thử lại sau.',
    go_home: 'Về trang chủ',
  },
  auth: {
    sign_in: 'Đăng nhập',
    sign_out: 'Đăng xuất',
    intro: 'Quản lý bán hàng, kho và công nợ của cửa hàng.',
  },
  setup: {
    title: 'Chào mừng đến với Sokho',
    intro: 'Tạo tài khoản quản trị và cửa hàng đầu tiên. Bạn có thể sửa các thông tin này sau.',
    needs_link: 'Hãy mở đường dẫn thiết lập mà Sokho in ra trong cửa sổ dòng lệnh khi khởi động.',
    account: 'Tài khoản của bạn',
    store: 'Cửa hàng',
    submit: 'Bắt đầu sử dụng',
  },
  resources: {
    setup: {
      fields: {
        name: 'Họ và tên',
        store: {
          name: 'Tên cửa hàng',
          is_company: 'Loại hình',
          business_name: 'Tên đăng ký kinh doanh',
          supplier_tax_code: 'Mã số thuế',
          address: 'Địa chỉ',
          phone: 'Điện thoại cửa hàng',
          default_vat: 'Thuế VAT mặc định',
          prices_include_vat: 'Giá bán đã gồm VAT',
        },
      },
    },
  },
};
