import { sql } from 'kysely';
import { addDays, type Day, today } from '../../domain/dates';
import { installedAt, latestRestore } from '../db/installation';
import type { Db, Row } from '../db/types';
import { Refusal } from '../messages/refusals';
import { message } from '../messages/translate';
import { storesBeside } from './business-scope';
import { unscoped } from './row-scope';
import { digest } from './tokens';

// The log holds each record's last change, so reading it from the start gives every record once.

const CURSOR_DAYS = 30;
/** Longer than a cursor lasts, so that none misses a deletion. */
const DELETION_DAYS = 45;

export type Change = Pick<Row<'changes'>, 'id' | 'type' | 'record_id' | 'is_deleted'>;

export interface ChangePage {
  changes: Change[];
  cursor: string;
  has_more: boolean;
}

interface Reading {
  storeId: number;
  after: string | undefined;
  size: number;
  /** What else decides which records this reader gets. With another, it must start again. */
  viewpoint?: unknown;
}

/** A restore, a join and a new branch each begin another. */
async function eraOf(db: Db, { storeId, viewpoint }: Reading): Promise<string> {
  const stores = db.selectFrom('stores').select('id').where('id', 'in', storesBeside(storeId)).orderBy('id');
  const facts = [await installedAt(db), await latestRestore(db), storeId, await stores.execute(), viewpoint];
  return digest(JSON.stringify(facts)).slice(0, 16);
}

function positionOf(cursor: string | undefined, era: string): { day: Day; id: number } {
  if (!cursor) return { day: today(), id: 0 };
  const [, ownEra, day = '', id] = /^([^.]+)\.(\d{4}-\d\d-\d\d)\.(\d{1,15})$/.exec(cursor) ?? [];
  if (ownEra !== era || day < addDays(today(), -CURSOR_DAYS))
    throw new Refusal(410, message('cursor_expired'));
  return { day, id: Number(id) };
}

/** One store's changes in commit order. The caller checks the store, and reads the records in its own scope. */
export async function readChanges(scopedDb: Db, reading: Reading): Promise<ChangePage> {
  const db = unscoped(scopedDb);
  const era = await eraOf(db, reading);
  const from = positionOf(reading.after, era);
  const changes = await db
    .selectFrom('changes')
    .select(['id', 'type', 'record_id', 'is_deleted'])
    .where('store_id', '=', reading.storeId)
    .where('id', '>', from.id)
    .orderBy('id')
    .limit(reading.size)
    .execute();
  const has_more = changes.length === reading.size;
  // The day is that on which the reader last knew of every deletion.
  const cursor = [era, has_more ? from.day : today(), changes.at(-1)?.id ?? from.id].join('.');
  return { changes, cursor, has_more };
}

export async function forgetOldDeletions(db: Db): Promise<void> {
  const isDeleted = sql<boolean>`is_deleted = 1`;
  await db
    .deleteFrom('changes')
    .where(isDeleted)
    .where('noticed_on', '<', addDays(today(), -DELETION_DAYS))
    .execute();
  await db
    .updateTable('changes')
    .set({ noticed_on: today() })
    .where(isDeleted)
    .where('noticed_on', 'is', null)
    .execute();
}
