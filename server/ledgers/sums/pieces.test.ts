import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sumBy } from '../../../domain/arithmetic';
import { addDays, today } from '../../../domain/dates';
import { inMonths, inYears } from './pieces';

const day = fc.integer({ min: -800, max: 70 }).map((days) => addDays(today(), days));
const holds = ({ from = '', until = 'never' }, date: string) => Number(from <= date && date < until);

test('the pieces of a range count each of its days once, and no other', () => {
  const end = fc.option(day, { nil: undefined });
  const countsOnce = fc.property(end, end, fc.array(day, { minLength: 8 }), (one, other, others) => {
    const range = one && other && one > other ? { start: other, end: one } : { start: one, end: other };
    const { whole, days } = inMonths(range);
    const periods = whole ? inYears(whole) : [];
    for (const { span, from, until } of periods)
      for (const bound of [from, until].filter(Boolean))
        expect(bound).toMatch(span === 'year' ? /-01-01$/ : /-01$/);

    const near = [one, other]
      .filter(Boolean)
      .flatMap((bound) => [-1, 0, 1].map((step) => addDays(bound, step)));
    for (const date of [...near, ...others])
      expect(
        sumBy(periods, (period) => holds(period, date)) +
          sumBy(days, (edge) => edge.sign * holds(edge, date)),
      ).toBe(Number((range.start ?? '') <= date && date <= (range.end ?? 'never')));
  });
  fc.assert(countsOnce, { seed: 1, numRuns: 300 });
});
