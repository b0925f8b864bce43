/** An offline sale that departed from the rules is `to_review`, and one that could not post is `held`. */
export const LISTED_STATUSES = ['held', 'to_review', 'reviewed', 'dismissed'] as const;
export type SaleStatus = 'posted' | (typeof LISTED_STATUSES)[number];

/** The rules that an offline sale may depart from. */
export const DEPARTURES = [
  'price',
  'discount',
  'floor',
  'limit',
  'status',
  'stock',
  'date',
  'seller',
] as const;
export type Departure = (typeof DEPARTURES)[number];

export const MAX_PAYMENTS = 10;
