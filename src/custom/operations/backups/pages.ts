import type { Page } from '../../../schema/pages';
import { lazyNamed } from '../../../ui/lazyNamed';

export const pages: Page[] = [
  {
    path: '/backups',
    audience: 'admin',
    component: lazyNamed(() => import('./BackupsPage'), 'BackupsPage'),
    menu: { label: 'backups.name', group: 'system', order: 20 },
  },
];
