import { render } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { Suspense } from 'react';
import {
  AdminContext,
  memoryStore,
  Notification,
  Resource,
  ResourceDefinitionContextProvider,
} from 'react-admin';
import { createMemoryRouter, Route, RouterProvider, Routes } from 'react-router-dom';
import { FEATURES } from '../../domain/features';
import { permissionsOf, ROLE } from '../../domain/permissions';
import { createAuthProvider } from '../providers/authProvider';
import { dataProvider } from '../providers/dataProvider';
import { i18nProvider } from '../providers/i18nProvider';
import { queryClient } from '../providers/queryClient';
import { setSession } from '../providers/session';
import { pagesOf } from '../schema/resourcePages';
import { resources } from '../shell/registry';
import { resourceOf } from '../shell/resourceOf';
import { LeaveGuard } from '../ui/form/leaveGuard';
import { UnusedScans } from '../ui/keyboard/UnusedScans';
import { takeScans } from '../ui/keyboard/waitingScans';
import { watchKeyboard } from '../ui/keyboard/watchKeyboard';
import { lightTheme } from '../ui/theme';

const CUSTOM_ROLE = 9;

/** A store owner, unless a built-in `role` or a custom role's `permissions` are given. */
export function userWith({
  permissions,
  role = permissions ? CUSTOM_ROLE : ROLE.owner,
  stores = 1,
  features = FEATURES,
} = {}) {
  return {
    id: 1,
    name: 'An',
    user_name: 'an',
    email: 'an@example.com',
    store_id: 1,
    store: {
      id: 1,
      business_id: 1,
      name: 'Cửa hàng 1',
      created_at: '2026-01-05T02:00:00Z',
      expired_at: null,
    },
    stores: Array.from({ length: stores }, (_, index) => ({
      id: index + 1,
      business_id: 1,
      name: `Cửa hàng ${index + 1}`,
    })),
    businesses: [
      {
        id: 1,
        name: 'Doanh nghiệp',
        kind: 'distributor',
        store_count: stores,
        features,
        is_editable: role === ROLE.owner,
      },
    ],
    roles: [{ id: role, permissions: permissionsOf(role, permissions).map((name) => ({ name })) }],
  };
}

/** Renders an element in a router, signed in as `user` unless that is null. */
export function renderAt(url, element, user = userWith()) {
  queryClient.clear();
  watchKeyboard();
  takeScans();
  setSession({ accessToken: user && 'token', user });
  const router = createMemoryRouter([{ path: '*', element }], { initialEntries: [url] });
  const { unmount } = render(<RouterProvider router={router} />);
  const address = () => decodeURIComponent(router.state.location.pathname + router.state.location.search);
  return { router, address, unmount, user: userEvent.setup() };
}

/** Renders a screen with the real providers, without the shell. */
export function renderScreen(screen, { url = '/', user, resource } = {}) {
  const all = resource ? [...resources, resource] : resources;
  const byName = (valueOf) => Object.fromEntries(all.map((each) => [each.name, valueOf(each)]));
  const element = (
    <AdminContext
      authProvider={createAuthProvider(byName(({ area }) => area))}
      store={memoryStore()}
      {...{ dataProvider, i18nProvider, queryClient, lightTheme }}
    >
      <ResourceDefinitionContextProvider
        definitions={byName((each) => Resource.registerResource(resourceOf(each).props))}
      >
        <Suspense>{screen}</Suspense>
      </ResourceDefinitionContextProvider>
      <LeaveGuard />
      <UnusedScans />
      <Notification />
    </AdminContext>
  );
  return renderAt(url, element, user);
}

/** Renders a resource's own routes. */
export function renderResource(resource, url, user) {
  const routes = pagesOf(resource).map((page) => (
    <Route key={page.path} path={page.path} element={<page.component />} />
  ));
  return renderScreen(<Routes>{routes}</Routes>, { url, user, resource });
}
