import type { Page } from '../schema/pages';
import { lazyNamed } from '../ui/lazyNamed';
import { LogoutPage } from './auth/LogoutPage';
import { NotFoundPage, ServerErrorPage } from './errorPages';

export const pages: Page[] = [
  {
    path: '/auth/login',
    audience: 'public',
    component: lazyNamed(() => import('./auth/LoginPage'), 'LoginPage'),
  },
  {
    path: '/auth/reset-password',
    audience: 'public',
    component: lazyNamed(() => import('./auth/ResetPage'), 'ResetPage'),
  },
  { path: '/setup', audience: 'public', component: lazyNamed(() => import('./auth/SetupPage'), 'SetupPage') },
  { path: '/logout', audience: 'public', component: LogoutPage },
  { path: '/error/404', audience: 'everyone', component: NotFoundPage },
  { path: '/error/500', audience: 'everyone', component: ServerErrorPage },
];
