import { allocate, scale, sumBy } from './arithmetic';
import { groupBy } from './collections';
import type { Day } from './dates';
import type { Dong } from './money';
import { type Milli, toMilli } from './quantity';
import { ruleOn, TAX_ACTIVITIES, type TaxActivity, type TaxRule, type TaxRuleName } from './tax-rules';

export const TAX_METHODS = ['revenue', 'profit'] as const;
export type TaxMethod = (typeof TAX_METHODS)[number];

/** The groups of book S2c, in its order. */
export const COST_GROUPS = ['materials', 'wages', 'depreciation', 'services', 'interest', 'other'] as const;
export type CostGroup = (typeof COST_GROUPS)[number];

/** What a voucher category is to a household's tax. Receipts in `bonus` are revenue. */
export const TAX_GROUPS = [...COST_GROUPS, 'not_a_cost', 'bonus'] as const;
export type TaxGroup = (typeof TAX_GROUPS)[number];

export const UNPROVEN_REASONS = ['lacks_invoice', 'lacks_bank_payment', 'not_a_cost'] as const;
export type UnprovenReason = (typeof UNPROVEN_REASONS)[number];

export const TAX_BOOKS = ['s1a', 's2a', 's2b', 's2c', 's2d', 's2e'] as const;
export type TaxBook = (typeof TAX_BOOKS)[number];

/** Lump-sum tax ended with the year before. */
export const FIRST_TAX_YEAR = 2026;

export const yearOf = (day: Day): number => Number(day.slice(0, 4));
export const lastOfYear = (year: number): Day => `${year}-12-31`;

export function percentOf(amount: Dong, percent: Milli): Dong {
  return scale(amount, percent, toMilli(100));
}

interface Source {
  store_id: number;
  activity: TaxActivity;
}

export interface Earning extends Source {
  date: Day;
  amount: Dong;
}

export const TAX_FIGURES = ['revenue', 'allowance', 'vat', 'income_tax', 'income_relief'] as const;
/** `income_tax` is after `income_relief`. */
export type TaxPart = Source & Record<(typeof TAX_FIGURES)[number], Dong>;

export interface TaxYear {
  year: number;
  method: TaxMethod;
  rules: readonly TaxRule[];
  /** Refuses, for a rule without which there is no figure. */
  lacks(rule: TaxRuleName, day: Day): never;
}

/** Thresholds, reliefs and the rates on profit are those of the year's last day, since they are the whole year's. */
function ruleOf({ rules, year, lacks }: TaxYear, rule: TaxRuleName, day = lastOfYear(year)): number {
  return ruleOn(rules, rule, day) ?? lacks(rule, day);
}

export function profitRate(year: TaxYear, revenue: Dong): Milli {
  if (revenue <= ruleOf(year, 'revenue_method_limit')) return ruleOf(year, 'low_profit_rate');
  const isLarge = revenue > ruleOf(year, 'quarterly_filing_limit');
  return ruleOf(year, isLarge ? 'high_profit_rate' : 'middle_profit_rate');
}

/** One row for each location and activity, with the sums of its rows, each counted `sign` times. */
export function addParts(parts: readonly (TaxPart & { sign?: 1 | -1 })[]): TaxPart[] {
  const place = ({ activity }: TaxPart): number => TAX_ACTIVITIES.indexOf(activity);
  const inOrder = parts.toSorted((a, b) => a.store_id - b.store_id || place(a) - place(b));
  return [...groupBy(inOrder, (part) => `${part.store_id} ${part.activity}`).values()].map((own) => {
    const [{ store_id, activity }] = own as [TaxPart];
    const sums = TAX_FIGURES.map((name) => [name, sumBy(own, (part) => (part.sign ?? 1) * part[name])]);
    return { store_id, activity, ...Object.fromEntries(sums) };
  });
}

type Rated = TaxPart & { vatRate: Milli; incomeRate: Milli };

/** Revenue by location, activity and the rates of its day. */
function rated(year: TaxYear, earnings: readonly Earning[]): Rated[] {
  const parts = new Map<string, Rated>();
  for (const { store_id, activity, date, amount } of earnings) {
    const vatRate = ruleOf(year, `vat_on_${activity}`, date);
    const incomeRate = ruleOf(year, `income_tax_on_${activity}`, date);
    const key = [store_id, activity, vatRate, incomeRate].join();
    const revenue = (parts.get(key)?.revenue ?? 0) + amount;
    const untaxed = { allowance: 0, vat: 0, income_tax: 0, income_relief: 0 };
    parts.set(key, { store_id, activity, vatRate, incomeRate, revenue, ...untaxed });
  }
  return [...parts.values()];
}

const weightOf = ({ revenue }: TaxPart): Dong => Math.max(revenue, 0);

/** The allowance goes to the highest rate first, and within a rate to each location by its revenue. */
function taxedOnRevenue(parts: readonly Rated[], allowance: Dong): Rated[] {
  const byRate = [...groupBy(parts, (part) => part.incomeRate)].toSorted(([a], [b]) => b - a);
  let left = allowance;
  return byRate.flatMap(([rate, own]) => {
    const used = Math.min(left, sumBy(own, weightOf));
    const shares = allocate(used, own.map(weightOf));
    left -= used;
    return own.map((part, index) => {
      const share = shares[index] ?? 0;
      return { ...part, allowance: share, income_tax: percentOf(part.revenue - share, rate) };
    });
  });
}

function sharing(tax: Dong, parts: readonly Rated[]): Rated[] {
  const shares = allocate(Math.max(tax, 0), parts.map(weightOf));
  return parts.map((part, index) => ({ ...part, income_tax: shares[index] ?? 0 }));
}

/** The tax of a year so far, from all that it has earned and the costs that count. */
export function taxSoFar(year: TaxYear, earnings: readonly Earning[], costs: Dong): TaxPart[] {
  const line = ruleOf(year, 'tax_free_revenue');
  const parts = rated(year, earnings);
  const revenue = sumBy(parts, (part) => part.revenue);
  if (revenue <= line) return addParts(parts);

  const taxed =
    year.method === 'profit'
      ? sharing(percentOf(revenue - costs, profitRate(year, revenue)), parts)
      : taxedOnRevenue(parts, line);
  const last = lastOfYear(year.year);
  const isRelieved = revenue <= (ruleOn(year.rules, 'income_relief_limit', last) ?? Infinity);
  const relief = (isRelieved && ruleOn(year.rules, 'income_relief', last)) || 0;
  // Returns of last year's sales at a high rate could otherwise make a tax below 0.
  const owed = sumBy(taxed, (part) => part.income_tax) < 0 ? sharing(0, taxed) : taxed;
  return addParts(
    owed.map((part) => {
      const income_relief = percentOf(part.income_tax, relief);
      const vat = percentOf(part.revenue, part.vatRate);
      return { ...part, vat, income_relief, income_tax: part.income_tax - income_relief };
    }),
  );
}
