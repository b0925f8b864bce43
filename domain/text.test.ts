import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hasWrongCheckDigit, isTaxCode } from './tax-code';
import { cleanText, codeFromName, matchesSearch, sortKey, uniqueKey } from './text';

const NAME = 'Nước ngọt Đảnh Thạnh';

test.each(['nước', 'nuoc', 'danh thanh', 'THẠNH  Nước', 'đảnh'.normalize('NFD'), ''])(
  '%j finds the name',
  (query) => {
    expect(matchesSearch(NAME, query)).toBe(true);
  },
);

test('every word must occur', () => {
  expect(matchesSearch(NAME, 'nuoc suoi')).toBe(false);
});

test('stored text is trimmed, composed and free of what a database cannot hold', () => {
  expect(cleanText(` ${NAME.normalize('NFD')}\0\ud800 `)).toBe(`${NAME}\ufffd`);
});

test('uniqueness ignores case but not diacritics', () => {
  expect(uniqueKey('BÀN')).toBe(uniqueKey('bàn'.normalize('NFD')));
  expect(uniqueKey('bàn')).not.toBe(uniqueKey('bán'));
});

test('sort keys give the order of a Vietnamese dictionary', () => {
  const sorted = [
    'An',
    'an toàn',
    'Anh',
    'ăn',
    'Ân',
    'ba',
    'bà',
    'bả',
    'bã',
    'bá',
    'bạ',
    'ban',
    'Dưa',
    'Đa',
    'em',
    'Êm',
    'ô',
    'ơ',
    'út',
    'ưa',
  ];
  fc.assert(
    fc.property(fc.shuffledSubarray(sorted, { minLength: sorted.length }), (words) => {
      expect(words.toSorted((a, b) => (sortKey(a) < sortKey(b) ? -1 : 1))).toEqual(sorted);
    }),
    { seed: 9, numRuns: 10 },
  );
});

test("an agent's code is its folded name in capitals", () => {
  expect(codeFromName(' Đại lý  Tư Thắng ')).toBe('DAILYTUTHANG');
});

test('a tax code has 10, 12 or 13 digits, and a wrong check digit is told apart', () => {
  expect(['1809990017', '1809990017-001', '1809990017001', '092000000001'].every(isTaxCode)).toBe(true);
  expect(['180999001', '18099900170', '1809990017-000', '180999001x'].filter(isTaxCode)).toEqual([]);
  expect(['0100000010', '0100000011', '092000000001'].map(hasWrongCheckDigit)).toEqual([false, true, false]);
});
