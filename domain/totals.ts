import { allocate, scale, sumBy } from './arithmetic';
import type { Dong } from './money';
import { amountOf, type Milli } from './quantity';

export const VAT_NOT_SUBJECT = -2;
export const VAT_NOT_DECLARED = -1;
/** As Vietnamese papers abbreviate the two rates that are no percentage. */
export const VAT_NAMES: Record<number, string> = { [VAT_NOT_SUBJECT]: 'KCT', [VAT_NOT_DECLARED]: 'KKKNT' };

/** What a seller's invoice says of a line, whose price need not be whole and whose tax may be rounded by rate. */
export interface Stated {
  stated_amount: Dong | null;
  stated_tax: Dong | null;
}

export interface PricedLine extends Partial<Stated> {
  quantity: Milli;
  unit_price: Dong;
  vat: number;
}

export interface LineAmounts {
  sub_total: Dong;
  /** The line's share of the document's discount. */
  discount_share: Dong;
  net: Dong;
  tax: Dong;
}

export interface Pricing {
  discount_amount?: Dong;
  prices_include_vat?: boolean;
}

export interface Totals<Line> {
  lines: (Line & LineAmounts)[];
  sub_total: Dong;
  discount_amount: Dong;
  total_vat: Dong;
  total: Dong;
}

export function taxOn(net: Dong, vat: number): Dong {
  return vat > 0 ? scale(net, vat, 100) : 0;
}

export function taxWithin(amount: Dong, vat: number): Dong {
  return vat > 0 ? scale(amount, vat, 100 + vat) : 0;
}

export function lineAmount({ quantity, unit_price, stated_amount }: PricedLine): Dong {
  return stated_amount ?? amountOf(quantity, unit_price);
}

/** The one computation of a document's amounts, for the screen and the books alike. Tax is per line. */
export function amountsOfLines(
  lines: readonly PricedLine[],
  { discount_amount = 0, prices_include_vat = false }: Pricing,
): LineAmounts[] {
  const subTotals = lines.map(lineAmount);
  const shares = allocate(discount_amount, subTotals);
  return lines.map((line, index) => {
    const sub_total = subTotals[index] ?? 0;
    const discount_share = shares[index] ?? 0;
    const amount = sub_total - discount_share;
    const statedTax = discount_share === 0 ? line.stated_tax : null;
    const tax = statedTax ?? (prices_include_vat ? taxWithin : taxOn)(amount, line.vat);
    return { sub_total, discount_share, net: prices_include_vat ? amount - tax : amount, tax };
  });
}

export function computeTotals<Line extends PricedLine>(
  lines: readonly Line[],
  pricing: Pricing = {},
): Totals<Line> {
  const priced = amountsOfLines(lines, pricing).map((amounts, index) =>
    Object.assign({}, lines[index], amounts),
  );
  return {
    lines: priced,
    sub_total: sumBy(priced, (line) => line.sub_total),
    discount_amount: pricing.discount_amount ?? 0,
    total_vat: sumBy(priced, (line) => line.tax),
    total: sumBy(priced, (line) => line.net + line.tax),
  };
}

/** Divides an order's discount between what is delivered now and the back-order. */
export function splitDiscount(
  discount: Dong,
  subTotals: { former: Dong; kept: Dong; rest: Dong },
): { kept: Dong; rest: Dong } {
  const kept = subTotals.former === 0 ? 0 : scale(discount, subTotals.kept, subTotals.former);
  return { kept, rest: Math.min(discount - kept, subTotals.rest) };
}

/** What a percent, in thousandths, takes off an order. */
export function discountAt(percent: Milli, subTotal: Dong): Dong {
  return scale(subTotal, percent, 100_000);
}
