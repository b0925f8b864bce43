import { isOwner } from '../../../schema/fieldRules';
import type { Page } from '../../../schema/pages';
import { lazyNamed } from '../../../ui/lazyNamed';

export const pages: Page[] = [
  {
    path: '/settings/business',
    component: lazyNamed(() => import('./BusinessPage'), 'BusinessPage'),
    permission: 'store-list',
    menu: { label: 'fields.business', group: 'settings', order: 10, visible: isOwner },
  },
  {
    path: '/settings/features',
    component: lazyNamed(() => import('./FeaturesPage'), 'FeaturesPage'),
    permission: 'store-list',
    menu: { label: 'fields.features', group: 'settings', order: 25, visible: isOwner },
  },
];
