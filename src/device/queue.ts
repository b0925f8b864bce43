import { ApiError, NO_ANSWER } from '../providers/apiError';
import { i18nProvider } from '../providers/i18nProvider';
import { observable } from '../providers/observable';
import { getSession } from '../providers/session';
import { database, type Unsent } from './database';
import { forgetCopies } from './storedCopies';

export const QUEUE_CHANNEL = 'sokho.queue';

/** All that this device holds, whoever wrote it, oldest first. */
export const queued = observable<readonly Unsent[]>([]);

/** False while the browser refuses to store, or is full. */
export const isKeeping = observable(true);

export async function readQueue(): Promise<readonly Unsent[]> {
  const entries = (await (await database()).getAll('queue')).toSorted((a, b) => a.queued_at - b.queued_at);
  if (JSON.stringify(entries) !== JSON.stringify(queued.get())) queued.set(entries);
  return entries;
}

/** Reads and writes one entry in one transaction, which is on disk when this resolves. Undefined removes it. */
export async function change(
  clientId: string,
  next: (held: Unsent | undefined) => Unsent | undefined,
): Promise<Unsent | undefined> {
  const tx = (await database()).transaction('queue', 'readwrite', { durability: 'strict' });
  async function write(): Promise<Unsent | undefined> {
    const entry = next(await tx.store.get(clientId));
    await (entry ? tx.store.put(entry) : tx.store.delete(clientId));
    return entry;
  }
  const [entry] = await Promise.all([write(), tx.done]);
  const otherTabs = new BroadcastChannel(QUEUE_CHANNEL);
  otherTabs.postMessage(null);
  otherTabs.close();
  await readQueue().catch(() => undefined);
  return entry;
}

export async function discard(clientId: string): Promise<void> {
  await change(clientId, () => undefined);
}

/**
 * Gives what is now kept under the entry's id, or undefined if nothing can be. What already waits is never replaced.
 * A full device gives up its copies first, since those can be fetched again.
 */
export async function keep(entry: Unsent): Promise<Unsent | undefined> {
  const write = (): Promise<Unsent | undefined> =>
    change(entry.client_id, (held) => (held && isCompleted(held) && held.state !== 'refused' ? held : entry));
  return write().catch(() => {
    isKeeping.set(false);
    return forgetCopies()
      .then(write)
      .catch(() => undefined);
  });
}

/** Whether its author was told that it is done. */
export function isCompleted(entry: Unsent): boolean {
  return entry.kind === 'draft' || entry.body.offline === true;
}

/** Throws if the device cannot keep it. */
export async function complete(entry: Unsent): Promise<void> {
  if (!(await keep(entry)))
    throw new ApiError(NO_ANSWER, { message: i18nProvider.translate('device.cannot_keep') });
  // Asks the browser not to clear it when the disk runs low. Plain HTTP has no such call.
  void navigator.storage?.persist();
}

/** What an entry that is made now records of its origin. */
export function originIn(
  store_id: number,
): Pick<Unsent, 'store_id' | 'store_since' | 'user_id' | 'queued_at'> {
  const { user } = getSession();
  const store_since = user?.stores.find(({ id }) => id === store_id)?.created_at;
  return { store_id, store_since, user_id: user?.id ?? 0, queued_at: Date.now() };
}
