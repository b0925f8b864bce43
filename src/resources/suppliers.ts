import { PAYMENT_DAYS } from '../custom/catalogue/parties/paymentDays';
import { bulkPaths, defineResource, hidden } from '../schema/define';
import { choice, email, money, named, note, phone, quantity, search, taxCode, text } from '../schema/fields';
import { withStore } from '../schema/list/storeColumn';
import { ACTIVE_CHOICES } from '../ui/choices';
import { lazyNamed } from '../ui/lazyNamed';

export const suppliers = defineResource({
  name: 'suppliers',
  area: 'supplier',
  api: { ...bulkPaths('/supplier'), update: undefined },
  fields: {
    name: text({ required: true }),
    phone: phone({ required: true }),
    address: text({ required: true }),
    email: email(),
    tax: taxCode(),
    desc: note(),
    status: choice([
      { value: 1, label: 'resources.suppliers.trading', tone: 'success' },
      { value: 0, label: 'resources.suppliers.not_trading', tone: 'secondary' },
    ]),
    group_supplier_id: named('/group-supplier'),
    paypal_email: email(),
    payment_days: PAYMENT_DAYS,
    shipping_delay: quantity({ max: 3_650 }),
    receipt_detail_sum_sub_total: money(),
    debt: money(),
  },
  lists: [
    {
      path: '/suppliers',
      menu: { group: 'buying', order: 40 },
      columns: [
        { field: 'name', render: (supplier) => withStore(supplier.name, supplier) },
        'supplier_code',
        'phone',
        hidden('email'),
        'address',
        hidden('group_name'),
        hidden('payment_days'),
        'receipt_detail_sum_sub_total',
        'debt',
        'status',
      ],
      mergesBy: 'contact_id',
      tabs: 'status',
      filters: {
        keyword: search(),
        status: choice(ACTIVE_CHOICES),
        group_supplier_id: named('/group-supplier'),
      },
      PageActions: lazyNamed(() => import('../custom/operations/import/buttons'), 'ImportSuppliers'),
      isRowSelectable: (supplier) => !supplier.is_default,
      activity: { path: '/suppliers/detail/:id', load: () => import('../custom/reports/activity/supplier') },
      create: {
        size: 'small',
        toastsRefusal: true,
        sections: [{ fields: ['name', 'phone', 'address', 'payment_days'] }],
      },
      edit: {
        size: 'large',
        history: 'supplier',
        sharedNote: 'resources.suppliers.shared_note',
        requiredMessage: 'validation.not_empty',
        toastsRefusal: true,
        tabs: [
          {
            label: 'resources.purchases.name',
            Component: lazyNamed(
              () => import('../custom/catalogue/suppliers/PurchaseHistory'),
              'PurchaseHistory',
            ),
          },
        ],
        sections: [
          {
            fields: [
              'name',
              'supplier_code',
              'group_supplier_id',
              'tax',
              'status',
              'shipping_delay',
              'payment_days',
            ],
          },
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
              'paypal_email',
              'desc',
            ],
          },
        ],
      },
    },
  ],
});
