import fc from 'fast-check';
import { today } from '../../../domain/dates';
import { damagedPng, pngBytes, pngFile } from '../files';
import type { Field } from '../walk/requests';

// prettier-ignore
export const ODD_TEXTS = [
  '', ' ', '\0', 'a\0b', '\ud800', 'a\udfffb', '\u0301', '\u200b', '\u202eabc', '\r\n', '\t', '\x1b\x7f', '\uffff',
  '🍺', 'İß', '倉庫', '%', '_', '\\', '%zz', '\'"`', '<b>&amp;', '{name}', '$&', '=1+1', '-', '.', ',', '-,', '1-', '|', ':',
  'null', 'true', '__proto__', 'constructor', 'toString', '0', '-0', '007', '1e3', '1,5', '1.500', '0x10', 'NaN', '٣',
  '9'.repeat(40), `1-${'9'.repeat(400)}`, '{"0":"name"}', '[]',
];

// prettier-ignore
export const ODD_NUMBERS = [
  0, -1, 0.5, 0.001, 0.0001, 1e-7, 2 ** 15, 2 ** 31 - 1, 2 ** 31, -(2 ** 31) - 1, 2 ** 32, 1e9, 1e9 + 0.001,
  1e13 - 1, 1e13, 2 ** 53 - 1, 2 ** 53, 2 ** 63, 1e21, Number.MAX_VALUE, -Number.MAX_VALUE,
];

const REAL_DAYS = ['1900-01-01', '1969-12-31', '2024-02-29', '2999-12-31'];
// prettier-ignore
export const ODD_DAYS = [
  ...REAL_DAYS, '0000-00-00', '0001-01-01', '9999-12-31', '2023-02-29', '2024-04-31', '2024-13-01', '2024-1-1',
  '31-12-2024', '2024-01-01T00:00:00Z', '+275760-09-13', '2024-01',
];

const oddFile = fc
  .constantFrom(pngBytes(), damagedPng(), pngBytes(0), pngBytes(2 ** 31), pngBytes().subarray(0, 20), '')
  .map((bytes) => pngFile(bytes));

/** Anything at all, whatever the field wants. */
export const oddValue = fc.oneof(
  fc.constantFrom(...ODD_TEXTS, 'x'.repeat(5_000)),
  fc.constantFrom(...ODD_NUMBERS),
  fc.constantFrom(...ODD_DAYS),
  fc.constantFrom(undefined, null, true, false, [], [null], [[]], [1, 1], {}, { id: 1 }, { toString: 1 }),
  fc.jsonValue({ maxDepth: 2, stringUnit: 'binary' }),
);

function edgeNumber({ type, minimum, exclusiveMinimum = 0, maximum = 2 ** 53 - 1 }) {
  const least = minimum ?? exclusiveMinimum + (type === 'integer' ? 1 : 0.001);
  const between = [2, 2 ** 31, 1e9].filter((number) => number < maximum);
  return fc.constantFrom(least, least + 1, ...between, maximum, maximum);
}

function edgeText(maxLength = 255) {
  return fc.oneof(
    fc.constantFrom(...ODD_TEXTS),
    fc.constantFrom('W', 'ệ', '9', 'a ', '\n.', '%', '각').map((unit) => ''.padEnd(maxLength, unit)),
    fc.string({ unit: 'binary', maxLength: Math.floor(maxLength / 2), size: 'max' }),
  );
}

/** Makes a list of the sample's first item. */
export class Repeated {
  constructor(readonly times: number) {}
}

/** What a field's schema just allows. Such a value gets past validation, to the code that may not expect it. */
export function edgeValue({ path, schema }: Field): fc.Arbitrary<unknown> {
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (schema.format === 'binary') return oddFile;
  if (schema.items) return fc.constantFrom(0, 2, 21).map((times) => new Repeated(times));
  if (schema.type === 'integer' || schema.type === 'number') return edgeNumber(schema);
  if (/date|_at$|_until$/i.test(path.at(-1))) return fc.constantFrom(...REAL_DAYS, today());
  return [schema.type].flat().includes('string') ? edgeText(schema.maxLength) : fc.boolean();
}
