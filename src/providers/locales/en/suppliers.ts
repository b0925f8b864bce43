export const messages = {
  resources: {
    suppliers: {
      name: 'Suppliers',
      create: 'Add a supplier',
      edit: 'Edit the supplier',
      contact: 'Contact',
      fields: {
        name: 'Supplier name',
        keyword: 'Search name, code, phone',
        supplier_code: 'Code',
        receipt_detail_sum_sub_total: 'Total purchases',
        debt: 'We owe',
        name_employee: 'Contact person',
        lable: 'Label',
        desc: 'Description',
      },
    },
  },
};
