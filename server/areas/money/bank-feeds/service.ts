import { FEED_MAX_DAYS_BACK } from '../../../../domain/bank-feeds';
import { addDays, type Day, formatDay, today } from '../../../../domain/dates';
import { flag } from '../../../db/flag';
import type { Db } from '../../../db/types';
import { demandBusinessOwner, storesBeside } from '../../../http/business-scope';
import type { Context, Services } from '../../../http/context';
import { lockStore, peekAtStore } from '../../../http/scope';
import { siblingsOf } from '../../../http/siblings';
import { found, invalid, invalidFields } from '../../../messages/refusals';
import { message } from '../../../messages/translate';
import { type Sepay, SepayError } from '../../../sepay/client';
import type { Account } from '../../../sepay/replies';
import { accountsOf, findAccount, fundsBeside, mayBeOneAccount } from './accounts';
import { clientFor } from './provider';
import { bankFeeds, type FeedView } from './queries';
import type { AccountUpdate, FeedCreate } from './schema';

/** A token that SePay has just taken, with the accounts that it covers. */
interface Tested {
  token: string | null;
  isNew: boolean;
  listed: Account[];
}

/** After any change the feed is read again at once and by date, and a poll that is under way writes nothing. */
const AFRESH = { reading: null, claimed_until: null, due_at: '' };

/** A call for a waiting user: its failure is a 422 that says what to do. */
export async function askSepay<Result>(
  services: Services,
  token: string | null,
  ask: (sepay: Sepay) => Promise<Result>,
): Promise<Result> {
  try {
    return await ask(await clientFor(services, token));
  } catch (error) {
    if (!(error instanceof SepayError)) throw error;
    const field = error.failure.includes('token') ? 'api_token' : 'provider';
    throw invalidFields([{ field, message: message(`sepay_${error.failure}`) }]);
  }
}

async function test(
  services: Services,
  typed?: string | null,
  stored: string | null = null,
): Promise<Tested> {
  const token = typed ? services.secrets.seal(typed) : stored;
  return {
    token,
    isNew: Boolean(typed),
    listed: await askSepay(services, token, (sepay) => sepay.accounts()),
  };
}

function checkStart(day: Day): Day {
  const first = addDays(today(), -FEED_MAX_DAYS_BACK);
  if (day < first) throw invalid('starts_on', 'feed_starts_too_early', { date: formatDay(first) });
  return day;
}

export async function testNewToken(context: Context, services: Services, input: FeedCreate): Promise<Tested> {
  await demandBusinessOwner(context, (await peekAtStore(context, input.store_id)).business_id);
  checkStart(input.starts_on ?? today());
  return test(services, input.api_token);
}

export async function testAgain(
  context: Context,
  services: Services,
  id: number,
  typed?: string | null,
): Promise<Tested> {
  const feed = await bankFeeds.load(context, id);
  await peekAtStore(context, feed.store_id);
  return test(services, typed, feed.token);
}

async function lockFeed(context: Context, id: number): Promise<FeedView> {
  await lockStore(context, (await bankFeeds.load(context, id)).store_id);
  return bankFeeds.load(context, id);
}

/** The accounts of every feed of a store's business. */
function accountsBeside(db: Db, storeId: number) {
  return db
    .selectFrom('bank_feed_accounts as a')
    .innerJoin('bank_feeds as e', 'e.id', 'a.feed_id')
    .selectAll('a')
    .where('e.store_id', 'in', storesBeside(storeId))
    .execute();
}

/**
 * Takes in the accounts that are new, each with the oldest free fund of its number. Only an owner's own step does
 * this, or anyone who may add a fund could read any account of the token.
 */
async function takeAccounts(
  db: Db,
  { id: feed_id, store_id }: Pick<FeedView, 'id' | 'store_id'>,
  listed: readonly Account[],
  starts_on: Day,
): Promise<void> {
  const all = await accountsBeside(db, store_id);
  const known = all.filter((account) => account.feed_id === feed_id);
  const isAmong = (some: readonly Account[], { account_number, bank_name }: Account): boolean =>
    some.some((one) => one.account_number === account_number && one.bank_name === bank_name);
  const taken = new Set(all.map(({ fund_id }) => fund_id));
  const funds = await fundsBeside(db, store_id).where('f.status', '=', 1).execute();

  for (const [at, account] of listed.entries()) {
    if (isAmong([...known, ...listed.slice(0, at)], account)) continue;
    if (isAmong(all, account))
      throw invalid('api_token', 'feed_account_taken', { number: account.account_number });
    const fund_id = funds.find((fund) => !taken.has(fund.id) && findAccount(listed, fund) === account)?.id;
    taken.add(fund_id ?? null);
    const row = { ...account, feed_id, fund_id, starts_on, read_from: starts_on };
    await db.insertInto('bank_feed_accounts').values(row).execute();
  }
  for (const account of known) {
    const is_listed = flag(isAmong(listed, account));
    // A connected one stays, so that the right token later goes on where this one stopped.
    if (is_listed || account.fund_id !== null)
      await db.updateTable('bank_feed_accounts').set({ is_listed }).where('id', '=', account.id).execute();
    else await db.deleteFrom('bank_feed_accounts').where('id', '=', account.id).execute();
  }
}

