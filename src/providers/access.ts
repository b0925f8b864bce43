import { useSyncExternalStore } from 'react';
import { ROLE, type Permission } from '../../domain/permissions';
import { getSession, onSessionChange, type User } from './session';

/** What a user is and may do. The server checks every call again. */
export interface Access {
  user: User;
  can: (permission: Permission) => boolean;
  isAdmin: boolean;
  /** A store owner, or the Super Admin. */
  isOwner: boolean;
  isSalesStaff: boolean;
  /** The Super Admin, or a user with several stores, chooses the store in lists and new records. */
  isMultiStore: boolean;
}

export function accessOf(user: User): Access {
  const [role] = user.roles;
  const isAdmin = role?.id === ROLE.superAdmin;
  return {
    user,
    can: (permission) => role?.permissions.some(({ name }) => name === permission) ?? false,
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
  if (!user) throw new Error('useAccess needs a signed-in user');
  return accessOf(user);
}
