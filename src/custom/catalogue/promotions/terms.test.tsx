import { expect, test } from 'vitest';
import { mostGiven, sharedUnits } from './terms';

const product = (id, factor) => ({ id, unit: 'Lon', alt_units: [{ name: 'Thùng', factor }] });

test('a sum is counted in cartons only where all its cartons are alike', () => {
  expect(sharedUnits([product(1, 24), product(2, 24)], String).alt_units).toHaveLength(1);
  expect(sharedUnits([product(1, 24), product(2, 12)], String).alt_units).toEqual([]);
});

test('a gift is measured against the cheapest goods that earn it, and an amount against the least order', () => {
  const gift = {
    kind: 'gift',
    products: [{ id: 1 }, { id: 2 }],
    gift_product: { id: 3 },
    per_quantity: 5,
    gift_quantity: 1,
  };
  expect(mostGiven(gift, ({ id }) => id * 1_000)).toBe(60);
  expect(mostGiven({ kind: 'order', amount: 20_000, min_amount: 200_000 }, Number)).toBe(10);
  expect(mostGiven({ kind: 'order', amount: 20_000, min_amount: null }, Number)).toBe(100);
});
