export const LINE_STATUSES = ['open', 'matched', 'ignored'] as const;
export type LineStatus = (typeof LINE_STATUSES)[number];

/** Why a bank line was not booked by itself. */
export const OPEN_REASONS = [
  'in_locked_period',
  'dated_in_future',
  'several_codes',
  'code_of_other_store',
  'booked_in_other_store',
  'order_is_draft',
  'order_is_cancelled',
  'sale_is_paid',
  'may_be_typed',
  'code_is_waiting',
  'code_on_money_out',
  'reopened',
] as const;
export type OpenReason = (typeof OPEN_REASONS)[number];

/** What speaks for a suggested match, with how much. */
export const CLUE_WEIGHTS = {
  same_voucher: 20,
  code_in_note: 8,
  number_in_note: 6,
  known_payer: 5,
  name_in_note: 3,
  same_note: 3,
  amount_owed: 2,
} as const;
export type Clue = keyof typeof CLUE_WEIGHTS;
export const CLUES = Object.keys(CLUE_WEIGHTS) as [Clue, ...Clue[]];

/** A voucher this many days from a line may be the same transfer, typed by hand. */
export const LINK_DAYS = 3;
export const MAX_PARTS = 50;
