import { hasHousehold } from '../../../schema/fieldRules';
import type { Page } from '../../../schema/pages';
import { lazyNamed } from '../../../ui/lazyNamed';

const gate = { permission: 'taxes-list', feature: 'tax_books' } as const;

export const pages: Page[] = [
  {
    ...gate,
    path: '/tax/household',
    component: lazyNamed(() => import('./HouseholdPage'), 'HouseholdPage'),
    menu: { label: 'fields.household_tax', group: 'taxes', order: 10, visible: hasHousehold },
  },
  {
    ...gate,
    path: '/tax/books',
    component: lazyNamed(() => import('./BooksPage'), 'BooksPage'),
    menu: { label: 'taxes.books.name', group: 'taxes', order: 20, visible: hasHousehold },
  },
];
