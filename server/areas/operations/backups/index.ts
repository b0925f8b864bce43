import { open } from 'node:fs/promises';
import { z } from 'zod';
import { BACKUP_KINDS } from '../../../../domain/backups';
import { installedAt, latestRestore } from '../../../db/installation';
import { anyText } from '../../../http/fields';
import { out } from '../../../http/replies';
import { asAttachment, readRoute, type Route } from '../../../http/route';
import { conflict, notFound } from '../../../messages/refusals';
import { message, translate } from '../../../messages/translate';
import { backupDir, ownBackups, readBackup, readInside } from '../../../runtime/backups/folder';
import { BackupFailure } from '../../../runtime/backups/take';
import { causeOf } from '../../../runtime/start-up-error';
import { backUpNow } from './jobs';
import { demandSqlite, SecondCopy, secondCopyOf, secondCopyRoutes } from './second-routes';
import { setupRestoreRoutes } from './setup-restore';
import { readStanding, stateOf } from './standing';

export { startBackupJobs } from './jobs';
export { adoptKey, continueFromPresent } from './take-over';
export { noticeRestoredDump, readRemains, recordRestore, type Remains, type Restore } from './restores';

const SQLITE_TYPE = 'application/vnd.sqlite3';
const access = { permission: 'super-admin' } as const;

const Backup = z
  .object({ name: out.text, kind: z.enum(BACKUP_KINDS), created_at: out.instant, bytes: z.number() })
  .meta({ id: 'Backup' });

const BackupFolder = z
  .object({
    is_available: z.boolean().meta({ description: 'False on PostgreSQL, which pg_dump backs up' }),
    is_daily: z.boolean(),
    keep: z.number().meta({ description: 'How many of the newest of each kind are kept' }),
    keep_weeks: z.number().meta({ description: 'For how many weeks the first of each is kept too' }),
    keep_months: z.number().meta({ description: 'Likewise for months' }),
    last_restore: z
      .object({
        restored_at: out.instant,
        lost_from: out.instant.meta({ description: 'The last change that the backup held' }),
        lost_until: out.instant
          .nullable()
          .meta({ description: 'The last change of the replaced data, if known' }),
      })
      .nullable(),
    first_failure: out.text.nullable().meta({ description: 'Why the last backup failed' }),
    second: SecondCopy.nullable(),
    backups: z.array(Backup).meta({ description: 'Newest first' }),
  })
  .meta({ id: 'BackupFolder' });

const Taken = z.object({ data: Backup, message: z.string() });
const Chosen = z.object({ name: anyText() });

export const backupRoutes: Route[] = [
  readRoute(
    {
      path: '/backups',
      name: 'listBackups',
      summary: 'The backups on the server',
      ...access,
      data: BackupFolder,
    },
    async ({ db }, { services: { settings } }) => {
      const is_available = !settings.DATABASE_URL;
      const backups = is_available
        ? await ownBackups(backupDir(settings), await installedAt(db)).catch((error: unknown) => {
            throw conflict('backups_unreadable', { reason: causeOf(error) });
          })
        : [];
      return {
        is_available,
        is_daily: settings.BACKUP_DAILY,
        keep: settings.BACKUP_KEEP,
        keep_weeks: settings.BACKUP_KEEP_WEEKS,
        keep_months: settings.BACKUP_KEEP_MONTHS,
        last_restore: (await latestRestore(db)) ?? null,
        first_failure: (await readStanding(db)).first_failure,
        second: await secondCopyOf(db, settings),
        backups,
      };
    },
  ),
  // Not a `writeRoute`, whose transaction would hold every sale up until the copy was done.
  {
    method: 'POST',
    path: '/backups',
    name: 'takeBackup',
    summary: 'Back the whole installation up, and answer when the file and its second copy are checked',
    access,
    response: Taken,
    async handle({ services, language, request }) {
      demandSqlite(services);
      const data = await backUpNow(services).catch((error: unknown) => {
        if (!(error instanceof BackupFailure)) throw error;
        request.log.error({ err: error }, 'backup failed');
        throw conflict('backup_failed', { reason: error.reason });
      });
      const state = await stateOf(services.database.reader, services.settings);
      const outcome = state === 'unplugged' || state === 'failing' ? 'backup_not_copied' : 'success';
      return Taken.parse({ data, message: translate(language, message(outcome)) });
    },
  },
  {
    method: 'GET',
    path: '/backups/download',
    name: 'downloadBackup',
    summary: 'One backup, as a SQLite file',
    access,
    query: Chosen,
    response: SQLITE_TYPE,
    async handle({ services: { settings, database }, query, reply }) {
      // Only a name of our own making is read, so no path gets through.
      const backup = await readBackup(backupDir(settings), (query as z.output<typeof Chosen>).name);
      if (!backup || (await readInside(backup, installedAt)) !== (await installedAt(database.reader)))
        throw notFound();
      const file = await open(backup.path);
      asAttachment(reply, backup.name, SQLITE_TYPE).header('content-length', backup.bytes);
      return file.createReadStream();
    },
  },
  ...secondCopyRoutes,
  ...setupRestoreRoutes,
];
