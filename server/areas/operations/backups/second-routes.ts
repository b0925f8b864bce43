import { z } from 'zod';
import { BACKUP_STATES, COPY_FAILURES } from '../../../../domain/backups';
import { LIMITS } from '../../../../domain/limits';
import type { Db } from '../../../db/types';
import type { Actor, Services } from '../../../http/context';
import { anyText, clearable } from '../../../http/fields';
import { out } from '../../../http/replies';
import { type Call, readRoute, type Route } from '../../../http/route';
import { saveSetting } from '../../../http/save-setting';
import { conflict, required } from '../../../messages/refusals';
import { message, translate } from '../../../messages/translate';
import { isLoopback, webAddressOf } from '../../../runtime/addresses';
import type { Settings } from '../../../runtime/settings';
import { isOnSameDisk, listDrives, listFolders, Listing, prepareFolder, TypedPath } from './folders';
import { backUpNow } from './jobs';
import { inTurn } from './second-copy';
import { readSecondFolder, readStanding, SECOND_FOLDER, stateOf, writeStanding } from './standing';

const access = { permission: 'super-admin' } as const;

export const SecondCopy = z
  .object({
    folder: z.string(),
    is_same_disk: z.boolean(),
    copied_at: out.instant.nullable().meta({ description: 'When the backup in the newest copy was taken' }),
    failure: z.object({ kind: z.enum(COPY_FAILURES), reason: z.string() }).nullable(),
  })
  .meta({ id: 'SecondCopy' });

const Choice = z.object({
  second_folder: TypedPath.min(1),
  passphrase: clearable(anyText(LIMITS.passphraseMax).min(LIMITS.passphraseMin)).meta({
    description: 'Needed the first time. Older copies keep the one that they were made with',
  }),
});

const Saved = z.object({ data: SecondCopy.nullable(), message: z.string() });

export async function secondCopyOf(db: Db, settings: Settings): Promise<z.input<typeof SecondCopy> | null> {
  const second = await readSecondFolder(db);
  if (!second) return null;
  const { folder } = second;
  return { folder, is_same_disk: await isOnSameDisk(settings, folder), ...(await readStanding(db)) };
}

export function demandSqlite({ settings }: Services): void {
  if (settings.DATABASE_URL) throw conflict('backup_by_pg_dump');
}

/** Without `sealed`, the passphrase stays. */
function save(
  services: Services,
  actor: Actor,
  folder: string | null,
  sealed?: string | null,
): Promise<void> {
  const secret = sealed === undefined ? undefined : { field: 'passphrase', sealed };
  return inTurn(services, () =>
    services.database.write(async (db) => {
      if ((await readSecondFolder(db))?.folder !== folder)
        await writeStanding(db, { copied_at: null, failure: null });
      await saveSetting({ db, actor }, SECOND_FOLDER, { second_folder: folder }, secret);
    }),
  );
}

async function saved({ services: { database, settings }, language }: Call): Promise<unknown> {
  const data = await secondCopyOf(database.reader, settings);
  return Saved.parse({ data, message: translate(language, message('success')) });
}

/** A proxy on the server makes every caller seem to be there, but passes on its own name or adds a header. */
function isAtServer({ ip, headers }: Call['request']): boolean {
  const addresses = [webAddressOf(ip, 80), `http://${headers.host}`];
  const isPassedOn = Object.keys(headers).some((name) => /forwarded|^x-real-ip$/.test(name));
  return !isPassedOn && addresses.every((address) => URL.canParse(address) && isLoopback(address));
}

/** The demo's passwords are public, and the disk is somebody's own. */
function demandFolders({ services, request }: Pick<Call, 'services' | 'request'>): void {
  demandSqlite(services);
  if (services.settings.IS_DEMO && !isAtServer(request)) throw conflict('demo_own_machine');
}

export const secondCopyRoutes: Route[] = [
  readRoute(
    {
      path: '/backups/state',
      name: 'getBackupState',
      summary: 'Whether the data would survive the loss of the server',
      permission: 'owner',
      data: z.object({ state: z.enum(BACKUP_STATES), copied_at: out.instant.nullable() }),
    },
    async ({ db }, { services }) => ({
      ...(await readStanding(db)),
      state: await stateOf(db, services.settings),
    }),
  ),
  readRoute(
    {
      path: '/backups/folders',
      name: 'listServerFolders',
      summary: "The server's drives, or the folders in one of its folders",
      ...access,
      query: z.object({ path: TypedPath.optional() }),
      data: Listing,
    },
    (_, call) => {
      demandFolders(call);
      const { path } = call.query;
      return path ? listFolders(path) : listDrives();
    },
  ),
  // These two wait for a copy, which a `writeRoute` would do inside its transaction.
  {
    method: 'PUT',
    path: '/backups/second',
    name: 'chooseSecondFolder',
    summary: 'Choose the second folder or its passphrase, back up, and answer when the copy is checked',
    access,
    body: Choice,
    response: Saved,
    async handle(call, actor) {
      const { services } = call;
      const { second_folder, passphrase } = call.body as z.output<typeof Choice>;
      demandFolders(call);
      if (!(await readSecondFolder(services.database.reader))) required('passphrase', passphrase);
      const folder = await prepareFolder(services.settings, second_folder);
      await save(services, actor, folder, passphrase ? services.secrets.seal(passphrase) : undefined);
      await services.background.run(() => backUpNow(services));
      return saved(call);
    },
  },
  {
    method: 'DELETE',
    path: '/backups/second',
    name: 'forgetSecondFolder',
    summary: 'Stop making second copies. Those that were made stay',
    access,
    response: Saved,
    async handle(call, actor) {
      await save(call.services, actor, null, null);
      return saved(call);
    },
  },
];
