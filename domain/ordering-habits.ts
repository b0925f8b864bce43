import { sumBy } from './arithmetic';
import { groupBy } from './collections';
import { type Day, daysBetween } from './dates';
import type { Milli } from './quantity';

/** How many of an agent's latest orders show its habits. */
export const HABIT_ORDERS = 6;
/** An agent that has not ordered for this long has no habit any more. */
export const HABIT_DAYS = 180;
const FEWEST_GAPS = 2;

/** The lower of two middle values, so that it is always one that occurred. */
function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) / 2)] ?? 0;
}

/** The usual days between orders, from the different days that had one, newest first. Null with too few to tell. */
export function usualGap(days: readonly Day[]): number | null {
  const gaps = days.slice(1, HABIT_ORDERS).map((day, index) => daysBetween(day, days[index] ?? day));
  return gaps.length < FEWEST_GAPS ? null : median(gaps);
}

interface OrderedLine {
  document_id: number;
  product_id: number;
  factor: Milli;
  quantity: Milli;
}

/**
 * From the lines of some orders, newest first: what is on at least half of the orders, in its median quantity.
 * Each unit of a product counts apart. Where nothing recurs, it is the newest order.
 */
export function usualBasket<Line extends OrderedLine>(lines: readonly Line[]): Line[] {
  const orderCount = groupBy(lines, (line) => line.document_id).size;
  const usual = [...groupBy(lines, (line) => `${line.product_id} ${line.factor}`).values()].flatMap(
    (same) => {
      const orders = [...groupBy(same, (line) => line.document_id).values()];
      const quantity = median(orders.map((own) => sumBy(own, (line) => line.quantity)));
      return same[0] && orders.length * 2 >= orderCount ? [{ ...same[0], quantity }] : [];
    },
  );
  return usual.length > 0 ? usual : lines.filter((line) => line.document_id === lines[0]?.document_id);
}