export async function createFeed(context: Context, input: FeedCreate, tested: Tested): Promise<FeedView> {
  const { db, actor } = context;
  const store = await lockStore(context, input.store_id);
  await demandBusinessOwner(context, store.business_id);
  if (tested.listed.length === 0) throw invalid('api_token', 'sepay_no_accounts');
  const feed = await db
    .insertInto('bank_feeds')
    .values({ ...AFRESH, store_id: store.id, author_id: actor.id, token: tested.token })
    .returning(['id', 'store_id'])
    .executeTakeFirstOrThrow();
  await takeAccounts(db, feed, tested.listed, input.starts_on ?? today());
  return bankFeeds.created(context, feed.id);
}

/** The caller becomes the author by giving a token, or where the former one can no longer be. */
async function restart(context: Context, before: FeedView, tested?: Tested): Promise<FeedView> {
  const { db, actor } = context;
  const { accounts, author } = await accountsOf(db, before);
  const takesOver = tested?.isNew || !author || accounts.some(({ hold }) => hold === 'no_author');
  await db
    .updateTable('bank_feeds')
    .set({
      ...AFRESH,
      ...(takesOver && { author_id: actor.id }),
      ...(tested && { failure: null, failing_since: null }),
      ...(tested?.isNew && { token: tested.token }),
    })
    .where('id', '=', before.id)
    .execute();
  return bankFeeds.changed(context, before, { secrets: tested?.isNew ? ['api_token'] : [] });
}

export async function renewFeed(context: Context, id: number, tested: Tested): Promise<FeedView> {
  const before = await lockFeed(context, id);
  await takeAccounts(context.db, before, tested.listed, today());
  return restart(context, before, tested);
}

export async function updateAccount(context: Context, id: number, input: AccountUpdate): Promise<FeedView> {
  const { db } = context;
  const row = db.selectFrom('bank_feed_accounts').select('feed_id').where('id', '=', id);
  const before = await lockFeed(context, found(await row.executeTakeFirst()).feed_id);
  const account = found(before.accounts.find((one) => one.id === id));
  const { fund_id } = input;
  if (fund_id !== null) {
    const fund = await fundsBeside(db, before.store_id).where('f.id', '=', fund_id).executeTakeFirst();
    if (!fund) throw invalid('fund_id', 'unknown_choice');
    if (!mayBeOneAccount(account, fund))
      throw invalid('fund_id', 'feed_fund_differs', { name: fund.name, number: account.account_number });
    const twin = (await accountsBeside(db, before.store_id)).find((one) => one.fund_id === fund_id);
    if (twin && twin.id !== id)
      throw invalid('fund_id', 'feed_account_taken', { number: twin.account_number });
  }
  const wasConnected = account.fund_id !== null;
  const starts_on = input.starts_on ?? (wasConnected ? account.starts_on : today());
  const isNewStart = !wasConnected || starts_on !== account.starts_on;
  await db
    .updateTable('bank_feed_accounts')
    .set({ fund_id, ...(isNewStart && { starts_on: checkStart(starts_on), read_from: starts_on }) })
    .where('id', '=', id)
    .execute();
  return restart(context, before);
}

export async function deleteFeed(context: Context, id: number): Promise<void> {
  await bankFeeds.deleted(context, await lockFeed(context, id));
  await context.db.deleteFrom('bank_feeds').where('id', '=', id).execute();
}

/** A feed serves the whole business, so it outlives the store in which it was entered. */
export async function passOnFeeds(db: Db, storeId: number): Promise<void> {
  const [, heir] = await siblingsOf(db, storeId);
  if (heir)
    await db.updateTable('bank_feeds').set({ store_id: heir.id }).where('store_id', '=', storeId).execute();
}
