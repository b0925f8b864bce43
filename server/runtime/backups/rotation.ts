import { rm } from 'node:fs/promises';
import { type Day, dayOf, firstOfMonth, firstOfWeek } from '../../../domain/dates';
import { clockLeap } from '../../db/clock';
import { installedAt } from '../../db/installation';
import type { Settings } from '../settings';
import { type Backup, backupDir, ownBackups, readInside } from './folder';

/** Counts only periods that have a backup, so that a machine which was off loses none. */
function firstOfEach(newestFirst: Backup[], periodOf: (day: Day) => Day, periods: number): Backup[] {
  const firsts = new Map(newestFirst.map((backup) => [periodOf(dayOf(backup.created_at)), backup]));
  return [...firsts.values()].slice(0, periods);
}

/** Of one installation's files, thins out the older ones of the fresh one's kind. */
export async function thinOut(settings: Settings, newestFirst: Backup[], fresh: Backup): Promise<void> {
  // One that a wrong clock dated ahead takes no other's place.
  const backups = newestFirst.filter(({ kind, name }) => kind === fresh.kind && name <= fresh.name);
  const kept = new Set([
    ...backups.slice(0, settings.BACKUP_KEEP),
    ...firstOfEach(backups, firstOfWeek, settings.BACKUP_KEEP_WEEKS),
    ...firstOfEach(backups, firstOfMonth, settings.BACKUP_KEEP_MONTHS),
  ]);
  // Windows keeps a file that another program has open. It goes the next time.
  for (const backup of backups) if (!kept.has(backup)) await rm(backup.path).catch(() => undefined);
}

/** Thins out the backup folder, unless the fresh one's clock was in doubt. */
export async function rotate(settings: Settings, fresh: Backup): Promise<void> {
  const installation = await readInside(fresh, async (db) =>
    (await clockLeap(db)) ? null : installedAt(db),
  );
  if (installation !== null)
    await thinOut(settings, await ownBackups(backupDir(settings), installation), fresh);
}
