import { dayOf } from '../../../../domain/dates';
import type { Context } from '../../../http/context';
import { type Account, lockAccount } from './accounts';
import { matchByCode } from './automatic';
import { IS_UNMATCHED } from './queries';

function openLines({ db }: Context, { id: fund_id, store_id }: Account) {
  return db
    .selectFrom('bank_lines as l')
    .selectAll()
    .where((eb) => eb.and({ store_id, fund_id, status: 'open' }))
    .where(IS_UNMATCHED)
    .orderBy('id');
}

/** Tries all of an account's open lines again. A line that a person has reopened is left to people. */
export async function matchAgain(context: Context, fundId: number): Promise<{ matched: number }> {
  const account = await lockAccount(context, fundId);
  const lines = await openLines(context, account).where('reason', 'is distinct from', 'reopened').execute();
  return { matched: await matchByCode(context, account, lines, { haveWaited: true }) };
}

/**
 * Books the lines that came before their order's approval, or before their own day. Those of a locked period wait for
 * a person, since a month that is unlocked for one correction must not fill with receipts.
 */
export async function matchWaiting(context: Context, fundId: number): Promise<void> {
  const account = await lockAccount(context, fundId);
  const lines = await openLines(context, account)
    .where('reason', 'in', ['order_is_draft', 'code_is_waiting'])
    .execute();
  const early = lines.filter(
    (line) => line.reason === 'order_is_draft' || line.date > dayOf(line.created_at),
  );
  await matchByCode(context, account, early, { haveWaited: true });
}
