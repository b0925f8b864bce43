import { findPaymentCodes } from '../../../../domain/payment-codes';
import type { Context } from '../../../http/context';
import { lockAccount } from './accounts';
import { matchByCode } from './automatic';
import { payeesOf } from './codes';
import { unlinkedEntries } from './links';
import { IS_UNMATCHED, type Line } from './queries';

/**
 * Books the lines that came while their orders were drafts, once those are approved. If the approval took a payment of
 * another amount or fund, that may be the same money, so the line is left to people.
 */
export async function matchApproved(context: Context, fundId: number): Promise<void> {
  const { db } = context;
  const account = await lockAccount(context, fundId);
  const waiting = await db
    .selectFrom('bank_lines as l')
    .selectAll()
    .where((eb) =>
      eb.and({ store_id: account.store_id, fund_id: fundId, status: 'open', reason: 'order_is_draft' }),
    )
    .where(IS_UNMATCHED)
    .orderBy('id')
    .execute();
  const codes = waiting.map(({ note }) => findPaymentCodes(note));
  const payees = await payeesOf(db, account.store_id, codes.flat());

  const ready: Line[] = [];
  for (const [at, line] of waiting.entries()) {
    const { order_id = 0, status } = payees.get(codes[at]?.[0]?.code ?? '') ?? {};
    if (status === 'draft') continue;
    const typed = await unlinkedEntries(db)
      .select(['e.fund_id', 'e.amount'])
      .where('d.paid_document_id', '=', order_id)
      .execute();
    if (typed.length === 0 || typed.some((one) => one.fund_id === fundId && one.amount === line.amount))
      ready.push(line);
    else await db.updateTable('bank_lines').set({ reason: null }).where('id', '=', line.id).execute();
  }
  await matchByCode(context, account, ready);
}
