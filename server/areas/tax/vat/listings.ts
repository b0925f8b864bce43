import { sql } from 'kysely';
import { z } from 'zod';
import type { Listing } from '../../../../domain/vat-return';
import { filterBy, flagOf, sumOf } from '../../../db/expressions';
import type { Context } from '../../../http/context';
import { FlagField, fromText, VatRate } from '../../../http/fields';
import { asStored, DateFilters, defineList, type Filters } from '../../../http/list';
import { summed } from '../../../http/list-routes';
import { out } from '../../../http/replies';
import type { SheetLayout } from '../../../http/workbook';
import { entryColumns } from '../../../books';
import { ENTRY_OUTPUT } from '../../../documents';
import { claimedPurchaseRows, salesRows, type VatPeriod } from './postings';

export const VatRow = z
  .object({
    ...ENTRY_OUTPUT,
    store_id: out.id,
    invoice_series: out.maybeText,
    invoice_no: out.maybeText,
    invoice_date: out.day.nullable(),
    party_name: out.text,
    tax_code: out.maybeText,
    vat: out.count,
    net: out.money,
    total_vat: out.money,
  })
  .meta({ id: 'VatRow' });
export type VatRow = z.output<typeof VatRow>;

type Rows = ReturnType<typeof claimedPurchaseRows>;

const ROWS: Record<Listing, (context: Context, period: VatPeriod) => Rows> = {
  sales: salesRows,
  purchases: claimedPurchaseRows,
};

const FILTERS = {
  ...DateFilters,
  vat: fromText(VatRate).optional(),
  has_invoice_no: FlagField.optional(),
  whole_taxpayer: FlagField.optional().meta({
    description: "With the stores that share this store's tax code",
  }),
};

/** A list of postings with a row for each rate. */
export function vatList<More extends z.ZodRawShape>(
  more: More,
  rowsOf: (context: Context, filters: Filters<typeof FILTERS & More>) => Rows,
) {
  return defineList({
    filters: { ...FILTERS, ...more },
    item: VatRow,
    select(context, filters) {
      const { vat, has_invoice_no } = filters as Filters<typeof FILTERS>;
      return rowsOf(context, filters)
        .selectAll()
        .where(filterBy('vat', vat))
        .where(filterBy(flagOf(sql`invoice_no is not null`), has_invoice_no));
    },
    sortable: {
      id: 'id',
      date: 'date',
      code: 'code',
      invoice_date: 'invoice_date',
      party_name: 'name_sort',
      vat: 'vat',
      net: 'net',
      total_vat: 'total_vat',
    },
    newestFirstBy: 'date',
    present: asStored,
  });
}

export const VAT_LIST_TOTALS = {
  ...summed({ net: sumOf('net'), total_vat: sumOf('total_vat') }),
  lines: [
    ['taxable', 'money', 'net'],
    ['total_vat', 'money'],
  ],
} as const;

export function listingList(listing: Listing) {
  return vatList({}, ROWS[listing]);
}

/** In the order of the official listings: by rate, and then by day. */
export function wholeListing(context: Context, listing: Listing, period: VatPeriod) {
  return ROWS[listing](context, period).selectAll().orderBy('vat').orderBy('date').orderBy('id');
}

export function listingSheet(listing: Listing): SheetLayout<VatRow> {
  return {
    title: `${listing}_listing`,
    columns: [
      ['vat', 'vat_rate'],
      ['invoice_series', 'text'],
      ['invoice_no', 'text'],
      ['invoice_date', 'day'],
      [listing === 'sales' ? 'buyer' : 'seller_name', 'text', 'party_name'],
      ['tax_code', 'text'],
      ['taxable', 'money', 'net'],
      ['total_vat', 'money'],
      ...entryColumns('document_kind'),
    ],
  };
}
