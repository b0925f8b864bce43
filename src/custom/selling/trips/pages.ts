import LocalShippingOutlined from '@mui/icons-material/LocalShippingOutlined';
import type { Page } from '../../../schema/pages';
import { lazyNamed } from '../../../ui/lazyNamed';

export const pages: Page[] = [
  {
    path: '/my-trips',
    component: lazyNamed(() => import('./DriverPage'), 'DriverPage'),
    permission: 'driving-update',
    feature: 'trips',
    // First, so that it is a driver's home page.
    menu: {
      label: 'trips.mine',
      order: 5,
      icon: LocalShippingOutlined,
      visible: ({ can }) => !can('trip-list'),
    },
  },
];
