import type { Page } from '../../../schema/pages';
import { lazyNamed } from '../../../ui/lazyNamed';

export const pages: Page[] = [
  {
    path: '/settings/join',
    component: lazyNamed(() => import('./JoinPage'), 'JoinPage'),
    permission: 'store-update',
  },
];
