import { z } from 'zod';
import { changePercent, formatPercent, percentOf } from '../../../../domain/comparison';
import { formatDay, today } from '../../../../domain/dates';
import { GROUP_LABELS, type Grouping, GROUPINGS, namelessLabel } from '../../../../domain/sales-groups';
import { can } from '../../../http/access';
import { comparedWith, COMPARISON, during } from '../../../http/comparison';
import type { Context } from '../../../http/context';
import { describeQuery } from '../../../http/export-filters';
import { Id } from '../../../http/fields';
import { rangeOf, sorted } from '../../../http/list';
import type { Route } from '../../../http/route';
import { label } from '../../../messages/translate';
import type { Fact, Paper, PaperTable } from '../../../print/paper';
import {
  amount,
  type Column,
  INDEX_COLUMN,
  moneyColumn,
  periodFilters,
  PeriodInput,
  periodText,
  printed,
  Printing,
  REPORT_SIGNERS,
  reportHeading,
  rowsToPrint,
  tableOf,
} from '../../../papers';
import { groupsComparedWith, salesGroups } from './groups';
import { type RowFilters, salesList, salesTotals } from './postings';

const SalesPrinting = Printing.extend({
  ...salesList.filters,
  store_id: Id.optional(),
  date: PeriodInput,
  compare_by: COMPARISON.compare_by,
  group_by: z.enum(GROUPINGS).optional().meta({ description: 'Without it, a row for each posting' }),
}).omit({ 'date[startDate]': true, 'date[endDate]': true });

interface Figures {
  total_sales: number;
  total_expenses: number;
  profit: number;
}

function figureColumns(showsCost: boolean): (Column<Figures> | false)[] {
  return [
    moneyColumn('Doanh thu', (row) => row.total_sales),
    showsCost && moneyColumn('Lãi gộp', (row) => row.profit),
    showsCost && {
      heading: 'Tỷ suất',
      kind: 'number',
      cell: (row) => formatPercent(percentOf(row.profit, row.total_sales)),
    },
  ];
}

async function groupTable(
  context: Context,
  filters: RowFilters & { group_by: Grouping },
  showsCost: boolean,
): Promise<PaperTable> {
  const { group_by } = filters;
  const order =
    group_by === 'day' ? { sort_by: 'date' } : ({ sort_by: 'total_sales', sort_direction: 'desc' } as const);
  const rows = await rowsToPrint(
    sorted(context, salesGroups.select(context, filters), salesGroups, order),
    'date',
  );
  const isCompared = groupsComparedWith(filters) !== undefined;
  return tableOf<(typeof rows)[number]>(rows, [
    INDEX_COLUMN,
    {
      heading: label('vi', GROUP_LABELS[group_by][0]),
      kind: 'name',
      cell: ({ id, date, name }) =>
        date ? formatDay(date) : (name ?? label('vi', namelessLabel(group_by, id))),
    },
    ...figureColumns(showsCost),
    isCompared && moneyColumn('Kỳ trước', (row) => row.previous),
    isCompared && {
      heading: 'Tăng, giảm',
      kind: 'number',
      cell: (row) => formatPercent(changePercent(row.total_sales, row.previous)),
    },
  ]);
}

async function postingTable(context: Context, filters: RowFilters, showsCost: boolean): Promise<PaperTable> {
  const rows = await rowsToPrint(
    sorted(context, salesList.select(context, filters), salesList, { sort_by: 'date' }),
    'date',
  );
  return tableOf<(typeof rows)[number] & Figures>(
    rows.map((row) => ({ ...row, total_sales: row.total_sales_no_vat })),
    [
      { heading: 'Ngày', kind: 'text', cell: ({ date }) => formatDay(date) },
      {
        heading: 'Chứng từ',
        kind: 'text',
        cell: ({ code, is_reversal }) => (is_reversal ? `Huỷ ${code}` : code),
      },
      { heading: 'Khách hàng', kind: 'name', cell: (row) => row.agency_name },
      ...figureColumns(showsCost),
    ],
  );
}

function totalFacts(now: Figures, before: Figures | undefined, showsCost: boolean): Fact[] {
  const margin = (figures: Figures): string => formatPercent(percentOf(figures.profit, figures.total_sales));
  return [
    amount('Doanh thu (chưa VAT)', now.total_sales, true),
    ...(showsCost
      ? [
          amount('Giá vốn', now.total_expenses),
          amount('Lãi gộp', now.profit),
          { label: 'Tỷ suất lãi gộp', value: margin(now) },
        ]
      : []),
    ...(before
      ? [
          amount('Doanh thu kỳ trước', before.total_sales),
          { label: 'Tăng, giảm', value: formatPercent(changePercent(now.total_sales, before.total_sales)) },
        ]
      : []),
    ...(before && showsCost ? [amount('Lãi gộp kỳ trước', before.profit)] : []),
  ];
}

async function salesPaper(context: Context, input: z.output<typeof SalesPrinting>): Promise<Paper> {
  const { date, group_by, format: _format, copies: _copies, ...given } = input;
  const {
    vat: _vat,
    product_id: _product,
    category_id: _category,
    brand_id: _brand,
    cashier_id: _cashier,
    ...ofGroups
  } = given;
  const filters = { ...(group_by ? ofGroups : given), ...periodFilters(date), compare: 1 as const };
  const showsCost = can(context.actor, 'cost-list');
  const before = comparedWith(filters);
  const { letterhead, facts } = await reportHeading(context, filters.store_id, rangeOf(filters));
  const { filters: narrowing = [] } = await describeQuery(context, SalesPrinting, filters);
  return {
    letterhead,
    title: `BÁO CÁO BÁN HÀNG${group_by ? ` THEO ${label('vi', GROUP_LABELS[group_by][0]).replace(/^Tên /, '').toUpperCase()}` : ''}`,
    date: today(),
    status: 'approved',
    facts: [
      ...facts,
      ...(before ? [{ label: 'Kỳ trước', value: periodText(before) }] : []),
      ...narrowing.map(([name, , valueIn]) => ({ label: label('vi', name), value: String(valueIn('vi')) })),
    ],
    table: group_by
      ? await groupTable(context, { ...filters, group_by }, showsCost)
      : await postingTable(context, filters, showsCost),
    totals: totalFacts(
      await salesTotals(context, filters),
      before && (await salesTotals(context, { ...filters, ...during(before) })),
      showsCost,
    ),
    remarks: [],
    signers: REPORT_SIGNERS,
  };
}

export const paperRoute: Route = printed(
  SalesPrinting,
  salesPaper,
)({ path: '/sales-report/export-pdf', name: 'printSales', permission: 'sales-list' });
