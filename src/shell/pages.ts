import type { Page } from '../schema/pages';
import { lazyNamed } from '../ui/lazyNamed';
import { LogoutPage } from './auth/LogoutPage';
import { ServerErrorPage } from './errorPages';

export const pages: Page[] = [
  {
    path: '/auth/login',
    audience: 'public',
    component: lazyNamed(() => import('./auth/LoginPage'), 'LoginPage'),
  },
  { path: '/setup', audience: 'public', component: lazyNamed(() => import('./auth/SetupPage'), 'SetupPage') },
  { path: '/logout', audience: 'public', component: LogoutPage },
  { path: '/error/500', audience: 'everyone', component: ServerErrorPage },
];
