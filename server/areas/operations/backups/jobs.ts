import type { Services } from '../../../http/context';
import { backUpIfDue } from '../../../runtime/backups/daily';
import type { Backup } from '../../../runtime/backups/folder';
import { BackupFailure, takeBackup } from '../../../runtime/backups/take';
import { causeOf } from '../../../runtime/start-up-error';
import { copyIfDue, newestBackup } from './second-copy';
import { noteStanding, readSecondFolder } from './standing';
import { forgetUploads } from './uploads';

const MINUTE_MS = 60_000;

/** Notes for the dashboard how a backup went. */
async function noted<Taken>({ database }: Services, taking: Promise<Taken>): Promise<Taken> {
  const taken = await taking.catch(async (error: unknown) => {
    const first_failure = error instanceof BackupFailure ? error.reason : causeOf(error);
    // A disk may be too full even for the note.
    await noteStanding(database, { first_failure }).catch(() => undefined);
    throw error;
  });
  if (taken) await noteStanding(database, { first_failure: null });
  return taken;
}

/** A second copy that fails is logged and noted, and the backup stands. */
export async function backUpNow(services: Services): Promise<Backup> {
  const backup = await noted(services, takeBackup(services.settings, 'manual'));
  await services.background.run(() => copyIfDue(services, { atOnce: true }));
  return backup;
}

export async function backUpDaily(services: Services): Promise<void> {
  const { database, settings } = services;
  await noted(services, backUpIfDue(database, settings));
  // After a restore, the day's backup and its copy are of the data that was replaced.
  if (settings.BACKUP_DAILY && (await readSecondFolder(database.reader)) && !(await newestBackup(services)))
    await noted(services, takeBackup(settings, 'daily'));
  await copyIfDue(services);
}

export async function startBackupJobs(services: Services): Promise<void> {
  const { settings, background } = services;
  if (settings.DATABASE_URL) return;
  await forgetUploads(settings);
  background.run(() => backUpDaily(services));
  background.every(60 * MINUTE_MS, () => backUpDaily(services));
  background.every(MINUTE_MS, () => copyIfDue(services));
}
