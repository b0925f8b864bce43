import { expect, test } from 'vitest';
import { paymentCodeOfBars, receiptBars } from './barcodes';
import { paymentCode } from './payment-codes';
import { inWeightUnit, readScaleCode, USUAL_SCALE_LAYOUT } from './scale-codes';

test('reads the item and its weight, as the layout places them', () => {
  expect(readScaleCode('2000123012506', USUAL_SCALE_LAYOUT)).toEqual({
    codes: ['2000123', '00123', '123'],
    kilograms: 1_250,
  });
  expect(readScaleCode('2000123012506', { item_digits: 4, weight_digits: 4, decimals: 2 })).toEqual({
    codes: ['200012', '0012', '12'],
    kilograms: 12_500,
  });
});

test.for([
  ['a misread digit', '2000123012507'],
  ["a maker's barcode", '4006381333931'],
  ['twelve digits', '200012301250'],
  ['no weight', '2000123000008'],
])('takes %s for no label of a scale', ([, scanned]) => {
  expect(readScaleCode(scanned, USUAL_SCALE_LAYOUT)).toBeNull();
});

test('gives a weight in the unit that the product is weighed in', () => {
  expect(inWeightUnit(1_250, ['Gram', 'KG'])).toEqual({ unit: 'KG', quantity: 1.25 });
  expect(inWeightUnit(1_255, ['Hộp', 'Lạng'])).toEqual({ unit: 'Lạng', quantity: 12.55 });
  expect(inWeightUnit(1_250, ['g'])).toEqual({ unit: 'g', quantity: 1_250 });
  expect(inWeightUnit(1_250, ['Lon', 'Can'])).toBeNull();
});

test("a receipt's bars are twenty digits that give back its payment code", () => {
  for (const id of [1, 77, 9_999_999]) {
    const code = paymentCode('order', { id, created_at: '2026-03-01T02:03:04.567Z' });
    expect(receiptBars(code)).toMatch(/^\d{20}$/);
    expect(paymentCodeOfBars(receiptBars(code))).toBe(code);
  }
  expect(paymentCodeOfBars('9900000012000003')).toBeNull();
});
