import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { LockMode } from '../db/sqlite-lock';
import type { Settings } from './settings';
import { causeOf, StartUpError } from './start-up-error';

export function databaseFile({ DATA_DIR }: Pick<Settings, 'DATA_DIR'>): string {
  return join(DATA_DIR, 'sokho.sqlite');
}

export function demandDatabaseFile(settings: Settings): void {
  if (existsSync(databaseFile(settings))) return;
  throw new StartUpError(
    `There is no Sokho database in ${settings.DATA_DIR}: set DATA_DIR to the folder that the server uses.`,
  );
}

export function prepareDataDir({ DATA_DIR }: Settings): void {
  const probe = join(DATA_DIR, `.write-test-${process.pid}`);
  try {
    mkdirSync(DATA_DIR, { recursive: true, mode: 0o700 });
    writeFileSync(probe, '');
    rmSync(probe);
  } catch {
    throw new StartUpError(
      `Cannot write to the data folder ${DATA_DIR}: set DATA_DIR to a folder that this user may write to.`,
    );
  }
}

/** Whatever opens the SQLite database shares this lock, and a restore holds it alone. Gives its release. */
export async function lockDataDir({ DATA_DIR }: Settings, mode: LockMode): Promise<() => void> {
  const release = await import('../db/sqlite-lock')
    .then(({ lockFile }) => lockFile(join(DATA_DIR, 'sokho.lock'), mode))
    .catch((error: unknown) => {
      throw new StartUpError(`Cannot lock the data folder ${DATA_DIR} (${causeOf(error)}).`);
    });
  if (release) return release;
  throw new StartUpError(
    mode === 'shared'
      ? `A backup is being restored into ${DATA_DIR}: try again when that has ended.`
      : `Sokho is running on ${DATA_DIR}: stop it, then restore.`,
  );
}
