import { expect, test } from 'vitest';
import { nextLineOffer, nextOrderOffer } from './next-offers';
import { priceByRules } from './order-pricing';

const rules = {
  includes_vat: false,
  list: { id: 1, name: 'Cấp 1', percent_off: null },
  promotions: [
    { id: 1, kind: 'percent', min_quantity: 8_000, percent: 10_000 },
    { id: 2, kind: 'gift', per_quantity: 10_000, gift_quantity: 1_000 },
    { id: 3, kind: 'order', min_amount: 20_000, amount: 2_000, includes_vat: false },
    { id: 4, kind: 'order', min_amount: 30_000, amount: 1_000, includes_vat: false },
    { id: 5, kind: 'order', min_amount: 55_000, amount: 5_500, includes_vat: true },
  ],
  products: new Map([
    [1, { vat: 10, promotion_ids: [1, 2], rows: [{ unit: null, min_quantity: 5_000, price: 9_000 }] }],
  ]),
};

function orderOf(cans, typed_price = null) {
  const line = { product_id: 1, unit: 'Lon', factor: 1_000, list_price: 10_000, assigned_price: null };
  return priceByRules(rules, [{ ...line, quantity: cans * 1_000, typed_price }]);
}

test.each([
  [2, null, { kind: 'price', price: 9_000, missing: 3_000 }],
  [5, null, { kind: 'percent', missing: 3_000 }],
  [18, null, { kind: 'gift', missing: 2_000 }],
  [2, 9_500, { kind: 'gift', missing: 8_000 }],
])('%s cans typed at %s are nearest to %o', (cans, typed, offer) => {
  const order = orderOf(cans, typed);
  expect(nextLineOffer(rules, order, order.lines[0])).toMatchObject(offer);
});

test("an order's next discount is a larger one, and what it lacks is in its own prices", () => {
  expect(nextOrderOffer(rules, orderOf(1))).toMatchObject({ id: 3, missing: 10_000 });
  expect(nextOrderOffer(rules, orderOf(2))).toMatchObject({ id: 5, missing: 30_000 });
  expect(nextOrderOffer(rules, orderOf(7))).toBeUndefined();
});
