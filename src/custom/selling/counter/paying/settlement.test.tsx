import { expect, test } from 'vitest';
import { newBasket } from '../basket/basket';
import { quickAmounts, settle } from './settlement';

const exchange = (cash) => ({ exchange: { code: 'TH1', cash } });

test.for([
  ['cash', null, null, {}, { cash: 87_000, change: 0 }],
  ['cash', 100_000, null, {}, { cash: 87_000, change: 13_000 }],
  ['cash', 50_000, null, { agency_id: 7 }, { credit: 0, problem: 'short' }],
  ['cash', 8_930_000_000_017, null, {}, { problem: 'too_much' }],
  ['cash', NaN, null, {}, { problem: 'unreadable' }],
  ['banking', 5_000, null, {}, { cash: 0, transfer: 87_000 }],
  ['split', 20_000, null, {}, { cash: 20_000, transfer: 67_000 }],
  ['split', null, 80_000, {}, { cash: 7_000, transfer: 80_000 }],
  ['split', 10_000, 80_000, {}, { cash: 7_000, change: 3_000 }],
  ['split', null, 90_000, {}, { problem: 'no_change_on_transfer' }],
  ['credit', 20_000, 30_000, { agency_id: 7 }, { credit: 37_000 }],
  ['credit', null, null, {}, { problem: 'needs_customer' }],
  ['cash', null, null, exchange(30_000), { due: 57_000, cash: 87_000, change: 0 }],
  ['banking', null, null, exchange(30_000), { cash: 30_000, transfer: 57_000 }],
  ['cash', null, null, exchange(100_000), { due: 0, cash: 87_000, change: 13_000 }],
])(
  'settles 87,000 by %s, with %s in cash and %s by transfer, %o',
  ([way, cash, transfer, more, expected]) => {
    const basket = { ...newBasket([]), terms: { way, cash, transfer }, ...more };
    expect(settle(87_000, basket)).toMatchObject({ problem: undefined, ...expected });
  },
);

test('offers the amounts that notes make', () => {
  expect(quickAmounts(87_000)).toEqual([90_000, 100_000, 200_000, 500_000]);
  expect(quickAmounts(1_000_000)).toEqual([]);
});
