import type { Dong } from './money';
import { type Micro, progressOf, type Sale } from './returns';
import { returnedPart } from './valuation';

export const TRIP_STATUSES = ['trip_open', 'trip_closed'] as const;
export type TripStatus = (typeof TRIP_STATUSES)[number];

export const DELIVERY_STATUSES = ['awaiting_trip', 'on_road', 'delivered'] as const;
export type DeliveryStatus = (typeof DELIVERY_STATUSES)[number];

/** An order that no trip has taken by then counts as fetched from the store. */
export const WAITING_DAYS = 7;
/** How far back a planner may still look for one. */
export const OLDER_DAYS = 60;

/** The most orders that are approved, printed or put on a trip at once. */
export const MAX_ORDERS = 200;

/** What the approver should know of a draft beforehand. */
export const ORDER_WARNINGS = ['short', 'over_limit', 'overdue', 'repriced', 'gift'] as const;

interface Transfers {
  transferred: Dong;
  booked: Dong;
  is_further_transfer?: boolean | number | null;
}

/**
 * How much of a stop's transfer is in the books already. One that differs from what was booked, and that the
 * order still has room for, is a further payment. Of an equal one, only the stop can say so.
 */
export function bookedPart({ transferred, booked, is_further_transfer }: Transfers, owed: Dong): Dong {
  if (is_further_transfer && transferred === booked) return 0;
  return transferred === booked || transferred > owed ? Math.min(booked, transferred) : 0;
}

/** What the return of a refused part of a line will credit. */
export function refusedValue(line: Sale & { net: Dong; tax: Dong }, part: Micro): Dong {
  const progress = progressOf(line, part);
  return returnedPart(line.net, progress) + returnedPart(line.tax, progress);
}
