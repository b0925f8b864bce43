import { allocate, scale, sumBy } from './arithmetic';
import type { Dong } from './money';
import type { Milli } from './quantity';

export const SHARE_BY = ['value', 'quantity'] as const;
export type ShareBy = (typeof SHARE_BY)[number];

/** Each line's share of a charge. Goods that were all free have only their quantities to go by. */
export function shareCharge(
  charge: Dong,
  lines: readonly { net: Dong; base_quantity: Milli }[],
  by: ShareBy,
): Dong[] {
  const isByValue = by === 'value' && sumBy(lines, (line) => line.net) > 0;
  return allocate(
    charge,
    lines.map((line) => (isByValue ? line.net : line.base_quantity)),
  );
}

/** The part of a product's share that belongs to the goods still in stock. */
export function partInStock(share: Dong, onHand: Milli, received: Milli): Dong {
  return scale(share, Math.min(Math.max(onHand, 0), received), received);
}
