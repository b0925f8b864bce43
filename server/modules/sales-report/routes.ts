import { exportRoute } from '../../http/export';
import { totalledRoute } from '../../http/list-routes';
import type { Route } from '../../http/route';
import { SalesFigures, salesList, salesTotals } from './postings';

const permission = 'sales-list';

export const salesReportRoutes: Route[] = [
  totalledRoute(
    {
      path: '/sales-report',
      name: 'listSales',
      summary: 'Orders, returns, price adjustments and cancellations, each on its own date',
      permission,
    },
    salesList,
    {
      figures: { total_report: SalesFigures },
      load: async (_, context, filters) => ({ total_report: await salesTotals(context, filters) }),
    },
  ),
  exportRoute({ path: '/export-sales-report', name: 'exportSales', permission }, salesList, {
    title: 'sales',
    columns: [
      ['date', 'day'],
      ['code', 'text'],
      ['type', 'choice', (row) => row.document_kind],
      ['status', 'choice', (row) => (row.is_reversal ? 'cancelled' : null)],
      ['agency', 'text', (row) => row.agency_name],
      ['sales_id', 'text', (row) => row.sales_name],
      ['revenue', 'money', (row) => row.total_sales_no_vat],
      ['total_vat', 'money'],
      ['total_expenses', 'money'],
      ['profit', 'money'],
    ],
  }),
];
