import { namesLot } from '../../../domain/lots';
import { unitNamed } from '../lines/line';
import type { Line, LineLayout, Product } from '../lineTypes';
import type { Lines } from '../lines/useLines';
import type { ProductSource } from './source';

export interface Placing<L, P> {
  lineFor: (product: P, unit: string) => L | undefined;
  quantityOf: (product: P, unit: string) => number | null;
  /** Sets the quantity of a product in a unit, on a new line if it has none. */
  put: (product: P, unit: string, quantity: number | null) => L;
  /** Turns the product's line in one unit into a line in another, with the same quantity. */
  changeUnit: (product: P, from: string, to: string) => void;
}

/** Which line a product goes on. A marked line, such as a gift, is never added to, nor is a second price. */
export function placingOf<L extends Line, P extends Product>(
  lines: Lines<L>,
  { tally, lineOf }: ProductSource<L, P>,
  { badgeOf, columns }: LineLayout<L, P>,
): Placing<L, P> {
  function lineFor(product: P, unit: string): L | undefined {
    const own = lines
      .latest()
      .filter((line) => line.product_id === product.id && (tally || line.unit === unit) && !badgeOf?.(line));
    // Boxes that are scanned belong to the lot that was begun last.
    return own.some(namesLot) ? own.at(-1) : own[0];
  }

  return {
    lineFor,
    quantityOf(product, unit) {
      const line = lineFor(product, unit);
      if (!line) return null;
      return tally ? tally.read(line, unit) : line.quantity;
    },
    put(product, unit, quantity) {
      const present = lineFor(product, unit);
      const line = present ?? lineOf(product, unitNamed(product, unit));
      const patch = tally ? tally.write(line, unit, quantity) : ({ quantity } as Partial<L>);
      if (present) lines.change(line.key, patch);
      else lines.add({ ...line, ...patch });
      return line;
    },
    changeUnit(product, from, to) {
      const line = lineFor(product, from);
      if (!line) return;
      const unit = unitNamed(product, to);
      const patch = columns.find((column) => column.inUnit)?.inUnit?.(line, product, unit);
      lines.change(line.key, patch ?? { ...lineOf(product, unit), key: line.key, quantity: line.quantity });
    },
  };
}
