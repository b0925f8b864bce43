import type { Label, MessageKey } from '../../locales';
import type { Message } from '../messages/translate';

/** Something to say about a row, or about the whole file. Its language is chosen when it is sent. */
export interface Note extends Message {
  row: number | null;
  field?: Label;
}

/** A problem stops the import. A warning does not. */
export interface Notes {
  problems: Note[];
  warnings: Note[];
}

export function note(row: number | null, key: MessageKey, field?: Label, values?: Message['values']): Note {
  return { row, key, field, values };
}

const ROWS_NAMED = 5;

/** One warning for a thing that many rows share, so that it does not bury the others. */
export function sharedNote(
  rows: readonly number[],
  key: MessageKey,
  field?: Label,
  values?: Message['values'],
): Note[] {
  if (rows.length === 0) return [];
  const named = rows.slice(0, ROWS_NAMED).join(', ');
  const more = rows.length - ROWS_NAMED;
  return [note(null, key, field, { ...values, rows: more > 0 ? `${named}… (+${more})` : named })];
}

const QUOTED_LENGTH = 60;

export function shortened(text: string): string {
  return text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH).toWellFormed()}…` : text;
}
