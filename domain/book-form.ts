import type { Day } from './dates';

// A statutory book as plain data, from which both its PDF and its xlsx are laid out.

export interface BookColumn {
  heading: string;
  /** The letter or number under the heading. */
  mark: string;
  /** `name` takes the width that the others leave. A `number` is a quantity in whole units. */
  type: 'name' | 'text' | 'day' | 'money' | 'number';
  /** A heading above this column and its neighbours of the same group. */
  group?: string;
}

export interface BookRow {
  cells: (string | number | null)[];
  strong?: boolean;
}

/** What begins a page and is signed at its end, such as one location's revenue. */
export interface BookPart {
  /** Under the title. */
  facts: string[];
  rows: BookRow[];
  /** Under the table. */
  notes: string[];
}

export interface BookForm {
  number: string;
  circular: string;
  title: string;
  /** Whose it is, a line each. */
  keeper: string[];
  columns: BookColumn[];
  parts: BookPart[];
  /** The lines over the signature, of which the second is bold. */
  signature: [date: string, signer: string, hint: string];
  /** Of its period. */
  days: [Day, Day];
}

export function bookFileName({ number, days }: BookForm): string {
  return `${number}-${days.join('_')}`;
}
