import { ROAD_ORDER_PATH } from '../../../device/drafts';
import type { Page } from '../../../schema/pages';
import { lazyNamed } from '../../../ui/lazyNamed';

export const pages: Page[] = [
  {
    path: ROAD_ORDER_PATH,
    component: lazyNamed(() => import('./RoadOrderPage'), 'RoadOrderPage'),
    audience: 'sales',
    menu: { label: 'road.name', group: 'orders', order: 15 },
  },
];
