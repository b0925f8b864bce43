import { stateOf } from '../custom/catalogue/price-lists/cells';
import { bulkPaths, defineResource } from '../schema/define';
import { day, flag, percent, quantity, search, text } from '../schema/fields';

const FORM = { path: '/price-lists/detail/:id?', history: 'price_list' } as const;
const FIELDS = ['name', 'percent_off', 'starts_on', 'ends_on'] as const;

export const priceLists = defineResource({
  name: 'price_lists',
  area: 'product',
  api: bulkPaths('/price-lists'),
  fields: {
    name: text({ required: true }),
    percent_off: percent({ hint: 'resources.price_lists.percent_hint' }),
    starts_on: day(),
    ends_on: day(),
    prices_include_vat: flag({ hint: 'resources.price_lists.vat_hint' }),
    row_count: quantity(),
    agent_count: quantity(),
  },
  lists: [
    {
      path: '/price-lists',
      feature: 'price_lists',
      menu: { group: 'products', order: 33 },
      columns: [
        'name',
        { name: 'status', render: stateOf },
        'starts_on',
        'ends_on',
        'percent_off',
        'row_count',
        'agent_count',
      ],
      filters: { name: search() },
      rowLink: ({ id }) => `/price-lists/prices/${id}`,
      // A new list states its prices as its store does.
      create: { ...FORM, sections: [{ fields: FIELDS }] },
      edit: { ...FORM, sections: [{ fields: [...FIELDS, 'prices_include_vat'] }] },
    },
  ],
});
