import type { Page } from '../../../schema/pages';
import { lazyNamed } from '../../../ui/lazyNamed';
import { seesShifts, SHIFTS_PATH } from './shift';

const lists = () => import('./listPages');

export const pages: Page[] = [
  {
    path: SHIFTS_PATH,
    component: lazyNamed(lists, 'ShiftsPage'),
    feature: 'shifts',
    menu: { label: 'resources.shifts.name', group: 'orders', order: 80, visible: seesShifts },
  },
  { path: `${SHIFTS_PATH}/detail/:id`, component: lazyNamed(() => import('./ShiftPage'), 'ShiftPage') },
  {
    path: `${SHIFTS_PATH}/cashiers`,
    component: lazyNamed(lists, 'CashiersPage'),
    permission: 'sales-list',
    feature: 'shifts',
    menu: { label: 'resources.cashiers.name', group: 'reports', order: 40 },
  },
];
