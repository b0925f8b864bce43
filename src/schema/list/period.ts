import { PERIODS, type Period } from '../../ui/periods';
import type { List } from '../types';

export const START = 'date[startDate]';
export const END = 'date[endDate]';
/** Beside the days in the address, since on the 1st they cannot tell "today" from "this month". */
export const PERIOD = 'date[period]';

export function isPeriod(name: string | null): name is Period {
  return name !== null && Object.hasOwn(PERIODS, name);
}

/** The period that was chosen, or that the list starts with, while the list still shows its days. */
export function periodOf(list: List, held: URLSearchParams): Period | undefined {
  const field = list.filters?.date;
  if (field?.kind !== 'dateRange') return undefined;
  const usual = PERIODS[field.period]();
  const [start, end] = [held.get(START) ?? usual.startDate, held.get(END) ?? usual.endDate];
  if (!start && !end) return 'allTime';
  const named = held.has(START) || held.has(END) || held.has(PERIOD) ? held.get(PERIOD) : field.period;
  const { startDate, endDate } = isPeriod(named) ? PERIODS[named]() : PERIODS.allTime();
  return isPeriod(named) && startDate === start && endDate === end ? named : undefined;
}
