import { defineResource, restPaths } from '../schema/define';
import { choice, custom, flag, money, search, text } from '../schema/fields';
import { withStore } from '../schema/list/storeColumn';
import { ACTIVE_CHOICES } from '../ui/choices';
import { lazyNamed } from '../ui/lazyNamed';

const KINDS = [
  { value: 'banking', label: 'fields.bank_account' },
  { value: 'cash', label: 'fields.till' },
];

export const funds = defineResource({
  name: 'funds',
  area: 'abilities',
  api: restPaths('/funds'),
  fields: {
    name: text({ required: true }),
    kind: choice(KINDS, { required: true, defaultValue: 'banking' }),
    is_default: flag({ hint: 'resources.funds.default_hint' }),
    status: choice(ACTIVE_CHOICES, { defaultValue: 1 }),
    bank_bin: custom(lazyNamed(() => import('../custom/access/stores/BankInput'), 'BankInput')),
    bank_name: text({ shownWhen: ({ bank_bin }) => !bank_bin, hint: 'resources.stores.other_bank' }),
    balance: money(),
  },
  lists: [
    {
      path: '/funds',
      feature: 'funds',
      menu: { group: 'abilities', order: 40 },
      canCreate: ({ can }) => can('abilities-update'),
      isRowDeletable: (fund) => !fund.is_default,
      columns: [
        { field: 'name', render: (fund) => withStore(fund.name, fund) },
        'kind',
        { field: 'bank_name', label: 'fields.bank_bin' },
        'account_number',
        { field: 'account_name', sortBy: false, hidden: true },
        'is_default',
        'balance',
        'status',
      ],
      fixed: { sort_by: 'id', sort_direction: 'asc' },
      filters: { name: search(), kind: choice(KINDS), status: choice(ACTIVE_CHOICES) },
      totals: [{ field: 'balance', label: 'fields.balance', tone: 'primary' }],
      PageActions: lazyNamed(() => import('../custom/money/cash/CashActions'), 'BalanceActions'),
      RowActions: lazyNamed(() => import('../custom/money/funds/FundActions'), 'FundActions'),
      editor: {
        history: 'fund',
        sections: [
          { fields: ['name', 'kind', 'status', 'is_default'] },
          {
            title: 'resources.stores.bank',
            fields: ['bank_bin', 'account_number', 'account_name', 'bank_branch', 'bank_name'],
            shownWhen: ({ kind }) => kind === 'banking',
          },
        ],
      },
    },
  ],
});
