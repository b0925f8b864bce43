export const messages = {
  resources: {
    agencies: {
      name: 'Đại lý',
      create: 'Thêm đại lý',
      edit: 'Sửa đại lý',
      empty: 'Thêm đại lý để bán hàng và theo dõi công nợ.',
      basic: 'Thông tin cơ bản',
      contact: 'Thông tin liên hệ',
      by_name: 'Tìm tên, mã, điện thoại',
      by_other: 'Thông tin khác',
      code_hint: 'Tự tạo theo tên đại lý',
      credit_limit_hint: 'Để trống nếu không giới hạn',
      fields: {
        name: 'Tên đại lý',
        agency_code: 'Mã đại lý',
        credit_limit: 'Hạn mức nợ',
        debt: 'Nợ phải thu',
        label: 'Nhãn',
      },
    },
  },
};
