import { type RawBuilder, sql } from 'kysely';
import type { Day } from '../../../../domain/dates';
import { flagOf } from '../../../db/expressions';
import type { Context } from '../../../http/context';
import { rangeOf } from '../../../http/list';
import { standsOn } from '../../../documents';
import { selectCollections } from './collections';
import { CASHIER, type SalesFilters, selectPostings } from './postings';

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

/** The ledger's rows, each under the id of its group. */
export function partsOf(context: Context, filters: SalesFilters, grouping: PartKey): RawBuilder<Part> {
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
