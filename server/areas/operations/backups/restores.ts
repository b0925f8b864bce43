import { sql } from 'kysely';
import { installedAt, lockInstallation } from '../../../db/installation';
import { now } from '../../../db/instants';
import type { RowIds, Sequence } from '../../../db/row-ids';
import type { Database, Db, Row } from '../../../db/types';
import { recordChanges } from '../../../http/audit';
import { endApiKeys } from '../../access';

export type Restore = Omit<Row<'restores'>, 'id'>;

/** What a restore takes from a later state of the same installation. */
export interface Remains {
  installation: string;
  lastChange: string;
  restores: Restore[];
  counters: Row<'counters'>[];
  sequences: Sequence[];
}

async function lastChange(db: Db, notAfter?: string): Promise<string> {
  const last = await db
    .selectFrom('audit_trail')
    .select('created_at')
    .where('action', '!=', 'restored')
    .where((eb) => eb.and(notAfter ? [eb('created_at', '<=', notAfter)] : []))
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  return last?.created_at ?? installedAt(db);
}

function restoresIn(db: Db): Promise<Restore[]> {
  return db.selectFrom('restores').selectAll().execute();
}

/** Of a database of any age. */
export async function readRemains(db: Db, ids: RowIds): Promise<Remains> {
  return {
    installation: await installedAt(db),
    lastChange: await lastChange(db),
    // Sokho 0.1.0 has no such table.
    restores: await restoresIn(db).catch(() => []),
    counters: await db.selectFrom('counters').select(['store_id', 'prefix', 'last_number']).execute(),
    sequences: await ids.read(db),
  };
}

/** Ids go on too, since links and printed labels hold them. */
async function continueNumbers(db: Db, ids: RowIds, { counters, sequences }: Remains): Promise<void> {
  const stores = new Set((await db.selectFrom('stores').select('id').execute()).map(({ id }) => id));
  for (const counter of counters.filter(({ store_id }) => stores.has(store_id)))
    await db
      .insertInto('counters')
      .values(counter)
      .onConflict((conflict) =>
        conflict
          .columns(['store_id', 'prefix'])
          .doUpdateSet({ last_number: counter.last_number })
          .where('counters.last_number', '<', counter.last_number),
      )
      .execute();
  for (const sequence of sequences) await ids.raise(db, sequence);
}

/** What an earlier restore lost is lost to this one too, unless the backup has that restore on record. Null if unknown. */
async function endOfLoss(db: Db, replaced: Remains): Promise<string | null> {
  const recorded = new Set((await restoresIn(db)).map(({ restored_at }) => restored_at));
  let end = replaced.lastChange;
  for (const { lost_until } of replaced.restores.filter(({ restored_at }) => !recorded.has(restored_at))) {
    if (lost_until === null) return null;
    if (lost_until > end) end = lost_until;
  }
  return end;
}

async function putOnRecord(db: Db, until: string | null): Promise<Restore> {
  const restored_at = now();
  // A change that a wrong clock dated ahead bounds no period.
  const lost_until = until !== null && until > restored_at ? restored_at : until;
  const restore = { restored_at, lost_from: await lastChange(db, restored_at), lost_until };
  await db.insertInto('restores').values(restore).execute();
  const end = lost_until ?? restore.restored_at;
  const after = { kept_until: restore.lost_from, lost_until: end > restore.lost_from ? end : null };
  const stores = await db.selectFrom('stores').select(['id', 'name']).execute();
  await recordChanges(
    { db, actor: null },
    stores.map(({ id, name }) => ({
      entity: 'store',
      id,
      storeId: id,
      label: name,
      action: 'restored',
      after,
    })),
  );
  // The backup may hold a key that was ended after it was taken.
  await endApiKeys({ db, actor: null }, 'by_restore');
  return restore;
}

/** Numbers go on from the replaced database and from any later backup. Another installation's are ignored. */
export async function recordRestore(
  db: Db,
  ids: RowIds,
  replaced: Remains | null,
  laterBackups: readonly (Remains | null)[] = [],
): Promise<Restore> {
  const installation = await installedAt(db);
  const isOwn = (remains: Remains | null): remains is Remains => remains?.installation === installation;
  for (const remains of [replaced, ...laterBackups].filter(isOwn)) await continueNumbers(db, ids, remains);
  await db.updateTable('installation').set({ table_oid: null }).execute();
  return putOnRecord(db, isOwn(replaced) ? await endOfLoss(db, replaced) : null);
}

const TABLE_OID = sql<number>`'installation'::regclass::oid::bigint`;

/** On PostgreSQL, records a `pg_restore` that nobody told Sokho of. */
export function noticeRestoredDump(database: Database): Promise<void> {
  return database.write(async (db) => {
    await lockInstallation(db);
    const { table_oid, present } = await db
      .selectFrom('installation')
      .select(['table_oid', TABLE_OID.as('present')])
      .executeTakeFirstOrThrow();
    if (table_oid === present) return;
    if (table_oid !== null) await putOnRecord(db, null);
    await db.updateTable('installation').set({ table_oid: present }).execute();
  });
}
