import type { Page } from '../../../schema/pages';
import { lazyNamed } from '../../../ui/lazyNamed';

export const pages: Page[] = [
  {
    path: '/server-settings',
    audience: 'admin',
    component: lazyNamed(() => import('./ServerSettingsPage'), 'ServerSettingsPage'),
    menu: { label: 'fields.server_settings', group: 'system', order: 30 },
  },
];
