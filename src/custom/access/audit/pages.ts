import type { Page } from '../../../schema/pages';
import { lazyNamed } from '../../../ui/lazyNamed';

export const pages: Page[] = [
  {
    path: '/audit-trail',
    component: lazyNamed(() => import('./AuditTrailPage'), 'AuditTrailPage'),
    menu: {
      label: 'resources.audit_trail.name',
      group: 'system',
      order: 10,
      visible: ({ isOwner }) => isOwner,
    },
  },
];
