import { formatMoney } from '../../domain/money';
import { DOCUMENT_SCREENS } from '../kinds';
import {
  DATE_COLUMN,
  DOCUMENT_FIELDS,
  DOCUMENT_FILTERS,
  documentList,
  isDraft,
} from '../editor/lists/listParts';
import { bulkPaths, defineResource } from '../schema/define';
import { isMultiStore } from '../schema/fieldRules';
import { choice, money, quantity } from '../schema/fields';
import { choicesOf } from '../ui/choices';
import { lazyNamed } from '../ui/lazyNamed';

const DIRECTIONS = choicesOf('resources.transfers.directions', ['out', 'in']);

export const transfers = defineResource({
  name: 'transfers',
  area: DOCUMENT_SCREENS.transfer.area,
  api: bulkPaths('/transfers'),
  fields: { ...DOCUMENT_FIELDS, line_count: quantity({ label: 'totals.lines' }), cost: money() },
  lists: [
    {
      ...documentList(DOCUMENT_SCREENS.transfer, {
        Page: lazyNamed(() => import('../custom/warehouse/transfers/TransferPage'), 'TransferPage'),
        lines: 'items',
        drawn: ['to_store_id'],
        sections: [{ fields: ['date', 'note'] }],
      }),
      feature: 'transfers',
      menu: { group: 'warehouse', order: 70 },
      columns: [
        'code',
        DATE_COLUMN,
        'store_name',
        'to_store_name',
        'line_count',
        { field: 'cost', render: (row) => (isDraft(row) ? null : formatMoney(row.cost ?? 0)) },
        'status',
        'note',
      ],
      filters: { ...DOCUMENT_FILTERS, direction: choice(DIRECTIONS) },
      canCreate: isMultiStore,
    },
  ],
});
