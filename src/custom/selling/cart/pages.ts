import type { Page } from '../../../schema/pages';
import { lazyNamed } from '../../../ui/lazyNamed';
import { CART_PATH } from '../../../editor/products/carts';

export const pages: Page[] = [
  { path: '/add-to-cart/:id?', component: lazyNamed(() => import('./AddToCartPage'), 'AddToCartPage') },
  {
    path: CART_PATH,
    component: lazyNamed(() => import('./CartPage'), 'CartPage'),
    menu: { label: 'cart.name', group: 'warehouse', order: 80, visible: ({ can }) => can('inventory-list') },
  },
];
