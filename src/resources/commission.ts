import { firstOfMonth, formatDay, today } from '../../domain/dates';
import { BASIS_CHOICES, PERSON_FILTER } from '../custom/reports/commission/terms';
import { defineResource, restPaths } from '../schema/define';
import { choice, custom, day, money, named, percent, picker } from '../schema/fields';
import { withStore } from '../schema/list/storeColumn';
import { lazyNamed } from '../ui/lazyNamed';

const hasCounted = (rate: { id: number; has_counted?: boolean }): boolean => rate.has_counted === true;

const FIXED = { required: true, lockedWhen: hasCounted };
const START = { ...FIXED, defaultValue: firstOfMonth(today()) };
const PERSON = picker('/common/get-sales-options', FIXED);
const NAME = {
  field: 'name',
  label: 'fields.sales_id',
  render: (term: { name: string; store_id: number }) => withStore(term.name, term),
} as const;
const LIST = { feature: 'commission', filters: PERSON_FILTER } as const;

export const commissionRates = defineResource({
  name: 'commission_rates',
  area: 'commission',
  api: restPaths('/commission-rates'),
  fields: {
    sales_id: PERSON,
    basis: choice(BASIS_CHOICES, { ...FIXED, label: 'fields.commission_basis', defaultValue: 'net_sales' }),
    percent: percent(FIXED),
    category_id: named('/categories', { lockedWhen: hasCounted, hint: 'commission.goods_hint' }),
    brand_id: named('/brands', { lockedWhen: hasCounted }),
    starts_on: day({ ...START, hint: 'commission.start_hint' }),
    ends_on: day(),
  },
  lists: [
    {
      ...LIST,
      path: '/commission-rates',
      isRowDeletable: (rate) => !hasCounted(rate),
      menu: { group: 'sales_force', order: 20 },
      columns: [
        NAME,
        'basis',
        { field: 'category_name', sortBy: false, label: 'fields.category' },
        { field: 'brand_name', sortBy: false, label: 'fields.brand' },
        'percent',
        'starts_on',
        'ends_on',
      ],
      editor: {
        history: 'commission_rate',
        sections: [
          { fields: ['sales_id', 'basis', 'category_id', 'brand_id', 'starts_on', 'ends_on', 'percent'] },
        ],
      },
    },
  ],
});

export const salesTargets = defineResource({
  name: 'sales_targets',
  area: 'commission',
  api: restPaths('/sales-targets'),
  fields: {
    sales_id: PERSON,
    starts_on: custom(
      lazyNamed(() => import('../custom/reports/commission/MonthInput'), 'MonthInput'),
      START,
    ),
    amount: money({ ...FIXED, hint: 'commission.target_hint' }),
  },
  lists: [
    {
      ...LIST,
      path: '/sales-targets',
      menu: { group: 'sales_force', order: 30 },
      columns: [
        NAME,
        { field: 'starts_on', render: ({ starts_on }) => formatDay(starts_on).slice(3) },
        'amount',
      ],
      editor: { history: 'sales_target', sections: [{ fields: ['sales_id', 'starts_on', 'amount'] }] },
    },
  ],
});
