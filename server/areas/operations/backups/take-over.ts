import { installedAt } from '../../../db/installation';
import { SQLITE_IDS } from '../../../db/row-ids';
import type { Database, Db, Row } from '../../../db/types';
import { backupDir, ownBackups } from '../../../runtime/backups/folder';
import { databaseFile } from '../../../runtime/data-folder';
import {
  clearProviderPasswords,
  fingerprintIn,
  holdsSecrets,
  loadSecretBox,
  reseal,
  secretBoxOf,
} from '../../../runtime/secrets';
import type { Settings } from '../../../runtime/settings';
import { readRemains, recordRestore, type Restore } from './restores';

// What a staged SQLite backup goes through, from the command and the set-up page alike.

/** The stored settings that are of the PC and not of the business, such as its second folder. */
const OF_THE_MACHINE = 'machine.%';

/**
 * Puts the backup under this machine's secret key, with the help of the key that came with it, if any.
 * False if that would lose passwords, unless it `mayClear` them.
 */
export function adoptKey(
  database: Database,
  settings: Settings,
  itsKey: string | undefined,
  mayClear?: boolean,
): Promise<boolean> {
  const [present, former] = [loadSecretBox(settings), itsKey ? secretBoxOf(itsKey) : undefined];
  return database.write(async (db) => {
    await db.deleteFrom('server_settings').where('name', 'like', OF_THE_MACHINE).execute();
    const fingerprint = await fingerprintIn(db);
    if (fingerprint === present.fingerprint) return true;
    if (former && fingerprint === former.fingerprint) await reseal(db, former, present);
    else if (mayClear || !(await holdsSecrets(db))) await clearProviderPasswords(db, present);
    else return false;
    return true;
  });
}

async function machineSettingsIn(db: Db, fingerprint: string | null): Promise<Row<'server_settings'>[]> {
  if ((await fingerprintIn(db)) !== fingerprint) return [];
  return db.selectFrom('server_settings').selectAll().where('name', 'like', OF_THE_MACHINE).execute();
}

/** Numbers and the machine's own settings go on from the data that is being replaced. */
export async function continueFromPresent(database: Database, settings: Settings): Promise<Restore> {
  const { peekInto } = await import('../../../db/sqlite-peek');
  const remainsIn = (path: string) => peekInto(path, (db) => readRemains(db, SQLITE_IDS));
  const replaced = await remainsIn(databaseFile(settings));
  const fingerprint = await fingerprintIn(database.reader);
  const kept = await peekInto(databaseFile(settings), (db) => machineSettingsIn(db, fingerprint));
  // The backup folder may be on the disk that failed.
  const backups = await ownBackups(backupDir(settings), await installedAt(database.reader)).catch(() => []);
  const later = await Promise.all(backups.map(({ path }) => remainsIn(path)));
  return database.write(async (db) => {
    if (kept?.length) await db.insertInto('server_settings').values(kept).execute();
    return recordRestore(db, SQLITE_IDS, replaced, later);
  });
}
