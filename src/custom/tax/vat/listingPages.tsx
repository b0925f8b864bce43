import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useSearchParams } from 'react-router-dom';
import type { Listing } from '../../../../domain/vat-return';
import { useAccess } from '../../../providers/access';
import { defineList } from '../../../schema/define';
import { choice, dateRange, day, flag, money } from '../../../schema/fields';
import { STORE_COLUMN } from '../../../schema/list/storeColumn';
import { ListPage } from '../../../schema/ListPage';
import type { List } from '../../../schema/types';
import { VAT_CHOICES, vatLabel, YES_OR_NO } from '../../../ui/choices';
import { periodPath } from '../../../editor/links/listPath';
import { POSTING_CODE, POSTING_KIND, postingPath } from '../../../editor/links/postings';
import { PrintReport } from '../../../editor/printing/PrintReport';

function Rate({ vat }: { vat: number }): ReactNode {
  return useTranslate()(vatLabel(vat));
}

const APIS = {
  sales: { list: '/tax/vat/sales', export: '/tax/vat/sales/export' },
  purchases: { list: '/tax/vat/purchases', export: '/tax/vat/purchases/export' },
  booked: { list: '/month-end/purchase-vat', export: '/month-end/export-purchase-vat' },
} as const;

/** A listing, or the purchases as they were booked. */
export function vatList(rows: keyof typeof APIS): List {
  return defineList({
    name: 'vat_listing',
    api: APIS[rows],
    fields: {
      date: day(),
      invoice_date: day(),
      net: money({ label: 'fields.taxable' }),
      total_vat: money({ label: 'totals.vat_added' }),
    },
    columns: [
      POSTING_CODE,
      POSTING_KIND,
      'date',
      { field: 'invoice_no', sortBy: false },
      { field: 'invoice_date', hidden: true },
      { field: 'party_name', label: rows === 'sales' ? 'fields.buyer' : 'fields.supplier_id', maxWidth: 220 },
      { field: 'tax_code', sortBy: false },
      { ...STORE_COLUMN, hidden: true },
      'net',
      { field: 'vat', align: 'right', render: ({ vat }) => <Rate vat={vat} /> },
      'total_vat',
    ],
    filters: {
      date: dateRange('thisMonth'),
      vat: choice(VAT_CHOICES),
      has_invoice_no: choice(YES_OR_NO),
      whole_taxpayer: flag({ byLink: true }),
      ...(rows === 'booked' && { unclaimed: flag() }),
    },
    totals: [
      { field: 'net', label: 'fields.taxable' },
      { field: 'total_vat', label: 'totals.vat_added', tone: 'primary' },
    ],
    rowLink: postingPath,
  });
}

function listingPage(listing: Listing): () => ReactNode {
  const list: List = {
    ...vatList(listing),
    PageActions: ({ filters }) => (
      <PrintReport path="/tax/vat/export-pdf" filters={filters} more={{ listing }} />
    ),
  };
  return function ListingPage() {
    const back = periodPath(useAccess().has('tax_books') ? '/tax/vat' : '/month-end', useSearchParams()[0]);
    return <ListPage list={list} title={useTranslate()(`fields.${listing}_listing`)} back={back} />;
  };
}

export const SalesListingPage = listingPage('sales');
export const PurchaseListingPage = listingPage('purchases');
