import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  bucketsOf,
  changePercent,
  elapsed,
  formatSpan,
  percentOf,
  previousPeriod,
  soFar,
} from './comparison';
import { addDays, daysBetween, today } from './dates';

const span = (text) => ({ start: text.slice(0, 10), end: text.slice(11) });

test.each([
  ['a month so far', '2026-05-01 2026-05-12', '2026-04-01 2026-04-12'],
  ['a day that February lacks', '2026-03-01 2026-03-30', '2026-02-01 2026-02-28'],
  ['a long month', '2028-03-01 2028-03-31', '2028-02-01 2028-02-29'],
  ['a short month', '2026-02-01 2026-02-28', '2026-01-01 2026-01-31'],
  ['January so far', '2027-01-01 2027-01-09', '2026-12-01 2026-12-09'],
  ['a year so far', '2028-01-01 2028-02-29', '2027-01-01 2027-02-28'],
  ['two years', '2025-01-01 2026-06-10', '2023-01-01 2024-06-10'],
  ['a quarter', '2026-07-01 2026-09-30', '2026-04-01 2026-06-30'],
  ['a few days', '2026-05-11 2026-05-13', '2026-05-04 2026-05-06'],
  ['one day', '2026-05-11 2026-05-11', '2026-05-10 2026-05-10'],
  ['any other run', '2026-05-11 2026-05-20', '2026-05-01 2026-05-10'],
])('%s has its like before it', (_, given, previous) => {
  expect(previousPeriod(span(given))).toEqual(span(previous));
});

test.each([
  ['day', '2026-12-31 2026-12-31'],
  ['week', '2026-12-21 2026-12-25'],
  ['month', '2026-12-01 2026-12-01'],
  ['year', '2026-01-01 2026-01-01'],
])('on 1 January, the %s so far', (unit, previous) => {
  expect(previousPeriod(soFar(unit, '2027-01-01'), unit)).toEqual(span(previous));
});

test('any span has a previous one that ends before it, and few buckets that cover it exactly', () => {
  fc.assert(
    fc.property(fc.nat(800), fc.nat(2500), (offset, length) => {
      const start = addDays('2026-01-01', offset);
      const given = { start, end: addDays(start, length) };
      const buckets = bucketsOf(given);
      expect(previousPeriod(given).end < start).toBe(true);
      expect(buckets.length).toBeLessThanOrEqual(62);
      expect(buckets.map((one) => one.start)).toEqual([
        start,
        ...buckets.slice(0, -1).map(({ end }) => addDays(end, 1)),
      ]);
      expect(daysBetween(start, buckets.at(-1).end)).toBe(length);
    }),
    { seed: 25 },
  );
});

test('days to come are not compared', () => {
  expect(elapsed('2020-01-01', '2999-01-01')).toEqual({ start: '2020-01-01', end: today() });
  expect([elapsed('2999-01-01'), elapsed(null, '2020-01-01')]).toEqual([undefined, undefined]);
});

test('there is no percent of nothing, or of a loss', () => {
  expect([changePercent(150, 120), changePercent(-30, 120), percentOf(1, 3)]).toEqual([25, -125, 33.3]);
  expect([changePercent(5, 0), changePercent(5, -10), percentOf(-5, -10)]).toEqual([null, null, null]);
});

test('a span is written as briefly as it can be', () => {
  const spans = [
    '2026-02-01 2026-02-28',
    '2026-01-01 2026-12-31',
    '2026-02-01 2026-02-09',
    '2025-12-29 2026-01-02',
  ];
  expect(spans.map((text) => formatSpan(span(text)))).toEqual([
    '02-2026',
    '2026',
    '01-02 – 09-02-2026',
    '29-12-2025 – 02-01-2026',
  ]);
});
