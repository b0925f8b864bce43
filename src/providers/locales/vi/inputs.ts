export const messages = {
  named: {
    add: 'Thêm “%{name}”',
    type_to_add: 'Nhập tên để thêm mới',
  },
  form: {
    remove_image: 'Bỏ ảnh',
  },
  password_meter: {
    name: 'Độ mạnh của mật khẩu',
    length: 'Từ 8 ký tự',
    lowercase: 'Chữ thường',
    uppercase: 'Chữ hoa',
    digit: 'Chữ số',
    special: 'Ký tự đặc biệt',
  },
};
