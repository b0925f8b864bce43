import type { Span } from './comparison';
import { addDays, addMonths, type Day, firstOfMonth } from './dates';
import { SALES_DAYS } from './purchase-orders';
import type { Milli } from './quantity';

// The days that the page of an agent, a supplier or a product sums up. None reaches further back than a year.

export const RANKING_DAYS = 90;

export function daysUpTo(end: Day, count = SALES_DAYS): Span {
  return { start: addDays(end, 1 - count), end };
}

/** The day's month so far, and the eleven before it. */
export function yearUpTo(end: Day): Span {
  return { start: addMonths(firstOfMonth(end), -11), end };
}

/** The whole days that a stock lasts at the pace of the last 30. Null where nothing sold. */
export function daysOfCover(stock: Milli, recentlySold: Milli): number | null {
  return recentlySold > 0 ? Math.floor((Math.max(stock, 0) * SALES_DAYS) / recentlySold) : null;
}
