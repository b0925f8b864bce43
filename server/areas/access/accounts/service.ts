import { isDeepStrictEqual } from 'node:util';
import { distinct } from '../../../../domain/collections';
import { ROLE } from '../../../../domain/permissions';
import { lockInstallation } from '../../../db/installation';
import type { Db } from '../../../db/types';
import { isOwner } from '../../../http/access';
import type { Context } from '../../../http/context';
import { lockStore, lockStores, ownsStore } from '../../../http/scope';
import { siblingsOf } from '../../../http/siblings';
import { refuseStale } from '../../../http/versions';
import { conflict, forbidden, invalid } from '../../../messages/refusals';
import { endApiKeys } from '../api-keys';
import { findRole } from '../roles';
import { endSessions, setPassword } from './passwords';
import { accounts } from './queries';
import type { Account, AccountCreate, AccountUpdate } from './schema';
import { type AccountFields, insertAccount, writeAccount } from './storage';

interface NewCredentials {
  passwordHash?: string;
  /** The caller's own sign-in, which survives a change of its password. */
  token?: string;
}

async function checkRole(context: Context, { role_id, store_id }: AccountFields): Promise<void> {
  const role = await findRole(context, role_id);
  if (
    !role ||
    (role.store_id !== null &&
      !(await siblingsOf(context.db, store_id)).some(({ id }) => id === role.store_id))
  )
    throw invalid('role', 'unknown_choice');
  if (!role.is_assignable) throw forbidden('beyond_own_access');
}

/** The stores besides the home store, which the Super Admin changes, and an owner within the home store's business. */
async function extraStores(
  context: Context,
  homeId: number,
  current: readonly number[],
  sent?: readonly number[],
): Promise<number[]> {
  const others = (ids: readonly number[]): number[] =>
    distinct(ids)
      .filter((id) => id !== homeId)
      .toSorted((a, b) => a - b);
  const wanted = others(sent ?? current);
  if (String(wanted) === String(others(current))) return wanted;
  if (!isOwner(context.actor)) throw forbidden('admin_only');
  const added = wanted.filter((id) => !current.includes(id));
  if (added.length > 0 && (await lockStores(context, added)).length < added.length)
    throw invalid('store_ids', 'unknown_choice');
  if (context.actor.isAdmin) return wanted;

  const siblings = (await siblingsOf(context.db, homeId)).map(({ id }) => id);
  const removed = others(current).filter((id) => !wanted.includes(id));
  if (![...added, ...removed].every((id) => siblings.includes(id))) throw forbidden('not_in_business');
  return wanted;
}

export async function keepOneAdmin(db: Db): Promise<void> {
  const admin = await db
    .selectFrom('accounts')
    .select('id')
    .where((eb) => eb.and({ role_id: ROLE.superAdmin, status: 1 }))
    .limit(1)
    .executeTakeFirst();
  if (!admin) throw conflict('last_admin');
}

export async function lockEditable(context: Context, id: number): Promise<Account> {
  await lockInstallation(context.db);
  const account = await accounts.load(context, id);
  if (!account.is_editable) throw forbidden('beyond_own_access');
  return account;
}

export async function lockHomeOf(context: Context, { store_id }: Account): Promise<void> {
  await lockStore(context, ownsStore(context.actor, store_id) ? store_id : context.actor.homeStoreId);
}

/** A form sends the fields that it did not change too. */
function keepsDetails(
  account: Account,
  { password: _new, old_password: _old, ...details }: AccountUpdate,
): boolean {
  return isDeepStrictEqual({ ...account, ...details }, account);
}

export async function createAccount(
  context: Context,
  input: AccountCreate,
  passwordHash: string,
): Promise<Account> {
  await lockInstallation(context.db);
  const store = await lockStore(context, input.store_id);
  const store_ids = await extraStores(context, store.id, [], input.store_ids);
  const fields = { ...input, store_id: store.id, store_ids, role_id: input.role, status: input.status ?? 1 };
  await checkRole(context, fields);
  return accounts.created(context, await insertAccount(context.db, fields, passwordHash));
}

export async function updateAccount(
  context: Context,
  id: number,
  { version, ...input }: AccountUpdate,
  { passwordHash, token }: NewCredentials = {},
): Promise<Account> {
  const { db, actor } = context;
  const before = await lockEditable(context, id);
  refuseStale(before, version);
  if (passwordHash && keepsDetails(before, input)) return changePassword(context, id, passwordHash, token);
  await lockHomeOf(context, before);
  const wanted = { ...before, ...input };
  if (id === actor.id && (wanted.role !== before.role || wanted.status !== before.status))
    throw forbidden('own_role_or_status');

  const movesHome = wanted.store_id !== before.store_id;
  if (movesHome) await lockStore(context, wanted.store_id);
  // Read from the table, since the view leaves out stores that the caller cannot see.
  const memberships = await db
    .selectFrom('account_stores')
    .select('store_id')
    .where('account_id', '=', id)
    .execute();
  const current = memberships.map(({ store_id }) => store_id);
  const kept =
    movesHome && !current.includes(wanted.store_id)
      ? current.filter((storeId) => storeId !== before.store_id)
      : current;
  const fields = {
    ...wanted,
    role_id: wanted.role,
    store_ids: await extraStores(context, wanted.store_id, kept, input.store_ids),
  };
  // An owner who dropped a store could not take it back.
  if (
    id === actor.id &&
    !actor.isAdmin &&
    kept.some((one) => one !== wanted.store_id && !fields.store_ids.includes(one))
  )
    throw forbidden('admin_only');
  if (movesHome || wanted.role !== before.role) await checkRole(context, fields);

  await writeAccount(db, id, fields);
  await keepOneAdmin(db);
  if (passwordHash) await setPassword(context, id, passwordHash, token);
  if (wanted.status === 0) {
    await endSessions(db, id);
    await endApiKeys(context, 'by_deactivation', id);
  }
  return accounts.changed(context, before, { secrets: passwordHash ? ['password'] : [] });
}

/** Open to an expired store's accounts, unlike any other write. */
export async function changePassword(
  context: Context,
  id: number,
  passwordHash: string,
  token: string | undefined,
): Promise<Account> {
  const before = await accounts.load(context, id);
  await setPassword(context, before.id, passwordHash, token);
  return accounts.changed(context, before, { secrets: ['password'] });
}
