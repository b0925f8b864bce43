import LocalShippingOutlined from '@mui/icons-material/LocalShippingOutlined';
import { defineResource } from '../schema/define';
import { choice, email, money, note, phone, search, taxCode, text } from '../schema/fields';
import { ACTIVE_CHOICES } from '../ui/choices';

export const suppliers = defineResource({
  name: 'suppliers',
  area: 'supplier',
  api: {
    list: '/supplier',
    one: '/supplier/{id}',
    create: '/supplier',
    destroy: '/supplier/destroy',
    export: '/supplier/export',
  },
  fields: {
    name: text({ required: true }),
    phone: phone({ required: true }),
    address: text({ required: true }),
    email: email(),
    tax: taxCode(),
    desc: note(),
    status: choice(ACTIVE_CHOICES),
    receipt_detail_sum_sub_total: money(),
    debt: money(),
  },
  lists: [
    {
      path: '/suppliers',
      menu: { order: 40, icon: LocalShippingOutlined },
      columns: [
        'name',
        'supplier_code',
        'phone',
        'address',
        'receipt_detail_sum_sub_total',
        'debt',
        'status',
      ],
      filters: { keyword: search() },
      isRowSelectable: (supplier) => !supplier.is_default,
      create: { size: 'small', sections: [{ fields: ['name', 'phone', 'address'] }] },
      edit: {
        size: 'large',
        history: 'supplier',
        sections: [
          { fields: ['name', 'supplier_code', 'tax', 'status'] },
          {
            title: 'resources.suppliers.contact',
            fields: [
              'phone',
              'email',
              'address',
              'location',
              'name_employee',
              'lable',
              'website',
              'fax',
              'desc',
            ],
          },
        ],
      },
    },
  ],
});
