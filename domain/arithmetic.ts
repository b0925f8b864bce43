/** `a × b / divisor` to the nearest whole, a half away from zero. Exact, since it runs on BigInt. */
export function scale(a: number, b: number, divisor: number): number {
  const numerator = BigInt(a) * BigInt(b) * BigInt(Math.sign(divisor));
  const denominator = BigInt(Math.abs(divisor));
  const half = numerator < 0n ? -denominator : denominator;
  return Number((2n * numerator + half) / (2n * denominator));
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function sumBy<Item>(items: readonly Item[], valueOf: (item: Item) => number): number {
  return sum(items.map(valueOf));
}

/** Unlike `-value`, never gives −0. */
export function negate(value: number): number {
  return 0 - value;
}

/** Splits `amount` by weight: floors first, then one each to the largest remainders, ties to the earlier. */
export function allocate(amount: number, weights: readonly number[]): number[] {
  const whole = BigInt(sum(weights));
  if (amount === 0 || whole === 0n) return weights.map(() => 0);

  const parts = weights.map((weight) => {
    const exact = BigInt(amount) * BigInt(weight);
    return { share: Number(exact / whole), remainder: exact % whole };
  });
  const leftOver = amount - sumBy(parts, (part) => part.share);
  const byRemainder = parts.toSorted((a, b) => Number(b.remainder - a.remainder));
  for (const part of byRemainder.slice(0, leftOver)) part.share += 1;
  return parts.map((part) => part.share);
}
