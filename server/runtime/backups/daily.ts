import { dayOf, today } from '../../../domain/dates';
import { installedAt } from '../../db/installation';
import type { Database } from '../../db/types';
import type { Settings } from '../settings';
import { type Backup, backupDir, listBackups, readInside } from './folder';
import { takeBackup } from './take';

/** Goes by what the folder holds and not by the hour, so a machine that was off at night catches up. */
export async function backUpIfDue({ reader }: Database, settings: Settings): Promise<Backup | void> {
  if (!settings.BACKUP_DAILY) return;
  const installation = await installedAt(reader);
  if (dayOf(installation) === today()) return;
  for (const backup of await listBackups(backupDir(settings))) {
    const isTodays = backup.kind === 'daily' && dayOf(backup.created_at) === today();
    if (isTodays && (await readInside(backup, installedAt)) === installation) return;
  }
  return takeBackup(settings, 'daily');
}
