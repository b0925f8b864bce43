import { distinct } from '../../../../domain/collections';
import type { Permission } from '../../../../domain/permissions';
import { uniqueKey } from '../../../../domain/text';
import { lockInstallation } from '../../../db/installation';
import { nameColumns } from '../../../db/names';
import { can } from '../../../http/access';
import { storesBeside } from '../../../http/business-scope';
import type { Actor, Context } from '../../../http/context';
import { lockStore } from '../../../http/scope';
import { refuseStale } from '../../../http/versions';
import { conflict, forbidden, invalid } from '../../../messages/refusals';
import { roles } from './queries';
import type { Role, RoleCreate, RoleUpdate } from './schema';

function grantedBy(actor: Actor, permissions: Permission[]): string {
  if (!permissions.every((permission) => can(actor, permission))) throw forbidden('beyond_own_access');
  return distinct(permissions).join(' ');
}

/** Nobody gives a role a larger discount than their own. */
function withinReach(role: Role): Role {
  if (!role.is_assignable) throw forbidden('beyond_own_access');
  return role;
}

async function checkName({ db }: Context, storeId: number | null, name: string, id?: number): Promise<void> {
  const rivals = await db
    .selectFrom('roles')
    .select(['id', 'name'])
    .where((eb) => eb('store_id', 'is', null).or('store_id', 'in', storesBeside(storeId ?? 0)))
    .execute();
  if (rivals.some((role) => role.id !== id && uniqueKey(role.name) === uniqueKey(name)))
    throw invalid('name', 'already_taken');
}

async function lockEditable(context: Context, id: number): Promise<Role> {
  await lockInstallation(context.db);
  const role = await roles.load(context, id);
  if (role.is_built_in) throw forbidden('built_in_role');
  if (!role.is_editable) throw forbidden(role.store_id === null ? 'shared_role' : 'beyond_own_access');
  if (role.store_id !== null) await lockStore(context, role.store_id);
  return role;
}

export async function createRole(
  context: Context,
  { name, permissions = [], max_discount, store_id }: RoleCreate,
): Promise<Role> {
  const { db, actor } = context;
  await lockInstallation(db);
  const storeId =
    actor.isAdmin && store_id == null ? null : (await lockStore(context, store_id ?? undefined)).id;
  await checkName(context, storeId, name);
  const { id } = await db
    .insertInto('roles')
    .values({
      store_id: storeId,
      ...nameColumns(name),
      max_discount,
      permissions: grantedBy(actor, permissions),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return withinReach(await roles.created(context, id));
}

export async function updateRole(context: Context, id: number, input: RoleUpdate): Promise<Role> {
  const before = await lockEditable(context, id);
  refuseStale(before, input.version);
  // Sending back a translated name is no renaming.
  const name = input.name === undefined || input.name === before.name ? before.stored_name : input.name;
  if (name !== before.stored_name) await checkName(context, before.store_id, name, id);
  const permissions = input.permissions && grantedBy(context.actor, input.permissions);
  await context.db
    .updateTable('roles')
    .set({ ...nameColumns(name), permissions, max_discount: input.max_discount })
    .where('id', '=', id)
    .execute();
  return withinReach(await roles.changed(context, before));
}

export async function deleteRole(context: Context, id: number): Promise<void> {
  const role = await lockEditable(context, id);
  if (role.users.length > 0) throw conflict('role_in_use');
  await roles.deleted(context, role);
  await context.db.deleteFrom('roles').where('id', '=', id).execute();
}
