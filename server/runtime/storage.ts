import { isDamaged, isReadOnly } from '../db/errors';
import { migrate, NewerDatabaseError } from '../db/migrate';
import type { Database } from '../db/types';
import { ageOf } from '../db/version';
import { BackupFailure, takeBackup } from './backups/take';
import {
  databaseFile,
  demandDatabaseFile,
  demandWritableFiles,
  lockDataDir,
  prepareDataDir,
  readOnlyDatabase,
} from './data-folder';
import { refuseIfDataWasHere, refuseIfFileIsLost } from './lost-database';
import type { Settings } from './settings';
import { causeOf, StartUpError } from './start-up-error';

// The address is not repeated, since it may hold a password.
function placeOf({ DATABASE_URL, DATA_DIR }: Settings): string {
  return DATABASE_URL ? 'the PostgreSQL database in DATABASE_URL' : `the database in ${DATA_DIR}`;
}

// Only the driver in use is loaded.
async function connect(settings: Settings): Promise<Database> {
  if (settings.DATABASE_URL) return (await import('../db/postgres')).openPostgres(settings.DATABASE_URL);
  const { openSqlite } = await import('../db/sqlite');
  const release = await lockDataDir(settings, 'shared');
  try {
    await refuseIfFileIsLost(settings);
    demandWritableFiles(settings);
    const database = openSqlite(databaseFile(settings));
    return { ...database, close: () => database.close().finally(release) };
  } catch (error) {
    release();
    throw error;
  }
}

async function open(settings: Settings, prepare: (database: Database) => Promise<void>): Promise<Database> {
  prepareDataDir(settings);
  let database: Database | undefined;
  try {
    database = await connect(settings);
    await prepare(database);
    return database;
  } catch (error) {
    await database?.close();
    if (error instanceof StartUpError) throw error;
    if (error instanceof NewerDatabaseError)
      throw new StartUpError(
        'This database was written by a newer Sokho and was left untouched: upgrade the program to open it.',
      );
    if (isReadOnly(error))
      throw readOnlyDatabase(settings.DATABASE_URL ? 'The database at DATABASE_URL' : databaseFile(settings));
    if (isDamaged(error))
      throw new StartUpError(
        `${databaseFile(settings)} is damaged: run "sokho restore" with your newest backup.`,
      );
    throw new StartUpError(`Cannot open ${placeOf(settings)} (${causeOf(error)}).`);
  }
}

async function backUpBeforeUpgrade(settings: Settings): Promise<void> {
  const { path } = await takeBackup(settings, 'upgrade').catch((error: unknown) => {
    if (!(error instanceof BackupFailure)) throw error;
    throw new StartUpError(
      `The database was not upgraded, since it could not be backed up first (${error.reason}).`,
    );
  });
  console.log(`Upgrading the database, which is backed up as ${path}`);
}

/** The database of these settings, created if need be, and migrated. */
export function openStorage(settings: Settings): Promise<Database> {
  return open(settings, async (database) => {
    if (!settings.DATABASE_URL) {
      const age = await ageOf(database.reader);
      if (age === 'empty') await refuseIfDataWasHere(settings);
      if (age !== 'newer' && database.hasUnfinished?.()) await database.undoUnfinished?.();
      if (age === 'older') await backUpBeforeUpgrade(settings);
    }
    await migrate(database);
    // Changes no row, so it passes on a full disk and fails on a read-only database.
    await database.write((db) => db.deleteFrom('installation').where('id', '=', 0).execute());
  });
}

/** For a command beside the server: it neither makes a database in a mistyped folder nor migrates one in use. */
export async function withExistingStorage<Result>(
  settings: Settings,
  work: (database: Database) => Promise<Result>,
  { mayUpgrade = false } = {},
): Promise<Result> {
  if (!settings.DATABASE_URL) demandDatabaseFile(settings);
  const database = await open(settings, async (opened) => {
    const age = await ageOf(opened.reader);
    if (age === 'empty') throw new StartUpError(`There is no Sokho data in ${placeOf(settings)}.`);
    if (age === 'newer') throw new NewerDatabaseError();
    // It would read half of that work, and the undoing could erase what it wrote.
    if (opened.hasUnfinished?.())
      throw new StartUpError(
        'Long work, such as an import, is under way or was cut short: try again when the server is done with it.',
      );
    if (age === 'current') return;
    if (!mayUpgrade)
      throw new StartUpError('This database is from an older Sokho: start the server once to upgrade it.');
    await migrate(opened);
  });
  try {
    return await work(database);
  } catch (error) {
    // A driver's error has a code, and tells of a damaged file, a full disk or a lost connection.
    if (!(error instanceof Error && 'code' in error)) throw error;
    throw new StartUpError(`Cannot use ${placeOf(settings)} (${causeOf(error)}).`);
  } finally {
    await database.close();
  }
}
