import type { Page } from '../../../schema/pages';
import { lazyNamed } from '../../../ui/lazyNamed';

export const pages: Page[] = [
  {
    path: '/price-lists/prices/:id',
    component: lazyNamed(() => import('./GridPage'), 'GridPage'),
    permission: 'product-list',
    feature: 'price_lists',
  },
];
