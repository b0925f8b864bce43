import type { Page } from '../../../schema/pages';
import { lazyNamed } from '../../../ui/lazyNamed';

export const pages: Page[] = [
  {
    path: '/warehouse/what-to-buy',
    component: lazyNamed(() => import('./SuggestionsPage'), 'SuggestionsPage'),
    permission: 'inventory-list',
    feature: 'purchase_orders',
    menu: { label: 'resources.suggestions.name', group: 'buying', order: 16 },
  },
];
