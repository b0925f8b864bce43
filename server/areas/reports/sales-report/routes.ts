import type { z } from 'zod';
import { percentOf } from '../../../../domain/comparison';
import { countsCollected, countsOrders, GROUP_LABELS, namelessLabel } from '../../../../domain/sales-groups';
import { seriesRoute } from '../../../http/comparison';
import type { Context } from '../../../http/context';
import type { Filters } from '../../../http/list';
import { listRoutes } from '../../../http/record-routes';
import { out } from '../../../http/replies';
import type { Route } from '../../../http/route';
import type { Column } from '../../../http/workbook';
import { label } from '../../../messages/translate';
import { entryColumns } from '../../../books';
import { collectionList, totalCollected } from './collections';
import { groupsComparedWith, salesGroups } from './groups';
import { paperRoute } from './paper';
import {
  Margin,
  type RowFilters,
  salesByDay,
  SalesFigures,
  type SalesFilters,
  salesList,
  salesTotals,
} from './postings';

const permission = 'sales-list';

type GroupColumn = Column<z.output<typeof salesGroups.item>>;

function groupColumns(filters: Filters<typeof salesGroups.filters>): GroupColumn[] {
  const { group_by } = filters;
  const only = (isShown: unknown, ...columns: GroupColumn[]): GroupColumn[] => (isShown ? columns : []);
  return [
    group_by === 'day'
      ? ['date', 'day']
      : [
          GROUP_LABELS[group_by][0],
          'text',
          ({ id, name }, language) => name ?? label(language, namelessLabel(group_by, id)),
        ],
    ...only(group_by === 'product', ['quantity', 'number'], ['unit', 'text']),
    ...only(countsOrders(group_by), ['order_count', 'number']),
    ...only(countsCollected(group_by), ['collected', 'money']),
    ['revenue', 'money', (group) => group.total_sales],
    ['total_vat', 'money'],
    ['total_expenses', 'money'],
    ['pre_tax_profit', 'money', 'profit'],
    ['margin_percent', 'number'],
    ...only(groupsComparedWith(filters), ['previous_sales', 'money'], ['change_percent', 'number']),
  ];
}

const TOTALS = {
  figures: { total_report: SalesFigures, margin_percent: Margin },
  compares: true,
  async load(_: unknown, context: Context, filters: RowFilters, known?: object) {
    const total_report = (known as SalesFigures | undefined) ?? (await salesTotals(context, filters));
    return { total_report, margin_percent: percentOf(total_report.profit, total_report.total_sales) };
  },
};
const COLLECTED = {
  figures: { collected: out.money },
  load: async (_: unknown, context: Context, filters: SalesFilters) => ({
    collected: await totalCollected(context, filters),
  }),
};
const GROUP_TOTALS = {
  compares: true,
  figures: { ...TOTALS.figures, ...COLLECTED.figures },
  load: async (...given: Parameters<typeof COLLECTED.load>) => ({
    ...(await TOTALS.load(...given)),
    ...(await COLLECTED.load(...given)),
  }),
};

const TOTAL_LINES: Column<{ total_report: z.output<typeof SalesFigures>; margin_percent?: number | null }>[] =
  [
    ['revenue', 'money', ({ total_report }) => total_report.total_sales],
    ['total_vat', 'money', ({ total_report }) => total_report.total_vat],
    ['total_expenses', 'money', ({ total_report }) => total_report.total_expenses],
    ['pre_tax_profit', 'money', ({ total_report }) => total_report.profit],
    ['margin_percent', 'number'],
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
        ['margin_percent', 'number'],
      ],
    },
    { ...TOTALS, lines: TOTAL_LINES },
  ),
  ...listRoutes(
    {
      path: '/sales-report/groups',
      exportPath: '/sales-report/export-groups',
      name: 'listSalesGroups',
      summary: 'The same figures by day, product, category, brand, agent, sales person, cashier or store',
      permission,
    },
    salesGroups,
    (filters) => ({ title: 'sales', columns: groupColumns(filters) }),
    {
      ...GROUP_TOTALS,
      lines: ({ group_by }) =>
        countsCollected(group_by) ? [...TOTAL_LINES, ['collected', 'money']] : TOTAL_LINES,
    },
  ),
  seriesRoute(
    {
      path: '/sales-report/series',
      name: 'getSalesSeries',
      summary: 'The same figures over time, beside the previous period',
      permission,
    },
    salesList.filters,
    SalesFigures.shape,
    salesByDay,
  ),
  paperRoute,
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
