import { dayOf, today } from '../../../domain/dates';
import type { Database } from '../../db/types';
import type { Settings } from '../settings';
import { backupDir, listBackups } from './folder';
import { takeBackup } from './take';

async function wasInstalledToday({ reader }: Database): Promise<boolean> {
  const first = await reader
    .selectFrom('migrations')
    .select('applied_at')
    .where('number', '=', 1)
    .executeTakeFirstOrThrow();
  return dayOf(first.applied_at) === today();
}

/** Goes by what the folder holds and not by the hour, so a machine that was off at night catches up. */
export async function backUpIfDue(database: Database, settings: Settings): Promise<void> {
  if (settings.DATABASE_URL || !settings.BACKUP_DAILY || (await wasInstalledToday(database))) return;
  const backups = await listBackups(backupDir(settings));
  if (backups.some(({ kind, created_at }) => kind === 'daily' && dayOf(created_at) === today())) return;
  await takeBackup(settings, 'daily');
}
