import { sql } from 'kysely';
import { daysBetween, today } from '../../../../domain/dates';
import type { DocumentStatus } from '../../../../domain/documents';
import type { Dong } from '../../../../domain/money';
import { filterBy, sumOf, within } from '../../../db/expressions';
import type { Selection } from '../../../db/types';
import type { Context } from '../../../http/context';
import { aggregate, type Filters, type Query, rangeOf, UNDATED } from '../../../http/list';
import { tallyFor } from '../../../http/list-page';
import { inScope } from '../../../http/scope';
import { AMOUNT_SUMS, REMAINING } from '../../../documents';
import { orderList } from './queries';

const EVERY_ROWS_SUMS = {
  sub_total: sumOf('d.sub_total'),
  total_vat: sumOf('d.total_vat'),
  total: sumOf('d.total'),
};

type OrderFilters = Filters<typeof orderList.filters>;

const LONG_RANGE_DAYS = 92;

/** A long range has more orders than there are unpaid ones in all, so its dates lead to no index. */
function selectUnpaid(context: Context, filters: OrderFilters): Query<unknown> {
  const range = rangeOf(filters);
  const unpaid = { ...filters, payment_status: 0 } as const;
  if (range.start && daysBetween(range.start, range.end ?? today()) < LONG_RANGE_DAYS)
    return orderList.select(context, unpaid);
  const undated: Query<unknown> = orderList.select(context, { ...unpaid, ...UNDATED });
  return (undated as Selection<unknown>).where(within(sql`d.listed_on || ''`, range));
}

/** Unpaid orders may be thousands, so a list that is tallied takes their sum from the agents' balances. */
async function owedOn(context: Context, filters: OrderFilters): Promise<{ remaining: Dong }> {
  const { status = 'approved', payment_status, store_id, agency_id } = filters;
  if (payment_status === 1) return { remaining: 0 };
  if (!tallyFor(context, orderList, filters))
    return aggregate(selectUnpaid(context, filters), { remaining: sumOf(REMAINING) });
  if (status !== 'approved') return { remaining: 0 };
  const balances = context.db
    .selectFrom('parties as p')
    .innerJoin('debt_balances as b', 'b.party_id', 'p.id')
    .where(inScope(context.actor, 'p.store_id', store_id))
    .where(filterBy('p.id', agency_id));
  return aggregate(balances, { remaining: sumOf('b.owed_on_orders') });
}

/** What is paid follows from what is still owed. */
export async function orderTotals(
  matching: Query<unknown>,
  context: Context,
  filters: OrderFilters,
  known?: Record<string, number>,
): Promise<Record<keyof typeof AMOUNT_SUMS | 'paid' | 'remaining' | 'unapproved', Dong>> {
  const ofStatus = (status: DocumentStatus) => sumOf('d.total', filterBy('d.status', status));
  const sums = await aggregate(
    matching,
    {
      ...(filters.standing_on ? EVERY_ROWS_SUMS : AMOUNT_SUMS),
      approved: ofStatus('approved'),
      unapproved: ofStatus('draft'),
    },
    known,
  );
  const { remaining } = await owedOn(context, filters);
  return { ...sums, remaining, paid: sums.approved - remaining };
}
