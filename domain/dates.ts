import dayjs from 'dayjs';
import utc from 'dayjs/plugin/utc.js';

dayjs.extend(utc);

/** A calendar day in Vietnam, `YYYY-MM-DD`. Days compare as strings. */
export type Day = string;

// Asia/Ho_Chi_Minh has been UTC+7, without summer time, since 1975.
const OFFSET_MS = 7 * 3_600_000;
const DAY_MS = 86_400_000;
const DAY_FORMAT = 'YYYY-MM-DD';

/** The wall clock in Vietnam at an instant, as `YYYY-MM-DD HH:mm:ss`. */
export function clockTime(instant: Date | string): string {
  return new Date(new Date(instant).getTime() + OFFSET_MS).toISOString().slice(0, 19).replace('T', ' ');
}

export function dayOf(instant: Date | string): Day {
  return clockTime(instant).slice(0, 10);
}

export function today(): Day {
  return dayOf(new Date());
}

/** The instant at which a day begins in Vietnam. */
export function startOfDay(day: Day): Date {
  return new Date(Date.parse(day) - OFFSET_MS);
}

export function isDay(text: string): boolean {
  return /^(19|2\d)\d\d-\d\d-\d\d$/.test(text) && dayjs.utc(text).format(DAY_FORMAT) === text;
}

/** Whether a text is `YYYY-MM-DD HH:mm:ss`. */
export function isClockTime(text: string): boolean {
  return isDay(text.slice(0, 10)) && /^ ([01]\d|2[0-3]):[0-5]\d:[0-5]\d$/.test(text.slice(10));
}

/** Without Day.js, which is slow enough to show in a sale. What is no day gives no day, and does not throw. */
export function addDays(day: Day, days: number): Day {
  return String(new Date(Date.parse(day) + days * DAY_MS).toJSON()).slice(0, 10);
}

export function addMonths(day: Day, months: number): Day {
  return dayjs.utc(day).add(months, 'month').format(DAY_FORMAT);
}

export function daysBetween(from: Day, to: Day): number {
  return dayjs.utc(to).diff(dayjs.utc(from), 'day');
}

export function firstOfMonth(day: Day): Day {
  return `${day.slice(0, 8)}01`;
}

export function lastOfMonth(day: Day): Day {
  return addDays(addMonths(firstOfMonth(day), 1), -1);
}

/** Weeks begin on Monday. */
export function firstOfWeek(day: Day): Day {
  return addDays(day, -((dayjs.utc(day).day() + 6) % 7));
}

export function formatDay(day: Day): string {
  return day.slice(0, 10).split('-').toReversed().join('-');
}

/** `DD-MM-YYYY HH:mm` in Vietnam. */
export function formatInstant(instant: Date | string): string {
  const clock = clockTime(instant);
  return `${formatDay(clock)} ${clock.slice(11, 16)}`;
}
