import { defineResource } from '../schema/define';
import { choice, money, quantity, search, text } from '../schema/fields';
import { VAT_CHOICES } from '../ui/choices';

export const products = defineResource({
  name: 'products',
  area: 'product',
  api: {
    list: '/products',
    one: '/products/{id}',
    create: '/products',
    update: '/products/{id}',
    destroy: '/products/destroy',
    export: '/products/export',
  },
  fields: {
    name: text({ required: true }),
    code: text({ hint: 'resources.products.code_hint' }),
    unit: text({ required: true, hint: 'resources.products.unit_hint' }),
    price: money({ required: true }),
    market_price: money(),
    cost_price: money(),
    vat: choice(VAT_CHOICES, { hint: 'resources.products.vat_hint' }),
    stock_quantity: quantity(),
    stock_value: money(),
  },
  lists: [
    {
      path: '/products/simple',
      menu: { label: 'resources.products.simple', group: 'products', order: 10 },
      columns: [
        'name',
        'code',
        'unit',
        'price',
        { field: 'vat', sortBy: 'vat', align: 'right' },
        'stock_quantity',
        'stock_value',
      ],
      fixed: { kind: 'simple' },
      filters: { name: search({ label: 'resources.products.search' }) },
      editor: {
        path: '/products/detail/:id?',
        history: 'product',
        sections: [
          { title: 'resources.products.basic', fields: ['name', 'unit', 'code', 'barcode'] },
          { title: 'resources.products.prices', fields: ['price', 'vat', 'market_price', 'cost_price'] },
        ],
      },
    },
  ],
});
