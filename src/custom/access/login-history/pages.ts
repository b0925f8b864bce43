import type { Page } from '../../../schema/pages';
import { lazyNamed } from '../../../ui/lazyNamed';

export const pages: Page[] = [
  {
    path: '/auth-logs',
    audience: 'admin',
    component: lazyNamed(() => import('./LoginHistoryPage'), 'LoginHistoryPage'),
    menu: { label: 'resources.sign_ins.name', group: 'accounts', order: 30 },
  },
];
