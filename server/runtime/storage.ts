import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { migrate, NewerDatabaseError } from '../db/migrate';
import type { Database } from '../db/types';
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

// Only the driver in use is loaded.
async function connect({ DATABASE_URL, DATA_DIR }: Settings): Promise<Database> {
  if (DATABASE_URL) return (await import('../db/postgres')).openPostgres(DATABASE_URL);
  return (await import('../db/sqlite')).openSqlite(join(DATA_DIR, 'sokho.sqlite'));
}

/** The database of these settings, migrated. */
export async function openStorage(settings: Settings): Promise<Database> {
  prepareDataDir(settings.DATA_DIR);
  let database: Database | undefined;
  try {
    database = await connect(settings);
    await migrate(database);
    return database;
  } catch (error) {
    await database?.close();
    if (error instanceof NewerDatabaseError)
      throw new StartUpError(
        'This database was written by a newer Sokho and was left untouched: upgrade the program to open it.',
      );
    // The address is not repeated, since it may hold a password.
    const place = settings.DATABASE_URL
      ? 'the PostgreSQL database in DATABASE_URL'
      : `the database in ${settings.DATA_DIR}`;
    throw new StartUpError(`Cannot open ${place} (${causeOf(error)}).`);
  }
}
