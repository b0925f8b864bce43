import { negate, scale } from './arithmetic';
import type { Dong } from './money';
import { type Milli, ONE } from './quantity';

/** What a store holds of one product. Both are below 0 where the counter has sold more than the books had. */
export interface Stock {
  quantity: Milli;
  value: Dong;
}

/** The moving average: the last unit takes the last đồng. */
export function averageValue(stock: Stock, quantity: Milli): Dong {
  return scale(stock.value, quantity, stock.quantity);
}

/** Goods that were sold short at no cost say nothing of what they are worth. */
export function hasAverage({ quantity, value }: Stock): boolean {
  return quantity > 0 || value < 0;
}

/**
 * What goods found, or returned with no sale behind them, take their average from: the stock, or else the
 * stock just before it last came to 0, or else the cost price. Undefined if none of these has a value.
 */
export function costBasis(stock: Stock, last: Stock | undefined, costPrice: Dong): Stock | undefined {
  if (hasAverage(stock)) return stock;
  return [last, { quantity: ONE, value: costPrice }].find((basis) => basis !== undefined && basis.value > 0);
}

/** The true cost of the goods sold short that an arrival covers, less what they were estimated at. */
export function coverOf(stock: Stock, arrival: Stock): Dong {
  const covered = Math.min(arrival.quantity, -stock.quantity);
  if (covered <= 0) return 0;
  return averageValue(arrival, covered) - averageValue(stock, covered);
}

/**
 * What a signed move does to a stock's value. An empty stock is worth 0, no value has the opposite sign of its
 * quantity, and a value without a quantity needs goods to rest on.
 */
export function movedValue(stock: Stock, move: Stock): Dong {
  const [left, all] = [stock.quantity + move.quantity, negate(stock.value)];
  if (left === 0) return all;
  if (left > 0) return Math.max(move.value, all);
  return move.quantity === 0 ? 0 : Math.min(move.value, all);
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
