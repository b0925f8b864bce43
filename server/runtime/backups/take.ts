import { randomUUID } from 'node:crypto';
import { mkdir, rm, stat, statfs } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { BackupKind } from '../../../domain/backups';
import { databaseFile } from '../data-folder';
import type { Settings } from '../settings';
import { causeOf, StartUpError } from '../start-up-error';
import { onWorker } from '../../workers/worker';
import type { CopyJob } from './backup-worker';
import { moveIntoPlace } from './durable';
import { type Backup, backupDir, claimName, newBackupName, readBackup, sweepDrafts } from './folder';
import { rotate } from './rotation';

const MEGABYTE = 2 ** 20;
/** What a backup leaves free, so that it is never what stops the selling. */
const SPARE_BYTES = 32 * MEGABYTE;

const copyAndCheck = onWorker<CopyJob, string | null>(
  'backup-worker',
  new URL('./backup-worker.ts', import.meta.url),
);

export class BackupFailure extends StartUpError {
  readonly reason: string;

  constructor(folder: string, cause: unknown) {
    super(`No backup was made in ${folder} (${causeOf(cause)}).`);
    this.reason = causeOf(cause);
  }
}

export class NoRoom extends Error {}

export async function demandRoom(source: string, folder: string): Promise<void> {
  const [file, wal] = await Promise.all([stat(source), stat(`${source}-wal`).catch(() => null)]);
  const needed = file.size + (wal?.size ?? 0) + SPARE_BYTES;
  const { bavail, bsize } = await statfs(folder);
  if (bavail * bsize >= needed) return;
  throw new NoRoom(
    `it needs ${Math.ceil(needed / MEGABYTE)} MB, and the disk has ${Math.floor((bavail * bsize) / MEGABYTE)} MB free`,
  );
}

/** Drafts the copy beside `wanted`. Only once it is whole and checked does it take the path that `claim` gives. */
async function write(source: string, wanted: string, claim: () => Promise<string>): Promise<string> {
  await demandRoom(source, dirname(wanted));
  const draft = `${wanted}.${randomUUID().slice(0, 8)}.unfinished`;
  try {
    const failure = await copyAndCheck({ source, draft });
    if (failure) throw new Error(failure);
    const target = await claim();
    await moveIntoPlace(draft, target);
    return target;
  } finally {
    for (const suffix of ['', '-journal', '-wal', '-shm']) await rm(draft + suffix, { force: true });
  }
}

/** A backup outside the backup folder, which rotation leaves alone. */
export async function backUpTo(settings: Settings, target: string): Promise<void> {
  await write(databaseFile(settings), target, async () => target).catch((error: unknown) => {
    throw new BackupFailure(dirname(target), error);
  });
}

/** Old backups go only after the new one is safe. */
export async function takeBackup(settings: Settings, kind: BackupKind): Promise<Backup> {
  const folder = backupDir(settings);
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await sweepDrafts(folder);
    const begun = new Date();
    const wanted = join(folder, newBackupName(kind, begun));
    const path = await write(databaseFile(settings), wanted, () => claimName(folder, kind, begun));
    const backup = await readBackup(folder, basename(path));
    if (!backup) throw new Error('another program removed it');
    await rotate(settings, backup);
    return backup;
  } catch (error) {
    throw new BackupFailure(folder, error);
  }
}
