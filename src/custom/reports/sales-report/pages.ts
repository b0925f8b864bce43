import type { Page } from '../../../schema/pages';
import { lazyNamed } from '../../../ui/lazyNamed';

export const pages: Page[] = [
  {
    path: '/sales-report',
    component: lazyNamed(() => import('./SalesReportPage'), 'SalesReportPage'),
    permission: 'sales-list',
    gated: true,
    menu: { label: 'resources.sales_report.name', group: 'reports', order: 10 },
  },
  {
    path: '/sales-report/collections',
    component: lazyNamed(() => import('./CollectionsPage'), 'CollectionsPage'),
    permission: 'abilities-list',
  },
];
