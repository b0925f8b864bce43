import { allocate, sum, sumBy } from './arithmetic';
import { groupBy } from './collections';
import type { Dong } from './money';
import type { PricedLine, Stated } from './totals';

interface Terms extends PricedLine {
  product_id: number;
}

const termsOf = ({ product_id, unit_price, vat }: Terms): string => `${product_id} ${unit_price} ${vat}`;

/**
 * The lines of an edited draft, with what a seller's invoice stated for the saved ones. That holds while a product
 * keeps its quantity, price and rate, also when its line is split over lots.
 */
export function keepStated<Line extends Terms>(
  lines: readonly Line[],
  saved: readonly (Terms & Partial<Stated>)[],
): (Line & Partial<Stated>)[] {
  const stated = groupBy(
    saved.filter((line) => line.stated_amount != null),
    termsOf,
  );
  const kept = new Map<Line, Stated>();
  for (const [terms, own] of groupBy(lines, termsOf)) {
    const former = stated.get(terms) ?? [];
    const quantities = own.map((line) => line.quantity);
    if (former.length === 0 || sum(quantities) !== sumBy(former, (line) => line.quantity)) continue;
    const isUnchanged = former.every((line, index) => line.quantity === quantities[index]);
    const figures = (name: keyof Stated): Dong[] => {
      const each = former.map((line) => line[name] ?? 0);
      return isUnchanged ? each : allocate(sum(each), quantities);
    };
    const [amounts, taxes] = [figures('stated_amount'), figures('stated_tax')];
    for (const [index, line] of own.entries())
      kept.set(line, { stated_amount: amounts[index] ?? 0, stated_tax: taxes[index] ?? 0 });
  }
  return lines.map((line) => ({ ...line, ...kept.get(line) }));
}
