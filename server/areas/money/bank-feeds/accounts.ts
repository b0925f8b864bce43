import type { FeedHold } from '../../../../domain/bank-feeds';
import { today } from '../../../../domain/dates';
import type { SelectedBy } from '../../../db/rows';
import type { Db, Row } from '../../../db/types';
import { can } from '../../../http/access';
import { loadActor } from '../../../http/authenticate';
import { storesBeside } from '../../../http/business-scope';
import type { Actor } from '../../../http/context';
import { ownsStore } from '../../../http/scope';
import { BANKS, transferAccount } from '../../../../domain/vietqr';
import { squeezed } from '../bank-lines';

export type Feed = Row<'bank_feeds'>;

interface Numbered {
  account_number: string | null;
  bank_name: string | null;
}

const KNOWN_BANKS = new Set(BANKS.map(({ name }) => squeezed(name)));

/** A phone number may be an account at several banks. Names differ in spelling, so only two known ones can contradict. */
export function mayBeOneAccount(one: Numbered, other: Numbered): boolean {
  const number = transferAccount(one.account_number);
  if (number === null || number !== transferAccount(other.account_number)) return false;
  const [a, b] = [squeezed(one.bank_name), squeezed(other.bank_name)];
  return a === b || !KNOWN_BANKS.has(a) || !KNOWN_BANKS.has(b);
}

/** The one of these that `wanted` is, unless that is in doubt. */
export function findAccount<Account extends Numbered>(
  accounts: readonly Account[],
  wanted: Numbered,
): Account | undefined {
  const fitting = accounts.filter((account) => mayBeOneAccount(account, wanted));
  if (fitting.length === 1) return fitting[0];
  return fitting.find(({ bank_name }) => squeezed(bank_name) === squeezed(wanted.bank_name));
}

/** The bank accounts of a store's whole business, the oldest first. */
export function fundsBeside(db: Db, storeId: number) {
  return db
    .selectFrom('funds as f')
    .innerJoin('stores as s', 's.id', 'f.store_id')
    .select(['f.id', 'f.store_id', 'f.name', 'f.status', 'f.account_number', 'f.bank_name'])
    .select(['s.name as store_name', 's.status as store_status', 's.expired_at'])
    .where('f.kind', '=', 'banking')
    .where('f.store_id', 'in', storesBeside(storeId))
    .orderBy('f.id');
}

type Fund = SelectedBy<typeof fundsBeside>;

export interface FeedAccount extends Row<'bank_feed_accounts'> {
  /** The funds that have its number. */
  funds: Fund[];
  fund: Fund | null;
  hold: FeedHold | null;
}

function holdOn(account: Row<'bank_feed_accounts'>, fund: Fund | null, author?: Actor): FeedHold | null {
  if (!account.is_listed) return 'not_at_sepay';
  if (!fund || !mayBeOneAccount(account, fund)) return 'other_number';
  if (!fund.status) return 'fund_is_inactive';
  if (!fund.store_status || (fund.expired_at !== null && fund.expired_at < today())) return 'store_is_closed';
  return author && can(author, 'abilities-create') && ownsStore(author, fund.store_id) ? null : 'no_author';
}

/** A feed's accounts, and the owner in whose name it writes, if that account can still sign in. */
export async function accountsOf(db: Db, feed: Feed): Promise<{ accounts: FeedAccount[]; author?: Actor }> {
  const author = feed.author_id === null ? undefined : await loadActor(db, feed.author_id);
  const funds = await fundsBeside(db, feed.store_id).execute();
  const rows = db.selectFrom('bank_feed_accounts').selectAll().where('feed_id', '=', feed.id).orderBy('id');
  const accounts = (await rows.execute()).map((account) => {
    const fund = funds.find(({ id }) => id === account.fund_id) ?? null;
    return {
      ...account,
      fund,
      funds: funds.filter((one) => one.status && mayBeOneAccount(account, one)),
      hold: account.fund_id === null ? null : holdOn(account, fund, author),
    };
  });
  return { accounts, author };
}

export function isLive(account: FeedAccount): account is FeedAccount & { fund_id: number } {
  return account.fund_id !== null && account.hold === null;
}

/** The feed that brings a fund's transfers. */
export function feedOfFund(db: Db, fundId: number): Promise<Feed | undefined> {
  return db
    .selectFrom('bank_feeds as e')
    .innerJoin('bank_feed_accounts as a', 'a.feed_id', 'e.id')
    .selectAll('e')
    .where('a.fund_id', '=', fundId)
    .executeTakeFirst();
}
