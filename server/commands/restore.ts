import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { sql } from 'kysely';
import { formatInstant } from '../../domain/dates';
import { installedAt } from '../db/installation';
import { POSTGRES_IDS } from '../db/row-ids';
import type { Database } from '../db/types';
import { flushFolder, moveIntoPlace } from '../runtime/backups/durable';
import { timeStamp } from '../runtime/backups/folder';
import { databaseFile, lockDataDir, prepareDataDir } from '../runtime/data-folder';
import { readSettings, type Settings } from '../runtime/settings';
import { causeOf, StartUpError } from '../runtime/start-up-error';
import { withExistingStorage } from '../runtime/storage';
import {
  adoptKey,
  continueFromPresent,
  readRemains,
  recordRestore,
  type Remains,
  type Restore,
} from '../areas';
import { stageBackup } from '../runtime/backups/candidate';
import type { Invocation } from './command';
import { inPlaces, printDifferences } from './differences';
import { candidateOf } from './passphrase';

async function demandSoundBooks(database: Database, mayDisagree?: boolean): Promise<void> {
  const differences = await printDifferences(database);
  if (differences === 0 || mayDisagree) return;
  throw new StartUpError(
    `The books in this backup disagree ${inPlaces(differences)}: use another, or add --accept-differences.`,
  );
}

/** Moves the files without opening them, so that a damaged database is kept too. Gives its new path. */
async function setAside(settings: Settings): Promise<string | null> {
  // The database goes first: left behind without its WAL, it would pass for whole.
  const files = ['', '-wal', '-shm', '-journal']
    .map((suffix) => databaseFile(settings) + suffix)
    .filter((path) => existsSync(path));
  if (files.length === 0) return null;
  const parent = join(settings.DATA_DIR, 'replaced');
  await mkdir(parent, { recursive: true, mode: 0o700 });
  const folder = await mkdtemp(join(parent, `${timeStamp()}-`));
  for (const path of files) await rename(path, join(folder, basename(path)));
  for (const path of [folder, parent, settings.DATA_DIR]) await flushFolder(path);
  return databaseFile({ DATA_DIR: folder });
}

async function replaceWith(staged: string, settings: Settings): Promise<void> {
  try {
    // Closing a database folds its WAL in, unless the disk is full.
    if (existsSync(`${staged}-wal`)) throw new Error('the checked copy could not be written out');
    const kept = await setAside(settings);
    if (kept) console.log(`The data that was there is kept as ${kept}`);
    await moveIntoPlace(staged, databaseFile(settings));
  } catch (error) {
    throw new StartUpError(`Cannot restore into ${settings.DATA_DIR} (${causeOf(error)}).`);
  }
}

function describeLoss({ lost_from, lost_until }: Restore): string {
  const from = formatInstant(lost_from);
  if (lost_until !== null && lost_until <= lost_from)
    return `No change was lost: the last one is of ${from}.`;
  return [
    lost_until === null
      ? `Whatever was entered after ${from} is lost, and its document numbers may be given again.`
      : `What was entered between ${from} and ${formatInstant(lost_until)} is lost, and its document numbers stay used.`,
    'E-invoices issued since the backup still stand. At its next start Sokho lists them under Orders > E-invoices.',
  ].join('\n');
}

export async function restore(invocation: Invocation): Promise<void> {
  const { env, flags } = invocation;
  const settings = readSettings(env);
  if (settings.DATABASE_URL)
    throw new StartUpError(
      'This installation uses PostgreSQL: restore a pg_dump file with pg_restore, then run "sokho finish-restore".',
    );
  prepareDataDir(settings);
  const release = await lockDataDir(settings, 'exclusive');
  const candidate = candidateOf(invocation);
  // On the database's own disk, so that the last step is a rename.
  const staging = join(settings.DATA_DIR, 'restore.unfinished');
  try {
    const { staged, verdict } = await stageBackup(candidate, staging, async (database, itsKey) => {
      if (!(await adoptKey(database, settings, itsKey, flags.clearProviderPasswords)))
        throw new StartUpError(
          `This backup belongs to another secret key: put its secret.key in ${settings.DATA_DIR} or set SECRET_KEY, or add --clear-provider-passwords to restore without the e-invoice and mail passwords and SePay tokens.`,
        );
      await demandSoundBooks(database, flags.acceptDifferences);
      return continueFromPresent(database, settings);
    });
    await replaceWith(staged, settings);
    console.log(`Restored ${candidate.file}\n${describeLoss(verdict)}`);
  } finally {
    await rm(staging, { recursive: true, force: true });
    release();
  }
}

/** Its name takes the place of the present database's in the address, which keeps the password off the command line. */
async function remainsOnServer(address: string, name: string, installation: string): Promise<Remains> {
  const { openPostgres } = await import('../db/postgres');
  const replaced = openPostgres(
    address.replace(/^(\w+:\/\/[^/?]*)[^?]*/, (_, server) => `${server}/${encodeURIComponent(name)}`),
  );
  const remains = await readRemains(replaced.reader, POSTGRES_IDS)
    .catch((error: unknown) => {
      throw new StartUpError(`Cannot read the database "${name}" (${causeOf(error)}).`);
    })
    .finally(() => replaced.close());
  if (remains.installation !== installation)
    throw new StartUpError(`The database "${name}" belongs to another installation.`);
  return remains;
}

async function refuseOwnName({ reader }: Database, name: string): Promise<void> {
  const { rows } = await sql`select 1 where current_database() = ${name}`.execute(reader);
  if (rows.length > 0)
    throw new StartUpError(
      `DATABASE_URL names "${name}" too: set it to the restored database, and name the replaced one here.`,
    );
}

export async function finishRestore({ env, argument: name }: Invocation): Promise<void> {
  const settings = readSettings(env);
  const address = settings.DATABASE_URL;
  if (!address) throw new StartUpError('This installation uses SQLite, where "sokho restore" does it all.');
  const finish = async (database: Database): Promise<Restore> => {
    await refuseOwnName(database, name);
    const replaced = name ? await remainsOnServer(address, name, await installedAt(database.reader)) : null;
    return database.write((db) => recordRestore(db, POSTGRES_IDS, replaced));
  };
  console.log(describeLoss(await withExistingStorage(settings, finish, { mayUpgrade: true })));
}
