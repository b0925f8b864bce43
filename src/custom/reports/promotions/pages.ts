import type { Page } from '../../../schema/pages';
import { lazyNamed } from '../../../ui/lazyNamed';

export const pages: Page[] = [
  {
    path: '/promotion-report',
    component: lazyNamed(() => import('./PromotionReportPage'), 'PromotionReportPage'),
    permission: 'sales-list',
    feature: 'promotions',
    menu: { label: 'fields.promotion_report', group: 'reports', order: 30 },
  },
];
