import { scale, sumBy } from '../../../domain/arithmetic';
import { LIMITS } from '../../../domain/limits';
import type { Dong } from '../../../domain/money';
import type { PriceSource } from '../../../domain/price-rules';
import { amountOf, toMilli } from '../../../domain/quantity';
import { computeTotals, type Pricing, type Stated, type Totals } from '../../../domain/totals';
import { checkQuantity, isQuantity } from '../lines/line';
import type { Line, LineProblems } from '../lineTypes';

export interface PricedLine extends Line, Partial<Stated> {
  unit_price: Dong | null;
  /** What the discount percent is measured from: the API's `default_price`, not the market price. */
  reference_price: Dong;
  vat: number;
  /** The rate that the line came with. While `vat` equals it, the user has chosen none. */
  given_vat?: number;
  /** The server holds this line, and has kept its rate up to date. */
  is_saved?: boolean;
  is_gift?: boolean;
  /** On an order. Any but `typed` leaves the price to the rules. */
  price_source?: PriceSource;
  /** On a gift that a promotion gave. */
  promotion_id?: number | null;
}

/** A price that was once paid, for a unit of `factor` base units. */
export interface PastPrice {
  price: Dong;
  factor: number;
}

export function isPrice(price: number | null): price is Dong {
  return price !== null && price >= 0 && price < LIMITS.money;
}

export function checkPricedLine(line: PricedLine): LineProblems {
  return { ...checkQuantity(line), ...(!isPrice(line.unit_price) && { unit_price: 'lines.bad_price' }) };
}

/** The same price, for a unit of another size. */
export function priceFor({ price, factor }: PastPrice, wantedFactor: number): Dong {
  return scale(price, toMilli(wantedFactor), toMilli(factor));
}

/** Null while the line's quantity or price cannot be read. */
export function subTotalOf({ quantity, unit_price, stated_amount }: PricedLine): Dong | null {
  return isQuantity(quantity) && isPrice(unit_price)
    ? (stated_amount ?? amountOf(toMilli(quantity), unit_price))
    : null;
}

export function sumOfLines(lines: readonly PricedLine[]): Dong {
  return sumBy(lines, (line) => subTotalOf(line) ?? 0);
}

/** The totals of what is typed so far. What cannot be read, or would be refused, counts for nothing. */
export function totalsOf(lines: readonly PricedLine[], pricing: Pricing = {}): Totals<object> {
  const readable = lines.flatMap(({ quantity, unit_price, vat, stated_amount, stated_tax }) =>
    isQuantity(quantity) && isPrice(unit_price)
      ? [{ quantity: toMilli(quantity), unit_price, vat, stated_amount, stated_tax }]
      : [],
  );
  const { discount_amount: discount = 0 } = pricing;
  const isAllowed = discount > 0 && discount <= sumOfLines(lines);
  return computeTotals(readable, { ...pricing, discount_amount: isAllowed ? discount : 0 });
}
