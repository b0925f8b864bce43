import { createReadStream } from 'node:fs';
import { mkdir, rm, stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { backupFormatOf, SIGNATURE_BYTES } from '../../../domain/backups';
import { cleanText } from '../../../domain/text';
import { migrate, NewerDatabaseError } from '../../db/migrate';
import type { Database } from '../../db/types';
import { databaseFile } from '../data-folder';
import { causeOf, StartUpError } from '../start-up-error';
import { runJob } from './archive-jobs';
import { UnfitBackup } from './unfit';

export interface Candidate {
  file: string;
  /** Called only for an encrypted file. */
  askPassphrase(): Promise<string | undefined>;
}

/** Gives the secret key, which only an encrypted backup has. */
async function unpack({ file, askPassphrase }: Candidate, copy: string): Promise<string | void> {
  if (!(await stat(file).catch(() => null))?.isFile()) throw new StartUpError(`There is no file ${file}.`);
  const head = await buffer(createReadStream(file, { end: SIGNATURE_BYTES }));
  if (backupFormatOf(head) !== 'encrypted') return runJob('copy', file, copy);
  const passphrase = cleanText((await askPassphrase()) ?? '');
  if (!passphrase) throw new UnfitBackup(file, 'no_passphrase');
  return runJob('unseal', file, passphrase, copy);
}

/**
 * Unpacks a backup into an empty `folder`, refuses it unless it is sound, migrates the copy and lets `examine`
 * judge it. The backup itself is only read. The caller removes the folder.
 */
export async function stageBackup<Verdict>(
  candidate: Candidate,
  folder: string,
  examine: (database: Database, secretKey: string | undefined) => Promise<Verdict>,
): Promise<{ staged: string; verdict: Verdict }> {
  const copy = databaseFile({ DATA_DIR: folder });
  let database: Database | undefined;
  try {
    await rm(folder, { recursive: true, force: true });
    await mkdir(folder, { mode: 0o700 });
    const secretKey = (await unpack(candidate, copy)) ?? undefined;
    database = (await import('../../db/sqlite')).openSqlite(copy);
    await database.undoUnfinished?.();
    await migrate(database);
    return { staged: copy, verdict: await examine(database, secretKey) };
  } catch (error) {
    if (error instanceof NewerDatabaseError) throw new UnfitBackup(candidate.file, 'newer');
    // The disk's and the driver's errors have a code.
    if (!(error instanceof Error && 'code' in error)) throw error;
    throw new StartUpError(`Cannot check ${candidate.file} (${causeOf(error)}).`, { cause: error });
  } finally {
    await database?.close();
  }
}
