import { scale, sumBy } from './arithmetic';
import {
  addDays,
  addMonths,
  type Day,
  daysBetween,
  firstOfMonth,
  firstOfWeek,
  formatDay,
  lastOfMonth,
  today,
} from './dates';

/** A run of days, both ends included. */
export interface Span {
  start: Day;
  end: Day;
}

export type TimeUnit = 'day' | 'week' | 'month' | 'year';

const FIRST_DAY: Record<TimeUnit, (day: Day) => Day> = {
  day: (day) => day,
  week: firstOfWeek,
  month: firstOfMonth,
  year: (day) => `${day.slice(0, 4)}-01-01`,
};

function shift(day: Day, unit: TimeUnit, count: number): Day {
  if (unit === 'day' || unit === 'week') return addDays(day, unit === 'day' ? count : 7 * count);
  return addMonths(day, unit === 'month' ? count : 12 * count);
}

/** The week, month or year of a day, up to that day. */
export function soFar(unit: TimeUnit, day: Day = today()): Span {
  return { start: FIRST_DAY[unit](day), end: day };
}

/** The whole week, month or year of a day. */
export function whole(unit: TimeUnit, day: Day): Span {
  const start = FIRST_DAY[unit](day);
  return { start, end: addDays(shift(start, unit, 1), -1) };
}

/** The part of a range that has passed. None for a range with no start, or one that lies ahead. */
export function elapsed(start?: Day | null, end?: Day | null): Span | undefined {
  const last = end && end < today() ? end : today();
  return start && start <= last ? { start, end: last } : undefined;
}

const monthsIn = ({ start, end }: Span): number =>
  12 * (Number(end.slice(0, 4)) - Number(start.slice(0, 4))) +
  Number(end.slice(5, 7)) -
  Number(start.slice(5, 7)) +
  1;

/** How far back the like of a span lies, judged by its dates alone. */
function stepOf(span: Span): [TimeUnit, number] {
  const [days, months] = [daysBetween(span.start, span.end) + 1, monthsIn(span)];
  if (span.start === FIRST_DAY.year(span.start) && months > 1) return ['year', Math.ceil(months / 12)];
  if (span.start === firstOfMonth(span.start)) return ['month', months];
  return days > 1 && days <= 7 ? ['week', 1] : ['day', days];
}

/**
 * What a span is compared with: the same days of the week, month or year before, or else as many days just before it.
 * Whole months meet whole months. Give `unit` where it is known, since 1 January alone is a day, a month and a year so far.
 */
export function previousPeriod(span: Span, unit?: TimeUnit): Span {
  const [step, count] = unit ? [unit, 1] : stepOf(span);
  const [start, end] = [shift(span.start, step, -count), shift(span.end, step, -count)];
  const endsMonth = (step === 'month' || step === 'year') && span.end === lastOfMonth(span.end);
  return { start, end: endsMonth ? lastOfMonth(end) : end };
}

/** What one point of a span's chart covers, so that there are never too many to read. */
export function grainOf(span: Span): TimeUnit {
  const months = monthsIn(span);
  if (daysBetween(span.start, span.end) < 62) return 'day';
  if (months <= 12 && span.start !== firstOfMonth(span.start)) return 'week';
  return months <= 60 ? 'month' : 'year';
}

/** A span cut into calendar months or years, or into days or weeks from its start. */
export function bucketsOf(span: Span, grain: TimeUnit = grainOf(span)): Span[] {
  const buckets: Span[] = [];
  for (let start = span.start; start <= span.end;) {
    const end = grain === 'week' ? addDays(start, 6) : whole(grain, start).end;
    buckets.push({ start, end: end < span.end ? end : span.end });
    start = addDays(end, 1);
  }
  return buckets;
}

/** Adds up dated amounts into each bucket. */
export function sumInto<Row extends { date: Day }>(
  buckets: Span[],
  rows: readonly Row[],
  valueOf: (row: Row) => number,
): (Span & { value: number })[] {
  return buckets.map(({ start, end }) => ({
    start,
    end,
    value: sumBy(rows, (row) => (row.date >= start && row.date <= end ? valueOf(row) : 0)),
  }));
}

/** A day, a whole month or a whole year goes by its own name. */
export function formatSpan({ start, end }: Span): string {
  const [first, last] = [formatDay(start), formatDay(end)];
  if (start === end) return first;
  if (start === firstOfMonth(end) && end === lastOfMonth(end)) return last.slice(3);
  if (start === FIRST_DAY.year(end) && end.endsWith('12-31')) return last.slice(6);
  return `${first.slice(6) === last.slice(6) ? first.slice(0, 5) : first} – ${last}`;
}

/** To one decimal. Null where the whole is zero or below, since a share of that means nothing. */
export function percentOf(part: number, total: number): number | null {
  return total > 0 ? scale(part, 1000, total) / 10 : null;
}

export function changePercent(value: number, previous: number): number | null {
  return percentOf(value - previous, previous);
}

const ONE_DECIMAL = new Intl.NumberFormat('en-US', { minimumFractionDigits: 1, maximumFractionDigits: 1 });

export function formatPercent(percent: number | null | undefined): string {
  return percent == null ? '–' : `${ONE_DECIMAL.format(percent)}%`;
}

/**
 * The points of a span's chart, and those of its previous period. A week, month or year that is under way is drawn
 * whole, so that even its first day stands in a picture.
 */
export function axesOf(span: Span, given?: TimeUnit): Record<'axis' | 'previous', Span[]> {
  const [step, count] = stepOf(span);
  const isUnderWay = span.end === today() && count === 1 && (step === 'month' || step === 'year');
  const unit = given ?? (isUnderWay ? step : undefined);
  const drawn = unit ? whole(unit, span.start) : span;
  const grain = grainOf(drawn);
  return { axis: bucketsOf(drawn, grain), previous: bucketsOf(previousPeriod(drawn, unit), grain) };
}
