import TodayOutlined from '@mui/icons-material/TodayOutlined';
import type { Page } from '../../../schema/pages';
import { lazyNamed } from '../../../ui/lazyNamed';

export const pages: Page[] = [
  {
    path: '/my-day',
    component: lazyNamed(() => import('./DayPage'), 'DayPage'),
    audience: 'sales',
    menu: { label: 'my_day.name', order: 10, icon: TodayOutlined },
  },
];
