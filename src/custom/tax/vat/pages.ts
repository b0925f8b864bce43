import { LISTINGS } from '../../../../domain/vat-return';
import type { Page } from '../../../schema/pages';
import { lazyNamed } from '../../../ui/lazyNamed';

const listingPages = () => import('./listingPages');

export const pages: Page[] = [
  {
    path: '/tax/vat',
    component: lazyNamed(() => import('./VatPage'), 'VatPage'),
    feature: 'tax_books',
    permission: 'taxes-list',
    menu: {
      label: 'fields.vat_return',
      group: 'taxes',
      order: 30,
      visible: ({ user }) => user.stores.some(({ is_company }) => is_company),
    },
  },
  ...LISTINGS.map((listing): Page => ({
    path: `/tax/vat/${listing}`,
    component: lazyNamed(listingPages, listing === 'sales' ? 'SalesListingPage' : 'PurchaseListingPage'),
    permission: 'taxes-list',
  })),
];
