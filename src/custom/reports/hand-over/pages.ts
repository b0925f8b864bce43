import { HAND_OVER_PERMISSIONS } from '../../../../domain/vat-return';
import type { Page } from '../../../schema/pages';
import { lazyNamed } from '../../../ui/lazyNamed';

export const pages: Page[] = [
  {
    path: '/tax/hand-over',
    component: lazyNamed(() => import('./HandOverPage'), 'HandOverPage'),
    feature: 'tax_books',
    permission: 'taxes-list',
    menu: {
      label: 'fields.hand_over',
      group: 'taxes',
      order: 40,
      visible: ({ can }) => HAND_OVER_PERMISSIONS.every(can),
    },
  },
];
