import type { Page } from '../../../schema/pages';
import { lazyNamed } from '../../../ui/lazyNamed';

const searches = () => import('./searches');

export const pages: Page[] = [
  {
    path: '/orders/product-search',
    component: lazyNamed(searches, 'OrderLinesPage'),
    permission: 'order-list',
    menu: { label: 'resources.lines.menu', group: 'orders', order: 30 },
  },
  {
    path: '/warehouse/receipt/find-products',
    component: lazyNamed(searches, 'StockInLinesPage'),
    permission: 'inventory-list',
    menu: { label: 'resources.lines.stock_in.menu', group: 'buying', order: 30 },
  },
  {
    path: '/warehouse/inventory-delivery/find-products',
    component: lazyNamed(searches, 'StockOutLinesPage'),
    permission: 'inventory-list',
    menu: { label: 'resources.lines.stock_out.menu', group: 'warehouse', order: 78 },
  },
];
