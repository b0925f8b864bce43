import { sql } from 'kysely';
import { formatDay } from '../../../../domain/dates';
import { allOf, type Condition, filterBy } from '../../../db/expressions';
import { FlagField } from '../../../http/fields';
import { type Filters, Keyword } from '../../../http/list';
import type { Fact } from '../../../print/paper';
import type { Document } from '../../../documents';
import { ifAny } from '../../../papers';

/** "17" and "00000017" are one number. */
export function billKey(number: string): string {
  return number
    .toUpperCase()
    .replaceAll(' ', '')
    .replace(/^0+(?=.)/, '');
}

/** A document's bill under the API's names, which are also those of the audit trail. */
export function billOf(document: Document) {
  return {
    invoice_series: document.bill_series,
    invoice_no: document.bill_no,
    invoice_date: document.bill_date,
    seller_name: document.bill_seller,
    seller_tax_code: document.bill_tax_code,
  };
}

/** Of a document `d` with its party `p`. An expense that names no seller was bought from whoever was paid. */
export const BILL_SELLER = sql<string | null>`coalesce(d.bill_seller, p.name,
  (select name from vouchers where document_id = d.id))`;
export const BILL_TAX_CODE = sql<string | null>`replace(coalesce(d.bill_tax_code, p.tax), '-', '')`;

export const BILL_FILTERS = {
  invoice_no: Keyword,
  has_invoice_no: FlagField.optional(),
};

export function matchesBill({ invoice_no, has_invoice_no }: Filters<typeof BILL_FILTERS>): Condition {
  return allOf([
    filterBy('d.bill_key', invoice_no ? billKey(invoice_no) : undefined),
    filterBy(sql`case when d.bill_key is null then 0 else 1 end`, has_invoice_no),
  ]);
}

export const BILL_COLUMNS = [
  ['invoice_series', 'text'],
  ['invoice_no', 'text'],
  ['invoice_date', 'day'],
] as const;

export const SELLER_COLUMNS = [
  ['seller_name', 'text'],
  ['seller_tax_code', 'text'],
] as const;

/** For a paper. */
export function billFacts({ bill_series, bill_no, bill_date, bill_seller, bill_tax_code }: Document): Fact[] {
  const parts = [
    bill_no && `số ${bill_no}`,
    bill_series && `ký hiệu ${bill_series}`,
    bill_date && `ngày ${formatDay(bill_date)}`,
  ];
  return [
    ...ifAny('Theo hoá đơn', parts.filter(Boolean).join(', ')),
    ...ifAny('Người bán', [bill_seller, bill_tax_code && `MST ${bill_tax_code}`].filter(Boolean).join(', ')),
  ];
}
