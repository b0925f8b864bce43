import { RECEIPT_TYPE } from '../../domain/documents';
import { listedDay } from '../custom/documents/listedDay';
import { defineResource } from '../schema/define';
import { choice, dateRange, day, instant, money, picker, search } from '../schema/fields';
import { DOCUMENT_STATUS_CHOICES } from '../ui/choices';
import { lazyNamed } from '../ui/lazyNamed';

export const receipts = defineResource({
  name: 'receipts',
  area: 'inventory',
  api: {
    list: '/receipt',
    one: '/receipt/{id}',
    create: '/receipt/manual-create',
    update: '/receipt/{id}',
    destroy: '/receipt/destroy',
    export: '/receipt/export',
  },
  fields: {
    date: day(),
    approved_at: instant(),
    status: choice(DOCUMENT_STATUS_CHOICES),
    sub_total: money({ label: 'totals.sub_total' }),
    total: money({ label: 'totals.total' }),
  },
  lists: [
    {
      path: '/warehouse/receipt/list',
      menu: { group: 'receipt', order: 10 },
      fixed: { receipt_type: RECEIPT_TYPE.in },
      columns: [
        'receipt_code',
        { field: 'date', sortBy: 'date', render: listedDay },
        { field: 'supplier.name', sortBy: 'supplier', label: 'fields.supplier_id' },
        { field: 'sub_total', sortBy: 'sub_total', hidden: true },
        'total',
        'status',
        'approved_at',
        'note',
      ],
      filters: {
        name: search({ label: 'resources.receipts.search' }),
        date: dateRange(),
        status: choice(DOCUMENT_STATUS_CHOICES),
        supplier_id: picker('/common/get-supplier-options'),
      },
      totals: [
        { field: 'sub_total', label: 'totals.sub_total' },
        { field: 'total_vat', label: 'totals.vat_added' },
        { field: 'total', label: 'totals.total' },
      ],
      isRowSelectable: (receipt) => receipt.status === 'draft',
      editor: {
        path: '/warehouse/receipt/detail/:id?',
        Page: lazyNamed(() => import('../custom/receipts/StockInPage'), 'StockInPage'),
      },
    },
  ],
});
