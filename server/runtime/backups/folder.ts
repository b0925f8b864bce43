import { readdir, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { BACKUP_KINDS, type BackupKind } from '../../../domain/backups';
import { clockTime, startOfDay } from '../../../domain/dates';
import { installedAt } from '../../db/installation';
import type { Db } from '../../db/types';
import type { Settings } from '../settings';

const NAME = new RegExp(
  String.raw`^sokho-(\d{4}-\d\d-\d\d)-(\d\d)(\d\d)(\d\d)-(${BACKUP_KINDS.join('|')})(.*)$`,
);
/** What follows the kind in the name of a backup that is not encrypted. */
const PLAIN = /^\.sqlite$/;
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
export function timeStamp(time = new Date()): string {
  return clockTime(time).replace(' ', '-').replaceAll(':', '');
}

export function newBackupName(kind: BackupKind, time?: Date): string {
  return `sokho-${timeStamp(time)}-${kind}.sqlite`;
}

/** A folder may not exist yet, and another process may rotate a file away at any moment. */
function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
}

/** Null for a file that Sokho did not name. The time is the name's, since copying a file changes its own. */
export async function readBackup(folder: string, name: string, ending = PLAIN): Promise<Backup | null> {
  const [, day, hours, minutes, seconds, kind, rest = ''] = NAME.exec(name) ?? [];
  if (!day || !ending.test(rest)) return null;
  const path = join(folder, name);
  const file = await stat(path).catch(unlessMissing);
  const sinceMidnightMs = ((Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds)) * 1_000;
  const created_at = new Date(startOfDay(day).getTime() + sinceMidnightMs).toJSON();
  if (!file?.isFile() || !created_at) return null;
  return { name, path, kind: kind as BackupKind, created_at, bytes: file.size };
}

/** Newest first. */
export async function listBackups(folder: string, ending = PLAIN): Promise<Backup[]> {
  const names = (await readdir(folder).catch(unlessMissing)) ?? [];
  const backups = await Promise.all(
    names
      .toSorted()
      .toReversed()
      .map((name) => readBackup(folder, name, ending)),
  );
  return backups.filter((backup) => backup !== null);
}

/** Null for a file that cannot be read. */
export async function readInside<Result>(
  { path }: Backup,
  read: (db: Db) => Promise<Result>,
): Promise<Result | null> {
  return (await import('../../db/sqlite-peek')).peekInto(path, read);
}

/** Those of one installation, newest first. A folder may also hold another's, and files that are damaged. */
export async function ownBackups(folder: string, installation: string): Promise<Backup[]> {
  const own: Backup[] = [];
  for (const backup of await listBackups(folder))
    if ((await readInside(backup, installedAt)) === installation) own.push(backup);
  return own;
}

/** Makes an empty file under the first free name, since two installations may back up in the same second. */
export async function claimName(folder: string, kind: BackupKind, time: Date): Promise<string> {
  const path = join(folder, newBackupName(kind, time));
  try {
    await writeFile(path, '', { flag: 'wx', mode: 0o600 });
    return path;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    return claimName(folder, kind, new Date(time.getTime() + 1_000));
  }
}

/** Removes what a killed backup left. */
export async function sweepDrafts(folder: string): Promise<void> {
  for (const name of (await readdir(folder)).filter((entry) => DRAFT.test(entry))) {
    const path = join(folder, name);
    const file = await stat(path).catch(unlessMissing);
    if (file && Date.now() - file.mtimeMs > DRAFT_LIFETIME_MS) await rm(path, { force: true });
  }
}
