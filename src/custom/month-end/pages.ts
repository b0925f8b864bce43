import SummarizeOutlined from '@mui/icons-material/SummarizeOutlined';
import type { Page } from '../../schema/pages';
import { lazyNamed } from '../../ui/lazyNamed';

export const pages: Page[] = [
  {
    path: '/month-end',
    component: lazyNamed(() => import('./MonthEndPage'), 'MonthEndPage'),
    permission: 'sales-list',
    gated: true,
    menu: { label: 'month_end.name', order: 95, icon: SummarizeOutlined },
  },
];
