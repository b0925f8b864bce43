// The rules of docs/books.md, written again without `domain/` so that a slip there cannot hide here.

/** `a × b / c` for numbers that are not negative, a half rounded up. */
export function ratio(a: number, b: number, c: number): number {
  const [product, divisor] = [BigInt(a) * BigInt(b), BigInt(c)];
  return Number(product / divisor) + (2n * (product % divisor) >= divisor ? 1 : 0);
}

export function total<Item>(items: Item[], amountOf: (item: Item, index: number) => number): number {
  return items.reduce((sum, item, index) => sum + amountOf(item, index), 0);
}

export interface Priced {
  /** In thousandths. */
  quantity: number;
  price: number;
  vat: number;
}

export const subTotalOf = ({ quantity, price }: Priced) => ratio(quantity, price, 1_000);

export function sharesOf(discount: number, subTotals: number[]): number[] {
  if (discount === 0) return subTotals.map(() => 0);
  const whole = BigInt(total(subTotals, (amount) => amount));
  const exact = subTotals.map((amount) => BigInt(amount) * BigInt(discount));
  const shares = exact.map((amount) => Number(amount / whole));
  const remainders = exact.map((amount) => Number(amount % whole));
  while (total(shares, (share) => share) < discount) {
    const largest = remainders.indexOf(Math.max(...remainders));
    shares[largest] += 1;
    remainders[largest] = -1;
  }
  return shares;
}

export function amountsOf(lines: Priced[], discount = 0, includesVat = false) {
  const shares = sharesOf(discount, lines.map(subTotalOf));
  return lines.map((line, index) => {
    const amount = subTotalOf(line) - shares[index];
    const rate = Math.max(line.vat, 0);
    const tax = ratio(amount, rate, includesVat ? 100 + rate : 100);
    return { net: includesVat ? amount - tax : amount, tax };
  });
}
