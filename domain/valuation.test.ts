import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from './arithmetic';
import { layOver } from './settlement';
import { averageValue, costBasis, coverOf, movedValue, returnedPart } from './valuation';

const value = fc.integer({ min: 0, max: 1e12 });
const pieces = fc.array(fc.integer({ min: 1, max: 1e7 }), { minLength: 1 });

test('selling out in any pieces takes exactly the whole value', () => {
  fc.assert(
    fc.property(value, pieces, (worth, quantities) => {
      const stock = { quantity: sum(quantities), value: worth };
      for (const quantity of quantities) {
        stock.value -= averageValue(stock, quantity);
        stock.quantity -= quantity;
        expect(stock.value).toBeGreaterThanOrEqual(0);
      }
      expect(stock.value).toBe(0);
    }),
    { seed: 6 },
  );
});

test('returning everything in any pieces gives back exactly everything', () => {
  fc.assert(
    fc.property(value, pieces, (original, quantities) => {
      const parts = quantities.map((returnedNow, index) =>
        returnedPart(original, {
          sold: sum(quantities),
          returnedBefore: sum(quantities.slice(0, index)),
          returnedNow,
        }),
      );
      expect(sum(parts)).toBe(original);
      expect(Math.min(...parts)).toBeGreaterThanOrEqual(0);
    }),
    { seed: 7 },
  );
});

test('a surplus goes by the stock, else by the last stock, else by the cost price', () => {
  const [stock, empty] = [
    { quantity: 3_000, value: 10_000 },
    { quantity: 0, value: 0 },
  ];
  const last = { quantity: 2_000, value: 7_000 };
  expect(costBasis(stock, last, 99)).toEqual(stock);
  expect(costBasis(empty, last, 99)).toEqual(last);
  expect(costBasis(empty, { ...last, value: 0 }, 99)).toEqual({ quantity: 1_000, value: 99 });
  expect(costBasis(empty, undefined, 0)).toBeUndefined();
});

test('undoing a receipt takes its value, no more than is there, and all of it at the end', () => {
  const stock = { quantity: 10_000, value: 500 };
  expect(movedValue(stock, { quantity: -4_000, value: -300 })).toBe(-300);
  expect(movedValue(stock, { quantity: -4_000, value: -900 })).toBe(-500);
  expect(movedValue(stock, { quantity: -10_000, value: -300 })).toBe(-500);
});

test('after its cover, an arrival enters a negative stock at its whole value', () => {
  const quantity = fc.integer({ min: 1, max: 9 });
  fc.assert(
    fc.property(quantity, value, quantity, value, (short, estimate, arriving, worth) => {
      const [stock, arrival] = [
        { quantity: -short, value: -estimate },
        { quantity: arriving, value: worth },
      ];
      const covered = { ...stock, value: stock.value - coverOf(stock, arrival) };
      expect(movedValue(covered, arrival)).toBe(worth);
    }),
    { seed: 8 },
  );
});

test('a balance fills each debit in turn, and an advance fills none', () => {
  expect(layOver(100, [70, 0, 50, 20])).toEqual([70, 0, 30, 0]);
  expect(layOver(-5, [70])).toEqual([0]);
});
