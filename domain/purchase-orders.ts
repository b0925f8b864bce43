/** How far an approved purchase order has come. It follows from its quantities. */
export const PURCHASE_PROGRESS = ['awaited', 'part_received', 'all_received', 'closed_short'] as const;
export type PurchaseProgress = (typeof PURCHASE_PROGRESS)[number];

/** For a product without a minimum: the days whose sales give its pace. */
export const SALES_DAYS = 30;
/** Days of sales, beyond the supplier's days to deliver, that stand in for a minimum and a maximum. */
export const COVER_DAYS = { minimum: 7, maximum: 14 };
