import { defineResource } from '../schema/define';
import { search, text } from '../schema/fields';

export const brands = defineResource({
  name: 'brands',
  area: 'product',
  api: {
    list: '/brands',
    one: '/brands/{id}',
    create: '/brands',
    update: '/brands/{id}',
    remove: '/brands/{id}',
    export: '/brands/export',
  },
  fields: { name: text({ required: true }) },
  lists: [
    {
      path: '/products/brands',
      menu: { group: 'products', order: 60 },
      columns: ['name'],
      filters: { name: search({ label: 'fields.keyword' }) },
      editor: { size: 'small', history: 'brand', sections: [{ fields: ['name'] }] },
    },
  ],
});
