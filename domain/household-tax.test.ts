import { expect, test } from 'vitest';
import { taxSoFar } from './household-tax';
import { atMonthlyAverage, totalOf } from './monthly-average';
import { ruleOn } from './tax-rules';
import { methodOf, standingOn } from './tax-standing';

const BILLION = 1_000_000_000;
const rule = (name, value, starts_on = '2026-01-01', ends_on = null) => ({
  rule: name,
  value,
  starts_on,
  ends_on,
});
const RULES = [
  rule('tax_free_revenue', BILLION),
  rule('revenue_method_limit', 3 * BILLION),
  rule('quarterly_filing_limit', 50 * BILLION),
  rule('income_relief_limit', 10 * BILLION, '2026-01-01', '2027-12-31'),
  rule('income_relief', 30_000, '2026-01-01', '2027-12-31'),
  rule('vat_on_goods', 1_000),
  rule('income_tax_on_goods', 500),
  rule('low_profit_rate', 15_000),
  rule('middle_profit_rate', 17_000),
  rule('high_profit_rate', 20_000),
];
const goods = (date, amount) => ({ store_id: 1, activity: 'goods', date, amount });

test('of the rows that cover a day, the one that starts last counts', () => {
  const rules = [rule('vat_on_goods', 2_000, '2026-07-01', '2026-09-30'), ...RULES];
  const days = ['2025-12-31', '2026-06-30', '2026-07-01', '2026-09-30', '2026-10-01'];
  expect(days.map((day) => ruleOn(rules, 'vat_on_goods', day))).toEqual([
    undefined,
    1_000,
    2_000,
    2_000,
    1_000,
  ]);
  const earnings = [goods('2026-06-30', BILLION), goods('2026-07-01', BILLION)];
  expect(taxSoFar({ year: 2026, method: 'revenue', rules }, earnings, 0)).toMatchObject([
    { vat: 30_000_000 },
  ]);
});

test.for([
  [2026, BILLION, 100_000_000, 0],
  [2026, 3 * BILLION, 100_000_000, 10_500_000],
  [2026, 10 * BILLION, 100_000_000, 11_900_000],
  [2026, 10 * BILLION + 1, 100_000_000, 17_000_000],
  [2026, 50 * BILLION + 1, 100_000_000, 20_000_000],
  [2028, 2 * BILLION, 100_000_000, 15_000_000],
  [2026, 2 * BILLION, -100_000_000, 0],
])('in %i, revenue of %i with a profit of %i owes %i', ([year, revenue, profit, income_tax]) => {
  const parts = taxSoFar(
    { year, method: 'profit', rules: RULES },
    [goods(`${year}-03-01`, revenue)],
    revenue - profit,
  );
  expect(parts).toMatchObject([{ income_tax }]);
});

const history = (months, chosen = {}) => ({
  rules: RULES,
  months: Object.entries(months).map(([month, amount]) => ({ month, amount })),
  chosen: new Map(Object.entries(chosen).map(([year, method]) => [Number(year), method])),
});

test('the profit method binds for two years, and passing the limit forces it from the next', () => {
  const methods = (...given) => [2026, 2027, 2028].map((year) => methodOf(history(...given), year)).join();
  expect(methods({ '2026-05': 3 * BILLION })).toBe('revenue,revenue,revenue');
  expect(methods({}, { 2026: 'profit' })).toBe('profit,profit,revenue');
  expect(methods({ '2026-05': 3 * BILLION + 1 })).toBe('revenue,profit,profit');
});

test.for([
  [{ '2026-05': BILLION }, {}, '2026-06-10', 'notice 2027-01-31'],
  [{ '2026-05': BILLION + 1 }, {}, '2026-06-10', 'return 2026-07-31'],
  [{ '2026-03': BILLION + 1 }, {}, '2026-04-30', 'return 2026-04-30'],
  [{ '2026-04': BILLION + 1 }, {}, '2026-04-20', 'return 2026-07-31'],
  [{ '2026-05': 2 * BILLION }, {}, '2027-01-31', 'return 2027-01-31'],
  [{ '2026-05': 2 * BILLION }, {}, '2027-02-01', 'return 2027-04-30'],
  [{ '2026-05': 2 * BILLION }, { 2026: 'profit' }, '2027-02-01', 'settlement 2027-03-31'],
  [{ '2026-05': 51 * BILLION }, {}, '2026-06-21', 'return 2026-07-20'],
])('with %j and %j, what is next on %s is the %s', ([months, chosen, day, next]) => {
  const { form, due_on } = standingOn(history(months, chosen), day).next_filing;
  expect(`${form} ${due_on}`).toBe(next);
});

test.for([
  [{ '2026-05': 2 * BILLION }, '2027-02-01', '2027-04-30'],
  [{ '2026-05': BILLION + 1, '2026-07': -2 }, '2026-08-01', '2026-10-31'],
])(
  'a household that files returns keeps S2a, though with %j it is under the line on %s',
  ([months, day, due_on]) => {
    expect(standingOn(history(months), day)).toMatchObject({
      books: ['s2a'],
      next_filing: { form: 'return', due_on },
    });
  },
);

const move = (date, quantity, value, is_receipt = Number(quantity > 0)) => ({
  date,
  quantity,
  value,
  is_receipt,
});
const valuesOf = (...moves) => atMonthlyAverage(moves).map(({ value }) => value);

test('goods sold short, or returned to an empty stock, take a real cost, and an empty stock is worth nothing', () => {
  expect(valuesOf(move('2026-01-02', 2, 16), move('2026-01-03', -5, 0), move('2026-02-01', 3, 27))).toEqual([
    16, -40, 27, -3,
  ]);
  expect(valuesOf(move('2026-01-02', 3, 10), move('2026-01-03', -3, 0), move('2026-02-01', 1, 0, 0))).toEqual(
    [10, -10, 3],
  );
  const thirds = [move('2026-01-02', 3, 10), ...[3, 4, 5].map((day) => move(`2026-01-0${day}`, -1, 0))];
  expect(totalOf(atMonthlyAverage(thirds))).toEqual({ quantity: 0, value: 0 });
});
