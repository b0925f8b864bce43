import { isOwner } from '../../../schema/fieldRules';
import type { Page } from '../../../schema/pages';
import { lazyNamed } from '../../../ui/lazyNamed';

export const pages: Page[] = [
  {
    path: '/orders/offline',
    component: lazyNamed(() => import('./OfflineSalesPage'), 'OfflineSalesPage'),
    // The page itself stays open, since a device may send its queue after the feature is switched off.
    menu: {
      label: 'resources.offline_sales.name',
      group: 'orders',
      order: 40,
      feature: 'counter',
      visible: isOwner,
    },
  },
];
