import { addDays, type Day, firstOfWeek, today } from './dates';

/** Ageing columns, by the days since a debit fell due. On its due date it is not yet overdue. */
export const DUE_BANDS = [
  { name: 'not_yet_due', from: null, to: 0 },
  { name: 'overdue', from: 1, to: null },
  { name: 'overdue_1_30', from: 1, to: 30 },
  { name: 'overdue_31_60', from: 31, to: 60 },
  { name: 'overdue_61_90', from: 61, to: 90 },
  { name: 'overdue_over_90', from: 91, to: null },
] as const;

/** The days that lie between `from` and `to` days before today. Null leaves that end open. */
export function daysOfBand({ from, to }: { from: number | null; to: number | null }): {
  start?: Day;
  end?: Day;
} {
  const ago = (days: number | null): Day | undefined => (days === null ? undefined : addDays(today(), -days));
  return { start: ago(to), end: ago(from) };
}

export function endOfThisWeek(): Day {
  return addDays(firstOfWeek(today()), 6);
}
