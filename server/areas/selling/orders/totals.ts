import type { DocumentStatus } from '../../../../domain/documents';
import type { Dong } from '../../../../domain/money';
import { filterBy, sumOf } from '../../../db/expressions';
import type { Context } from '../../../http/context';
import { aggregate, type Filters, type Query } from '../../../http/list';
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

/** Unpaid orders may be thousands, so a list that is tallied takes their sum from the agents' balances. */
async function owedOn(context: Context, filters: OrderFilters): Promise<{ remaining: Dong }> {
  const { status = 'approved', payment_status, store_id, agency_id } = filters;
  if (payment_status === 1) return { remaining: 0 };
  if (!tallyFor(context, orderList, filters))
    return aggregate(orderList.select(context, { ...filters, payment_status: 0 }), {
      remaining: sumOf(REMAINING),
    });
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
