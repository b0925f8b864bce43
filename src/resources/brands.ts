import { MasterListTabs } from '../custom/master-lists/MasterListTabs';
import { defineResource } from '../schema/define';
import { search, text } from '../schema/fields';
import { STORE_COLUMN } from '../schema/list/storeColumn';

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
      path: '/lists/brands',
      Summary: MasterListTabs,
      columns: ['name', STORE_COLUMN],
      filters: { name: search({ label: 'fields.keyword' }) },
      editor: { size: 'small', history: 'brand', sections: [{ fields: ['name'] }] },
    },
  ],
});
