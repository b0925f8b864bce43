import type { Dong } from './money';

/** Lays `amount` over capacities in their order, each up to its size, and gives what each received. */
export function layOver(amount: Dong, capacities: readonly Dong[]): Dong[] {
  let left = Math.max(amount, 0);
  return capacities.map((capacity) => {
    const part = Math.min(left, capacity);
    left -= part;
    return part;
  });
}

/** Ageing columns, by the days since a debit's date. */
export const AGE_BANDS = [
  { name: 'age_0_30', from: 0, to: 30 },
  { name: 'age_31_60', from: 31, to: 60 },
  { name: 'age_61_90', from: 61, to: 90 },
  { name: 'age_over_90', from: 91, to: null },
] as const;
