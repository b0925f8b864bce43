import { RECEIPT_TYPE } from '../../domain/documents';
import { DOCUMENT_SCREENS } from '../kinds';
import { DATE_COLUMN, DOCUMENT_FIELDS, DOCUMENT_FILTERS, documentList } from '../editor/lists/listParts';
import { REASON_CHOICES } from '../custom/buying/receipts/reasons';
import { bulkPaths, defineResource, hidden } from '../schema/define';
import { choice, dateRange, money, picker, search } from '../schema/fields';
import { VAT_CHOICES } from '../ui/choices';
import { STORE_COLUMN } from '../schema/list/storeColumn';
import { lazyNamed } from '../ui/lazyNamed';

const api = { ...bulkPaths('/receipt'), create: '/receipt/manual-create' } as const;

const fields = {
  ...DOCUMENT_FIELDS,
  reason: choice(REASON_CHOICES, { defaultValue: 'supplier_return' }),
  sub_total: money({ label: 'fields.sub_total' }),
  total: money({ label: 'totals.total' }),
};

const filters = {
  ...DOCUMENT_FILTERS,
  name: search({ label: 'resources.receipts.search' }),
  supplier_id: picker('/common/get-supplier-options'),
};

export const receipts = defineResource({
  name: 'receipts',
  area: DOCUMENT_SCREENS.stock_in.area,
  api,
  fields,
  lists: [
    {
      ...documentList(DOCUMENT_SCREENS.stock_in, {
        Page: lazyNamed(() => import('../custom/buying/receipts/StockInPage'), 'StockInPage'),
        lines: 'items',
        drawn: ['supplier_id'],
        sections: [{ fields: ['date', 'due_date', 'note'] }],
      }),
      menu: { group: 'receipt', order: 10 },
      fixed: { receipt_type: RECEIPT_TYPE.in },
      columns: [
        'receipt_code',
        DATE_COLUMN,
        { field: 'supplier.name', sortBy: 'supplier', label: 'fields.supplier_id' },
        hidden('due_date'),
        hidden('sub_total'),
        'total',
        'status',
        'approved_at',
        'note',
        STORE_COLUMN,
      ],
      filters: { ...filters, vat: choice(VAT_CHOICES, { byLink: true }) },
      totals: [
        { field: 'sub_total', label: 'fields.sub_total' },
        { field: 'total_vat', label: 'totals.vat_added' },
        { field: 'total', label: 'totals.total' },
      ],
    },
  ],
});

export const deliveries = defineResource({
  name: 'deliveries',
  area: DOCUMENT_SCREENS.stock_out.area,
  api,
  fields,
  lists: [
    {
      ...documentList(DOCUMENT_SCREENS.stock_out, {
        Page: lazyNamed(() => import('../custom/buying/receipts/StockOutPage'), 'StockOutPage'),
        lines: 'items',
        drawn: ['reason', 'supplier_id'],
        sections: [{ fields: ['date', 'note'] }],
      }),
      menu: { group: 'delivery', order: 10 },
      fixed: { receipt_type: RECEIPT_TYPE.out },
      columns: [
        'receipt_code',
        { ...DATE_COLUMN, hidden: true },
        'reason',
        { name: 'party', sortBy: 'supplier', render: (row) => (row.supplier ?? row.agency)?.name },
        { field: 'order_code', sortBy: false, hidden: true },
        'total',
        'status',
        'approved_at',
        'note',
        STORE_COLUMN,
      ],
      filters: {
        ...filters,
        name: DOCUMENT_FILTERS.name,
        date: dateRange('today'),
        reason: choice(REASON_CHOICES),
      },
      // Some stores' sales include their VAT, so only the totals can be added up.
      totals: [{ field: 'total', label: 'totals.total' }],
    },
  ],
});
