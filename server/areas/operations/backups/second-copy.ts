import { rm, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { CopyFailure } from '../../../../domain/backups';
import { foldText } from '../../../../domain/text';
import { clockLeap } from '../../../db/clock';
import { isOutOfRoom } from '../../../db/errors';
import { installedAt, latestRestore } from '../../../db/installation';
import { ago, now } from '../../../db/instants';
import { createQueues } from '../../../db/queues';
import type { Db } from '../../../db/types';
import type { Services } from '../../../http/context';
import { digest } from '../../../http/tokens';
import { runJob } from '../../../runtime/backups/archive-jobs';
import { moveIntoPlace } from '../../../runtime/backups/durable';
import { type Backup, backupDir, listBackups, readInside } from '../../../runtime/backups/folder';
import { thinOut } from '../../../runtime/backups/rotation';
import { demandRoom, NoRoom } from '../../../runtime/backups/take';
import { UnfitBackup } from '../../../runtime/backups/unfit';
import { secretKeyOf } from '../../../runtime/secrets';
import { causeOf } from '../../../runtime/start-up-error';
import { isFolder, isOnSameDisk } from './folders';
import { noteStanding, readSecondFolder, readStanding } from './standing';

/** A try may cost minutes. Only a folder that was missing is tried again sooner. */
const RETRY_MS = 3_600_000;
/** `claimName` may date a backup a few seconds ahead. */
const AHEAD_MS = 60_000;

const queues = createQueues(1);

/** Copies and changes of the folder go one at a time. */
export function inTurn<Result>({ settings }: Services, task: () => Promise<Result>): Promise<Result> {
  return queues(settings.DATA_DIR, task);
}

/** A restore begins another. */
async function historyOf(db: Db): Promise<string> {
  return JSON.stringify([await installedAt(db), (await latestRestore(db))?.restored_at]);
}

/**
 * Marks the files that this installation may remove, so the lost machine's copies stay after a restore. A data folder
 * that was copied, for a trial or to a new PC, has the same history and settings, but is another folder on its disk.
 */
async function markOf({ database, settings }: Services): Promise<string> {
  const { ino } = await stat(settings.DATA_DIR, { bigint: true });
  const facts = `${await historyOf(database.reader)} ${ino}`;
  return Buffer.from(digest(facts), 'base64url').toString('hex').slice(0, 8);
}

/** The first store's name tells people whose copy it is. */
async function nameOfCopy(db: Db, backup: Backup, mark: string): Promise<string> {
  const store = await db.selectFrom('stores').select('name').orderBy('id').limit(1).executeTakeFirst();
  const words =
    foldText(store?.name ?? '')
      .slice(0, 40)
      .match(/[a-z\d]+/g) ?? [];
  return `${[basename(backup.name, '.sqlite'), ...words, mark].join('-')}.tar.gz.age`;
}

/** Passes over one that a wrong clock dated ahead. One from before a restore holds data that is no longer here. */
export async function newestBackup({
  database: { reader },
  settings,
}: Services): Promise<Backup | undefined> {
  const history = await historyOf(reader);
  for (const backup of await listBackups(backupDir(settings)).catch(() => []))
    if (backup.created_at <= ago(-AHEAD_MS) && (await readInside(backup, historyOf)) === history)
      return backup;
  return undefined;
}

/** Does nothing if the folder has the copy already. Old copies go only after the new one is checked. */
async function copyInto(services: Services, folder: string, sealed: string, backup: Backup): Promise<void> {
  const { database, settings, secrets } = services;
  const mark = await markOf(services);
  const ownCopies = (): Promise<Backup[]> => listBackups(folder, new RegExp(`-${mark}\\.tar\\.gz\\.age$`));
  const isOfBackup = ({ created_at, kind }: Backup): boolean =>
    created_at === backup.created_at && kind === backup.kind;
  if ((await ownCopies()).some(isOfBackup)) return;
  // A cloud drive's folder shares its room with the sales.
  if (await isOnSameDisk(settings, folder)) await demandRoom(backup.path, folder);

  // Always the same name, so the next copy takes the place of what a killed one left.
  const draft = join(folder, `sokho-${mark}.part`);
  try {
    await runJob('seal', backup.path, secretKeyOf(settings), secrets.open(sealed), draft);
    await moveIntoPlace(draft, join(folder, await nameOfCopy(database.reader, backup, mark)));
  } finally {
    await rm(draft, { force: true }).catch(() => undefined);
  }
  const copies = await ownCopies();
  const fresh = copies.find(isOfBackup);
  if (!fresh) throw new Error('another program removed it');
  if (!(await clockLeap(database.reader))) await thinOut(settings, copies, fresh);
}

function kindOf(error: unknown): CopyFailure {
  if (error instanceof UnfitBackup) return 'damaged';
  return error instanceof NoRoom || isOutOfRoom(error) ? 'no_room' : 'unwritable';
}

/**
 * Gives the newest backup its second copy. It goes by what the folder holds, so a disk that is back, or has been
 * swapped for another, catches up. A failure is noted for the dashboard and then thrown, but for a missing folder.
 */
export function copyIfDue(services: Services, { atOnce = false } = {}): Promise<void> {
  const { database } = services;
  const fail = (kind: CopyFailure, reason: string): Promise<void> =>
    noteStanding(database, { failure: { kind, reason, failed_at: now() } });

  return inTurn(services, async () => {
    const second = await readSecondFolder(database.reader);
    const backup = second && (await newestBackup(services));
    if (!second || !backup) return;
    const { copied_at, failure } = await readStanding(database.reader);
    if (!(await isFolder(second.folder))) {
      // A disk that was taken home with the newest copy on it is doing its job.
      if (copied_at !== backup.created_at && failure?.kind !== 'missing') await fail('missing', '');
      return;
    }
    const failedLately = failure && failure.failed_at > ago(RETRY_MS) && failure.failed_at <= now();
    if (failedLately && failure.kind !== 'missing' && !atOnce) return;
    await copyInto(services, second.folder, second.sealed, backup).catch(async (error: unknown) => {
      await fail(kindOf(error), causeOf(error));
      throw error;
    });
    await noteStanding(database, { copied_at: backup.created_at, failure: null });
  });
}
