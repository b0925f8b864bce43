import { DOCUMENT_SCREENS } from '../../../kinds';
import type { Page } from '../../../schema/pages';
import { lazyNamed } from '../../../ui/lazyNamed';

export const pages: Page[] = [
  {
    path: DOCUMENT_SCREENS.landed_cost.listPath,
    component: lazyNamed(() => import('./LandedCostListPage'), 'LandedCostListPage'),
    permission: 'inventory-list',
    gated: true,
    menu: { label: 'resources.landed_costs.name', group: 'buying', order: 18, feature: 'landed_costs' },
  },
  {
    path: `${DOCUMENT_SCREENS.landed_cost.editorPath}/:id`,
    component: lazyNamed(() => import('./LandedCostPage'), 'LandedCostPage'),
    permission: 'inventory-list',
  },
];
