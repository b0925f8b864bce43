import { STOCK_STATUS } from '../../domain/documents';
import { formatMoney } from '../../domain/money';
import { ROUNDINGS } from '../../domain/price-changes';
import { RULE_STATES } from '../../domain/price-rules';
import { VAT_NOT_DECLARED, VAT_NOT_SUBJECT } from '../../domain/totals';
import type { Choice } from './inputs/types';
import type { Tone } from './StatusChip';

/** Each value, worded by `<texts>.<value>`. Those with a tone show as chips. */
export function choicesOf<Value extends string>(
  texts: string,
  values: readonly Value[],
  tones?: Record<Value, Tone>,
): (Choice & { value: Value })[] {
  return values.map((value) => ({ value, label: `${texts}.${value}`, tone: tones?.[value] }));
}

export const YES_OR_NO: Choice[] = [
  { value: 1, label: 'fields.yes' },
  { value: 0, label: 'fields.no' },
];

export const ACTIVE_CHOICES: Choice[] = [
  { value: 1, label: 'choices.active', tone: 'success' },
  { value: 0, label: 'fields.inactive', tone: 'secondary' },
];

export const DOCUMENT_STATUS_CHOICES: Choice[] = [
  { value: 'draft', label: 'fields.draft', tone: 'warning' },
  { value: 'approved', label: 'fields.approved', tone: 'success' },
  { value: 'cancelled', label: 'fields.cancelled', tone: 'secondary' },
];

/** Of a kind that is approved as it is made. */
export const POSTED_STATUS_CHOICES = DOCUMENT_STATUS_CHOICES.filter(({ value }) => value !== 'draft');

export const STOCK_STATUS_CHOICES: Choice[] = [
  { value: STOCK_STATUS.belowMinimum, label: 'fields.below_minimum', tone: 'warning' },
  { value: STOCK_STATUS.aboveMaximum, label: 'choices.above_maximum', tone: 'info' },
  { value: STOCK_STATUS.inStock, label: 'choices.in_stock', tone: 'success' },
  { value: STOCK_STATUS.outOfStock, label: 'fields.out_of_stock', tone: 'error' },
  { value: STOCK_STATUS.belowZero, label: 'fields.below_zero', tone: 'error' },
];

export const PAYMENT_METHOD_CHOICES: Choice[] = [
  { value: 'cash', label: 'fields.cash' },
  { value: 'banking', label: 'fields.banking' },
];

export const VAT_CHOICES: Choice[] = [
  ...[0, 5, 8, 10].map((rate) => ({ value: rate, label: `${rate}%` })),
  { value: VAT_NOT_SUBJECT, label: 'fields.vat_not_subject' },
  { value: VAT_NOT_DECLARED, label: 'choices.vat_not_declared' },
];

/** A locale key, or the rate itself where it is none of the usual ones. */
export function vatLabel(rate: number): string {
  return VAT_CHOICES.find(({ value }) => value === rate)?.label ?? `${rate}%`;
}

export const STORE_KIND_CHOICES: Choice[] = [
  { value: 1, label: 'fields.company' },
  { value: 0, label: 'fields.household' },
];

export const BUSINESS_KIND_CHOICES: Choice[] = [
  { value: 'shop', label: 'fields.shop' },
  { value: 'distributor', label: 'fields.distributor' },
];

export const ROUNDING_CHOICES: Choice[] = ROUNDINGS.map((step) => ({
  value: step,
  label: step === 1 ? 'resources.price_changes.no_rounding' : formatMoney(step),
}));

export const RULE_STATE_CHOICES = choicesOf('fields', RULE_STATES, {
  running: 'success',
  upcoming: 'info',
  ended: 'secondary',
  paused: 'warning',
});
