import { KEY_PERMISSIONS } from '../../domain/api-keys';
import { type Area, type Permission, permissionsOf, ROLE } from '../../domain/permissions';
import { forbidden } from '../messages/refusals';
import type { Actor } from './context';

/** Who may call a route. No route is registered without it. */
export interface Access {
  /** A permission, any one of several, or a kind of account. `owner` includes the Super Admin. */
  permission: Permission | readonly Permission[] | 'signed-in' | 'owner' | 'super-admin';
  /** A route is closed to sales staff unless it says so, and then shows the rows of their scope. */
  salesStaff?: boolean | 'without-permission';
  /** A route is open to an API key that holds its permission. A `signed-in` one must say so, and an owner's never is. */
  apiKeys?: boolean;
  /** Open to an account that signed in with a mailed password and has yet to choose its own. */
  beforePasswordChange?: true;
}

export const EVERYONE: Access = { permission: 'signed-in', salesStaff: true };

/** For a kind of route that sales staff may call wherever they hold its permission. */
export function holdersOf(permission: Permission): Access {
  return { permission, salesStaff: permissionsOf(ROLE.salesStaff, []).includes(permission) };
}

export function can(actor: Actor, permission: Permission): boolean {
  return actor.permissions.has(permission);
}

export function isOwner(actor: Actor): boolean {
  return actor.isAdmin || actor.roleId === ROLE.owner;
}

export function demand(actor: Actor, permission: Permission): void {
  if (!can(actor, permission)) throw forbidden();
}

/** For a route that both creates and updates. It must also call `demandSave`. */
export function createOrUpdate(area: Area): Permission[] {
  return [`${area}-create`, `${area}-update`];
}

export function demandSave(actor: Actor, area: Area, id: number | undefined): void {
  demand(actor, id === undefined ? `${area}-create` : `${area}-update`);
}

export function isOpenToKeys({ permission, apiKeys }: Access): boolean {
  if (permission === 'signed-in') return apiKeys === true;
  return apiKeys !== false && KEY_PERMISSIONS.some((name) => [permission].flat().includes(name));
}

export function isAllowed(actor: Actor, access: Access): boolean {
  const { permission, salesStaff } = access;
  if ((actor.isSalesStaff && !salesStaff) || (actor.apiKey && !isOpenToKeys(access))) return false;
  if (permission === 'signed-in') return true;
  if (actor.isSalesStaff && salesStaff === 'without-permission' && !actor.apiKey) return true;
  if (permission === 'owner') return isOwner(actor);
  if (permission === 'super-admin') return actor.isAdmin;
  return [permission].flat().some((name) => can(actor, name));
}

export function authorize(actor: Actor, access: Access): void {
  if (actor.mustChangePassword && !access.beforePasswordChange) throw forbidden('must_change_password');
  if (actor.apiKey && !isOpenToKeys(access)) throw forbidden('not_for_api_keys');
  if (!isAllowed(actor, access)) throw forbidden();
}
