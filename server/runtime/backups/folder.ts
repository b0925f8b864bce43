import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { BACKUP_KINDS, type BackupKind } from '../../../domain/backups';
import { clockTime, startOfDay } from '../../../domain/dates';
import type { Settings } from '../settings';

const NAME = new RegExp(
  String.raw`^sokho-(\d{4}-\d\d-\d\d)-(\d\d)(\d\d)(\d\d)-(${BACKUP_KINDS.join('|')})\.sqlite$`,
);
const DRAFT = /^sokho-.*\.unfinished(-journal|-wal|-shm)?$/;
/** A younger draft may be another process's work in hand. */
const DRAFT_LIFETIME_MS = 3_600_000;

export interface Backup {
  name: string;
  path: string;
  kind: BackupKind;
  created_at: string;
  bytes: number;
}

export function backupDir({ BACKUP_DIR, DATA_DIR }: Settings): string {
  return BACKUP_DIR ?? join(DATA_DIR, 'backups');
}

/** The time in Vietnam, as part of a file's name. Names then sort by age. */
export function timeStamp(): string {
  return clockTime(new Date()).replace(' ', '-').replaceAll(':', '');
}

export function newBackupName(kind: BackupKind): string {
  return `sokho-${timeStamp()}-${kind}.sqlite`;
}

/** A folder may not exist yet, and another process may rotate a file away at any moment. */
function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
}

/** Null for a file that Sokho did not name. The time is the name's, since copying a file changes its own. */
export async function readBackup(folder: string, name: string): Promise<Backup | null> {
  const [, day, hours, minutes, seconds, kind] = NAME.exec(name) ?? [];
  if (!day) return null;
  const path = join(folder, name);
  const file = await stat(path).catch(unlessMissing);
  const sinceMidnightMs = ((Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds)) * 1_000;
  const created_at = new Date(startOfDay(day).getTime() + sinceMidnightMs).toJSON();
  if (!file?.isFile() || !created_at) return null;
  return { name, path, kind: kind as BackupKind, created_at, bytes: file.size };
}

/** Newest first. */
export async function listBackups(folder: string): Promise<Backup[]> {
  const names = (await readdir(folder).catch(unlessMissing)) ?? [];
  const backups = await Promise.all(
    names
      .toSorted()
      .toReversed()
      .map((name) => readBackup(folder, name)),
  );
  return backups.filter((backup) => backup !== null);
}

/** Keeps `keep` backups of this one's kind. It always stays itself, even if a wrong clock made it look old. */
export async function rotate(folder: string, fresh: Backup, keep: number): Promise<void> {
  const others = (await listBackups(folder)).filter(
    ({ kind, name }) => kind === fresh.kind && name !== fresh.name,
  );
  for (const { path } of others.slice(keep - 1)) await rm(path, { force: true });
}

/** Removes what a killed backup left. */
export async function sweepDrafts(folder: string): Promise<void> {
  for (const name of (await readdir(folder)).filter((entry) => DRAFT.test(entry))) {
    const path = join(folder, name);
    const file = await stat(path).catch(unlessMissing);
    if (file && Date.now() - file.mtimeMs > DRAFT_LIFETIME_MS) await rm(path, { force: true });
  }
}
