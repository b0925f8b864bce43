import { DOCUMENT_SCREENS } from '../kinds';
import { DATE_COLUMN, DOCUMENT_FIELDS, DOCUMENT_FILTERS, documentList } from '../editor/lists/listParts';
import { PROGRESS } from '../custom/buying/purchase-orders/progress';
import { bulkPaths, defineResource, hidden } from '../schema/define';
import { money, picker, search } from '../schema/fields';
import { STORE_COLUMN } from '../schema/list/storeColumn';
import { lazyNamed } from '../ui/lazyNamed';

export const purchaseOrders = defineResource({
  name: 'purchase_orders',
  area: DOCUMENT_SCREENS.purchase_order.area,
  api: bulkPaths('/purchase-orders'),
  fields: { ...DOCUMENT_FIELDS, progress: PROGRESS, total: money({ label: 'totals.total' }) },
  lists: [
    {
      ...documentList(DOCUMENT_SCREENS.purchase_order, {
        Page: lazyNamed(
          () => import('../custom/buying/purchase-orders/PurchaseOrderPage'),
          'PurchaseOrderPage',
        ),
        lines: 'items',
        drawn: ['supplier_id'],
        sections: [{ fields: ['date', 'note'] }],
      }),
      feature: 'purchase_orders',
      menu: { group: 'buying', order: 14 },
      columns: [
        'code',
        DATE_COLUMN,
        { field: 'supplier.name', sortBy: 'supplier', label: 'fields.supplier_id' },
        'total',
        'status',
        'progress',
        hidden('approved_at'),
        'note',
        STORE_COLUMN,
      ],
      tabs: 'status',
      filters: {
        ...DOCUMENT_FILTERS,
        name: search({ label: 'resources.receipts.search' }),
        supplier_id: picker('/common/get-supplier-options'),
        progress: PROGRESS,
      },
      totals: [{ field: 'total', label: 'totals.total' }],
    },
  ],
});
