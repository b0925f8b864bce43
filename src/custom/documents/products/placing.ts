import { unitNamed } from '../lines/line';
import type { Line, LineLayout, Product } from '../lines/types';
import type { Lines } from '../lines/useLines';
import type { ProductSource } from './source';

export interface Placing<L, P> {
  lineFor: (product: P, unit: string) => L | undefined;
  quantityOf: (product: P, unit: string) => number | null;
  /** Sets the quantity of a product in a unit, on a new line if it has none. */
  put: (product: P, unit: string, quantity: number | null) => L;
}

/** Which line a product goes on. A marked line, such as a gift, is never added to. */
export function placingOf<L extends Line, P extends Product>(
  lines: Lines<L>,
  { tally, lineOf }: ProductSource<L, P>,
  { badgeOf }: Pick<LineLayout<L, P>, 'badgeOf'>,
): Placing<L, P> {
  const lineFor = (product: P, unit: string): L | undefined =>
    lines
      .latest()
      .findLast(
        (line) => line.product_id === product.id && (tally || line.unit === unit) && !badgeOf?.(line),
      );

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
  };
}
