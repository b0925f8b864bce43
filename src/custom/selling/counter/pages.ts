import PointOfSaleOutlined from '@mui/icons-material/PointOfSaleOutlined';
import type { Page } from '../../../schema/pages';
import { lazyNamed } from '../../../ui/lazyNamed';

export const pages: Page[] = [
  {
    path: '/counter',
    component: lazyNamed(() => import('./CounterPage'), 'CounterPage'),
    permission: 'order-create',
    feature: 'counter',
    fullScreen: true,
    menu: { label: 'counter.name', order: 15, icon: PointOfSaleOutlined },
  },
  {
    path: '/settings/counter',
    component: lazyNamed(() => import('./settings/CounterSettingsPage'), 'CounterSettingsPage'),
    permission: 'product-update',
    feature: 'counter',
    menu: { label: 'counter.settings.name', group: 'settings', order: 55 },
  },
];
