import { sql } from 'kysely';
import type { z } from 'zod';
import type { Day } from '../../../../domain/dates';
import type { Dong } from '../../../../domain/money';
import { countOf, matches, sumOf, within } from '../../../db/expressions';
import type { Db } from '../../../db/types';
import type { Context } from '../../../http/context';
import { asStored, DateFilters, defineList, IdFilter, Keyword, rangeOf } from '../../../http/list';
import { inScope } from '../../../http/scope';
import { fundBalanceOn, fundsInOrder, inFunds } from '../funds';
import { selectUnlinked, unlinkedEntries } from './links';
import { IS_UNMATCHED } from './queries';
import { type Reconciliation, UnlinkedVoucher } from './schema';

/** The last balance that the bank gave, with the lines since. */
async function bankBalance(db: Db, fundId: number): Promise<Dong | null> {
  const lines = db.selectFrom('bank_lines').where('fund_id', '=', fundId);
  const withBalance = lines.where('balance', 'is not', null);
  const ofLastDay = await withBalance
    .select(['id', 'date', 'amount', sql<Dong>`balance`.as('balance')])
    .where('date', '=', withBalance.select('date').orderBy('date', 'desc').limit(1))
    .orderBy('id')
    .execute();
  // A day's lines may have come in any order. The last is the one whose balance no other starts from.
  const surplus = new Map<Dong, number>();
  for (const { amount, balance } of ofLastDay) {
    surplus.set(balance, (surplus.get(balance) ?? 0) + 1);
    surplus.set(balance - amount, (surplus.get(balance - amount) ?? 0) - 1);
  }
  const last = ofLastDay.findLast(({ balance }) => (surplus.get(balance) ?? 0) > 0) ?? ofLastDay.at(-1);
  if (!last) return null;
  const { since } = await lines
    .select(sumOf('amount').as('since'))
    .where('balance', 'is', null)
    .where('date', '>=', last.date)
    .where((eb) => eb.or([eb('date', '>', last.date), eb('id', '>', last.id)]))
    .executeTakeFirstOrThrow();
  return last.balance + since;
}

const REMAINDER = sql<Dong>`l.amount - (select ${sumOf('k.amount')} from bank_links as k where k.line_id = l.id)`;
const edgeOfLines = (edge: 'min' | 'max') =>
  sql<Day | null>`(select ${sql.raw(edge)}(date) from bank_lines where fund_id = f.id)`;

/** Each bank account's two balances, and what lies between them. */
export async function reconcile(
  context: Context,
  storeId?: number,
): Promise<z.input<typeof Reconciliation>[]> {
  const { db } = context;
  const accounts = await fundsInOrder(context, storeId)
    .select([
      fundBalanceOn().as('book_balance'),
      edgeOfLines('min').as('first_date'),
      edgeOfLines('max').as('last_date'),
    ])
    .where('f.kind', '=', 'banking')
    .execute();
  const reconciled = [];
  for (const account of accounts.filter(({ status, first_date }) => status || first_date)) {
    const { id: fund_id, store_id, first_date, book_balance } = account;
    const linesThatAre = (status: 'open' | 'ignored') =>
      db
        .selectFrom('bank_lines as l')
        .select([countOf().as('count'), sumOf(REMAINDER).as('total')])
        .where((eb) => eb.and({ store_id, fund_id, status }))
        .where(IS_UNMATCHED)
        .executeTakeFirstOrThrow();
    const [open, ignored] = [await linesThatAre('open'), await linesThatAre('ignored')];
    const unlinked = first_date
      ? await unlinkedEntries(db)
          .select([countOf().as('count'), sumOf('e.amount').as('total')])
          .where((eb) => eb.and({ 'e.store_id': store_id, 'e.fund_id': fund_id }))
          .where('e.date', '>=', first_date)
          .executeTakeFirstOrThrow()
      : { count: 0, total: 0 };
    const bank_balance = await bankBalance(db, fund_id);
    const explained = book_balance + open.total + ignored.total - unlinked.total;
    const unexplained = bank_balance === null ? null : bank_balance - explained;
    reconciled.push({ ...account, bank_balance, open, ignored, unlinked, unexplained });
  }
  return reconciled;
}

export const unlinkedList = defineList({
  filters: { ...DateFilters, keyword: Keyword, fund_id: IdFilter },
  item: UnlinkedVoucher,
  select: ({ db, actor }, filters) =>
    selectUnlinked(db)
      .where(inScope(actor, 'e.store_id', filters.store_id))
      .where(inFunds('e.fund_id', { payment_method: 'banking', fund_id: filters.fund_id }))
      .where(within('e.date', rangeOf(filters)))
      .where(matches(filters.keyword, 'd.search_text', sql`cast(d.total as text)`)),
  sortable: { id: 'e.id', date: 'e.date', amount: 'e.amount' },
  newestFirstBy: 'date',
  present: asStored,
});
