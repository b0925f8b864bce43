import { groupBy } from '../../../../domain/collections';
import { addDays, type Day, today } from '../../../../domain/dates';
import { ago, now } from '../../../db/instants';
import type { Db } from '../../../db/types';
import type { Context } from '../../../http/context';
import { SepayError } from '../../../sepay/client';
import type { Page, Transfer } from '../../../sepay/replies';
import { matchWaiting, recordFeed } from '../bank-lines';
import { type Feed, type FeedAccount, findAccount, fundsBeside, isLive } from './accounts';

// A feed asks for what came after its last transfer. Every hour, and whenever its live accounts change, it reads by
// date instead. Only that moves an account's `read_from`, so nothing is lost if the short way misses a transfer.

const SWEEP_EVERY_MS = 3_600_000;
const OVERLAP_DAYS = 3;
/** A list that goes on past this has no end. */
const MAX_PAGES = 2_000;

export interface Position extends Pick<Feed, 'since_id' | 'page'> {
  /** The live accounts that it holds for. */
  reading: string;
  from: Day;
}

/** Undefined while no account is live. */
export function positionOf(feed: Feed, accounts: readonly FeedAccount[]): Position | undefined {
  const live = accounts.filter(isLive);
  const [from] = live.map(({ read_from }) => read_from).toSorted();
  if (!from) return undefined;
  const reading = live.map(({ id }) => id).join();
  const isSwept = feed.swept_at !== null && feed.swept_at > ago(SWEEP_EVERY_MS) && feed.swept_at <= now();
  const goesOn = reading === feed.reading && (isSwept || feed.page > 1);
  return { reading, from, since_id: goesOn ? feed.since_id : null, page: goesOn ? feed.page : 1 };
}

/** Without those that went to another fund, before their account was moved to this one. */
async function notElsewhere(db: Db, feed: Feed, fundId: number, transfers: Transfer[]): Promise<Transfer[]> {
  const others = fundsBeside(db, feed.store_id).clearSelect().clearOrderBy().select('f.id');
  const lines = await db
    .selectFrom('bank_lines')
    .select('feed_id')
    .where('fund_id', 'in', others.where('f.id', '<>', fundId))
    .where(
      'feed_id',
      'in',
      transfers.map(({ feed_id }) => feed_id),
    )
    .execute();
  return transfers.filter(({ feed_id }) => !lines.some((line) => line.feed_id === feed_id));
}

async function book(
  context: Context,
  feed: Feed,
  accounts: FeedAccount[],
  transfers: Transfer[],
): Promise<void> {
  const byAccount = groupBy(transfers, (transfer) => findAccount(accounts, transfer));
  for (const account of accounts.filter(isLive)) {
    const wanted = (byAccount.get(account) ?? []).filter(
      ({ date, amount }) => date >= account.starts_on && amount !== 0,
    );
    await matchWaiting(context, account.fund_id);
    if (wanted.length === 0) continue;
    const own = (await notElsewhere(context.db, feed, account.fund_id, wanted)).map(({ amount, ...rest }) => {
      if (amount === null) throw new SepayError('unreadable');
      return { ...rest, amount };
    });
    await recordFeed(context, account.fund_id, own);
  }
}

/** Books a page, and gives the columns that say where the feed then stands. */
export async function recordPage(
  context: Context,
  feed: Feed,
  accounts: FeedAccount[],
  { reading, since_id, page }: Position,
  { items, hasMore }: Page<Transfer>,
): Promise<Partial<Feed>> {
  if (page > MAX_PAGES) throw new SepayError('unreadable');
  await book(context, feed, accounts, items);
  if (hasMore) return { reading, since_id, page: page + 1 };

  const last = items.at(-1);
  if (last && since_id === null) {
    // From the bank's date, so that a clock that is ahead skips nothing.
    const read_from = addDays(last.date < today() ? last.date : today(), -OVERLAP_DAYS);
    await context.db
      .updateTable('bank_feed_accounts')
      .set({ read_from })
      .where(
        'id',
        'in',
        accounts.filter(isLive).map(({ id }) => id),
      )
      .where('read_from', '<', read_from)
      .execute();
  }
  const swept_at = since_id === null ? now() : feed.swept_at;
  return { reading, since_id: last?.feed_id ?? since_id, page: 1, read_at: now(), swept_at };
}
