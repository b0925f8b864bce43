import { type RawBuilder, sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import { percentOf } from '../../../../domain/comparison';
import type { Day } from '../../../../domain/dates';
import {
  allOf,
  ALWAYS,
  type Condition,
  filterBy,
  lookUp,
  orZero,
  sumOf,
  within,
} from '../../../db/expressions';
import type { Selection } from '../../../db/types';
import type { Context } from '../../../http/context';
import { fromText, VatRate } from '../../../http/fields';
import { DateFilters, defineList, type Filters, IdFilter, Keyword, rangeOf } from '../../../http/list';
import { filterByRecord, InAllStores } from '../../../http/merged-list';
import { out } from '../../../http/replies';
import { inScope } from '../../../http/scope';
import { AGENT_SUMS, cashierOf, PRODUCT_SUMS, summed } from '../../../ledgers/sums';
import { codeOf, matchesAnyName, ENTRY_OUTPUT } from '../../../documents';
import { loadUnits, UNIT_FIELDS } from '../../catalogue';
import { searchSales } from '../../selling';
import { chosenBy } from './chosen';
import { isOnShelf } from './goods';

export const SALES_FILTERS = {
  keyword: Keyword,
  sales_id: IdFilter.meta({ description: '0 is sales without a sales person' }),
  agency_id: IdFilter,
  in_all_stores: InAllStores,
  ...DateFilters,
};
export type SalesFilters = Filters<typeof SALES_FILTERS>;

const ROW_FILTERS = {
  ...SALES_FILTERS,
  cashier_id: IdFilter.meta({ description: 'Who sold or took back. 0 is adjustments of price and cost' }),
  vat: fromText(VatRate).optional().meta({ description: "Only this rate's part of each row" }),
  product_id: IdFilter.meta({ description: "Only this product's part of each row. 0 is price adjustments" }),
  category_id: IdFilter.meta({
    description: "Only this category's part of each row. 0 is products with none",
  }),
  brand_id: IdFilter.meta({ description: 'The same for a brand' }),
};
export type RowFilters = Filters<typeof ROW_FILTERS>;

export const CASHIER = cashierOf('s');

export const Margin = out.cost.nullable().meta({
  description:
    'Profit as a percent of revenue, and null where revenue is not above 0. Left out without `cost-list`',
});

export const SalesFigures = z
  .object({ total_sales: out.money, total_vat: out.money, total_expenses: out.cost, profit: out.cost })
  .meta({ id: 'SalesFigures' });
export type SalesFigures = Required<z.input<typeof SalesFigures>>;

/** The figures of rows that have a `net`, a `tax` and a `cost`. */
export function figuresOf(alias: string) {
  return [
    sumOf(`${alias}.net`).as('total_sales'),
    sumOf(`${alias}.tax`).as('total_vat'),
    sumOf(`${alias}.cost`).as('total_expenses'),
    sumOf(sql`${sql.ref(`${alias}.net`)} - ${sql.ref(`${alias}.cost`)}`).as('profit'),
  ] as const;
}

/** The one selection behind the report, its groupings and their exports. */
export function selectPostings(context: Context, filters: RowFilters) {
  const { range, where } = chosenBy(context, filters);
  return context.db
    .selectFrom('sales_postings as s')
    .innerJoin('documents as d', 'd.id', 's.document_id')
    .innerJoin('parties as p', 'p.id', 's.party_id')
    .where(where)
    .where(within('s.date', range))
    .where(filterBy(CASHIER, filters.cashier_id))
    .where(matchesAnyName(filters.keyword, lookUp('documents', 'search_text', 'd.corrected_order_id')));
}

const ORDER_CODE = sql<string>`coalesce(${codeOf('corrected_order_id')}, d.code)`;

export function selectSalesDays(
  { db, actor }: Context,
  filters: Pick<SalesFilters, 'store_id' | keyof DateFilters>,
) {
  return db
    .selectFrom('sales_days as s')
    .where(inScope(actor, 's.store_id', filters.store_id))
    .where(within('s.date', rangeOf(filters)));
}

/** Reads the daily totals wherever the filters allow. Whatever it reads has a date `s.date`. */
function selectFigures(context: Context, filters: RowFilters): Selection<SalesFigures> {
  const { keyword, sales_id, agency_id, cashier_id } = filters;
  const part = partOf(context, filters);
  const figures =
    part !== ALWAYS
      ? selectPostings(context, filters)
          .innerJoin('sales_entries as e', 'e.posting_id', 's.id')
          .where(part)
          .select(figuresOf('e'))
      : keyword || [sales_id, agency_id, cashier_id].some((id) => id !== undefined)
        ? selectPostings(context, filters).select(figuresOf('s'))
        : selectSalesDays(context, filters).select(figuresOf('s'));
  return figures as unknown as Selection<SalesFigures>;
}

/** Some agents' figures or some products', from their sums. */
function summedFigures(context: Context, filters: RowFilters): RawBuilder<unknown> | undefined {
  const { keyword, vat, sales_id, agency_id, cashier_id } = filters;
  const isOfAgents = [sales_id, agency_id, cashier_id].some((id) => id !== undefined);
  const ofProducts = productsOf(context, filters, 's.product_id');
  if (keyword || vat !== undefined || isOfAgents === (ofProducts !== ALWAYS)) return undefined;
  const { range, where } = chosenBy(context, filters);
  const figures = ['net', 'tax', 'cost'] as const;
  return isOfAgents
    ? summed(AGENT_SUMS, { range, where: allOf([where, filterBy('s.cashier_id', cashier_id)]), figures })
    : summed(PRODUCT_SUMS, { range, where: allOf([where, ofProducts]), figures });
}

export function salesTotals(context: Context, filters: RowFilters): Promise<SalesFigures> {
  const sums = summedFigures(context, filters);
  const figures = sums
    ? context.db.selectFrom(sums.as('s')).select(figuresOf('s'))
    : selectFigures(context, filters);
  return figures.executeTakeFirstOrThrow();
}

export function salesByDay(context: Context, filters: RowFilters): Promise<(SalesFigures & { date: Day })[]> {
  const date = sql<Day>`s.date`;
  return selectFigures(context, filters).select(date.as('date')).groupBy(date).execute();
}

function productsOf(context: Context, filters: RowFilters, column: string): Condition {
  const { product_id, in_all_stores, category_id, brand_id } = filters;
  return allOf([
    filterByRecord(product_id === 0 ? orZero(column) : column, 'products', product_id, in_all_stores),
    isOnShelf(context, filters, column, 'category', category_id),
    isOnShelf(context, filters, column, 'brand', brand_id),
  ]);
}

/** The entries `e` of one product, category, brand or VAT rate. */
function partOf(context: Context, filters: RowFilters): Condition {
  return allOf([productsOf(context, filters, 'e.product_id'), filterBy('e.vat', filters.vat)]);
}

/** A posting's figure, or a part of it. */
function amount(column: 'net' | 'tax' | 'cost' | 'quantity', part: Condition) {
  if (part === ALWAYS) return sql.ref<number>(`s.${column}`);
  return sql<number>`(select ${sumOf(`e.${column}`)} from sales_entries e where e.posting_id = s.id and ${part})`;
}

const SalesRow = z
  .object({
    ...ENTRY_OUTPUT,
    is_cover: out.yesNo.meta({
      description: 'Only cost: of goods that were sold short, or a landed cost of goods gone',
    }),
    approved_at: out.instant.nullable(),
    order_code: out.text.meta({
      description: 'For a return or an adjustment, the order that it names, if any',
    }),
    agency_id: out.id,
    agency_name: out.text,
    sales_name: out.maybeText,
    quantity: out.quantity.nullable().meta({ description: 'With `product_id`, in the base unit' }),
    product: z.object(UNIT_FIELDS).nullable().meta({ description: 'With `product_id`, its units' }),
    total_sales_no_vat: out.money,
    total_vat: out.money,
    total_expenses: out.cost,
    profit: out.cost,
    margin_percent: Margin,
  })
  .meta({ id: 'SalesRow' });

function selectRows(context: Context, filters: RowFilters) {
  const part = partOf(context, filters);
  return selectPostings(context, filters)
    .select([
      's.id',
      's.date',
      's.document_id',
      's.is_reversal',
      's.is_cover',
      'd.kind as document_kind',
      'd.code',
      'd.approved_at',
      'd.cancelled_at',
      'p.id as agency_id',
      'p.name as agency_name',
    ])
    .select([ORDER_CODE.as('order_code'), lookUp('accounts', 'name', 's.sales_id').as('sales_name')])
    .select([
      sql<number | null>`${filters.product_id ? amount('quantity', part) : sql`null`}`.as('quantity'),
      amount('net', part).as('total_sales_no_vat'),
      amount('tax', part).as('total_vat'),
      amount('cost', part).as('total_expenses'),
    ])
    .select(sql<number>`${amount('net', part)} - ${amount('cost', part)}`.as('profit'))
    .where(
      part === ALWAYS
        ? ALWAYS
        : sql<SqlBool>`exists (select 1 from sales_entries e where e.posting_id = s.id and ${part})`,
    );
}

async function searchRows(context: Context, filters: RowFilters) {
  const found = await searchSales(context, filters, 'postings');
  return (
    found && {
      total: found.row_count,
      sums: {
        total_sales: found.net,
        total_vat: found.tax,
        total_expenses: found.cost,
        profit: found.net - found.cost,
      },
      newest: (count: number) =>
        selectRows(context, filters).where(sql<SqlBool>`(s.date, s.id) in ${found.latestPostings(count)}`),
    }
  );
}

export const salesList = defineList({
  filters: ROW_FILTERS,
  item: SalesRow,
  select: selectRows,
  shortcut: {
    knows: ['keyword', 'agency_id', 'in_all_stores', ...Object.keys(DateFilters)],
    take: searchRows,
  },
  sortable: {
    id: 's.id',
    date: 's.date',
    approved_at: 's.date',
    code: 'd.code',
    order_code: ORDER_CODE,
    agency_name: 'p.name_sort',
    sales_name: lookUp('accounts', 'name_sort', 's.sales_id'),
    total_sales_no_vat: 'total_sales_no_vat',
    total_vat: 'total_vat',
    total_expenses: 'total_expenses',
    profit: 'profit',
  },
  newestFirstBy: 'date',
  async present({ db }, rows, { product_id }) {
    const [product = null] = (await loadUnits(db, product_id ? [product_id] : [])).values();
    return rows.map((row) => ({
      ...row,
      product,
      margin_percent: percentOf(row.profit, row.total_sales_no_vat),
      approved_at: row.is_reversal ? row.cancelled_at : row.approved_at,
    }));
  },
});
