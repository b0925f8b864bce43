import { migrate, NewerDatabaseError } from '../db/migrate';
import type { Database } from '../db/types';
import { ageOf } from '../db/version';
import { BackupFailure, takeBackup } from './backups/take';
import { databaseFile, demandDatabaseFile, lockDataDir, prepareDataDir } from './data-folder';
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
    if (!settings.DATABASE_URL && (await ageOf(database.reader)) === 'older')
      await backUpBeforeUpgrade(settings);
    await migrate(database);
  });
}

/** For a command beside the server: it neither makes a database in a mistyped folder nor migrates one in use. */
export async function withExistingStorage<Result>(
  settings: Settings,
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  if (!settings.DATABASE_URL) demandDatabaseFile(settings);
  const database = await open(settings, async ({ reader }) => {
    const age = await ageOf(reader);
    if (age === 'empty') throw new StartUpError(`There is no Sokho data in ${placeOf(settings)}.`);
    if (age === 'newer') throw new NewerDatabaseError();
    if (age === 'older')
      throw new StartUpError('This database is from an older Sokho: start the server once to upgrade it.');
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
