import { fromMilli, multiplyQuantity, ONE, toMilli, type Milli } from '../../../domain/quantity';
import type { Line } from '../documents/lines/types';

type Asked = Pick<Line, 'product_id' | 'factor'> & { quantity: number };

/** How much of each line the stock covers, earlier lines first. A product not in `stock` has no limit. */
export function deliverable(lines: readonly Asked[], stock: ReadonlyMap<number, Milli | null>): number[] {
  const left = new Map(stock);
  return lines.map(({ product_id, quantity, factor }) => {
    const there = left.get(product_id) ?? null;
    if (there === null) return quantity;
    // Who orders whole cartons is not sent part of one.
    const step = Number.isInteger(quantity) ? ONE : 1;
    const covered = Math.min(toMilli(quantity), Math.floor((there * ONE) / toMilli(factor) / step) * step);
    left.set(product_id, there - multiplyQuantity(covered, toMilli(factor)));
    return fromMilli(covered);
  });
}
