import { type RawBuilder, sql } from 'kysely';
import { z } from 'zod';
import { changePercent, percentOf, type Span } from '../../../../domain/comparison';
import { type Grouping, GROUPINGS, NO_PRODUCT } from '../../../../domain/sales-groups';
import { lookUp, sumOf } from '../../../db/expressions';
import { comparedWith, type Comparing, COMPARISON, during } from '../../../http/comparison';
import type { Context } from '../../../http/context';
import { defineList } from '../../../http/list';
import { spansStores } from '../../../http/merged-list';
import { out } from '../../../http/replies';
import { loadUnits, UNIT_FIELDS } from '../../catalogue';
import { LISTED_IN, shelfOf } from './goods';
import { type Part, partsOf } from './parts';
import { Margin, SALES_FILTERS, SalesFigures, type SalesFilters } from './postings';

const NAMED_IN = {
  day: null,
  product: 'products',
  ...LISTED_IN,
  agent: 'parties',
  sales: 'accounts',
  cashier: 'accounts',
  store: 'stores',
} as const;

const sameName = (table: string): RawBuilder<unknown> =>
  sql`(select business_id from stores where id = ${lookUp(table, 'store_id', 'part.id')}),
    coalesce(${lookUp(table, 'name_key', 'part.id')}, cast(part.id as text))`;

/** What makes the rows of several stores one group. */
const SHARED_KEYS: Partial<Record<Grouping, RawBuilder<unknown>>> = {
  product: lookUp('products', 'item_id', 'part.id'),
  agent: lookUp('parties', 'contact_id', 'part.id'),
  category: sameName('categories'),
  brand: sameName('brands'),
};

const AMOUNTS = ['net', 'tax', 'cost', 'quantity', 'orders', 'collected'] as const;
const sumsOf = (names: readonly string[]): RawBuilder<unknown> =>
  sql.join(names.map((name) => sql`${sumOf(`part.${name}`)} as ${sql.id(name)}`));
const SUMS = sumsOf([...AMOUNTS, 'previous']);
const OF_PART = sql.join(AMOUNTS.map((name) => sql.ref(`part.${name}`)));

type Summed = RawBuilder<Part & { store_count: number; previous: number }>;

/** One period's parts. Its products go under the categories or brands that they have in that period's own report. */
function partsIn(context: Context, filters: SalesFilters, grouping: Grouping): RawBuilder<Part> {
  if (grouping !== 'category' && grouping !== 'brand') return partsOf(context, filters, grouping);
  const shelf = sql`select ${shelfOf(grouping, filters)} from products as p where p.id = part.id`;
  return sql`(select coalesce((${shelf}), ${sql.lit(NO_PRODUCT)}) as id, part.date, ${OF_PART}
    from (select part.id, part.date, ${sumsOf(AMOUNTS)} from ${partsOf(context, filters, 'product')} as part
      group by part.id, part.date) as part)`;
}

/** One row for each group. Each store's are summed first, so that a product or a party is looked up once a store. */
function summedParts(context: Context, filters: SalesFilters, grouping: Grouping, before?: Span): Summed {
  const earlier = before
    ? sql`union all select part.id, part.date, ${sql.join(AMOUNTS.map(() => sql`0`))}, part.net
        from ${partsIn(context, { ...filters, ...during(before) }, grouping)} as part where part.net <> 0`
    : sql``;
  const groups: Summed = sql`(select part.id, part.date, 1 as store_count, ${SUMS}
    from (select part.id, part.date, ${OF_PART}, 0 as previous
      from ${partsIn(context, filters, grouping)} as part ${earlier}) as part
    group by part.id, part.date)`;
  const shared = SHARED_KEYS[grouping];
  if (!shared || !spansStores(context.actor, filters.store_id)) return groups;
  return sql`(select min(part.id) as id, part.date, count(*) as store_count, ${SUMS}
    from ${groups} as part group by ${shared}, part.date)`;
}

const NO_UNITS = { unit: null, sale_unit: null, alt_units: [] };

export const SalesGroup = SalesFigures.extend({
  id: out.id.meta({
    description:
      'The record, and 0 for none; or the day as YYYYMMDD. By category or brand, -1 is price adjustments',
  }),
  store_count: out.count.meta({
    description:
      'Above 1, the group is one item or contact in several stores: filter by `id` with `in_all_stores`',
  }),
  date: out.day.nullable(),
  name: out.maybeText,
  ...UNIT_FIELDS,
  unit: out.maybeText,
  quantity: out.quantity.meta({ description: 'By product, in the base unit' }),
  order_count: out.count.meta({
    description:
      'Not by product, category or brand. Orders dated in the range, or on the day, and not cancelled by its end',
  }),
  collected: out.money.meta({ description: 'Not by product, category, brand or cashier' }),
  margin_percent: Margin,
  previous_sales: out.money
    .optional()
    .meta({ description: 'With `compare`, which also lists what sold only then. Not by day' }),
  change_percent: out.maybeNumber
    .optional()
    .meta({ description: 'Null where `previous_sales` is not above 0' }),
}).meta({ id: 'SalesGroup' });

/** A day has no figure of its own in another period. */
export function groupsComparedWith(
  filters: SalesFilters & Comparing & { group_by: Grouping },
): Span | undefined {
  return filters.group_by === 'day' ? undefined : comparedWith(filters);
}

export const salesGroups = defineList({
  filters: { ...SALES_FILTERS, group_by: z.enum(GROUPINGS), ...COMPARISON },
  item: SalesGroup,
  select(context, filters) {
    const table = NAMED_IN[filters.group_by];
    const named = (column: string) =>
      table ? lookUp(table, column, 'part.id') : sql<null>`cast(null as text)`;
    const groups = context.db
      .selectFrom(summedParts(context, filters, filters.group_by, groupsComparedWith(filters)).as('part'))
      .select([
        'part.id',
        'part.date',
        'part.store_count',
        'part.quantity',
        'part.orders as order_count',
        'part.collected',
        'part.previous',
        named('name').as('name'),
        named('name_sort').as('name_sort'),
      ])
      .select(['part.net as total_sales', 'part.tax as total_vat', 'part.cost as total_expenses'])
      .select(sql<number>`part.net - part.cost`.as('profit'));
    return context.db.selectFrom(groups.as('g')).selectAll();
  },
  sortable: {
    id: 'g.id',
    date: 'g.date',
    name: 'g.name_sort',
    quantity: 'g.quantity',
    order_count: 'g.order_count',
    collected: 'g.collected',
    total_sales: 'g.total_sales',
    total_vat: 'g.total_vat',
    total_expenses: 'g.total_expenses',
    profit: 'g.profit',
    margin_percent: sql`case when g.total_sales > 0 then g.profit * 1.0 / g.total_sales end`,
    previous_sales: 'g.previous',
    change_percent: sql`case when g.previous > 0 then g.total_sales * 1.0 / g.previous end`,
  },
  async present({ db }, rows, filters) {
    const isByProduct = filters.group_by === 'product';
    const isCompared = groupsComparedWith(filters) !== undefined;
    const units = await loadUnits(db, isByProduct ? rows.map(({ id }) => id) : []);
    return rows.map((row) => ({
      ...row,
      ...(units.get(row.id) ?? NO_UNITS),
      quantity: isByProduct ? row.quantity : 0,
      margin_percent: percentOf(row.profit, row.total_sales),
      ...(isCompared && {
        previous_sales: row.previous,
        change_percent: changePercent(row.total_sales, row.previous),
      }),
    }));
  },
});
