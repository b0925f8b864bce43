import type { Schemas } from '../../../providers/apiTypes';

export type Account = Schemas['BankReconciliation'];
export type Line = Schemas['BankLine'];
export type Match = Schemas['BankLineMatch'];

/** What a line can be booked to, each with its key. They are the fields of a match. */
export const TARGET_KEYS = {
  agency_id: 'A',
  order_id: 'O',
  supplier_id: 'S',
  category: 'C',
  voucher_id: 'V',
  other_fund_id: 'M',
} as const;
export type TargetKind = keyof typeof TARGET_KEYS;
export const TARGET_KINDS = Object.keys(TARGET_KEYS) as TargetKind[];

/** An id, or a category's name. */
export type Target = number | string;

/** On such a day a line can still be linked to a voucher, or ignored. */
export function mayPost({ reason }: Line): boolean {
  return reason !== 'in_locked_period' && reason !== 'dated_in_future';
}
