import { sql, type SqlBool } from 'kysely';
import { lookUp, sumOf } from '../../../db/expressions';
import type { Db } from '../../../db/types';
import { compare, type Difference, type Scope } from '../../../books';

const LINKED = sql<number>`(select ${sumOf('k.amount')} from bank_links as k where k.line_id = l.id)`;
/** A cancelled voucher's entries come to 0. */
const BOOKED = sql<number>`(select ${sumOf('e.amount')} from bank_links as k join cash_entries as e on e.document_id = k.document_id
  where k.line_id = l.id and k.fund_id = l.fund_id and e.fund_id = l.fund_id)`;
const FUND_STORE = lookUp<number>('funds', 'store_id', 'l.fund_id');

/** A line is matched exactly when standing vouchers of its own fund book all of it. */
export async function checkLines(db: Db, scope: Scope): Promise<Difference[]> {
  const lines = await db
    .selectFrom('bank_lines as l')
    .select(['l.id', 'l.store_id', 'l.date', 'l.amount', 'l.status'])
    .select([LINKED.as('linked'), BOOKED.as('booked'), FUND_STORE.as('fund_store')])
    .select(lookUp('funds', 'name', 'l.fund_id').as('fund_name'))
    .where(scope('l.store_id'))
    .where(
      sql<SqlBool>`(${LINKED} <> ${BOOKED} or (l.status = 'matched') <> (${BOOKED} = l.amount) or l.store_id <> ${FUND_STORE})`,
    )
    .orderBy('l.id')
    .execute();
  return lines.flatMap(({ id, store_id, date, amount, status, linked, booked, fund_store, fund_name }) => {
    const unbooked = status === 'matched' ? 'open' : status;
    return compare(
      { store_id, subject: `${fund_name}, ${date}, #${id}` },
      { 'bank_links.amount': linked, 'bank_lines.status': status, 'bank_lines.store_id': store_id },
      {
        'bank_links.amount': booked,
        'bank_lines.status': booked === amount ? 'matched' : unbooked,
        'bank_lines.store_id': fund_store,
      },
    );
  });
}
