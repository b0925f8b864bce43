import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { RESTORE_CONSENTS, type RestoreConsent } from '../../../../domain/backups';
import { formatInstant } from '../../../../domain/dates';
import { LIMITS } from '../../../../domain/limits';
import type { MessageKey } from '../../../../locales';
import { isOutOfRoom } from '../../../db/errors';
import { ALWAYS } from '../../../db/expressions';
import { now } from '../../../db/instants';
import { createQueues } from '../../../db/queues';
import type { Database } from '../../../db/types';
import type { Services } from '../../../http/context';
import { anyText, fromText, refusedWith } from '../../../http/fields';
import { ErrorReply, out } from '../../../http/replies';
import { publicRoute, type Route } from '../../../http/route';
import { conflict, invalid, Refusal } from '../../../messages/refusals';
import { message, translate } from '../../../messages/translate';
import { runJob } from '../../../runtime/backups/archive-jobs';
import { stageBackup } from '../../../runtime/backups/candidate';
import { UnfitBackup, type Unfitness } from '../../../runtime/backups/unfit';
import { databaseFile } from '../../../runtime/data-folder';
import type { Settings } from '../../../runtime/settings';
import { checkLink, needsSetup } from '../../access';
import { compareInvoices } from '../../tax';
import { followVariables } from '../server-settings';
import { verifyBooks } from '../verify';
import { backUpDaily } from './jobs';
import type { Restore } from './restores';
import { adoptKey, continueFromPresent } from './take-over';
import { forgetUploads, keepPart, uploadDir, uploaded } from './uploads';

const Upload = z.object({
  token: z.string().max(255).meta({ description: "The set-up link's" }),
  upload: z
    .string()
    .regex(/^[\w-]{10,64}$/)
    .meta({ description: 'Any name for it. A new upload ends the one before' }),
});

const Part = Upload.extend({
  offset: fromText(
    z
      .int()
      .min(0)
      .max(2 ** 40),
  ),
  file: z
    .custom<Buffer>(Buffer.isBuffer, refusedWith('required_choice'))
    .meta({ type: 'string', format: 'binary' }),
});

const Order = Upload.extend({
  passphrase: anyText(LIMITS.passphraseMax).optional(),
  consents: z
    .array(z.enum(RESTORE_CONSENTS))
    .max(RESTORE_CONSENTS.length)
    .default([])
    .meta({ description: 'As the flags of `sokho restore`. A refusal names the one that it `needs`' }),
});
type Order = z.output<typeof Order>;

const REFUSALS: Record<Unfitness, [field: string, key: MessageKey]> = {
  not_a_database: ['file', 'backup_foreign'],
  foreign: ['file', 'backup_foreign'],
  truncated: ['file', 'backup_broken'],
  corrupt: ['file', 'backup_broken'],
  broken: ['file', 'backup_broken'],
  newer: ['file', 'backup_newer'],
  no_passphrase: ['passphrase', 'required'],
  wrong_passphrase: ['passphrase', 'passphrase_wrong'],
};

const inTurn = createQueues(1);

function refusalOf(error: unknown): unknown {
  if (error instanceof UnfitBackup) return invalid(...REFUSALS[error.unfitness]);
  const isFull = isOutOfRoom(error) || (error instanceof Error && isOutOfRoom(error.cause));
  return isFull ? new Refusal(507, message('restore_no_room')) : error;
}

/** One step at a time, so that the second of two people finds the link used. */
async function behindLink<Result>(
  { database, settings }: Services,
  token: string,
  step: () => Promise<Result>,
): Promise<Result> {
  await checkLink(database.reader, token);
  if (settings.DATABASE_URL) throw conflict('restore_by_pg_restore');
  return inTurn(settings.DATA_DIR, async () => {
    await checkLink(database.reader, token);
    return step().catch((error: unknown) => {
      throw refusalOf(error);
    });
  });
}

async function prepare(
  staged: Database,
  settings: Settings,
  { consents }: Order,
  key?: string,
): Promise<Restore> {
  const asking = (needs: RestoreConsent, why: MessageKey): Refusal => conflict(why).with({ needs });
  if (await needsSetup(staged.reader)) throw invalid('file', 'backup_empty');
  if (!(await adoptKey(staged, settings, key, consents.includes('clear_provider_passwords'))))
    throw asking('clear_provider_passwords', 'backup_other_key');
  if (!consents.includes('accept_differences') && (await verifyBooks(staged, () => ALWAYS)).length > 0)
    throw asking('accept_differences', 'backup_differs');
  await followVariables(staged, settings);
  return continueFromPresent(staged, settings);
}

async function restoreUpload(services: Services, order: Order): Promise<Restore> {
  const { database, settings, background } = services;
  const file = await uploaded(settings, order.upload);
  const staging = join(uploadDir(settings), 'staged');
  try {
    const { staged, verdict } = await stageBackup(
      { file, askPassphrase: async () => order.passphrase },
      staging,
      (copy, key) => prepare(copy, settings, order, key),
    );
    await database.betweenWrites?.(async () => {
      await checkLink(database.reader, order.token);
      await runJob('overwrite', staged, databaseFile(settings));
    });
    background.run(() => forgetUploads(settings).then(() => backUpDaily(services)));
    background.run(() => compareInvoices(services, now()));
    return verdict;
  } catch (error) {
    await rm(staging, { recursive: true, force: true });
    throw error;
  }
}

export const setupRestoreRoutes: Route[] = [
  {
    ...publicRoute(
      {
        method: 'POST',
        path: '/setup/upload',
        name: 'uploadBackupPart',
        summary: 'Send the next 4 MB of a backup to restore, with the token printed at start',
        body: Part,
        response: z.object({ data: z.object({ bytes: z.number() }) }),
      },
      async ({ services, body }) => {
        await behindLink(services, body.token, () =>
          keepPart(services.settings, body.upload, body.offset, body.file),
        );
        return { data: { bytes: body.offset + body.file.length } };
      },
    ),
    multipart: true,
    maxFileBytes: LIMITS.backupPartBytes,
  },
  {
    ...publicRoute(
      {
        method: 'POST',
        path: '/setup/restore',
        name: 'restoreUpload',
        summary: 'Restore the uploaded backup, in place of making the first account',
        body: Order,
        response: z.object({ data: z.object({ kept_until: out.instant }), message: z.string() }),
      },
      async ({ services, body, language }) => {
        const { lost_from } = await behindLink(services, body.token, () => restoreUpload(services, body));
        const done = message('backup_restored', { time: formatInstant(lost_from) });
        return { data: { kept_until: lost_from }, message: translate(language, done) };
      },
    ),
    refusal: ErrorReply.extend({ needs: z.enum(RESTORE_CONSENTS).optional() }),
  },
];
