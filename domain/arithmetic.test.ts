import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allocate, negate, scale, sum } from './arithmetic';

const money = fc.integer({ min: 0, max: 9_999_999_999_999 });

test.each([
  [1, 1, 2, 1],
  [-1, 1, 2, -1],
  [5, 1, 2, 3],
  [5, 1, -2, -3],
  [1, 1, 3, 0],
  [-1, 1, 3, 0],
  [2, 1, 3, 1],
])('%i × %i / %i rounds to %i, a half away from zero', (a, b, divisor, expected) => {
  expect(scale(a, b, divisor)).toBe(expected);
});

test('scaling is within a half of the truth, even where floats lose digits', () => {
  fc.assert(
    fc.property(money, money, money, (a, part, rest) => {
      const whole = BigInt(part + rest + 1);
      const error = 2n * (BigInt(scale(a, part, Number(whole))) * whole - BigInt(a) * BigInt(part));
      expect(-whole < error && error <= whole).toBe(true);
    }),
    { seed: 1 },
  );
});

test('negating zero gives plain zero', () => {
  expect([negate(0), negate(5)]).toEqual([0, -5]);
});

test.each([
  [1_000, [99_999, 14_999], [870, 130]],
  [1, [5, 5, 5], [1, 0, 0]],
  [2, [5, 5, 5], [1, 1, 0]],
  [2, [1, 3, 3], [0, 1, 1]],
  [7, [0, 7], [0, 7]],
  [0, [0, 0], [0, 0]],
])('%i over %j is %j', (amount, weights, shares) => {
  expect(allocate(amount, weights)).toEqual(shares);
});

test('shares add up to the amount, and each is its floor or one more', () => {
  fc.assert(
    fc.property(fc.array(money, { minLength: 1 }), money, (weights, any) => {
      fc.pre(sum(weights) > 0);
      const amount = any % (sum(weights) + 1);
      const shares = allocate(amount, weights);
      expect(sum(shares)).toBe(amount);
      for (const [index, weight] of weights.entries()) {
        const floor = Number((BigInt(amount) * BigInt(weight)) / BigInt(sum(weights)));
        expect([floor, floor + 1]).toContain(shares[index]);
        expect(shares[index]).toBeLessThanOrEqual(weight);
      }
    }),
    { seed: 2 },
  );
});
