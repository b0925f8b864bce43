import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sumBy } from './arithmetic';
import { computeTotals, splitDiscount, VAT_NOT_DECLARED, VAT_NOT_SUBJECT } from './totals';

const line = (quantity, unit_price, vat) => ({ quantity: quantity * 1_000, unit_price, vat });

test('spreads the discount over the lines before taxing each', () => {
  expect(computeTotals([line(3, 33_333, 10), line(1.5, 9_999, 8)], { discount_amount: 1_000 })).toMatchObject(
    {
      lines: [
        { sub_total: 99_999, discount_share: 870, net: 99_129, tax: 9_913 },
        { sub_total: 14_999, discount_share: 130, net: 14_869, tax: 1_190 },
      ],
      sub_total: 114_998,
      total_vat: 11_103,
      total: 125_101,
    },
  );
});

test('rounds tax by line, not on the total', () => {
  expect(computeTotals([line(1, 10_005, 10), line(1, 10_005, 10)]).total_vat).toBe(2_002);
});

test('takes the tax out of prices that include it', () => {
  const totals = computeTotals([line(1, 110_000, 10), line(1, 10_000, 8)], {
    discount_amount: 12_000,
    prices_include_vat: true,
  });
  expect(totals).toMatchObject({
    lines: [
      { net: 90_000, tax: 9_000 },
      { net: 8_333, tax: 667 },
    ],
    total: 108_000,
  });
});

test.each([VAT_NOT_SUBJECT, VAT_NOT_DECLARED, 0])('the rate %i taxes nothing', (vat) => {
  for (const prices_include_vat of [false, true])
    expect(computeTotals([line(2, 5_000, vat)], { prices_include_vat })).toMatchObject({
      total_vat: 0,
      total: 10_000,
    });
});

test('the total follows from the other amounts, whichever way VAT is stated', () => {
  const anyLine = fc.record({
    quantity: fc.integer({ min: 1, max: 5_000_000 }),
    unit_price: fc.nat(50_000_000),
    vat: fc.integer({ min: -2, max: 100 }),
  });
  fc.assert(
    fc.property(
      fc.array(anyLine, { minLength: 1 }),
      fc.nat(),
      fc.boolean(),
      (lines, any, prices_include_vat) => {
        const discount_amount = any % (computeTotals(lines).sub_total + 1);
        const totals = computeTotals(lines, { discount_amount, prices_include_vat });
        expect(totals.total).toBe(
          totals.sub_total - discount_amount + (prices_include_vat ? 0 : totals.total_vat),
        );
        expect(sumBy(totals.lines, (priced) => priced.discount_share)).toBe(discount_amount);
        expect(totals.lines.filter(({ net, tax }) => net < 0 || tax < 0)).toEqual([]);
      },
    ),
    { seed: 3 },
  );
});

test.each([
  [1_000, { former: 30_000, kept: 10_000, rest: 20_000 }, { kept: 333, rest: 667 }],
  [10, { former: 10, kept: 4, rest: 5 }, { kept: 4, rest: 5 }],
  [0, { former: 0, kept: 0, rest: 0 }, { kept: 0, rest: 0 }],
])('a discount of %i on a part delivery of %j splits as %j', (discount, subTotals, expected) => {
  expect(splitDiscount(discount, subTotals)).toEqual(expected);
});
