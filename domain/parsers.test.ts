import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays, daysBetween, formatDay, isDay } from './dates';
import { parseMoney } from './money';
import { hasThreeDecimalsAtMost, parseQuantity } from './quantity';
import { cleanText, foldText, sortKey } from './text';

const SEEDED = {
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: 2_000 * Number(process.env.FUZZ_TIMES ?? 1),
};

const madeOf = (...pieces: string[]) => fc.string({ unit: fc.constantFrom(...pieces), maxLength: 8 });
const anyText = fc.oneof(
  fc.string({ unit: 'binary' }),
  madeOf('a', 'Đ', 'İ', ' ', '\0', '\u0301', '\u0323', '\ud83c', '\udf7a', '\u2000'),
);
const numberLike = fc.oneof(
  anyText,
  madeOf('0', '1', '25', '500', '999999999', '.', ',', ' ', '-', 'đ', 'e', '٣'),
);
const digitsOf = (text: string) => text.replace(/\D/g, '');

test('money is read as exactly the digits that were typed, or not at all', () => {
  const readsDigits = fc.property(numberLike, (text) => {
    const amount = parseMoney(text);
    return amount === null || BigInt(Math.abs(amount)) === BigInt(digitsOf(text));
  });
  fc.assert(readsDigits, SEEDED);
});

test('a quantity is read with three decimals at most, or not at all', () => {
  const isQuantity = fc.property(numberLike, (text) => {
    const quantity = parseQuantity(text);
    return quantity === null || (quantity >= 0 && hasThreeDecimalsAtMost(quantity));
  });
  fc.assert(isQuantity, SEEDED);
});

test('a day is one that the calendar has, and can be counted from', () => {
  const part = (max: number, digits: number) =>
    fc.nat(max).map((number) => String(number).padStart(digits, '0'));
  const dayLike = fc.tuple(part(3_100, 4), part(13, 2), part(32, 2)).map((parts) => parts.join('-'));
  const agreesWithCalendar = fc.property(fc.noBias(fc.oneof(dayLike, anyText)), (text) => {
    const exists = new Date(text).toJSON() === `${text}T00:00:00.000Z` && text >= '1900' && text < '3000';
    expect(isDay(text)).toBe(exists);
    if (exists)
      expect([daysBetween(text, addDays(text, -400)), formatDay(formatDay(text))]).toEqual([-400, text]);
  });
  fc.assert(agreesWithCalendar, SEEDED);
});

test('any text, once clean, stays as it is, and a database can hold it and its keys', () => {
  const isStorable = fc.property(anyText, (typed) => {
    const text = cleanText(typed);
    const stored = [text, foldText(text), sortKey(text)].join();
    return cleanText(text) === text && stored.isWellFormed() && !stored.includes('\0');
  });
  fc.assert(isStorable, SEEDED);
});
