import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { migrate, NewerDatabaseError } from '../db/migrate';
import type { Database } from '../db/types';
import { ageOf } from '../db/version';
import type { Settings } from './settings';
import { causeOf, StartUpError } from './start-up-error';

function prepareDataDir(path: string): void {
  const probe = join(path, `.write-test-${process.pid}`);
  try {
    mkdirSync(path, { recursive: true, mode: 0o700 });
    writeFileSync(probe, '');
    rmSync(probe);
  } catch {
    throw new StartUpError(
      `Cannot write to the data folder ${path}: set DATA_DIR to a folder that this user may write to.`,
    );
  }
}

export function databaseFile({ DATA_DIR }: Settings): string {
  return join(DATA_DIR, 'sokho.sqlite');
}

// The address is not repeated, since it may hold a password.
function placeOf({ DATABASE_URL, DATA_DIR }: Settings): string {
  return DATABASE_URL ? 'the PostgreSQL database in DATABASE_URL' : `the database in ${DATA_DIR}`;
}

// Only the driver in use is loaded.
async function connect(settings: Settings): Promise<Database> {
  if (settings.DATABASE_URL) return (await import('../db/postgres')).openPostgres(settings.DATABASE_URL);
  return (await import('../db/sqlite')).openSqlite(databaseFile(settings));
}

async function open(settings: Settings, prepare: (database: Database) => Promise<void>): Promise<Database> {
  prepareDataDir(settings.DATA_DIR);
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

/** The database of these settings, created if need be, and migrated. */
export function openStorage(settings: Settings): Promise<Database> {
  return open(settings, migrate);
}

function noData({ DATABASE_URL, DATA_DIR }: Settings): StartUpError {
  return new StartUpError(
    DATABASE_URL
      ? 'The PostgreSQL database in DATABASE_URL holds no Sokho data.'
      : `There is no Sokho database in ${DATA_DIR}: set DATA_DIR to the folder that the server uses.`,
  );
}

/** For a command beside the server: it neither makes a database in a mistyped folder nor migrates one in use. */
export async function withExistingStorage<Result>(
  settings: Settings,
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  if (!settings.DATABASE_URL && !existsSync(databaseFile(settings))) throw noData(settings);
  const database = await open(settings, async ({ reader }) => {
    const age = await ageOf(reader);
    if (age === 'empty') throw noData(settings);
    if (age === 'newer') throw new NewerDatabaseError();
    if (age === 'older')
      throw new StartUpError('This database is from an older Sokho: start the server once to upgrade it.');
  });
  try {
    return await work(database);
  } finally {
    await database.close();
  }
}
