import { isDay, lastOfMonth } from '../../../../../domain/dates';
import { type DateOrder, isHalfConverted, readDate, type WrittenDate } from '../../../../sheets/dates';
import { BadCell, type FieldType } from '../../../../intake/fields';
import { note, type Notes } from '../../../../intake/notes';

interface WrittenExpiry extends WrittenDate {
  text: string;
}

const MONTH_ALONE = /^(?<month>\d{1,2})[-/.](?<year>20\d\d)$|^(?<first>20\d\d)[-/.](?<second>\d{1,2})$/;

/** A box that names only a month is good until that month's end. */
function endOfMonth(text: string): WrittenDate | null {
  const { first, second, year = first, month = second } = MONTH_ALONE.exec(text)?.groups ?? {};
  const start = `${year}-${month?.padStart(2, '0')}-01`;
  if (!isDay(start)) return null;
  const day = lastOfMonth(start);
  return { dmy: day, mdy: day, form: 'plain', time: null, rest: '' };
}

export const expiryDate: FieldType<WrittenExpiry> = {
  read(cell) {
    const text = String(cell);
    if (/^(-+|0|n\/a)$/i.test(text)) return undefined;
    const date = endOfMonth(text) ?? readDate(text);
    if (!(date?.dmy ?? date?.mdy) || !date || /\d/.test(date.rest)) throw new BadCell('cell_not_date');
    return { ...date, text };
  },
};

/** Day first is the custom, unless a date fits only the other order. A file that could be either is pointed out. */
export function orderOfExpiries(
  cells: readonly { row: number; date: WrittenExpiry }[],
  notes: Notes,
): DateOrder {
  const [dayFirst, monthFirst] = [cells.find(({ date }) => !date.mdy), cells.find(({ date }) => !date.dmy)];
  const doubtful = cells.find(({ date }) => date.dmy !== date.mdy);
  if (dayFirst && (monthFirst || isHalfConverted(cells.map(({ date }) => date))))
    notes.problems.push(note((monthFirst ?? dayFirst).row, 'dates_in_both_orders', 'expires_on'));
  else if (doubtful && !dayFirst && !monthFirst)
    notes.warnings.push(
      note(doubtful.row, 'dates_read_day_first', 'expires_on', {
        value: doubtful.date.text,
        date: doubtful.date.dmy ?? '',
      }),
    );
  return monthFirst ? 'mdy' : 'dmy';
}
