import { sumBy } from '../../../../domain/arithmetic';
import { formatDay, today } from '../../../../domain/dates';
import {
  addParts,
  FIRST_TAX_YEAR,
  lastOfYear,
  TAX_FIGURES,
  type TaxMethod,
  type TaxPart,
  taxSoFar,
  type TaxYear,
  yearOf,
} from '../../../../domain/household-tax';
import type { Dong } from '../../../../domain/money';
import { methodOf, type Period, type TaxHistory } from '../../../../domain/tax-standing';
import { demand } from '../../../http/access';
import type { Context } from '../../../http/context';
import { type DateFilters, rangeOf } from '../../../http/list';
import { invalid } from '../../../messages/refusals';
import { label } from '../../../messages/translate';
import type { Taxpayer } from '../taxpayers';
import { type Costs, costsOf } from './costs';
import { earningsOf } from './revenue';

/** Without dates, this year up to today. */
export function periodIn(filters: DateFilters): Period {
  const { start, end = start && start > today() ? start : today() } = rangeOf(filters);
  return { start: start ?? `${yearOf(end)}-01-01`, end };
}

export function taxYear({ actor }: Context, history: TaxHistory, year: number, method?: TaxMethod): TaxYear {
  return {
    year,
    rules: history.rules,
    method: method ?? methodOf(history, year),
    lacks(rule, day) {
      throw invalid('year', 'tax_rule_missing', { rule: label(actor.language, rule), date: formatDay(day) });
    },
  };
}

export function totalsOf(parts: readonly TaxPart[]): Record<(typeof TAX_FIGURES)[number], Dong> {
  return Object.fromEntries(TAX_FIGURES.map((name) => [name, sumBy(parts, (part) => part[name])])) as never;
}

interface PeriodTax extends Costs {
  parts: TaxPart[];
  bonuses: Dong;
}

/** The year's tax to the period's end, less the year's to the day before it. The period is within the year. */
async function taxInYear(
  context: Context,
  taxpayer: Taxpayer,
  year: TaxYear,
  period: Period,
): Promise<PeriodTax> {
  const { db, actor } = context;
  const { start, end } = period;
  const first = `${year.year}-01-01`;
  const earnings = await earningsOf(db, taxpayer, { start: first, end });
  const earlier = earnings.filter(({ date }) => date < start);
  // The tax would give the cost away.
  if (year.method === 'profit') demand(actor, 'cost-list');
  const { earlier: costsBefore, ...costs } =
    year.method === 'profit'
      ? await costsOf(db, taxpayer, period)
      : { counted: [], unproven: [], earlier: 0 };
  return {
    ...costs,
    bonuses: amountOf(earnings.filter(({ date, is_bonus }) => is_bonus && date >= start)),
    parts: addParts([
      ...taxSoFar(year, earnings, costsBefore + amountOf(costs.counted)),
      ...taxSoFar(year, earlier, costsBefore).map((part) => ({ ...part, sign: -1 as const })),
    ]),
  };
}

export function amountOf(rows: readonly { amount: Dong }[]): Dong {
  return sumBy(rows, ({ amount }) => amount);
}

/** Of any days, year by year, under each year's own method unless one is given. The years of lump-sum tax have none. */
export async function taxOfPeriod(
  context: Context,
  taxpayer: Taxpayer,
  history: TaxHistory,
  { start, end }: Period,
  method?: TaxMethod,
): Promise<PeriodTax> {
  const years: PeriodTax[] = [];
  for (
    let year = Math.max(yearOf(start), FIRST_TAX_YEAR);
    year <= Math.min(yearOf(end), yearOf(today()));
    year++
  ) {
    const days = {
      start: year === yearOf(start) ? start : `${year}-01-01`,
      end: year === yearOf(end) ? end : lastOfYear(year),
    };
    years.push(await taxInYear(context, taxpayer, taxYear(context, history, year, method), days));
  }
  return {
    parts: addParts(years.flatMap(({ parts }) => parts)).filter((part) =>
      TAX_FIGURES.some((name) => part[name] !== 0),
    ),
    bonuses: sumBy(years, ({ bonuses }) => bonuses),
    counted: years.flatMap(({ counted }) => counted),
    unproven: years.flatMap(({ unproven }) => unproven),
  };
}
