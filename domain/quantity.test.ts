import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  amountOf,
  fromMilli,
  hasThreeDecimalsAtMost,
  multiplyQuantity,
  parseQuantity,
  splitIntoUnits,
  toMilli,
} from './quantity';

test('every allowed quantity survives the trip through a JSON number', () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 1e12 }), (milli) => {
      const sent = JSON.parse(JSON.stringify(fromMilli(milli)));
      return hasThreeDecimalsAtMost(sent) && toMilli(sent) === milli;
    }),
    { seed: 5, numRuns: 1_000 },
  );
});

test.each([0.0001, 1.0005, 1e-7])('%d has too many decimals', (quantity) => {
  expect(hasThreeDecimalsAtMost(quantity)).toBe(false);
});

test('products round a half up, where floats would round it down', () => {
  expect(amountOf(toMilli(1.005), 100)).toBe(101);
  expect(multiplyQuantity(toMilli(0.005), toMilli(0.5))).toBe(3);
});

test('reads a decimal point or comma, and nothing else', () => {
  expect(['1.5', '1,5', ' 2 ', ',25'].map(parseQuantity)).toEqual([1.5, 1.5, 2, 0.25]);
  expect(['', '-1', '1.2345', '1.2.3', '1e3'].map(parseQuantity)).toEqual([null, null, null, null, null]);
});

test.each([
  [126, '5 Thùng, 1 Lốc'],
  [25.5, '1 Thùng, 1.5 Lon'],
  [0, '0 Lon'],
])('%d cans are %s', (cans, expected) => {
  const units = [
    { name: 'Lốc', factor: 6_000 },
    { name: 'Thùng', factor: 24_000 },
    { name: 'Ly', factor: 500 },
  ];
  const parts = splitIntoUnits(toMilli(cans), 'Lon', units);
  expect(parts.map(({ quantity, unit }) => `${fromMilli(quantity)} ${unit}`).join(', ')).toBe(expected);
});
