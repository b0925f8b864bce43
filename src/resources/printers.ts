import { papersOf } from '../custom/operations/printing/cells';
import { COPIES_CHOICES, FORMAT_CHOICES, LAYOUT_CHOICES } from '../editor/printing/choices';
import { defineResource, hidden, restPaths } from '../schema/define';
import { choice, custom, search, text } from '../schema/fields';
import { STORE_COLUMN } from '../schema/list/storeColumn';
import { lazyNamed } from '../ui/lazyNamed';

const parts = () => import('../custom/operations/printing/profileParts');

export const printers = defineResource({
  name: 'printers',
  area: 'store',
  api: { ...restPaths('/printers'), export: undefined },
  fields: {
    name: text({ required: true }),
    paper: choice(FORMAT_CHOICES, { required: true, defaultValue: 'a4' }),
    label_layout: choice(LAYOUT_CHOICES, { defaultValue: 'a4_24' }),
    copies: choice(COPIES_CHOICES, { defaultValue: 1 }),
    documents: custom(lazyNamed(parts, 'DocumentsInput'), { wide: true, defaultValue: [] }),
  },
  lists: [
    {
      path: '/printers',
      unrestricted: true,
      menu: { group: 'settings', order: 50 },
      columns: [
        'name',
        'paper',
        'copies',
        { field: 'documents', sortBy: false, maxWidth: 360, render: papersOf },
        hidden('label_layout'),
        STORE_COLUMN,
      ],
      filters: { name: search({ label: 'fields.keyword' }) },
      RowActions: lazyNamed(parts, 'TestPageButtons'),
      editor: {
        history: 'printer',
        sections: [{ fields: ['name', 'paper', 'copies', 'label_layout', 'documents'] }],
      },
    },
  ],
});
