import { useQuery } from '@tanstack/react-query';
import type { AuthProvider } from 'react-admin';
import { ACTIONS, type Area } from '../../domain/permissions';
import { accessOf, useSignedInUser } from './access';
import { isUnreachable } from './apiError';
import type { BodyOf } from './apiTypes';
import { dataProvider } from './dataProvider';
import { USER_QUERY } from './queryClient';
import { endSession, getSession, setSession } from './session';

/** Reads the user again, as its role or stores may have changed. */
export async function reloadUser(): Promise<void> {
  const { accessToken } = getSession();
  const { data: user } = await dataProvider.read('/auth/get-user');
  const current = getSession();
  // An unchanged user must not render every screen again.
  if (current.accessToken === accessToken && JSON.stringify(current.user) !== JSON.stringify(user))
    setSession({ accessToken, user });
}

/** A session starts only if the server vouches for its user. No answer, as when the page is left, is no verdict. */
async function confirmUser(): Promise<void> {
  const { accessToken } = getSession();
  await reloadUser().catch((error: unknown) => {
    if (!isUnreachable(error) && getSession().accessToken === accessToken) endSession();
    throw error;
  });
}

/** Reloads the user at start, after every write and on returning to the tab. The stored one shows meanwhile. */
export function useFreshUser(): void {
  useQuery({
    queryKey: USER_QUERY,
    async queryFn({ client, queryKey }) {
      await (client.getQueryData(queryKey) === undefined ? confirmUser() : reloadUser());
      return null;
    },
    enabled: useSignedInUser() !== null,
    refetchOnWindowFocus: true,
  });
}

export async function startSession(accessToken: string): Promise<void> {
  setSession({ accessToken, user: null });
  await confirmUser();
}

const ACTION_OF_VIEW: Record<string, string> = { show: 'list', edit: 'update' };

/** `areas` gives each resource's permission area. */
export function createAuthProvider(areas: Record<string, Area>): AuthProvider {
  return {
    async login(body: BodyOf<'/login'>) {
      const { access_token } = await dataProvider.act('/login', { body });
      await startSession(access_token);
    },
    async logout() {
      // The device is signed out even when the server cannot be told.
      if (getSession().accessToken) await dataProvider.act('/auth/logout').catch(() => undefined);
      endSession();
      return false;
    },
    async checkAuth() {
      if (!getSession().user) throw new Error('ra.auth.auth_check_error');
    },
    // `send` ends the session on a 401. A rejection here would make react-admin report the call as a success.
    checkError: () => Promise.resolve(),
    async canAccess({ resource, action: view }) {
      const { user } = getSession();
      const area = areas[resource];
      const action = ACTIONS.find((name) => name === (ACTION_OF_VIEW[view] ?? view));
      return Boolean(user && area && action && accessOf(user).can(`${area}-${action}`));
    },
  };
}
