import { accessOf } from '../providers/access';
import { ApiError, errorMessage, hasStatus, isRefusal, isUnreachable } from '../providers/apiError';
import { isOnline } from '../providers/connection';
import { dataProvider } from '../providers/dataProvider';
import { refreshData } from '../providers/queryClient';
import { getSession, onSessionChange, type User } from '../providers/session';
import type { Unsent } from './database';
import { change, discard, QUEUE_CHANNEL, queued, readQueue } from './queue';
import { forgetCopies } from './storedCopies';

// No lock is needed between tabs: the server answers a repeated id with the same order.

const RETRY_EVERY_MS = 5_000;
const SEND_MS = 20_000;
/** A screen that has not settled its sale by now was closed, or crashed. */
const ABANDONED_MS = 30_000;

export function isAbandoned({ state, queued_at }: Unsent): boolean {
  return state === 'trying' && Math.abs(Date.now() - queued_at) > ABANDONED_MS;
}

/** A sale is its store's, and a draft its author's. Nobody else sees more than that it is there. */
export function belongsTo(user: User, { kind, store_id, store_since, user_id }: Unsent): boolean {
  const { isSalesStaff, can } = accessOf(user);
  if (!user.stores.some(({ id, created_at }) => id === store_id && created_at === store_since)) return false;
  return user_id === user.id || (kind === 'sale' && !isSalesStaff && can('order-update'));
}

async function post(entry: Unsent): Promise<void> {
  const signal = AbortSignal.timeout(SEND_MS);
  const { data } =
    entry.kind === 'sale'
      ? await dataProvider.act('/counter/sales', { body: entry.body, signal })
      : await dataProvider.act('/counter/drafts', { body: entry.body, signal });
  // A proxy or a wifi's sign-in page may answer 200 too.
  if (!data) throw new Error('The reply is not the server’s');
}

/** Whether it is worth going on to the next. */
async function send(entry: Unsent): Promise<boolean> {
  try {
    await post(entry);
  } catch (error) {
    if (!(error instanceof ApiError) || isUnreachable(error) || hasStatus(error, 401)) return false;
    // A permission, a subscription or a fault can be mended with no change to the entry.
    const state = isRefusal(error) && !hasStatus(error, 403) ? 'refused' : 'waiting';
    const isSame = (held: Unsent): boolean => JSON.stringify(held.body) === JSON.stringify(entry.body);
    await change(entry.client_id, (held) =>
      held && isSame(held) ? { ...held, state, problem: errorMessage(error) } : held,
    );
    return true;
  }
  await discard(entry.client_id);
  return true;
}

async function sendEach(): Promise<void> {
  const entries = await readQueue();
  for (const entry of entries) {
    const { user } = getSession();
    const isDue = entry.state === 'waiting' || isAbandoned(entry);
    if (user && isDue && belongsTo(user, entry) && !(await send(entry))) break;
  }
  const left = new Set(queued.get().map(({ client_id }) => client_id));
  if (entries.some(({ client_id, state }) => state !== 'trying' && !left.has(client_id))) refreshData();
}

let sending: Promise<void> | undefined;

/** Sends what waits, one by one. It never fails: what could not be sent stays. */
export function sendUnsent(): Promise<void> {
  sending ??= sendEach()
    .catch(() => undefined)
    .finally(() => (sending = undefined));
  return sending;
}

export async function sendAgain(clientId: string): Promise<void> {
  await change(clientId, (held) => held && { ...held, state: 'waiting' });
  await sending;
  await sendUnsent();
}

/** Sends from every screen, for as long as the page is open. */
export function watchQueue(): void {
  const recount = (): void => void readQueue().catch(() => undefined);
  function sendIfAny(): void {
    if (queued.get().length === 0) return;
    if (isOnline.get() || document.hidden) void sendUnsent();
  }
  function start(): void {
    const { user } = getSession();
    if (user) void forgetCopies(user.id).then(sendUnsent, () => undefined);
  }

  start();
  new BroadcastChannel(QUEUE_CHANNEL).addEventListener('message', recount);
  setInterval(sendIfAny, RETRY_EVERY_MS);
  isOnline.subscribe(sendIfAny);
  onSessionChange(start);
}
