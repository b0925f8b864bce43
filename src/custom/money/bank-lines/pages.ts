import type { Page } from '../../../schema/pages';
import { lazyNamed } from '../../../ui/lazyNamed';

export const pages: Page[] = [
  {
    path: '/bank-lines',
    component: lazyNamed(() => import('./BankLinesPage'), 'BankLinesPage'),
    permission: 'abilities-list',
    feature: 'bank_lines',
    menu: { label: 'fields.bank_lines', group: 'abilities', order: 35 },
  },
];
