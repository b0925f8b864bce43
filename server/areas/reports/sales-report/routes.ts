import type { z } from 'zod';
import type { Context } from '../../../http/context';
import { listRoutes } from '../../../http/record-routes';
import { out } from '../../../http/replies';
import type { Route } from '../../../http/route';
import type { Column } from '../../../http/workbook';
import { entryColumns } from '../../../books';
import { collectionList, totalCollected } from './collections';
import { type Grouping, salesGroups } from './groups';
import { SalesFigures, type SalesFilters, salesList, salesTotals } from './postings';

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

const TOTALS = {
  figures: { total_report: SalesFigures },
  load: async (_: unknown, context: Context, filters: SalesFilters) => ({
    total_report: await salesTotals(context, filters),
  }),
};
const COLLECTED = {
  figures: { collected: out.money },
  load: async (_: unknown, context: Context, filters: SalesFilters) => ({
    collected: await totalCollected(context, filters),
  }),
};
const GROUP_TOTALS = {
  figures: { ...TOTALS.figures, ...COLLECTED.figures },
  load: async (...given: Parameters<typeof TOTALS.load>) => ({
    ...(await TOTALS.load(...given)),
    ...(await COLLECTED.load(...given)),
  }),
};

const TOTAL_LINES: Column<{ total_report: z.output<typeof SalesFigures> }>[] = [
  ['revenue', 'money', ({ total_report }) => total_report.total_sales],
  ['total_vat', 'money', ({ total_report }) => total_report.total_vat],
  ['total_expenses', 'money', ({ total_report }) => total_report.total_expenses],
  ['pre_tax_profit', 'money', ({ total_report }) => total_report.profit],
];

export const salesReportRoutes: Route[] = [
  ...listRoutes(
    {
      path: '/sales-report',
      exportPath: '/export-sales-report',
      name: 'listSales',
      summary: 'Orders, returns, price adjustments and cancellations, each on its own date',
      permission,
    },
    salesList,
    {
      title: 'sales',
      columns: [
        ...entryColumns('document_kind'),
        ['agency', 'text', (row) => row.agency_name],
        ['sales_id', 'text', (row) => row.sales_name],
        ['revenue', 'money', (row) => row.total_sales_no_vat],
        ['total_vat', 'money'],
        ['total_expenses', 'money'],
        ['pre_tax_profit', 'money', 'profit'],
      ],
    },
    { ...TOTALS, lines: TOTAL_LINES },
  ),
  ...listRoutes(
    {
      path: '/sales-report/groups',
      exportPath: '/sales-report/export-groups',
      name: 'listSalesGroups',
      summary: 'The same figures by day, product, agent or sales person',
      permission,
    },
    salesGroups,
    ({ group_by }) => ({
      title: 'sales',
      columns: [
        ...GROUP_COLUMNS[group_by],
        ['revenue', 'money', (group) => group.total_sales],
        ['total_vat', 'money'],
        ['total_expenses', 'money'],
        ['pre_tax_profit', 'money', 'profit'],
      ],
    }),
    {
      ...GROUP_TOTALS,
      lines: ({ group_by }) =>
        group_by === 'product' ? TOTAL_LINES : [...TOTAL_LINES, ['collected', 'money']],
    },
  ),
  ...listRoutes(
    {
      path: '/sales-report/collections',
      exportPath: '/sales-report/export-collections',
      name: 'listCollections',
      summary: "The postings behind `collected`: agents' receipts, refunds and their cancellations",
      permission: 'abilities-list',
    },
    collectionList,
    {
      title: 'collected',
      columns: [
        ...entryColumns('document_kind'),
        ['agency', 'text', (row) => row.agency_name],
        ['sales_id', 'text', (row) => row.sales_name],
        ['payment_method', 'choice'],
        ['collected', 'money'],
        ['fund', 'text', (row) => row.fund_name],
      ],
    },
    { ...COLLECTED, lines: [['collected', 'money']] },
  ),
];
