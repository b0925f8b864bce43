import type { Day } from './dates';

export const INVOICE_KINDS = ['original', 'replacement', 'money_adjustment', 'info_adjustment'] as const;
export type InvoiceKind = (typeof INVOICE_KINDS)[number];

/**
 * `pending` while the provider's answer is unknown. A `refused` invoice has no force and may be issued again: the
 * provider never issued it, or it has a number and the tax authority rejected it.
 */
export const INVOICE_STATUSES = ['pending', 'issued', 'replaced', 'refused'] as const;
export type InvoiceStatus = (typeof INVOICE_STATUSES)[number];

/** Where an invoice is with the tax authority. `other` is an answer that we do not know. */
export const TAX_STATUSES = ['not_sent', 'sent', 'accepted', 'rejected', 'other'] as const;
export type TaxStatus = (typeof TAX_STATUSES)[number];

/** What somebody has yet to deal with: a rejection, or a total at the provider that is not the books'. */
export const INVOICE_PROBLEMS = ['rejected', 'differing'] as const;
export type InvoiceProblem = (typeof INVOICE_PROBLEMS)[number];

export const ORDER_INVOICE_STATUSES = ['none', 'pending', 'issued'] as const;
export type OrderInvoiceStatus = (typeof ORDER_INVOICE_STATUSES)[number];

/** Of a return or a debt adjustment. `due` when its order's invoice has yet to be adjusted for it. */
export const CHANGE_INVOICE_STATUSES = ['none', 'due', 'pending', 'issued'] as const;
export type ChangeInvoiceStatus = (typeof CHANGE_INVOICE_STATUSES)[number];

/** Why a document is not the same in a period's books and in its invoices. */
export const DIFFERENCE_REASONS = [
  'not_invoiced',
  'not_adjusted',
  'other_amount',
  'other_period',
  'cancelled_later',
] as const;
export type DifferenceReason = (typeof DIFFERENCE_REASONS)[number];

/** Why a call to the provider failed, which decides what the user should do next. */
export type InvoiceFailure =
  | 'sign_in'
  | 'no_answer'
  | 'template'
  | 'numbers'
  | 'buyer'
  | 'decimals'
  | 'mail'
  | 'file_not_ready'
  | 'refused';

/** An `xml` comes as the provider's zip. */
export const INVOICE_FORMATS = ['pdf', 'xml'] as const;
export type InvoiceFormat = (typeof INVOICE_FORMATS)[number];

export const INVOICE_LIMITS = {
  reason: 255,
  agreement: 225,
  orders: 50,
  downloads: 100,
  reviews: 1_000,
  archivedFiles: 2_000,
} as const;

/** The one buyer that needs no address. */
export const CONSUMER_NAME = 'Bán cho người tiêu dùng';

const INVOICE_TYPES = ['vat', 'sales'] as const;
export type InvoiceType = (typeof INVOICE_TYPES)[number];

/** The template's first digit: `1/001` is a VAT invoice and `2/001` a sales invoice. */
export function invoiceTypeOf(templateCode: string): InvoiceType | undefined {
  return INVOICE_TYPES[Number(templateCode[0]) - 1];
}

// A series such as C26TAA: C or K, the year, T or M, and two free letters.

/** As people copy it from an invoice, a series may be in lower case or follow the template's digit. */
export function tidySeries(text: string): string {
  return text.toUpperCase().replace(/^\d(?=[CK])/, '');
}

export function isSeries(text: string): boolean {
  return /^[CK]\d\d[A-Z]{3}$/.test(text);
}

export function seriesOn(day: Day, series: string): string {
  return series.charAt(0) + day.slice(2, 4) + series.slice(3);
}

/** An invoice's number is its series and then a count. */
export function seriesOf(invoiceNo: string): string {
  return invoiceNo.slice(0, 6);
}

export function needsTaxAuthorityCode(series: string): boolean {
  return series.startsWith('C');
}

export function isCashRegisterSeries(series: string): boolean {
  return series[3] === 'M';
}

/** The provider writes the year of issue into a series, so its digits do not count. */
export function isSameSeries(a: string, b: string): boolean {
  return a[0] === b[0] && a.slice(3) === b.slice(3);
}
