import { RECEIPT_TYPE } from '../../domain/documents';
import { DOCUMENT_SCREENS } from '../kinds';
import { DATE_COLUMN, DOCUMENT_FIELDS, DOCUMENT_FILTERS, documentList } from '../editor/lists/listParts';
import { REASON_CHOICES } from '../custom/buying/receipts/reasons';
import { BILL, billFields } from '../custom/money/bills/billFields';
import { bulkPaths, defineResource, hidden } from '../schema/define';
import { choice, dateRange, flag, money, picker, search } from '../schema/fields';
import { VAT_CHOICES, YES_OR_NO } from '../ui/choices';
import { STORE_COLUMN } from '../schema/list/storeColumn';
import { lazyNamed } from '../ui/lazyNamed';

const api = { ...bulkPaths('/receipt'), create: '/receipt/manual-create' } as const;

const { invoice_series, invoice_no, invoice_date } = billFields({
  shownWhen: ({ has_invoice }) => Boolean(has_invoice),
});

const fields = {
  ...DOCUMENT_FIELDS,
  // A saved "no" may only mean that nobody was asked, and must not become the supplier's answer.
  has_invoice: flag({ toInput: (has: boolean) => (has ? 1 : null) }),
  invoice_series,
  invoice_no,
  invoice_date,
  discount_amount: money({ toInput: (amount: number) => amount || null }),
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
        drawn: ['supplier_id', 'discount_amount', 'has_invoice', ...BILL],
        sections: [{ fields: ['date', 'due_date', 'note'] }],
      }),
      menu: { group: 'buying', order: 10 },
      PageActions: lazyNamed(
        () => import('../custom/buying/invoice-import/ImportInvoiceButton'),
        'ImportInvoiceButton',
      ),
      fixed: { receipt_type: RECEIPT_TYPE.in },
      columns: [
        'receipt_code',
        DATE_COLUMN,
        { field: 'supplier.name', sortBy: 'supplier', label: 'fields.supplier_id' },
        { field: 'invoice_no', sortBy: false },
        hidden('due_date'),
        hidden('sub_total'),
        'total',
        'status',
        'approved_at',
        'note',
        STORE_COLUMN,
      ],
      tabs: 'status',
      filters: {
        ...filters,
        invoice_no: search({ label: 'fields.invoice_no' }),
        has_invoice_no: choice(YES_OR_NO, { byLink: true }),
        vat: choice(VAT_CHOICES, { byLink: true }),
      },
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
      menu: { group: 'warehouse', order: 75 },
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
      tabs: 'status',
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
