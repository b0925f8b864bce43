import { LINK_DAYS } from '../../../../domain/bank-lines';
import { groupBy } from '../../../../domain/collections';
import { addDays, type Day } from '../../../../domain/dates';
import { findPaymentCodes } from '../../../../domain/payment-codes';
import { compiledOnce, type Slots } from '../../../db/compiled-once';
import type { Context } from '../../../http/context';
import { lockAccount } from './accounts';
import { matchByCode } from './automatic';
import { IS_UNMATCHED } from './queries';

const selectOpen = compiledOnce((db, { store_id, since }: Slots<{ store_id: number; since: Day }>) =>
  db
    .selectFrom('bank_lines as l')
    .innerJoin('funds as f', 'f.id', 'l.fund_id')
    .selectAll('l')
    .where('l.store_id', '=', store_id)
    .where('l.date', '>=', since)
    .where(IS_UNMATCHED)
    .where((eb) => eb.and({ 'l.status': 'open', 'f.status': 1 }))
    .where('l.reason', 'is distinct from', 'reopened')
    .orderBy('l.id'),
);

/** Books the open lines that have a new record's code, around its day or since. Gives their number. */
export async function matchCode(context: Context, store_id: number, code: string, day: Day): Promise<number> {
  const open = await selectOpen(context.db, { store_id, since: addDays(day, -LINK_DAYS) });
  const coded = open.filter(({ note }) => findPaymentCodes(note).some((one) => one.code === code));
  let matched = 0;
  for (const [fundId, lines] of groupBy(coded, (line) => line.fund_id))
    matched += await matchByCode(context, await lockAccount(context, fundId), lines);
  return matched;
}
