// Days on which a bank may take a transfer and post it later. The government moves holidays each year, so these are wide.

export const DAY_MS = 86_400_000;
const SATURDAY = 6;
const HOLIDAYS = /^(01-0[12]|04-30|05-0[1-3]|09-0[1-3]|11-24)$/;
/** Tết, and the Hùng Kings' day. */
const LUNAR_HOLIDAYS = /^(12\/(2[6-9]|30)|1\/[1-7]|3\/1[01])$/;
const lunar = new Intl.DateTimeFormat('en-u-ca-chinese', {
  month: 'numeric',
  day: 'numeric',
  timeZone: 'UTC',
});
const known = new Map<number, boolean>();

/** `day` counts from 1970. */
export function mayBeDayOff(day: number): boolean {
  const date = new Date(day * DAY_MS);
  const isOff =
    known.get(day) ??
    (date.getUTCDay() % SATURDAY === 0 ||
      HOLIDAYS.test(date.toISOString().slice(5, 10)) ||
      LUNAR_HOLIDAYS.test(lunar.format(date)));
  known.set(day, isOff);
  return isOff;
}
