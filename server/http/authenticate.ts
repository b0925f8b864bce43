import { DEFAULT_LANGUAGE, type Language, spokenIn } from '../../domain/languages';
import { permissionsOf, ROLE } from '../../domain/permissions';
import { compiledOnce, type Slots } from '../db/compiled-once';
import { now } from '../db/instants';
import type { SelectedBy } from '../db/rows';
import type { Db } from '../db/types';
import { unauthorized } from '../messages/refusals';
import type { Actor, Services } from './context';
import { digest, idleCutOff } from './tokens';

// Marking every use would turn each read into a write.
const MARK_USE_EVERY_MS = 3_600_000;

function accountWithStores(db: Db) {
  return db
    .selectFrom('accounts as a')
    .innerJoin('roles as r', 'r.id', 'a.role_id')
    .innerJoin('account_stores as m', 'm.account_id', 'a.id')
    .innerJoin('stores as s', 's.id', 'm.store_id')
    .innerJoin('businesses as b', 'b.id', 's.business_id')
    .select(['a.id', 'a.name', 'a.role_id', 'a.store_id as home_id', 'a.password_hash', 'r.permissions'])
    .select(['s.id as store_id', 's.business_id', 's.status as store_status', 's.expired_at', 'b.kind'])
    .select('r.max_discount')
    .where('a.status', '=', 1)
    .orderBy('m.store_id');
}

const holderOfToken = compiledOnce((db, tokenHash: Slots<string>) =>
  accountWithStores(db)
    .innerJoin('tokens as t', 't.account_id', 'a.id')
    .select('t.used_at')
    .where('t.token_hash', '=', tokenHash),
);

type AccountRows = SelectedBy<typeof accountWithStores>[];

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

/** Reads the account anew for each request, so that a change to it, its role or its stores bites at once. */
export async function authenticate(
  { database, background }: Services,
  token: string | undefined,
  language: Language,
): Promise<Actor> {
  if (!token) throw unauthorized();
  const tokenHash = digest(token);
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
