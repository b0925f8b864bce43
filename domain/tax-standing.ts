import { sumBy } from './arithmetic';
import { addDays, addMonths, type Day, lastOfMonth } from './dates';
import { FIRST_TAX_YEAR, lastOfYear, type TaxBook, type TaxMethod, yearOf } from './household-tax';
import type { Dong } from './money';
import { ruleOn, type TaxRule, type TaxRuleName } from './tax-rules';

/** The thresholds that a household's revenue can cross. */
export const REVENUE_LINES = [
  'tax_free_revenue',
  'revenue_method_limit',
  'income_relief_limit',
  'quarterly_filing_limit',
] as const;

export const FILINGS = ['notice', 'return', 'settlement'] as const;

export interface Period {
  start: Day;
  end: Day;
}

interface Filing extends Period {
  form: (typeof FILINGS)[number];
  due_on: Day;
}

/** What a taxpayer's duties follow from. */
export interface TaxHistory {
  rules: readonly TaxRule[];
  /** `month` is `YYYY-MM`. */
  months: readonly { month: string; amount: Dong }[];
  chosen: ReadonlyMap<number, TaxMethod>;
}

/** A year's month, quarter or whole, counted from 1. */
export function periodOf(year: number, months: 1 | 3 | 12, number: number): Period {
  const start = addMonths(`${year}-01-01`, months * (number - 1));
  return { start, end: addDays(addMonths(start, months), -1) };
}

/** The last day of this day's month that is in the period. */
export function endOfMonthIn({ end }: Period, day: Day): Day {
  const last = lastOfMonth(day);
  return last < end ? last : end;
}

/** From the start of its year to the end of this day's month. */
export function revenueTo({ months }: TaxHistory, day: Day): Dong {
  const counted = months.filter(({ month }) => yearOf(month) === yearOf(day) && month <= day);
  return sumBy(counted, ({ amount }) => amount);
}

function hasPassed(history: TaxHistory, rule: TaxRuleName, day: Day): boolean {
  return revenueTo(history, day) > (ruleOn(history.rules, rule, lastOfYear(yearOf(day))) ?? Infinity);
}

/** Passing the limit of the revenue method forces the profit method next year, and taking it up binds for two. */
export function mustUseProfit(history: TaxHistory, year: number): boolean {
  let [before, last, isBound] = [false, false, false];
  for (let past = FIRST_TAX_YEAR; past < year; past++) {
    [before, last] = [last, history.chosen.has(past) ? history.chosen.get(past) === 'profit' : isBound];
    isBound = (last && !before) || hasPassed(history, 'revenue_method_limit', lastOfYear(past));
  }
  return isBound;
}

export function methodOf(history: TaxHistory, year: number): TaxMethod {
  return history.chosen.get(year) ?? (mustUseProfit(history, year) ? 'profit' : 'revenue');
}

/** A line's duties begin when it is crossed, or with the year if last year ended above it, and last the year out. */
function hasDutiesOf(history: TaxHistory, rule: TaxRuleName, day: Day): boolean {
  const year = yearOf(day);
  const quarterEnds = [1, 2, 3].map((quarter) => periodOf(year, 3, quarter).end).filter((end) => end < day);
  return [lastOfYear(year - 1), ...quarterEnds, day].some((end) => hasPassed(history, rule, end));
}

export function booksOf(history: TaxHistory, day: Day): TaxBook[] {
  if (methodOf(history, yearOf(day)) === 'profit') return ['s2b', 's2c', 's2d', 's2e'];
  return [hasDutiesOf(history, 'tax_free_revenue', day) ? 's2a' : 's1a'];
}

function returnsOf(history: TaxHistory, year: number): Filing[] {
  const months = hasDutiesOf(history, 'quarterly_filing_limit', lastOfYear(year)) ? 1 : 3;
  return Array.from({ length: 12 / months }, (_, index) => periodOf(year, months, index + 1))
    .filter(({ end }) => hasDutiesOf(history, 'tax_free_revenue', end))
    .map((period) => ({
      ...period,
      form: 'return',
      due_on: months === 1 ? addDays(period.end, 20) : addDays(addMonths(period.start, 4), -1),
    }));
}

function filingsOf(history: TaxHistory, year: number): Filing[] {
  if (ruleOn(history.rules, 'tax_free_revenue', lastOfYear(year)) === undefined) return [];
  const [whole, returns] = [periodOf(year, 12, 1), returnsOf(history, year)];
  if (returns.length === 0) return [{ ...whole, form: 'notice', due_on: `${year + 1}-01-31` }];
  const settlement = { ...whole, form: 'settlement', due_on: `${year + 1}-03-31` } as const;
  return methodOf(history, year) === 'profit' ? [...returns, settlement] : returns;
}

/** Where a household stands at the end of a day. Its history must stop at that day. */
export function standingOn(history: TaxHistory, day: Day) {
  const year = yearOf(day);
  const revenue = revenueTo(history, day);
  const ahead = REVENUE_LINES.flatMap((rule) => {
    const amount = ruleOn(history.rules, rule, lastOfYear(year));
    return amount !== undefined && amount >= revenue ? { rule, amount } : [];
  });
  const due = [...filingsOf(history, year - 1), ...filingsOf(history, year)].filter(
    ({ due_on }) => due_on >= day,
  );
  const [firstReturn] = [...returnsOf(history, year - 1), ...returnsOf(history, year)];
  return {
    year,
    revenue,
    method: methodOf(history, year),
    books: booksOf(history, day),
    next_threshold: ahead.toSorted((a, b) => a.amount - b.amount)[0] ?? null,
    next_filing: due.toSorted((a, b) => a.due_on.localeCompare(b.due_on))[0] ?? null,
    e_invoices_due_on: firstReturn ? addDays(firstReturn.end, 30) : null,
  };
}
