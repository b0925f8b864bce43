import { type Day, dayOf, formatInstant } from './dates';

export const SHIFT_STATUSES = ['open', 'closed'] as const;

/** The voucher category of what a drawer was over or short by. */
export const SHIFT_DIFFERENCE_CATEGORY = 'Thừa thiếu tiền cuối ca';

/** A shift that has been open for longer was probably forgotten. */
export const LONG_SHIFT_MS = 16 * 3_600_000;

/** The hour and minute, with the date too unless it is `day`. */
export function timeAsOf(day: Day, instant: string): string {
  return formatInstant(instant).slice(dayOf(instant) === day ? -5 : 0);
}
