import { useSyncExternalStore } from 'react';
import type { BusinessKind, Feature } from '../../domain/features';
import { ROLE, type Permission } from '../../domain/permissions';
import { getSession, onSessionChange, type User } from './session';
import { useStoreChoice } from './storeChoice';

/** What a user is and may do. The server checks every call again. */
export interface Access {
  user: User;
  can: (permission: Permission) => boolean;
  /** Whether a feature is on in a store's business. The store is the header's unless given, and with all stores any will do. */
  has: (feature: Feature, storeId?: number) => boolean;
  isAdmin: boolean;
  /** A store owner, or the Super Admin. */
  isOwner: boolean;
  isSalesStaff: boolean;
  /** The Super Admin, or a user with several stores, chooses the store in lists and new records. */
  isMultiStore: boolean;
}

/** Who is shown a page, a menu entry, a field, a filter, a column, a total, a section or a tab. */
export interface Gate {
  /** Only where the business has this on. */
  feature?: Feature;
  visible?: (access: Access) => boolean;
}

export function passes({ feature, visible }: Gate, access: Access): boolean {
  return (!feature || access.has(feature)) && (visible?.(access) ?? true);
}

/** The business of a store or, without one, all of the user's. */
export function businessesOf({ businesses, stores }: User, storeId?: number): User['businesses'] {
  const store = stores.find(({ id }) => id === storeId);
  return businesses.filter(({ id }) => !store || id === store.business_id);
}

/** The home store's business chooses a user's words, here as on the server. */
export function kindOf(user: User | null): BusinessKind | undefined {
  return user?.businesses.find(({ id }) => id === user.store.business_id)?.kind;
}

export function accessOf(user: User, chosenStoreId?: number): Access {
  const [role] = user.roles;
  const isAdmin = role?.id === ROLE.superAdmin;
  return {
    user,
    can: (permission) => role?.permissions.some(({ name }) => name === permission) ?? false,
    has: (feature, storeId = chosenStoreId) =>
      businessesOf(user, storeId).some(({ features }) => features.includes(feature)),
    isAdmin,
    isOwner: isAdmin || role?.id === ROLE.owner,
    isSalesStaff: role?.id === ROLE.salesStaff,
    isMultiStore: isAdmin || user.stores.length > 1,
  };
}

export function useSignedInUser(): User | null {
  return useSyncExternalStore(onSessionChange, () => getSession().user);
}

/** For screens inside the layout, which only a signed-in user sees. */
export function useAccess(): Access {
  const user = useSignedInUser();
  const chosenStoreId = useStoreChoice();
  if (!user) throw new Error('useAccess needs a signed-in user');
  return accessOf(user, chosenStoreId);
}

export function useFeature(feature: Feature, storeId?: number): boolean {
  return useAccess().has(feature, storeId);
}

/** The stores of the businesses that the user owns whole, if there are two or more of those. */
export function joinableStores({ user }: Access): User['stores'] {
  const owned = user.businesses.filter(({ is_editable }) => is_editable).map(({ id }) => id);
  return owned.length > 1 ? user.stores.filter(({ business_id }) => owned.includes(business_id)) : [];
}
