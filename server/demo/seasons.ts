import type { Day } from '../../domain/dates';

// The weeks before Tết and the hot months sell most; the rains sell least.
const BY_MONTH = [1.55, 0.85, 0.85, 1.1, 1.25, 1.2, 1.05, 0.9, 0.8, 0.8, 0.95, 1.3];

/** How busy a day is, where 1 is usual. */
export function demandOn(day: Day): number {
  return BY_MONTH[Number(day.slice(5, 7)) - 1] ?? 1;
}
