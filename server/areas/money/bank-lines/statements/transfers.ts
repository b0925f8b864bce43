import { sumBy } from '../../../../../domain/arithmetic';
import { addDays, type Day, formatDay } from '../../../../../domain/dates';
import type { Dong } from '../../../../../domain/money';
import { type Fault, fault } from '../../../../intake/faults';
import { note, type Note, shortened } from '../../../../intake/notes';
import { type DateOrder, isHalfConverted, orderOf, readDate } from '../../../../sheets/dates';
import { AMOUNT_FIELDS, type StatementRow } from './format';

/** A row with its date read, and its amounts signed as the account feels them. */
export interface Transfer extends Omit<StatementRow, 'date' | 'balance'> {
  date: Day;
  time: string | null;
  principal: Dong;
  /** Its fee and tax, signed as written. */
  charges: Dong;
  balance?: Dong;
}

/** A bank dates a holiday's transfers on its next working day, and Tết is long. */
const DAYS_AHEAD = 10;

/** Some banks write every debit below 0. One that differs from the rest is a reversal. */
export function debitsAreNegative(rows: readonly { money_out?: Dong }[]): boolean {
  return sumBy(rows, ({ money_out = 0 }) => Math.sign(money_out)) < 0;
}

function amountProblems(values: StatementRow, hasDirections: boolean): Note[] {
  const { row, money_in, money_out, signed_amount, direction } = values;
  if (AMOUNT_FIELDS.every((name) => values[name] === undefined)) return [note(row, 'required', 'value')];
  if (money_in && money_out) return [note(row, 'row_in_and_out')];
  return hasDirections && signed_amount && !direction ? [note(row, 'required', 'direction')] : [];
}

/** Rows whose cells could not be read are among `problems` already. */
export function transfersOf(
  rows: readonly StatementRow[],
  { today, date_order }: { today: Day; date_order?: DateOrder },
  problems: Note[],
): Transfer[] | Fault {
  const latest = addDays(today, DAYS_AHEAD);
  const dates = rows.map(({ date = '' }) => readDate(date));
  const written = dates.filter((date) => date !== null);
  if (isHalfConverted(written)) return fault('file', 'dates_half_converted');
  const order = date_order ?? orderOf(written, latest);
  if (!order) {
    const doubtful = rows[dates.findIndex((date) => date?.dmy !== date?.mdy)];
    return fault('date_order', 'date_two_ways', 'date', {
      value: doubtful?.date ?? '',
      row: doubtful?.row ?? 0,
    });
  }

  const debitSign = debitsAreNegative(rows) ? 1 : -1;
  const hasDirections = rows.some(({ direction }) => direction);
  const unread = new Set(problems.map(({ row }) => row));
  return rows.flatMap((values, at): Transfer[] => {
    const {
      row,
      money_in = 0,
      money_out = 0,
      signed_amount = 0,
      direction,
      bank_fee = 0,
      fee_tax = 0,
    } = values;
    const { [order]: date, time = null, rest = '' } = dates[at] ?? {};
    if (!unread.has(row)) problems.push(...amountProblems(values, hasDirections));
    if (!date)
      problems.push(
        note(row, values.date ? 'cell_not_date' : 'required', 'date', {
          value: shortened(values.date ?? ''),
        }),
      );
    else if (date > latest) problems.push(note(row, 'date_in_future', 'date', { date: formatDay(today) }));
    if (!date) return [];
    const signed = direction ? direction * Math.abs(signed_amount) : signed_amount;
    // Vietcombank writes the document's number under the date.
    const reference = values.reference ?? /[a-z]*\d.*\d/.exec(rest)?.[0].toUpperCase();
    const principal = money_in + debitSign * money_out + signed;
    return [{ ...values, date, time, reference, principal, charges: bank_fee + fee_tax }];
  });
}
