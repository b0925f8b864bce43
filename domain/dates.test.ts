import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays, addMonths, dayOf, daysBetween, formatDay, formatInstant, isDay, startOfDay } from './dates';

test('the day turns at midnight in Vietnam', () => {
  expect(dayOf('2026-12-31T16:59:59.999Z')).toBe('2026-12-31');
  expect(dayOf('2026-12-31T17:00:00.000Z')).toBe('2027-01-01');
  expect(startOfDay('2027-01-01').toISOString()).toBe('2026-12-31T17:00:00.000Z');
});

test("agrees with the runtime's own rules for Asia/Ho_Chi_Minh", () => {
  const inVietnam = new Intl.DateTimeFormat('sv', { timeZone: 'Asia/Ho_Chi_Minh' });
  const instant = fc.date({ min: new Date('1990-01-01'), max: new Date('2100-01-01'), noInvalidDate: true });
  fc.assert(
    fc.property(instant, (at) => dayOf(at) === inVietnam.format(at)),
    { seed: 8 },
  );
});

test('knows a real day from a well-formed one', () => {
  expect(isDay('2024-02-29')).toBe(true);
  expect(
    ['2026-02-29', '2026-13-01', '2026-1-9', '09-01-2026', '0026-01-09', '2026-01-09T00:00'].filter(isDay),
  ).toEqual([]);
});

test('counts across month ends and leap days', () => {
  expect([addDays('2024-02-28', 2), addDays('2026-01-01', -1)]).toEqual(['2024-03-01', '2025-12-31']);
  expect(addMonths('2026-01-31', 1)).toBe('2026-02-28');
  expect(daysBetween('2024-01-01', '2025-01-01')).toBe(366);
});

test('shows the day first, in the month of the document', () => {
  expect(formatDay('2026-01-09')).toBe('09-01-2026');
  expect(formatInstant('2026-01-08T17:05:00Z')).toBe('09-01-2026 00:05');
});
