import type { Page } from '../../../schema/pages';
import { lazyNamed } from '../../../ui/lazyNamed';
import { DUES_PATHS } from './paths';

const duePages = () => import('./duePages');

export const pages: Page[] = [
  {
    path: DUES_PATHS.agency_id,
    component: lazyNamed(duePages, 'AgencyDuesPage'),
    permission: 'debt-list',
    feature: 'due_dates',
    menu: { label: 'fields.agency_dues', group: 'debt', order: 22 },
  },
  {
    path: DUES_PATHS.supplier_id,
    component: lazyNamed(duePages, 'SupplierDuesPage'),
    permission: 'debt-list',
    feature: 'due_dates',
    menu: { label: 'fields.supplier_dues', group: 'debt', order: 24 },
  },
];
