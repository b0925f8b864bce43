import { get } from 'react-hook-form';
import { costFields } from '../../openapi/costs';
import { passes, businessesOf, type Access, type Gate } from '../providers/access';

/** The value at a dotted path, such as `agency.name`. */
export function valueAt(record: unknown, path: string): unknown {
  return get(record, path);
}

/** The server leaves costs out for a user without `cost-list`, so screens leave out their places too. */
export function isVisible(name: string, gate: Gate, access: Access): boolean {
  const isCost = name.split('.').some((part) => costFields.has(part));
  return (!isCost || access.can('cost-list')) && passes(gate, access);
}

/** For `visible`. */
export function isOfficeStaff({ isSalesStaff }: Access): boolean {
  return !isSalesStaff;
}

export function isAdmin(access: Access): boolean {
  return access.isAdmin;
}

export function isOwner(access: Access): boolean {
  return access.isOwner;
}

export function isMultiStore(access: Access): boolean {
  return access.isMultiStore;
}

export function hasSeveralBusinesses({ user }: Access): boolean {
  return user.stores.some(({ business_id }) => business_id !== user.store.business_id);
}

/** Whether a store's business or, without a store, any of the user's has several stores. */
export function hasBranches({ user }: Access, storeId?: number): boolean {
  return businessesOf(user, storeId).some(({ store_count }) => store_count > 1);
}

/** Whether the user, or the user's business, has more than one store. */
export function hasOtherStores(access: Access): boolean {
  return access.user.stores.length > 1 || hasBranches(access);
}

export function hasHousehold({ user }: Access): boolean {
  return user.stores.some(({ is_company }) => is_company === 0);
}
