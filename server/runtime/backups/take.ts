import { randomUUID } from 'node:crypto';
import { mkdir, rm, stat, statfs } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { BackupKind } from '../../../domain/backups';
import { databaseFile } from '../data-folder';
import type { Settings } from '../settings';
import { causeOf, StartUpError } from '../start-up-error';
import { onWorker } from '../worker';
import type { CopyJob } from './backup-worker';
import { moveIntoPlace } from './durable';
import { type Backup, backupDir, newBackupName, readBackup, rotate, sweepDrafts } from './folder';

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

async function demandRoom(source: string, folder: string): Promise<void> {
  const [file, wal] = await Promise.all([stat(source), stat(`${source}-wal`).catch(() => null)]);
  const needed = file.size + (wal?.size ?? 0) + SPARE_BYTES;
  const { bavail, bsize } = await statfs(folder);
  if (bavail * bsize >= needed) return;
  throw new Error(
    `it needs ${Math.ceil(needed / MEGABYTE)} MB, and the disk has ${Math.floor((bavail * bsize) / MEGABYTE)} MB free`,
  );
}

/** `target` appears only once it is whole, checked and on disk. */
async function write(source: string, target: string): Promise<void> {
  await demandRoom(source, dirname(target));
  const draft = `${target}.${randomUUID().slice(0, 8)}.unfinished`;
  try {
    const failure = await copyAndCheck({ source, draft });
    if (failure) throw new Error(failure);
    await moveIntoPlace(draft, target);
  } finally {
    for (const suffix of ['', '-journal', '-wal', '-shm']) await rm(draft + suffix, { force: true });
  }
}

/** A backup outside the backup folder, which rotation leaves alone. */
export function backUpTo(settings: Settings, target: string): Promise<void> {
  return write(databaseFile(settings), target).catch((error: unknown) => {
    throw new BackupFailure(dirname(target), error);
  });
}

/** Old backups go only after the new one is safe. */
export async function takeBackup(settings: Settings, kind: BackupKind): Promise<Backup> {
  const folder = backupDir(settings);
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await sweepDrafts(folder);
    const name = newBackupName(kind);
    await write(databaseFile(settings), join(folder, name));
    const backup = await readBackup(folder, name);
    if (!backup) throw new Error('another program removed it');
    await rotate(folder, backup, settings.BACKUP_KEEP);
    return backup;
  } catch (error) {
    throw new BackupFailure(folder, error);
  }
}
