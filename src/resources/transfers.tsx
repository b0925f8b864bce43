import { formatMoney } from '../../domain/money';
import { DOCUMENT_SCREENS } from '../kinds';
import {
  DATE_COLUMN,
  DOCUMENT_FIELDS,
  DOCUMENT_FILTERS,
  documentList,
  isDraft,
} from '../editor/lists/listParts';
import { bulkPaths, defineResource, hidden } from '../schema/define';
import { hasOtherStores } from '../schema/fieldRules';
import { choice, day, flag, money, quantity } from '../schema/fields';
import { FieldValue } from '../schema/list/FieldValue';
import { choicesOf, DOCUMENT_STATUS_CHOICES } from '../ui/choices';
import { lazyNamed } from '../ui/lazyNamed';

const DIRECTIONS = choicesOf('resources.transfers.directions', ['out', 'in']);
const STAGE = choice([
  ...DOCUMENT_STATUS_CHOICES,
  { value: 'on_road', label: 'fields.on_road', tone: 'info' },
]);

export const transfers = defineResource({
  name: 'transfers',
  area: DOCUMENT_SCREENS.transfer.area,
  api: bulkPaths('/transfers'),
  fields: {
    ...DOCUMENT_FIELDS,
    line_count: quantity({ label: 'totals.lines' }),
    cost: money(),
    received_on: day(),
  },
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
        {
          field: 'cost',
          render: (row) => (isDraft(row) || row.cost === undefined ? null : formatMoney(row.cost)),
        },
        {
          field: 'status',
          render: (row) => <FieldValue field={STAGE} value={row.is_on_road ? 'on_road' : row.status} />,
        },
        hidden('received_on'),
        'note',
      ],
      tabs: 'status',
      filters: { ...DOCUMENT_FILTERS, direction: choice(DIRECTIONS), on_road: flag() },
      // An owner of one store is offered a branch there.
      canCreate: (access) => access.isOwner || hasOtherStores(access),
    },
  ],
});
