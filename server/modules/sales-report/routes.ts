import type { z } from 'zod';
import { exportRoute } from '../../http/export';
import type { Column } from '../../http/workbook';
import { totalledRoute } from '../../http/list-routes';
import { out } from '../../http/replies';
import type { Route } from '../../http/route';
import { type Grouping, salesGroups, totalCollected } from './groups';
import { SalesFigures, salesList, salesTotals } from './postings';

const permission = 'sales-list';

type GroupColumn = Column<z.output<typeof salesGroups.item>>;

const ACTIVITY: GroupColumn[] = [
  ['order_count', 'number'],
  ['collected', 'money'],
];
const GROUP_COLUMNS: Record<Grouping, GroupColumn[]> = {
  day: [['date', 'day'], ...ACTIVITY],
  product: [
    ['product_name', 'text', (group) => group.name],
    ['quantity', 'number'],
    ['unit', 'text'],
  ],
  agent: [['agency_name', 'text', (group) => group.name], ...ACTIVITY],
  sales: [['sales_id', 'text', (group) => group.name], ...ACTIVITY],
};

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
  totalledRoute(
    {
      path: '/sales-report/groups',
      name: 'listSalesGroups',
      summary: 'The same figures by day, product, agent or sales person',
      permission,
    },
    salesGroups,
    {
      figures: { total_report: SalesFigures, collected: out.money },
      load: async (_, context, filters) => ({
        total_report: await salesTotals(context, filters),
        collected: await totalCollected(context, filters),
      }),
    },
  ),
  exportRoute(
    { path: '/sales-report/export-groups', name: 'exportSalesGroups', permission },
    salesGroups,
    ({ group_by }) => ({
      title: 'sales',
      columns: [
        ...GROUP_COLUMNS[group_by],
        ['revenue', 'money', (group) => group.total_sales],
        ['total_vat', 'money'],
        ['total_expenses', 'money'],
        ['profit', 'money'],
      ],
    }),
  ),
];
