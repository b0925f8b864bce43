import { groupBy } from '../../../../domain/collections';
import {
  isBuiltInRole,
  type Permission,
  PERMISSIONS,
  permissionsOf,
  ROLE,
} from '../../../../domain/permissions';
import { fromMilli } from '../../../../domain/quantity';
import { lookUp, matches } from '../../../db/expressions';
import type { Row } from '../../../db/types';
import { can, isOwner } from '../../../http/access';
import type { Actor, Context } from '../../../http/context';
import { defineEntity } from '../../../http/entity';
import { defineList, Keyword } from '../../../http/list';
import { inScope, ownsStore } from '../../../http/scope';
import { found } from '../../../messages/refusals';
import { roleName, startingNamesLike } from './names';
import { Role } from './schema';

type StoredRole = Row<'roles'> & { store_name: string | null };

export function permissionItem(name: Permission): Role['permissions'][number] {
  return { id: PERMISSIONS.indexOf(name) + 1, name };
}

function grantsOf(role: Pick<Row<'roles'>, 'id' | 'permissions'>): readonly Permission[] {
  return permissionsOf(role.id, role.permissions.split(' '));
}

type Grant = Pick<Row<'roles'>, 'id' | 'permissions' | 'max_discount'>;

/** Whether the role gives nothing that the actor lacks. The two top roles give more than their permissions. */
export function isWithinReach(actor: Actor, role: Grant): boolean {
  if (role.id === ROLE.superAdmin) return actor.isAdmin;
  if (role.id === ROLE.owner) return isOwner(actor);
  const granted = grantsOf(role);
  const approves = role.id !== ROLE.salesStaff && granted.includes('order-update');
  const limit = can(actor, 'underprice-create') ? null : actor.maxDiscount;
  if (approves && limit !== null && (role.max_discount ?? Infinity) > limit) return false;
  return granted.every((permission) => can(actor, permission));
}

/** A store's role can be given in any store of its business. */
function selectRoles({ db, actor }: Context, storeId?: number) {
  const businessIds = db
    .selectFrom('stores')
    .select('business_id')
    .where(inScope(actor, 'id', storeId));
  const storeIds = db.selectFrom('stores').select('id').where('business_id', 'in', businessIds);
  return db
    .selectFrom('roles as r')
    .selectAll('r')
    .select(lookUp('stores', 'name', 'r.store_id').as('store_name'))
    .where((eb) => eb.or([eb('r.store_id', 'is', null), eb('r.store_id', 'in', storeIds)]));
}

/** Changing such a role would change what its holder may do in a store that is not the actor's. */
async function heldElsewhere({ db, actor }: Context, rows: StoredRole[]): Promise<Set<number>> {
  const ids = rows.filter((row) => row.store_id !== null).map((row) => row.id);
  if (actor.isAdmin || ids.length === 0) return new Set();
  const holders = await db
    .selectFrom('accounts as a')
    .innerJoin('account_stores as m', 'm.account_id', 'a.id')
    .select('a.role_id')
    .where('a.role_id', 'in', ids)
    .where((eb) => eb.not(inScope(actor, 'm.store_id')))
    .execute();
  return new Set(holders.map((account) => account.role_id));
}

async function present(context: Context, rows: StoredRole[]): Promise<Role[]> {
  const { db, actor } = context;
  const holders = await db
    .selectFrom('accounts')
    .select(['role_id', 'user_name'])
    .where(
      'role_id',
      'in',
      rows.map((row) => row.id),
    )
    .where(inScope(actor, 'store_id'))
    .orderBy('user_name_key')
    .execute();
  const holdersOf = groupBy(holders, (account) => account.role_id);
  const elsewhere = await heldElsewhere(context, rows);
  const isOwn = (row: StoredRole): boolean =>
    row.store_id !== null &&
    ownsStore(actor, row.store_id) &&
    isWithinReach(actor, row) &&
    !elsewhere.has(row.id);
  return rows.map((row) => ({
    ...row,
    name: roleName(actor.language, row.name),
    stored_name: row.name,
    is_built_in: isBuiltInRole(row.id),
    is_editable: !isBuiltInRole(row.id) && (actor.isAdmin || isOwn(row)),
    is_assignable: isWithinReach(actor, row),
    permissions: grantsOf(row).map(permissionItem),
    users: holdersOf.get(row.id)?.map((account) => account.user_name) ?? [],
  }));
}

export const roleList = defineList({
  filters: { name: Keyword },
  item: Role,
  select: (context, { store_id, name = '' }) =>
    selectRoles(context, store_id).where((eb) =>
      eb.or([
        matches(name, 'r.search_text'),
        ...startingNamesLike(context.actor.language, name).map((stored) => eb('r.name', '=', stored)),
      ]),
    ),
  sortable: { id: 'r.id', name: 'r.name_sort', store_name: lookUp('stores', 'name_sort', 'r.store_id') },
  present,
});

export async function findRole(context: Context, id: number): Promise<Role | undefined> {
  const row = await selectRoles(context).where('r.id', '=', id).executeTakeFirst();
  return row && (await present(context, [row]))[0];
}

export const roles = defineEntity<Role>({
  name: 'role',
  load: async (context, id) => found(await findRole(context, id)),
  label: (role) => role.stored_name,
  facts: (role) => ({
    name: role.stored_name,
    permissions: role.permissions.map(({ name }) => name),
    max_discount: role.max_discount && fromMilli(role.max_discount),
  }),
});
