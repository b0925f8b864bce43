export const messages = {
  resources: {
    suppliers: {
      name: 'Nhà cung cấp',
      create: 'Thêm nhà cung cấp',
      edit: 'Sửa nhà cung cấp',
      contact: 'Liên hệ',
      fields: {
        name: 'Tên nhà cung cấp',
        keyword: 'Tìm tên, mã, điện thoại',
        supplier_code: 'Mã NCC',
        receipt_detail_sum_sub_total: 'Tổng giao dịch',
        debt: 'Nợ phải trả',
        name_employee: 'Người liên hệ',
        lable: 'Nhãn',
        desc: 'Mô tả',
      },
    },
  },
};
