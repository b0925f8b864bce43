import type { Page } from '../../../schema/pages';
import { lazyNamed } from '../../../ui/lazyNamed';

export const pages: Page[] = [
  {
    path: '/sales-products',
    component: lazyNamed(() => import('./AssignedPage'), 'AssignedPage'),
    feature: 'sales_staff',
    permission: 'product-list',
    menu: { label: 'resources.assignments.name', group: 'products', order: 40 },
  },
  {
    path: '/sales-products/add',
    component: lazyNamed(() => import('./AssignPage'), 'AssignPage'),
    feature: 'sales_staff',
    permission: 'product-update',
  },
];
