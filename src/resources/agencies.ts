import GroupsOutlined from '@mui/icons-material/GroupsOutlined';

import { defineResource } from '../schema/define';
import { isOfficeStaff } from '../schema/fieldRules';
import { email, money, phone, picker, search, taxCode, text } from '../schema/fields';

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
    agency_code: text({ readOnly: true, hint: 'resources.agencies.code_hint' }),
    phone: phone({ required: true }),
    email: email(),
    tax: taxCode(),
    address: text({ required: true, wide: true }),
    sales_id: picker('/common/get-sales-options', { visible: isOfficeStaff }),
    credit_limit: money({ hint: 'resources.agencies.credit_limit_hint', visible: isOfficeStaff }),
    debt: money(),
  },
  lists: [
    {
      path: '/agents',
      audience: 'everyone',
      menu: { order: 50, icon: GroupsOutlined },
      columns: ['name', 'id', 'phone', 'email', 'address', 'debt'],
      filters: {
        name: search({ label: 'resources.agencies.by_name' }),
        other: search({ label: 'resources.agencies.by_other' }),
      },
      isRowSelectable: (agency) => !agency.is_default,
      editor: {
        path: '/agents/detail/:id?',
        history: 'agent',
        sections: [
          {
            title: 'resources.agencies.basic',
            fields: [
              'name',
              'agency_code',
              'phone',
              'email',
              'website',
              'fax',
              'tax',
              'sales_id',
              'credit_limit',
            ],
          },
          { title: 'resources.agencies.contact', fields: ['address', 'label', 'location'] },
        ],
      },
    },
  ],
});
