import { DOCUMENT_SCREENS } from '../kinds';
import { DATE_COLUMN, DOCUMENT_FIELDS, DOCUMENT_FILTERS, documentList } from '../editor/lists/listParts';
import { bulkPaths, defineResource } from '../schema/define';
import { money, quantity } from '../schema/fields';
import { STORE_COLUMN } from '../schema/list/storeColumn';
import { lazyNamed } from '../ui/lazyNamed';

export const checkSheets = defineResource({
  name: 'check_sheets',
  area: DOCUMENT_SCREENS.check_sheet.area,
  api: bulkPaths('/inventory-check-sheet'),
  fields: {
    ...DOCUMENT_FIELDS,
    counted_count: quantity(),
    difference_count: quantity(),
    difference_value: money(),
  },
  lists: [
    {
      ...documentList(DOCUMENT_SCREENS.check_sheet, {
        Page: lazyNamed(() => import('../custom/warehouse/check-sheets/CheckSheetPage'), 'CheckSheetPage'),
        lines: 'details',
        sections: [{ fields: ['date', 'note'] }],
      }),
      menu: { group: 'warehouse', order: 60 },
      columns: [
        'code',
        DATE_COLUMN,
        STORE_COLUMN,
        { field: 'counted_count', render: (sheet) => `${sheet.counted_count}/${sheet.line_count}` },
        'difference_count',
        'difference_value',
        'status',
        'note',
      ],
      tabs: 'status',
      filters: DOCUMENT_FILTERS,
    },
  ],
});
