import { CLOSED_TO_KEYS } from '../../domain/api-keys';
import type { AuditAction, AuditedEntity } from '../../domain/audit';
import { searchText } from '../../domain/text';
import { now } from '../db/instants';
import { insertAll } from '../db/rows';
import type { Db } from '../db/types';
import { forbidden } from '../messages/refusals';
import type { Actor } from './context';
import { raiseVersions } from './versions';

/** A record as people read it: names rather than ids, decimals rather than thousandths, and no secret. */
export type Facts = Record<string, string | number | boolean | null | string[]>;

export interface Change {
  entity: AuditedEntity;
  id: number;
  storeId: number | null;
  label: string;
  action: AuditAction;
  before?: Facts;
  after?: Facts;
  /** Secrets that changed: named, without their values. */
  secrets?: readonly string[];
}

/** The writer is null for the system itself: a command, a scheduled change, the first set-up. */
export interface Author {
  db: Db;
  actor: Pick<Actor, 'id' | 'name' | 'apiKey'> | null;
}

export function pick<Source extends object, Field extends keyof Source>(
  source: Source,
  fields: readonly Field[],
): Pick<Source, NoInfer<Field>> {
  const picked = {} as Pick<Source, Field>;
  for (const field of fields) picked[field] = source[field];
  return picked;
}

function rowsOf({ actor }: Author, change: Change) {
  const { before = {}, after = {}, secrets = [] } = change;
  const changes = [
    ...Object.keys({ ...before, ...after })
      .map((field) => ({ field, old: before[field] ?? null, new: after[field] ?? null }))
      .filter((values) => JSON.stringify(values.old) !== JSON.stringify(values.new)),
    ...secrets.map((field) => ({ field, old: null, new: null })),
  ];
  if (change.action === 'changed' && changes.length === 0) return [];

  return [
    {
      store_id: change.storeId,
      account_id: actor?.id ?? null,
      account_name: actor?.name ?? null,
      api_key_name: actor?.apiKey?.name ?? null,
      entity: change.entity,
      entity_id: change.id,
      label: change.label,
      search_text: searchText(change.label, actor?.name, actor?.apiKey?.name),
      action: change.action,
      changes: JSON.stringify(changes),
      created_at: now(),
    },
  ];
}

const watchers = new WeakMap<Db, (change: Change) => void>();

/** Shows `watch` each record that `work` writes to in this transaction, also one that it leaves as it was. */
export async function watchingChanges<Result>(
  db: Db,
  watch: (change: Change) => void,
  work: () => Promise<Result>,
): Promise<Result> {
  watchers.set(db, watch);
  return work().finally(() => watchers.delete(db));
}

/** Changes with their entries, which a large write works out before its transaction. */
export interface Trail {
  changes: readonly Change[];
  entries: ReturnType<typeof rowsOf>;
}

export function trailOf(author: Author, changes: readonly Change[]): Trail {
  // Whichever route a key came by: every change passes here, and the refusal rolls it back.
  if (author.actor?.apiKey && changes.some(({ entity }) => CLOSED_TO_KEYS.includes(entity)))
    throw forbidden('not_for_api_keys');
  return { changes, entries: changes.flatMap((change) => rowsOf(author, change)) };
}

/**
 * The only writer of the trail. It takes the changes' own transaction, so both commit or neither does.
 * Call it directly only where the records' own update has raised their versions.
 */
export async function writeTrail(db: Db, { changes, entries }: Trail): Promise<void> {
  const watch = watchers.get(db);
  if (watch) for (const change of changes) watch(change);
  await insertAll(db, 'audit_trail', entries);
}

/** Writes the trail, raises the version of each record that changed, and gives the number of entries. */
export async function recordChanges(author: Author, changes: readonly Change[]): Promise<number> {
  const trail = trailOf(author, changes);
  await writeTrail(author.db, trail);
  await raiseVersions(
    author.db,
    trail.entries.filter(({ action }) => action === 'changed'),
  );
  return trail.entries.length;
}

export async function recordChange(author: Author, change: Change): Promise<void> {
  await recordChanges(author, [change]);
}
