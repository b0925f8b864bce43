import { DOCUMENT_SCREENS } from '../kinds';
import { DATE_COLUMN, DOCUMENT_FIELDS, DOCUMENT_FILTERS, documentList } from '../editor/lists/listParts';
import { CHANGE_INVOICE_STATUS } from '../custom/tax/invoices/choices';
import { returnInvoiceState } from '../custom/tax/invoices/marks';
import { bulkPaths, defineResource } from '../schema/define';
import { money, picker, search } from '../schema/fields';
import { STORE_COLUMN } from '../schema/list/storeColumn';
import { lazyNamed } from '../ui/lazyNamed';

export const returns = defineResource({
  name: 'returns',
  area: DOCUMENT_SCREENS.return.area,
  api: bulkPaths('/warranty_refund'),
  fields: { ...DOCUMENT_FIELDS, total: money({ label: 'credit.total' }) },
  lists: [
    {
      ...documentList(DOCUMENT_SCREENS.return, {
        Page: lazyNamed(() => import('../custom/selling/returns/ReturnPage'), 'ReturnPage'),
        lines: 'details',
        drawn: ['agency_id', 'order_id'],
        sections: [{ fields: ['date', 'note'] }],
      }),
      menu: { group: 'orders', order: 22 },
      columns: [
        'code',
        DATE_COLUMN,
        { field: 'agency.name', sortBy: 'agency', label: 'fields.agency_id' },
        'order_code',
        'total',
        'status',
        {
          field: 'invoice_status',
          label: 'invoices.panel',
          render: returnInvoiceState,
          feature: 'e_invoices',
        },
        'note',
        STORE_COLUMN,
      ],
      tabs: 'status',
      filters: {
        ...DOCUMENT_FILTERS,
        name: search({ label: 'resources.returns.search' }),
        invoice_status: { ...CHANGE_INVOICE_STATUS, feature: 'e_invoices', label: 'invoices.panel' },
        agency_id: picker('/common/get-agency-options'),
      },
      totals: [
        { field: 'sub_total', label: 'fields.sub_total' },
        { field: 'total_vat', label: 'totals.vat_added' },
        { field: 'total', label: 'credit.total' },
      ],
    },
  ],
});
