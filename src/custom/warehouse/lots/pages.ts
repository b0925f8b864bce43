import type { Page } from '../../../schema/pages';
import { lazyNamed } from '../../../ui/lazyNamed';

export const pages: Page[] = [
  {
    path: '/warehouse/lots',
    component: lazyNamed(() => import('./LotListPage'), 'LotListPage'),
    permission: 'inventory-list',
    feature: 'lots',
    menu: { label: 'fields.lots', group: 'warehouse', order: 15 },
  },
  {
    path: '/warehouse/lots/:id',
    component: lazyNamed(() => import('./LotBuyersPage'), 'LotBuyersPage'),
    permission: 'inventory-list',
    feature: 'lots',
  },
];
