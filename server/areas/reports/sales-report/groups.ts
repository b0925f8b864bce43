import { type RawBuilder, sql } from 'kysely';
import { z } from 'zod';
import type { Day } from '../../../../domain/dates';
import { flagOf, lookUp, sumOf } from '../../../db/expressions';
import type { Context } from '../../../http/context';
import { defineList, rangeOf } from '../../../http/list';
import { spansStores } from '../../../http/merged-list';
import { out } from '../../../http/replies';
import { standsOn } from '../../../documents';
import { loadUnits, UNIT_FIELDS } from '../../catalogue';
import { selectCollections } from './collections';
import { SALES_FILTERS, SalesFigures, type SalesFilters, selectPostings } from './postings';

const GROUPINGS = ['day', 'product', 'agent', 'sales'] as const;
export type Grouping = (typeof GROUPINGS)[number];

interface Part {
  id: number;
  date: string | null;
  net: number;
  tax: number;
  cost: number;
  quantity: number;
  orders: number;
  collected: number;
}

const NOTHING = {
  id: sql`0`,
  date: sql`cast(null as text)`,
  net: sql`0`,
  tax: sql`0`,
  cost: sql`0`,
  quantity: sql`0`,
  orders: sql`0`,
  collected: sql`0`,
};

function columns(given: Partial<Record<keyof Part, RawBuilder<unknown>>>) {
  return Object.entries({ ...NOTHING, ...given }).map(([name, value]) => value.as(name));
}

const amountsOf = (alias: string) => ({
  net: sql.ref(`${alias}.net`),
  tax: sql.ref(`${alias}.tax`),
  cost: sql.ref(`${alias}.cost`),
});

const KEYS = {
  day: { id: sql`cast(replace(s.date, '-', '') as integer)`, date: sql`s.date` },
  agent: { id: sql`p.id` },
  sales: { id: sql`coalesce(s.sales_id, 0)` },
};

/** The ledger's rows, each under the id of its group. */
function partsOf(context: Context, filters: SalesFilters, grouping: Grouping): RawBuilder<Part> {
  const postings = selectPostings(context, filters);
  if (grouping === 'product') {
    const entries = postings.innerJoin('sales_entries as e', 'e.posting_id', 's.id');
    return sql`${entries.select(columns({ id: sql`coalesce(e.product_id, 0)`, ...amountsOf('e'), quantity: sql`e.quantity` }))}`;
  }
  const lastDay = grouping === 'day' ? sql<Day>`s.date` : rangeOf(filters).end;
  const orders = flagOf(sql`d.kind = 'order' and s.is_reversal = 0 and ${standsOn(lastDay)}`);
  const sold = postings.select(columns({ ...KEYS[grouping], ...amountsOf('s'), orders }));
  return sql`${sold.unionAll(selectCollections(context, filters).select(columns({ ...KEYS[grouping], collected: sql`s.amount` })))}`;
}

const SHARED_KEYS: Partial<Record<Grouping, RawBuilder<unknown>>> = {
  product: lookUp('products', 'item_id', 'part.id'),
  agent: lookUp('parties', 'contact_id', 'part.id'),
};

const AMOUNTS = ['net', 'tax', 'cost', 'quantity', 'orders', 'collected'] as const;

/** One row for each group. Each store's are summed first, so that an item or a contact is looked up once a store. */
function summedParts(
  context: Context,
  filters: SalesFilters,
  grouping: Grouping,
): RawBuilder<Part & { store_count: number }> {
  const amounts = sql.join(AMOUNTS.map((name) => sql`${sumOf(`part.${name}`)} as ${sql.id(name)}`));
  const byId = sql<never>`(select part.id, part.date, 1 as store_count, ${amounts}
    from ${partsOf(context, filters, grouping)} as part group by part.id, part.date)`;
  const key = SHARED_KEYS[grouping];
  if (!key || !spansStores(context.actor, filters.store_id)) return byId;
  return sql`(select min(part.id) as id, part.date, count(*) as store_count, ${amounts}
    from ${byId} as part group by ${key}, part.date)`;
}

const NAMED_IN = { day: null, product: 'products', agent: 'parties', sales: 'accounts' } as const;

const NO_UNITS = { unit: null, sale_unit: null, alt_units: [] };

const SalesGroup = SalesFigures.extend({
  id: out.id.meta({
    description: 'The product, agent or sales person, and 0 for none; or the day as YYYYMMDD',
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
    description: 'Not by product. Orders dated in the range, or on the day, and not cancelled by its end',
  }),
  collected: out.money.meta({ description: 'Not by product' }),
}).meta({ id: 'SalesGroup' });

export const salesGroups = defineList({
  filters: { ...SALES_FILTERS, group_by: z.enum(GROUPINGS) },
  item: SalesGroup,
  select(context, { group_by, ...filters }) {
    const table = NAMED_IN[group_by];
    const named = (column: string) =>
      table ? lookUp(table, column, 'part.id') : sql<null>`cast(null as text)`;
    const groups = context.db
      .selectFrom(summedParts(context, filters, group_by).as('part'))
      .select([
        'part.id',
        'part.date',
        'part.store_count',
        'part.quantity',
        'part.orders as order_count',
        'part.collected',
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
  },
  async present({ db }, rows, { group_by }) {
    const units = await loadUnits(db, group_by === 'product' ? rows.map(({ id }) => id) : []);
    return rows.map((row) => ({ ...row, ...(units.get(row.id) ?? NO_UNITS) }));
  },
});
