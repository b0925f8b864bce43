import { setTimeout as sleep } from 'node:timers/promises';
import type { z } from 'zod';
import { sumBy } from '../../../../domain/arithmetic';
import { addDays, today } from '../../../../domain/dates';
import { findPaymentCodes } from '../../../../domain/payment-codes';
import type { Db } from '../../../db/types';
import type { Context, Services } from '../../../http/context';
import { unscoped } from '../../../http/row-scope';
import { chosenStore, peekAtStore } from '../../../http/scope';
import { conflict } from '../../../messages/refusals';
import { requireAccount } from '../bank-lines';
import { findFund } from '../funds';
import { accountsOf, feedOfFund } from './accounts';
import { pollSoon } from './polling';
import type { PaymentQuery, SampleTransfer, WatchedPayment } from './schema';
import { askSepay } from './service';

/** How long a reply waits for SePay. What comes later is in the next one. */
const PATIENCE_MS = 1_500;

async function fedAccount(db: Db, fundId: number) {
  const feed = await feedOfFund(db, fundId);
  const account = feed && (await accountsOf(db, feed)).accounts.find(({ fund_id }) => fund_id === fundId);
  return feed && account && { feed, account };
}

async function linesWith(db: Db, fundId: number, code: string) {
  const [wanted] = findPaymentCodes(code);
  const lines = await db
    .selectFrom('bank_lines')
    .select(['amount', 'note', 'status'])
    .where('fund_id', '=', fundId)
    .where('date', '>=', addDays(today(), -1))
    .where('amount', '>', 0)
    .where('status', '<>', 'ignored')
    .execute();
  return lines.filter(({ note }) => findPaymentCodes(note).some((one) => one.code === wanted?.code));
}

/** What has come in under a code. Whoever knows the code learns those sums, and nothing else of the account. */
export async function watchPayment(
  { db: seen, actor }: Context,
  services: Services,
  { store_id, fund_id, code }: PaymentQuery,
): Promise<z.input<typeof WatchedPayment>> {
  const db = unscoped(seen);
  const { id } = await findFund(
    db,
    chosenStore(actor, store_id),
    { fund_id, payment_method: 'banking' },
    'fund_id',
  );
  const feed = await feedOfFund(db, id);
  if (feed) {
    const polled = services.background.run(() => pollSoon(services, feed));
    await Promise.race([polled, sleep(PATIENCE_MS, null, { ref: false })]);
  }
  const fed = feed && (await fedAccount(db, id));
  if (!fed) return { feed: 'none', received: 0, unbooked: 0, sample_fund_id: null };

  const lines = await linesWith(db, id, code);
  return {
    feed: fed.feed.failure || fed.account.hold ? 'failing' : 'live',
    received: sumBy(lines, ({ amount }) => amount),
    unbooked: sumBy(lines, ({ amount, status }) => (status === 'open' ? amount : 0)),
    sample_fund_id: services.settings.SAMPLE_TRANSFERS ? id : null,
  };
}

/** Tells the mock of a transfer, which then comes back by the feed as any other does. */
export async function sendSample(
  context: Context,
  services: Services,
  input: SampleTransfer,
): Promise<number> {
  const { fund_id, amount, note } = input;
  await peekAtStore(context, (await requireAccount(context, fund_id)).store_id);
  const fed = services.settings.SAMPLE_TRANSFERS && (await fedAccount(context.db, fund_id));
  if (!fed) throw conflict('no_sample_transfers');
  const { account_number, bank_name } = fed.account;
  await askSepay(services, fed.feed.token, (sepay) =>
    sepay.addSample({ account_number, bank_name, amount, note }),
  );
  return fed.feed.id;
}
