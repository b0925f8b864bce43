import type { Page } from '../../../schema/pages';
import { lazyNamed } from '../../../ui/lazyNamed';

export const pages: Page[] = [
  {
    path: '/warehouse/list',
    component: lazyNamed(() => import('./StockListPage'), 'StockListPage'),
    permission: 'inventory-list',
    menu: { label: 'resources.stock.name', group: 'warehouse', order: 10 },
  },
  {
    path: '/warehouse/list/:id',
    component: lazyNamed(() => import('./StockCardPage'), 'StockCardPage'),
    permission: 'inventory-list',
  },
  {
    path: '/warehouse/in-out-balance',
    component: lazyNamed(() => import('./InOutBalancePage'), 'InOutBalancePage'),
    permission: 'inventory-list',
    menu: { label: 'resources.in_out_balance.name', group: 'warehouse', order: 20 },
  },
  {
    path: '/warehouse/dead-stock',
    component: lazyNamed(() => import('./DeadStockPage'), 'DeadStockPage'),
    permission: 'inventory-list',
    menu: { label: 'fields.dead_stock', group: 'reports', order: 25 },
  },
  {
    path: '/warehouse/on-road',
    component: lazyNamed(() => import('./OnRoadPage'), 'OnRoadPage'),
    permission: 'inventory-list',
  },
  {
    path: '/warehouse/gains',
    component: lazyNamed(() => import('./GainsPage'), 'GainsPage'),
    permission: 'cost-list',
  },
];
