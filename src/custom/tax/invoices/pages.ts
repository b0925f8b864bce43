import type { Page } from '../../../schema/pages';
import { lazyNamed } from '../../../ui/lazyNamed';

export const pages: Page[] = [
  {
    path: '/invoices',
    component: lazyNamed(() => import('./InvoiceListPage'), 'InvoiceListPage'),
    feature: 'e_invoices',
    permission: 'order-list',
    menu: { label: 'resources.invoices.name', group: 'orders', order: 20 },
  },
  {
    path: '/invoices/missing',
    component: lazyNamed(() => import('./MissingInvoicesPage'), 'MissingInvoicesPage'),
    feature: 'e_invoices',
    permission: 'order-list',
  },
  {
    path: '/invoices/waiting',
    component: lazyNamed(() => import('./WaitingSalesPage'), 'WaitingSalesPage'),
    feature: 'e_invoices',
    permission: 'order-list',
  },
  {
    path: '/invoices/:id',
    component: lazyNamed(() => import('./page/InvoicePage'), 'InvoicePage'),
    feature: 'e_invoices',
    permission: 'order-list',
  },
];
