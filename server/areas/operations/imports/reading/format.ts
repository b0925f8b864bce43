import type { Fields, Format } from '../../../../intake/fields';
import type { Totals } from '../totals';

/** Any subject's row. Its own functions know its fields. */
type Row = { row: number };

export interface ImportFormat<Declared extends Fields = Fields> extends Format<Declared> {
  /** Gives a function that adds to each row, in order, what it takes from those above. */
  completer?(): (row: Row) => Row;
  nameOf(row: Row): string | undefined;
  /** What a row adds to the file's control totals. */
  worthOf(row: Row): Totals;
}
