import { sql, type SqlBool } from 'kysely';
import type { FeedFailure } from '../../../../domain/bank-feeds';
import type { Condition } from '../../../db/expressions';
import { ago, now } from '../../../db/instants';
import type { Db } from '../../../db/types';
import type { Services } from '../../../http/context';
import { unscoped } from '../../../http/row-scope';
import { lockStoreAsSystem } from '../../../http/scope';
import { SepayError } from '../../../sepay/client';
import { accountsOf, type Feed } from './accounts';
import { clientFor } from './provider';
import { LASTING } from './queries';
import { positionOf, recordPage } from './recording';

export const FEED_TICK_MS = 5_000;
const USUAL_GAP_MS = 30_000;
const WATCHED_GAP_MS = 2_000;
const LASTING_GAP_MS = 10 * 60_000;
/** Longer than a turn and a call together. A process that died holds its feed for no more than this. */
const CLAIM_MS = 60_000;
/** A long backlog goes on at the next tick, so that the server can stop meanwhile. */
const LONGEST_RUN_MS = 4_000;

const after = (ms: number): string => ago(-ms);

/** An instant further off than `longestMs` was written by a wrong clock. */
function hasPassed(column: 'due_at' | 'claimed_until', longestMs: number): Condition {
  return sql<SqlBool>`coalesce(${sql.ref(column)}, '') not between ${after(1)} and ${after(2 * longestMs)}`;
}

const isDue = (): Condition => hasPassed('due_at', LASTING_GAP_MS);

/** Gives the claim back, if it is still this poll's. */
async function release(db: Db, { id, claimed_until }: Feed, state: Partial<Feed>): Promise<void> {
  await db
    .updateTable('bank_feeds')
    .set({ ...state, claimed_until: null })
    .where((eb) => eb.and({ id, claimed_until }))
    .execute();
}

function failed(feed: Feed, failure: FeedFailure): Partial<Feed> {
  return {
    failure,
    failing_since: feed.failing_since ?? now(),
    due_at: after(failure === 'token_refused' ? LASTING_GAP_MS : failure === 'busy' ? 0 : USUAL_GAP_MS),
    // SePay may not know the transfer or the page that was named.
    ...(failure === 'unreadable' && { reading: null }),
  };
}

/** Reads a claimed feed's next page, and says whether there is more. Its lines and its position commit together. */
async function readPage(services: Services, feed: Feed): Promise<boolean> {
  const { database } = services;
  const position = positionOf(feed, (await accountsOf(unscoped(database.reader), feed)).accounts);
  if (!position) {
    await database.write((db) => release(db, feed, { reading: null, due_at: after(USUAL_GAP_MS) }));
    return false;
  }
  const page = await (await clientFor(services, feed.token)).transfers(position);

  return database.write(async (db) => {
    await lockStoreAsSystem(db, feed.store_id);
    const current = await db
      .selectFrom('bank_feeds')
      .selectAll()
      .where('id', '=', feed.id)
      .executeTakeFirst();
    if (current?.claimed_until !== feed.claimed_until) return false;
    const { accounts, author: actor } = await accountsOf(db, current);
    if (!actor || positionOf(current, accounts)?.reading !== position.reading) {
      await release(db, feed, { reading: null });
      return false;
    }
    const moved = await recordPage({ db, actor }, current, accounts, position, page);
    const due_at = page.hasMore ? '' : after(USUAL_GAP_MS);
    await release(db, feed, { ...moved, due_at, failure: null, failing_since: null });
    return page.hasMore;
  });
}

/** Of all the processes and screens that want a feed read, the one that gets its claim does it. */
async function poll(services: Services, id: number, isWanted: () => Condition): Promise<void> {
  const { database } = services;
  const until = Date.now() + LONGEST_RUN_MS;
  for (let wanted = isWanted; Date.now() < until; wanted = isDue) {
    const feed = await database.write((db) =>
      db
        .updateTable('bank_feeds')
        .set({ claimed_until: after(CLAIM_MS), asked_at: now() })
        .where('id', '=', id)
        .where(hasPassed('claimed_until', CLAIM_MS))
        .where(wanted())
        .returningAll()
        .executeTakeFirst(),
    );
    if (!feed) return;
    try {
      if (!(await readPage(services, feed))) return;
    } catch (error) {
      const failure = error instanceof SepayError ? error.failure : 'not_recorded';
      await database.write((db) => release(db, feed, failed(feed, failure)));
      if (error instanceof SepayError) return;
      throw error;
    }
  }
}

/** For a screen that waits for a payment. However many ask, SePay is asked once in two seconds. */
export async function pollSoon(services: Services, { id, failure }: Feed): Promise<void> {
  if (LASTING.includes(failure)) return;
  await poll(services, id, () => sql<SqlBool>`asked_at not between ${ago(WATCHED_GAP_MS)} and ${now()}`);
}

const busy = new WeakSet<Services>();

/** One after another, the one that has waited longest first, which leaves turns free for the screens that wait. */
export async function pollDueFeeds(services: Services): Promise<void> {
  const { database, background } = services;
  if (busy.has(services)) return;
  busy.add(services);
  const until = Date.now() + LONGEST_RUN_MS;
  try {
    const due = database.reader.selectFrom('bank_feeds').select('id').where(isDue()).orderBy('asked_at');
    for (const { id } of await due.execute())
      if (Date.now() < until) await background.run(() => poll(services, id, isDue));
  } finally {
    busy.delete(services);
  }
}
