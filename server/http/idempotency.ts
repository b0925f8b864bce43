import { ago, now } from '../db/instants';
import type { Db } from '../db/types';
import { invalid } from '../messages/refusals';
import type { Context } from './context';
import { digest } from './tokens';

const KEEP_MS = 30 * 86_400_000;

export interface KeyedRequest {
  key: string;
  path: string;
  body: unknown;
}

/** The same JSON whatever the order of an object's keys. */
function canonical(body: unknown): string {
  return JSON.stringify(body ?? null, (_, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}

/**
 * Runs `write` once for each account and key, inside the write's own transaction: a refusal rolls the key
 * back, and a simultaneous repeat waits on the key's row and then finds the first reply.
 */
export async function onlyOnce(
  { db, actor }: Context,
  request: KeyedRequest,
  write: () => Promise<unknown>,
): Promise<unknown> {
  const key = { account_id: actor.id, key_hash: digest(request.key) };
  const request_hash = digest(`${request.path} ${canonical(request.body)}`);
  const claimed = await db
    .insertInto('idempotency_keys')
    .values({ ...key, request_hash, created_at: now() })
    .onConflict((conflict) => conflict.doNothing())
    .returning('account_id')
    .executeTakeFirst();

  if (!claimed) {
    const first = await db
      .selectFrom('idempotency_keys')
      .select(['request_hash', 'reply'])
      .where((eb) => eb.and(key))
      .executeTakeFirstOrThrow();
    if (first.request_hash !== request_hash) throw invalid('idempotency_key', 'key_reused');
    return JSON.parse(first.reply ?? 'null');
  }

  const reply = await write();
  await db
    .updateTable('idempotency_keys')
    .set({ reply: JSON.stringify(reply) })
    .where((eb) => eb.and(key))
    .execute();
  return reply;
}

export async function forgetOldKeys(db: Db): Promise<void> {
  await db.deleteFrom('idempotency_keys').where('created_at', '<', ago(KEEP_MS)).execute();
}
