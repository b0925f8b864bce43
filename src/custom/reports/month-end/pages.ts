import type { Page } from '../../../schema/pages';
import { lazyNamed } from '../../../ui/lazyNamed';

const postingPages = () => import('./postingPages');
const checklistPages = () => import('./checklistPages');

export const pages: Page[] = [
  {
    path: '/month-end',
    component: lazyNamed(() => import('./MonthEndPage'), 'MonthEndPage'),
    permission: 'sales-list',
    gated: true,
    menu: { label: 'month_end.name', group: 'reports', order: 20 },
  },
  {
    path: '/month-end/purchase-vat',
    component: lazyNamed(postingPages, 'PurchaseVatPage'),
    permission: 'debt-list',
  },
  {
    path: '/month-end/invoice-differences',
    component: lazyNamed(checklistPages, 'DifferencesPage'),
    permission: 'order-list',
  },
  {
    path: '/month-end/unbilled',
    component: lazyNamed(checklistPages, 'UnbilledPage'),
    permission: 'debt-list',
  },
  {
    path: '/month-end/bank-lines',
    component: lazyNamed(checklistPages, 'OpenLinesPage'),
    feature: 'bank_lines',
    permission: 'abilities-list',
  },
  {
    path: '/month-end/debt-gains',
    component: lazyNamed(postingPages, 'DebtGainsPage'),
    permission: 'debt-list',
  },
  {
    path: '/month-end/categories',
    component: lazyNamed(postingPages, 'CategoryEntriesPage'),
    permission: 'abilities-list',
  },
];
