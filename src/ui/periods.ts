import { addDays, firstOfMonth, today, type Day } from '../../domain/dates';

export interface DateRange {
  startDate: Day | null;
  endDate: Day | null;
}

function monthUpTo(day: Day): DateRange {
  return { startDate: firstOfMonth(day), endDate: day };
}

export const PERIODS = {
  today: () => ({ startDate: today(), endDate: today() }),
  yesterday: () => ({ startDate: addDays(today(), -1), endDate: addDays(today(), -1) }),
  thisMonth: () => monthUpTo(today()),
  lastMonth: () => monthUpTo(addDays(firstOfMonth(today()), -1)),
  last90Days: () => ({ startDate: addDays(today(), -89), endDate: today() }),
  thisYear: () => ({ startDate: `${today().slice(0, 4)}-01-01`, endDate: today() }),
  allTime: () => ({ startDate: null, endDate: null }),
} satisfies Record<string, () => DateRange>;

export type Period = keyof typeof PERIODS;
