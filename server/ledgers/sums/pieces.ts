import { addDays, addMonths, type Day, daysBetween, firstOfMonth, today } from '../../../domain/dates';
import type { DayRange } from '../../db/expressions';

/** From one day until before another. Either end may be open. */
export interface Stretch {
  from?: Day;
  until?: Day;
}

/** A range of days is its whole periods, and days at its ends that are added or taken off. */
export interface Pieces {
  whole?: Stretch;
  days: (Stretch & { sign: 1 | -1 })[];
}

/** Days that are yet to come hold no entries to read. */
function costOf(one: Day, other: Day): number {
  const tomorrow = addDays(today(), 1);
  const passed = (day: Day): Day => (day < tomorrow ? day : tomorrow);
  return Math.abs(daysBetween(passed(one), passed(other)));
}

function nearestMonth(day: Day): Day {
  const [first, next] = [firstOfMonth(day), addMonths(firstOfMonth(day), 1)];
  return first === day || costOf(first, day) < costOf(day, next) ? first : next;
}

function between(from?: Day, until?: Day): Pieces['days'] {
  if (from === undefined || until === undefined || from === until) return [];
  return [from < until ? { from, until, sign: 1 } : { from: until, until: from, sign: -1 }];
}

export function stretchOf({ start, end }: DayRange): Stretch {
  return { from: start, until: end && addDays(end, 1) };
}

export function inMonths(range: DayRange): Pieces {
  const { from, until } = stretchOf(range);
  const whole = { from: from && nearestMonth(from), until: until && nearestMonth(until) };
  const days = [...between(from, whole.from), ...between(whole.until, until)];
  if (!from || !until || !whole.from || !whole.until) return { whole, days };
  const isShort =
    whole.from >= whole.until || costOf(from, until) < costOf(from, whole.from) + costOf(whole.until, until);
  return isShort ? { days: [{ from, until, sign: 1 }] } : { whole, days };
}

/** Whole months, as the years among them and the months around those. */
export function inYears({ from, until }: Stretch): (Stretch & { span: 'month' | 'year' })[] {
  const newYear = (day: Day): Day => `${day.slice(0, 4)}-01-01`;
  const years = { from: from && newYear(addMonths(from, 11)), until: until && newYear(until) };
  if (years.from && years.until && years.from >= years.until) return [{ span: 'month', from, until }];
  const months = [...between(from, years.from), ...between(years.until, until)];
  return [{ span: 'year', ...years }, ...months.map((stretch) => ({ ...stretch, span: 'month' as const }))];
}
