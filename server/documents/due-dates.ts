import { addDays, type Day, formatDay, today } from '../../domain/dates';
import { LIMITS } from '../../domain/limits';
import { sentOr } from '../db/names';
import type { Row } from '../db/types';
import { clearable, DayText } from '../http/fields';
import { out } from '../http/replies';
import { invalid } from '../messages/refusals';
import type { Document } from './storage';

export const DUE_DATE_INPUT = {
  due_date: clearable(DayText).meta({
    description: "Left empty, the document's date plus the party's `payment_days`",
  }),
};

export const DUE_DATE_OUTPUT = {
  due_date: out.day.nullable().meta({ description: 'On a draft, only one that was given' }),
  first_due_date: out.day
    .nullable()
    .meta({ description: 'That of its approval, if it has been moved since' }),
};

interface Owed {
  date: Day;
  adjustment_kind?: Document['adjustment_kind'];
}

/** Only a debt from before the books were opened can have fallen due before its date. */
export function checkDueDate({ date, adjustment_kind }: Owed, dueDate: Day): void {
  if (dueDate < date && adjustment_kind !== 'opening')
    throw invalid('due_date', 'due_before_date', { due_date: formatDay(dueDate), date: formatDay(date) });
  const latest = addDays(date, LIMITS.paymentDays);
  if (dueDate > latest) throw invalid('due_date', 'due_too_late', { date: formatDay(latest) });
}

/** What a document falls due on as it is posted. */
export function dueDateOf(
  owed: Owed,
  given: Day | null | undefined,
  { payment_days }: Pick<Row<'parties'>, 'payment_days'>,
): Day {
  if (given == null) return payment_days ? addDays(owed.date, payment_days) : owed.date;
  checkDueDate(owed, given);
  return given;
}

/** One that has only passed while the draft waited may stay until approval, so that no other edit is lost. */
export function checkDraftDueDate(
  sent: { date?: Day | null; due_date?: Day | null },
  current?: Document,
): void {
  const [date, dueDate] = [sentOr(sent.date, current?.date), sentOr(sent.due_date, current?.due_date)];
  if (dueDate && (dueDate !== current?.due_date || date !== current.date))
    checkDueDate({ date: date ?? today() }, dueDate);
}
