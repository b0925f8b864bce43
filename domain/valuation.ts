import { scale } from './arithmetic';
import type { Dong } from './money';
import { amountOf, type Milli } from './quantity';

/** What a store holds of one product. */
export interface Stock {
  quantity: Milli;
  value: Dong;
}

/** The moving average: the last unit takes the last đồng. */
export function averageValue(stock: Stock, quantity: Milli): Dong {
  return scale(stock.value, quantity, stock.quantity);
}

/** Goods found, or returned with no sale behind them. */
export function surplusValue(stock: Stock, quantity: Milli, costPrice: Dong): Dong {
  return stock.quantity > 0 ? averageValue(stock, quantity) : amountOf(quantity, costPrice);
}

/** Undoing an inbound movement takes its own value, but no more than is there, and all of it at the end. */
export function withdrawnValue(stock: Stock, original: Stock): Dong {
  return original.quantity === stock.quantity ? stock.value : Math.min(original.value, stock.value);
}

export interface ReturnProgress {
  sold: Milli;
  returnedBefore: Milli;
  returnedNow: Milli;
}

/** A return's part of a sold figure. The parts of a line add up to exactly the figure. */
export function returnedPart(
  original: number,
  { sold, returnedBefore, returnedNow }: ReturnProgress,
): number {
  return scale(original, returnedBefore + returnedNow, sold) - scale(original, returnedBefore, sold);
}
