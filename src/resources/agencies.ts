import GroupsOutlined from '@mui/icons-material/GroupsOutlined';
import { canHandOver } from '../custom/catalogue/agents/canHandOver';
import { PAYMENT_DAYS } from '../custom/catalogue/parties/paymentDays';
import { defineResource, hidden } from '../schema/define';
import { isOfficeStaff } from '../schema/fieldRules';
import { choice, custom, email, money, note, phone, picker, search, taxCode, text } from '../schema/fields';
import { STORE_COLUMN } from '../schema/list/storeColumn';
import { ACTIVE_CHOICES } from '../ui/choices';
import { lazyNamed } from '../ui/lazyNamed';

export const agencies = defineResource({
  name: 'agencies',
  area: 'customer',
  api: {
    list: '/agency',
    one: '/agency/{id}',
    create: '/agency/upsert',
    destroy: '/agents/destroy',
    export: '/agents/export',
  },
  fields: {
    name: text({ required: true }),
    agency_code: custom(
      lazyNamed(() => import('../custom/catalogue/agents/AgentCodeInput'), 'AgentCodeInput'),
    ),
    phone: phone({ required: true }),
    email: email(),
    tax: taxCode(),
    address: text({ required: true, wide: true }),
    sales_id: picker('/common/get-sales-options', { feature: 'sales_staff', visible: isOfficeStaff }),
    credit_limit: money({ hint: 'resources.agencies.credit_limit_hint', visible: isOfficeStaff }),
    price_list_id: picker('/common/get-price-list-options', {
      feature: 'price_lists',
      hint: 'resources.agencies.price_list_hint',
      visible: (access) => isOfficeStaff(access) && access.can('product-update'),
    }),
    payment_days: { ...PAYMENT_DAYS, visible: isOfficeStaff },
    status: choice(ACTIVE_CHOICES, { defaultValue: 1 }),
    description: note({ label: 'fields.note' }),
    debt: money(),
  },
  lists: [
    {
      path: '/agents',
      audience: 'everyone',
      menu: { order: 50, icon: GroupsOutlined },
      columns: [
        { field: 'name', minWidth: 170 },
        { field: 'id', visible: isOfficeStaff },
        hidden('agency_code'),
        { field: 'payment_code', sortBy: false, hidden: true, feature: 'bank_lines' },
        'phone',
        'email',
        'address',
        { field: 'sales_name', feature: 'sales_staff', visible: isOfficeStaff },
        { field: 'price_list_name', label: 'fields.price_list', feature: 'price_lists' },
        hidden('credit_limit'),
        'payment_days',
        'debt',
        hidden('status'),
        { ...STORE_COLUMN, hidden: true },
      ],
      mergesBy: 'contact_id',
      tabs: 'status',
      filters: {
        name: search({ label: 'resources.agencies.by_name' }),
        other: search({ label: 'resources.agencies.by_other' }),
        sales_id: picker('/common/get-sales-options', { feature: 'sales_staff', visible: isOfficeStaff }),
        price_list_id: picker('/common/get-price-list-options', {
          feature: 'price_lists',
          visible: isOfficeStaff,
          none: 'resources.agencies.no_price_list',
        }),
        status: choice(ACTIVE_CHOICES),
      },
      PageActions: lazyNamed(() => import('../custom/catalogue/agents/PageActions'), 'PageActions'),
      BulkActions: lazyNamed(() => import('../custom/catalogue/agents/HandOverButton'), 'HandOverButton'),
      canSelect: canHandOver,
      isRowSelectable: (agency) => !agency.is_default,
      activity: { load: () => import('../custom/reports/activity/agent') },
      editor: {
        path: '/agents/detail/:id?',
        history: 'agent',
        sharedNote: 'resources.agencies.shared_note',
        sections: [
          {
            title: 'resources.agencies.basic',
            fields: ['name', 'agency_code', 'phone', 'email', 'website', 'fax', 'tax'],
          },
          { title: 'resources.agencies.contact', fields: ['address', 'label', 'location'] },
          {
            title: 'resources.agencies.trade',
            fields: ['sales_id', 'price_list_id', 'credit_limit', 'payment_days', 'status', 'description'],
          },
        ],
      },
    },
  ],
});
