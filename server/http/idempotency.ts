import { compiledOnce, sentAhead, type Slots } from '../db/compiled-once';
import { ago, now } from '../db/instants';
import type { Db, Row } from '../db/types';
import { found, invalid, notFound } from '../messages/refusals';
import { type Change, watchingChanges } from './audit';
import type { Actor, Context } from './context';
import { rowScopeOf, scoped } from './row-scope';
import { ownsStore, refuseOthersStore } from './scope';
import { digest } from './tokens';

const KEEP_MS = 30 * 86_400_000;

interface KeyedRequest {
  key: string;
  path: string;
  body: unknown;
}

/** What a write touched, as far as it decides who may see its reply. Sales staff write to one record at a time. */
interface Reach {
  stores: number[];
  agent?: number;
  document?: number;
}

function extend(reach: Reach, actor: Actor, { entity, id, storeId }: Change): void {
  if (storeId !== null && ownsStore(actor, storeId) && !reach.stores.includes(storeId))
    reach.stores.push(storeId);
  if (entity === 'agent') reach.agent ??= id;
  if (entity === 'order' || entity === 'voucher') reach.document ??= id;
}

/** The account may have lost a store or an agent since, and the record then looks like one that does not exist. */
async function demandInScope(context: Context, { stores, agent, document }: Reach): Promise<void> {
  if (!stores.every((id) => ownsStore(context.actor, id))) throw notFound();
  if (!rowScopeOf(context.actor)) return;
  const { db } = scoped(context);
  if (agent) found(await db.selectFrom('parties').select('id').where('id', '=', agent).executeTakeFirst());
  if (document)
    found(await db.selectFrom('documents').select('id').where('id', '=', document).executeTakeFirst());
}

/** The same JSON whatever the order of an object's keys. */
function canonical(body: unknown): string {
  return JSON.stringify(body ?? null, (_, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}

type Stored = Row<'idempotency_keys'>;

const claim = compiledOnce((db, row: Slots<Omit<Stored, 'reply' | 'reach'>>) =>
  db
    .insertInto('idempotency_keys')
    .values(row)
    .onConflict((conflict) => conflict.doNothing())
    .returning('account_id'),
);

const keep = sentAhead(
  (db, { account_id, key_hash, ...outcome }: Slots<Omit<Stored, 'request_hash' | 'created_at'>>) =>
    db
      .updateTable('idempotency_keys')
      .set(outcome)
      .where('account_id', '=', account_id)
      .where('key_hash', '=', key_hash),
);

/**
 * Runs `write` once for each caller and key, inside the write's own transaction: a refusal rolls the key
 * back, and a simultaneous repeat waits on the key's row and then finds the first reply.
 */
export async function onlyOnce(
  { db, actor }: Context,
  request: KeyedRequest,
  write: () => Promise<unknown>,
  secret?: string,
): Promise<unknown> {
  // Each API key has keys of its own, apart from its maker's: no header holds a line break.
  const ownKey = actor.apiKey ? `${actor.apiKey.id}\n${request.key}` : request.key;
  const key = { account_id: actor.id, key_hash: digest(ownKey) };
  const request_hash = digest(`${request.path} ${canonical(request.body)}`);
  const [claimed] = await claim(db, { ...key, request_hash, created_at: now() });

  if (!claimed) {
    const first = await db
      .selectFrom('idempotency_keys')
      .select(['request_hash', 'reply', 'reach'])
      .where((eb) => eb.and(key))
      .executeTakeFirstOrThrow();
    if (first.request_hash !== request_hash) throw invalid('idempotency_key', 'key_reused');
    await demandInScope({ db, actor }, JSON.parse(first.reach) as Reach);
    refuseOthersStore(actor, request.body);
    return JSON.parse(first.reply ?? 'null');
  }

  const reach: Reach = { stores: [] };
  const reply = await watchingChanges(db, (change) => extend(reach, actor, change), write);
  const kept = secret ? { ...(reply as object), [secret]: null } : reply;
  await keep(db, { ...key, reply: JSON.stringify(kept), reach: JSON.stringify(reach) });
  return reply;
}

export async function forgetOldKeys(db: Db): Promise<void> {
  await db.deleteFrom('idempotency_keys').where('created_at', '<', ago(KEEP_MS)).execute();
}
