import { z } from 'zod';
import { COPY_FAILURES, isOverdue, type BackupState } from '../../../../domain/backups';
import type { Database, Db } from '../../../db/types';
import type { Settings } from '../../../runtime/settings';
import { readSetting, writeSetting } from '../../../runtime/stored-settings';

// Both are the machine's own, so a restore does not bring them along.

/** Its secret is the passphrase. */
export const SECOND_FOLDER = {
  name: 'machine.second_folder',
  schema: z.object({ second_folder: z.string().nullable().default(null) }),
};

const Standing = z.object({
  /** Why the last backup failed. */
  first_failure: z.string().nullable().default(null),
  /** When the backup in the newest checked copy was taken. */
  copied_at: z.string().nullable().default(null),
  failure: z
    .object({ kind: z.enum(COPY_FAILURES), reason: z.string(), failed_at: z.string() })
    .nullable()
    .default(null),
});
export type Standing = z.output<typeof Standing>;
const STANDING = { name: 'machine.backup_standing', schema: Standing };

export async function readStanding(db: Db): Promise<Standing> {
  return (await readSetting(db, STANDING)).value;
}

/** It is no one's change, so it is not on the audit trail. */
export async function writeStanding(db: Db, news: Partial<Standing>): Promise<void> {
  await writeSetting(db, STANDING, { ...(await readStanding(db)), ...news });
}

/** Most runs have no news, and write nothing. */
export async function noteStanding(database: Database, news: Partial<Standing>): Promise<void> {
  const before = await readStanding(database.reader);
  if (JSON.stringify({ ...before, ...news }) !== JSON.stringify(before))
    await database.write((db) => writeStanding(db, news));
}

/** Null while there is none, or its passphrase went with a lost secret key. */
export async function readSecondFolder(db: Db): Promise<{ folder: string; sealed: string } | null> {
  const { value, sealed } = await readSetting(db, SECOND_FOLDER);
  return value.second_folder && sealed ? { folder: value.second_folder, sealed } : null;
}

/** From the database alone, so that a hung disk holds up no dashboard. */
export async function stateOf(db: Db, settings: Settings): Promise<BackupState> {
  if (settings.DATABASE_URL) return 'operator';
  const { first_failure, failure, copied_at } = await readStanding(db);
  if (first_failure) return 'first_failing';
  if (!(await readSecondFolder(db))) return 'none';
  if (failure) return failure.kind === 'missing' ? 'unplugged' : 'failing';
  if (!copied_at) return 'none';
  return isOverdue(copied_at) ? 'old' : 'good';
}
