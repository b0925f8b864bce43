import { type RawBuilder, sql } from 'kysely';
import type { Day } from '../../../../domain/dates';
import { type Condition, flagOf } from '../../../db/expressions';
import type { Context } from '../../../http/context';
import { rangeOf } from '../../../http/list';
import { AGENT_SUMS, COLLECTION_DAYS, COLLECTION_SUMS, PRODUCT_SUMS, summed } from '../../../ledgers/sums';
import { idsWithStatus, standsOn } from '../../../documents';
import { chosenBy } from './chosen';
import { selectCollections } from './collections';
import { CASHIER, type SalesFilters, selectPostings, selectSalesDays } from './postings';

export interface Part {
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
  store: { id: sql`s.store_id` },
  cashier: { id: CASHIER },
};

export type PartKey = keyof typeof KEYS | 'product';

function fromEntries(context: Context, filters: SalesFilters, grouping: PartKey): RawBuilder<Part> {
  const postings = selectPostings(context, filters);
  if (grouping === 'product') {
    const entries = postings.innerJoin('sales_entries as e', 'e.posting_id', 's.id');
    return sql`${entries.select(columns({ id: sql`coalesce(e.product_id, 0)`, ...amountsOf('e'), quantity: sql`e.quantity` }))}`;
  }
  const lastDay = grouping === 'day' ? sql<Day>`s.date` : rangeOf(filters).end;
  const orders = flagOf(sql`d.kind = 'order' and s.is_reversal = 0 and ${standsOn(lastDay)}`);
  const sold = postings.select(columns({ ...KEYS[grouping], ...amountsOf('s'), orders }));
  // What each cashier took is in the cashiers' own report.
  if (grouping === 'cashier') return sql`${sold}`;
  return sql`${sold.unionAll(selectCollections(context, filters).select(columns({ ...KEYS[grouping], collected: sql`s.amount` })))}`;
}

const SUMMED_BY = { agent: 'party_id', sales: 'sales_id', store: 'store_id', cashier: 'cashier_id' } as const;

function select(from: RawBuilder<unknown>, given: Parameters<typeof columns>[0]): RawBuilder<unknown> {
  return sql`select ${sql.join(columns(given))} from ${from}`;
}

/** The approvals `s` of the range's orders `d` that have been cancelled. */
function cancelledOrders(context: Context, filters: SalesFilters, only: Condition): RawBuilder<unknown> {
  const { where } = chosenBy(context, filters);
  return sql`documents as d cross join sales_postings as s cross join parties as p
    where d.id in (${idsWithStatus(context.actor, filters, 'order', 'cancelled')}) and ${only}
      and s.document_id = d.id and s.is_reversal = 0 and s.is_cover = 0 and p.id = s.party_id and ${where}`;
}

function fromSums(context: Context, filters: SalesFilters, grouping: PartKey): RawBuilder<unknown>[] {
  const chosen = chosenBy(context, filters);
  const amounts = amountsOf('s');
  if (grouping === 'product') {
    const sold = summed(PRODUCT_SUMS, {
      ...chosen,
      by: ['product_id'],
      figures: ['net', 'tax', 'cost', 'quantity'],
    });
    return [select(sql`${sold} as s`, { id: sql`s.product_id`, ...amounts, quantity: sql`s.quantity` })];
  }
  if (grouping === 'day') {
    // A day's total holds the orders that stand now.
    const cancelledLater = cancelledOrders(context, filters, standsOn(sql`d.listed_on`));
    const collected = summed(COLLECTION_DAYS, { ...chosen, by: ['date'], figures: ['amount'] });
    return [
      select(sql`${selectSalesDays(context, filters).selectAll()} as s`, {
        ...KEYS.day,
        ...amounts,
        orders: sql`s.orders`,
      }),
      select(cancelledLater, { ...KEYS.day, orders: sql`1` }),
      select(sql`${collected} as s`, { ...KEYS.day, collected: sql`s.amount` }),
    ];
  }
  const key = SUMMED_BY[grouping];
  const id = sql.ref(`s.${key}`);
  const sold = summed(AGENT_SUMS, { ...chosen, by: [key], figures: ['net', 'tax', 'cost', 'orders'] });
  const parts = [
    select(sql`${sold} as s`, { id, ...amounts, orders: sql`s.orders` }),
    select(cancelledOrders(context, filters, sql`not ${standsOn(chosen.range.end)}`), {
      ...KEYS[grouping],
      orders: sql`-1`,
    }),
  ];
  if (key === 'cashier_id') return parts;
  const collected = summed(COLLECTION_SUMS, { ...chosen, by: [key], figures: ['amount'] });
  return [...parts, select(sql`${collected} as s`, { id, collected: sql`s.amount` })];
}

/** Rows that add up to each group's figures, under its id. Products and days are not summed by agent or sales person. */
export function partsOf(context: Context, filters: SalesFilters, grouping: PartKey): RawBuilder<Part> {
  const isNarrowed = filters.sales_id !== undefined || filters.agency_id !== undefined;
  if (filters.keyword || (isNarrowed && !(grouping in SUMMED_BY)))
    return fromEntries(context, filters, grouping);
  return sql`(${sql.join(fromSums(context, filters, grouping), sql` union all `)})`;
}
