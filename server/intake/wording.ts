import type { z } from 'zod';
import { groupBy } from '../../domain/collections';
import type { Language } from '../../domain/languages';
import { formatQuantity } from '../../domain/quantity';
import { invalidFields, Refusal } from '../messages/refusals';
import { label, message, translate } from '../messages/translate';
import { fieldsOf } from './columns';
import type { Faulty } from './faults';
import { type Format, takesSeveral } from './fields';
import type { Layout } from './layout';
import type { Note } from './notes';
import type { LAYOUT } from './schema';

export function describeLayout<Found extends Layout>(
  language: Language,
  format: Format,
  layout: Found,
): Found & { fields: z.output<typeof LAYOUT.fields> } {
  const fields = fieldsOf(format).map(([name, field]) => ({
    name,
    label: label(language, name),
    required: field.required ?? false,
    joins: takesSeveral(field),
  }));
  return { ...layout, fields };
}

/** Those about the whole file come first. */
export function describeWarnings(
  language: Language,
  notes: readonly Note[],
): { row: number | null; message: string }[] {
  return notes
    .map((note) => ({ row: note.row, message: translate(language, note, note.field) }))
    .toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0));
}

/** One entry for each bad row, in the file's order. */
function describeProblems(
  language: Language,
  notes: readonly Note[],
): { row: number; message: string; is_question?: true }[] {
  const rows = [...groupBy(notes, (note) => note.row ?? 0)].map(([row, own]) => {
    // A cell that could not be read is not also missing.
    const firsts = [...groupBy(own, (note) => note.field ?? note.key).values()].flatMap(
      ([first]) => first ?? [],
    );
    const sentences = firsts.map((note) =>
      translate(language, note, note.field).replace(/(?<![.!。！])$/, '.'),
    );
    const isQuestion = own.every(({ key }) => key === 'row_near_match');
    return { row, message: sentences.join(' '), is_question: isQuestion || undefined };
  });
  return rows.toSorted((a, b) => a.row - b.row);
}

export function badRows(language: Language, problems: readonly Note[]): Refusal {
  const rows = describeProblems(language, problems);
  return new Refusal(422, message('rows_are_bad', { count: formatQuantity(rows.length) })).with({ rows });
}

export function faultyFile(language: Language, format: Format, { faults, layout }: Faulty<Layout>): Refusal {
  const problems = faults.map(({ blamed, key, field = 'file', values }) => ({
    field: blamed,
    message: message(key, { ...values, label: label(language, field) }),
  }));
  return invalidFields(problems).with({ layout: layout && describeLayout(language, format, layout) });
}
