import type { Dong } from './money';
import { amountOf, type Milli } from './quantity';

export interface PriceSources {
  /** The product's price for its base unit. */
  price: Dong;
  /** A sales user's own price for the base unit. */
  assignedPrice?: Dong | null;
  factor: Milli;
  /** The chosen unit's own price, where it has one. */
  unitPrice?: Dong | null;
}

/** An order line's price until someone types another. For sales staff it is also the lowest allowed. */
export function defaultPrice({ price, assignedPrice, factor, unitPrice }: PriceSources): Dong {
  if (assignedPrice != null) return amountOf(factor, assignedPrice);
  return unitPrice ?? amountOf(factor, price);
}

/** What a line's discount percent is measured from: the market price, or else the list price. */
export function referencePrice({
  marketPrice,
  ...list
}: Omit<PriceSources, 'assignedPrice'> & { marketPrice: Dong | null }): Dong {
  return marketPrice ? amountOf(list.factor, marketPrice) : defaultPrice(list);
}
