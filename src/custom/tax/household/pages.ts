import type { Access } from '../../../providers/access';
import type { Page } from '../../../schema/pages';
import { lazyNamed } from '../../../ui/lazyNamed';
import { isOrWasHousehold } from './isOrWasHousehold';

const gate = { permission: 'taxes-list', feature: 'tax_books' } as const;
const visible = ({ user }: Access): boolean => user.stores.some(isOrWasHousehold);

export const pages: Page[] = [
  {
    ...gate,
    path: '/tax/household',
    component: lazyNamed(() => import('./HouseholdPage'), 'HouseholdPage'),
    menu: { label: 'fields.household_tax', group: 'taxes', order: 10, visible },
  },
  {
    ...gate,
    path: '/tax/books',
    component: lazyNamed(() => import('./BooksPage'), 'BooksPage'),
    menu: { label: 'taxes.books.name', group: 'taxes', order: 20, visible },
  },
];
