import { sql } from 'kysely';
import { KEY_PERMISSIONS } from '../../domain/api-keys';
import { DEFAULT_LANGUAGE, type Language, spokenIn } from '../../domain/languages';
import { permissionsOf, ROLE, withViews } from '../../domain/permissions';
import { compiledOnce, type Slots } from '../db/compiled-once';
import { now } from '../db/instants';
import type { SelectedBy } from '../db/rows';
import type { Db, Row } from '../db/types';
import { unauthorized } from '../messages/refusals';
import type { Actor, Services } from './context';
import { digest, idleCutOff, KEY_PREFIX } from './tokens';

// Marking every use would turn each read into a write.
const MARK_USE_EVERY_MS = 3_600_000;
const MARK_KEY_USE_EVERY_MS = 60_000;

/** The role of an API key, so that nothing takes it for an owner or the Super Admin. */
const NO_ROLE = -1;

const ACTOR_COLUMNS = [
  'a.id',
  'a.name',
  'a.role_id',
  'a.password_hash',
  'r.permissions',
  'r.max_discount',
  's.id as store_id',
  's.business_id',
  's.status as store_status',
  's.expired_at',
  'b.kind',
] as const;

function activeAccounts(db: Db) {
  return db
    .selectFrom('accounts as a')
    .innerJoin('roles as r', 'r.id', 'a.role_id')
    .where('a.status', '=', 1);
}

function accountWithStores(db: Db) {
  return activeAccounts(db)
    .innerJoin('account_stores as m', 'm.account_id', 'a.id')
    .innerJoin('stores as s', 's.id', 'm.store_id')
    .innerJoin('businesses as b', 'b.id', 's.business_id')
    .select([...ACTOR_COLUMNS, 'a.store_id as home_id'])
    .orderBy('m.store_id');
}

/** A row for each store of an API key that is still its maker's, and not locked. */
export function keyWithStores(db: Db) {
  const makers = sql<number>`(select store_id from account_stores where account_id = a.id)`;
  return activeAccounts(db)
    .innerJoin('api_keys as k', 'k.account_id', 'a.id')
    .innerJoin('api_key_stores as m', 'm.key_id', 'k.id')
    .innerJoin('stores as s', 's.id', 'm.store_id')
    .innerJoin('businesses as b', 'b.id', 's.business_id')
    .select([...ACTOR_COLUMNS, 'k.home_id', 'k.id as key_id', 'k.name as key_name', 'k.permissions as given'])
    .where('s.status', '=', 1)
    .where((eb) => eb('a.role_id', '=', ROLE.superAdmin).or('s.id', 'in', makers))
    .orderBy('m.store_id');
}

const holderOfKey = compiledOnce((db, tokenHash: Slots<string>) =>
  keyWithStores(db).where('k.token_hash', '=', tokenHash),
);

const holderOfToken = compiledOnce((db, tokenHash: Slots<string>) =>
  accountWithStores(db)
    .innerJoin('tokens as t', 't.account_id', 'a.id')
    .select('t.used_at')
    .where('t.token_hash', '=', tokenHash),
);

type AccountRows = Omit<SelectedBy<typeof keyWithStores>, 'key_id' | 'key_name' | 'given'>[];

function toActor(rows: AccountRows, language: Language = DEFAULT_LANGUAGE): Actor | undefined {
  const open = rows.filter((row) => row.store_status === 1 || row.role_id === ROLE.superAdmin);
  const home = open.find((row) => row.store_id === row.home_id) ?? open[0];
  if (!home) return undefined;
  return {
    id: home.id,
    name: home.name,
    roleId: home.role_id,
    isAdmin: home.role_id === ROLE.superAdmin,
    isSalesStaff: home.role_id === ROLE.salesStaff,
    permissions: new Set(permissionsOf(home.role_id, home.permissions.split(' '))),
    maxDiscount: home.max_discount,
    homeStoreId: home.store_id,
    homeBusinessId: home.business_id,
    stores: open.map(({ store_id, business_id, expired_at }) => ({ id: store_id, business_id, expired_at })),
    mustChangePassword: home.password_hash === null,
    language: spokenIn(home.kind, language),
  };
}

/** Undefined for an account that is inactive or has only locked stores. */
export async function loadActor(db: Db, accountId: number): Promise<Actor | undefined> {
  return toActor(await accountWithStores(db).where('a.id', '=', accountId).execute());
}

/** By token hash. In memory, so that a busy program queues no write for each call while the disk is full or held. */
const keysMarkedAt = new Map<string, string>();

/** The row alone lags while the mark waits for its turn to be written. */
export function lastUseOf({ token_hash, last_used_at }: Row<'api_keys'>): string | null {
  const marked = keysMarkedAt.get(token_hash ?? '');
  return marked && marked > (last_used_at ?? '') ? marked : last_used_at;
}

function markKeyUse({ database, background }: Services, tokenHash: string): void {
  const marked = keysMarkedAt.get(tokenHash);
  if (marked && Math.abs(Date.now() - Date.parse(marked)) < MARK_KEY_USE_EVERY_MS) return;
  const use = { last_used_at: now() };
  keysMarkedAt.set(tokenHash, use.last_used_at);
  background.run(() =>
    database.write((db) => db.updateTable('api_keys').set(use).where('token_hash', '=', tokenHash).execute()),
  );
}

/** A key has what it was given and its maker still holds. */
async function authenticateKey(services: Services, tokenHash: string, language: Language): Promise<Actor> {
  const rows = await holderOfKey(services.database.reader, tokenHash);
  const [key, maker] = [rows[0], toActor(rows, language)];
  if (!key || !maker) throw unauthorized('api_key_refused');
  markKeyUse(services, tokenHash);
  const given = withViews(key.given.split(' '));
  return {
    ...maker,
    roleId: NO_ROLE,
    isAdmin: false,
    permissions: new Set(
      KEY_PERMISSIONS.filter((name) => given.includes(name) && maker.permissions.has(name)),
    ),
    apiKey: { id: key.key_id, name: key.key_name },
  };
}

/** Reads the account anew for each request, so that a change to it, its role or its stores bites at once. */
export async function authenticate(
  services: Services,
  token: string | undefined,
  language: Language,
): Promise<Actor> {
  if (!token) throw unauthorized();
  const tokenHash = digest(token);
  if (token.startsWith(KEY_PREFIX)) return authenticateKey(services, tokenHash, language);
  const { database, background } = services;
  const rows = await holderOfToken(database.reader, tokenHash);
  const actor = toActor(rows, language);
  const usedAt = rows[0]?.used_at ?? '';
  if (!actor || usedAt < idleCutOff()) throw unauthorized();

  if (Date.now() - Date.parse(usedAt) > MARK_USE_EVERY_MS) {
    // Not awaited: a read neither queues behind a long write nor fails on a full disk.
    background.run(() =>
      database.write((db) =>
        db.updateTable('tokens').set({ used_at: now() }).where('token_hash', '=', tokenHash).execute(),
      ),
    );
  }
  return actor;
}
