import { sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import { percentOf } from '../../../../domain/comparison';
import type { Day } from '../../../../domain/dates';
import { allOf, ALWAYS, type Condition, filterBy, lookUp, sumOf, within } from '../../../db/expressions';
import type { Selection } from '../../../db/types';
import type { Context } from '../../../http/context';
import { fromText, VatRate } from '../../../http/fields';
import { DateFilters, defineList, type Filters, IdFilter, Keyword, rangeOf } from '../../../http/list';
import { filterByRecord, InAllStores } from '../../../http/merged-list';
import { out } from '../../../http/replies';
import { inScope } from '../../../http/scope';
import { codeOf, matchesAnyName, ENTRY_OUTPUT } from '../../../documents';
import { loadUnits, UNIT_FIELDS } from '../../catalogue';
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

/** As in the cashiers' report: a counter sale is its seller's, and another order or a return its approver's. */
export const CASHIER = sql<number>`(case when s.is_cover = 0 and d.kind in ('order', 'return')
  then coalesce((select created_by from counter_sales where order_id = d.id), d.approved_by, 0) else 0 end)`;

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
export function selectPostings({ db, actor }: Context, filters: RowFilters) {
  return db
    .selectFrom('sales_postings as s')
    .innerJoin('documents as d', 'd.id', 's.document_id')
    .innerJoin('parties as p', 'p.id', 's.party_id')
    .where(inScope(actor, 's.store_id', filters.store_id))
    .where(within('s.date', rangeOf(filters)))
    .where(filterBy(sql`coalesce(s.sales_id, 0)`, filters.sales_id))
    .where(filterBy(CASHIER, filters.cashier_id))
    .where(filterByRecord('s.party_id', 'parties', filters.agency_id, filters.in_all_stores))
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

export function salesTotals(context: Context, filters: RowFilters): Promise<SalesFigures> {
  return selectFigures(context, filters).executeTakeFirstOrThrow();
}

export function salesByDay(context: Context, filters: RowFilters): Promise<(SalesFigures & { date: Day })[]> {
  const date = sql<Day>`s.date`;
  return selectFigures(context, filters).select(date.as('date')).groupBy(date).execute();
}

/** The entries `e` of one product, category, brand or VAT rate. */
function partOf(context: Context, filters: RowFilters): Condition {
  return allOf([
    filterByRecord(sql`coalesce(e.product_id, 0)`, 'products', filters.product_id, filters.in_all_stores),
    isOnShelf(context, filters, 'e.product_id', 'category', filters.category_id),
    isOnShelf(context, filters, 'e.product_id', 'brand', filters.brand_id),
    filterBy('e.vat', filters.vat),
  ]);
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

export const salesList = defineList({
  filters: ROW_FILTERS,
  item: SalesRow,
  select(context, filters) {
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
