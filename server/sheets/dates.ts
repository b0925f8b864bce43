import { addDays, clockTime, type Day, daysBetween, isDay } from '../../domain/dates';
import { foldText } from '../../domain/text';

// `05/12/2026` is in December to a Vietnamese computer and in May to an American one.

export const DATE_ORDERS = ['dmy', 'mdy'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** A date as each order would read it, or null where that gives no day. */
export interface WrittenDate extends Record<DateOrder, Day | null> {
  /** `plain` has one meaning. Programs pad both numbers with a 0, and Excel does not. */
  form: 'plain' | 'padded' | 'unpadded';
  /** `HH:mm`. Midnight is what a date without a time becomes, and counts as none. */
  time: string | null;
  /** Whatever else the cell holds. */
  rest: string;
}

const MAX_LENGTH = 100;
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const MONTH = `(?<name>${MONTHS.join('|')})[a-z]*\\.?`;
const YEAR = '(?<year>\\d{4}|\\d\\d)(?!\\d)';
const TIME = /t?(?<!\d)(\d{1,2}):(\d\d)(?::\d\d(?:\.\d+)?)? ?(am|pm|sa|ch)?(?![a-z\d])/;
const ZONED = /^\d{4}-\d\d-\d\d[T ][\d:.]+(Z|[+-]\d\d:?\d\d)$/;
const EITHER_ORDER = new RegExp(`(?<!\\d)(?<day>\\d{1,2})([-/.]) ?(?<month>\\d{1,2})\\2 ?${YEAR}`);
const FORMS = [
  /(?<!\d)(?<year>\d{4})[-/.年](?<month>\d{1,2})[-/.月](?<day>\d{1,2})(?!\d)日?/,
  EITHER_ORDER,
  /^(?<year>20\d\d)(?<month>\d\d)(?<day>\d\d)(\d{6})?(?!\d)/,
  new RegExp(`(?<!\\d)(?<day>\\d{1,2})[-/ ]${MONTH}[-/, ]+${YEAR}`),
  new RegExp(`${MONTH} (?<day>\\d{1,2}),? ${YEAR}`),
  new RegExp(`(ngay )?(?<!\\d)(?<day>\\d{1,2})[- ](thang|thg) ?(?<month>\\d{1,2})[-, ]+(nam )?${YEAR}`),
];

/** Excel's number for a day of this century, which shows when a cell has lost its format. */
function fromSerial(text: string): string {
  if (!/^(3[7-9]|[4-6]\d)\d{3}([.,]\d+)?$/.test(text)) return text;
  return addDays('1899-12-30', Number.parseInt(text, 10));
}

function dayFrom(year: string, month: string, day: string): Day | null {
  const written = [year.padStart(4, '20'), month.padStart(2, '0'), day.padStart(2, '0')].join('-');
  return isDay(written) ? written : null;
}

function timeOf([, hours, minutes, half]: readonly (string | undefined)[]): string | null {
  if (!hours) return null;
  const hour = half ? (Number(hours) % 12) + (half === 'pm' || half === 'ch' ? 12 : 0) : Number(hours);
  const time = `${String(hour).padStart(2, '0')}:${minutes}`;
  return time > '00:00' && time < '24' ? time : null;
}

export function readDate(cell: string): WrittenDate | null {
  if (cell.length > MAX_LENGTH) return null;
  const isZoned = ZONED.test(cell) && !Number.isNaN(Date.parse(cell));
  const whole = foldText((isZoned ? clockTime(cell) : fromSerial(cell)).normalize('NFKC'));
  const text = whole.replace(TIME, ' ').trim();
  const pattern = FORMS.find((form) => form.test(text));
  if (!pattern) return null;
  const {
    year = '',
    day = '',
    name = '',
    month = `${MONTHS.indexOf(name) + 1}`,
  } = pattern.exec(text)?.groups ?? {};
  const dmy = dayFrom(year, month, day);
  const padding = day.length + month.length === 4 ? 'padded' : 'unpadded';
  return {
    dmy,
    mdy: pattern === EITHER_ORDER ? dayFrom(year, day, month) : dmy,
    form: pattern === EITHER_ORDER ? padding : 'plain',
    time: timeOf(TIME.exec(whole) ?? []),
    rest: text.replace(pattern, ' ').trim(),
  };
}

function span(days: readonly (Day | null)[]): number {
  const sorted = days.flatMap((day) => day ?? []).toSorted();
  return daysBetween(sorted[0] ?? '', sorted.at(-1) ?? '');
}

/**
 * The order of a column of dates, none after `latest`. Day first is the custom here, so the answer is null only where
 * both fit and something speaks for the other: Excel's hand, or dates that then lie closer together.
 */
export function orderOf(dates: readonly WrittenDate[], latest: Day): DateOrder | null {
  const readable = dates.filter(({ dmy, mdy }) => dmy ?? mdy);
  if (readable.every(({ dmy, mdy }) => dmy === mdy)) return 'dmy';
  const daysIn = (order: DateOrder): (Day | null)[] => readable.map((date) => date[order]);
  if (daysIn('mdy').some((day) => day === null || day > latest)) return 'dmy';
  if (daysIn('dmy').includes(null)) return 'mdy';
  const isDoubtful =
    readable.some(({ form }) => form === 'unpadded') || span(daysIn('mdy')) < span(daysIn('dmy'));
  return isDoubtful ? null : 'dmy';
}

/** An American Excel turns the first twelve days of a month into dates of other months, and leaves the rest as text. */
export function isHalfConverted(dates: readonly WrittenDate[]): boolean {
  const converted = dates.filter(({ form }) => form === 'plain').flatMap(({ dmy }) => dmy ?? []);
  return (
    dates.some(({ form }) => form !== 'plain') &&
    converted.every((day) => day.slice(8) <= '12') &&
    converted.some((day) => day.slice(8) !== day.slice(5, 7))
  );
}
