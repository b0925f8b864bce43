import { scale } from './arithmetic';

/** A whole number of đồng. */
export type Dong = number;

const GROUPED = new Intl.NumberFormat('en-US', { maximumFractionDigits: 0, signDisplay: 'negative' });

export function formatMoney(amount: Dong): string {
  return GROUPED.format(amount);
}

/** Reads `1500000`, `1,500,000`, `1.500.000` or `1 500 000 đ`. Null for anything else, such as `10.5`. */
export function parseMoney(text: string): Dong | null {
  const digits = text.trim().replace(/\s*(vnđ|vnd|đ|₫)$/i, '');
  if (!/^-?(\d+|\d{1,3}([.,\s])\d{3}(\2\d{3})*)$/.test(digits)) return null;
  const amount = Number(digits.replace(/[.,\s]/g, ''));
  return Number.isSafeInteger(amount) ? amount + 0 : null;
}

/** How far `price` is below `reference`, in percent with two decimals, never below 0. */
export function discountPercent(reference: Dong, price: Dong): number {
  return reference > price && reference > 0 ? scale(reference - price, 10_000, reference) / 100 : 0;
}

/** The price that a typed percent (two decimals at most) stands for. A negative percent raises it. */
export function priceAtDiscount(reference: Dong, percent: number): Dong {
  return scale(reference, 10_000 - Math.round(percent * 100), 10_000);
}
