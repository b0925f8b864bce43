import type { Schemas } from '../../providers/apiTypes';

/** What any import says of a file's sheets and columns. */
export type Layout = Pick<
  Schemas['ImportLayout'],
  'sheets' | 'sheet' | 'header_row' | 'row_count' | 'columns' | 'fields'
>;

/** Where the user has overruled how the server reads the file. */
export interface SheetCorrections {
  sheet?: string;
  header_row?: number;
  /** Fields by the column's index. Null leaves a column out. */
  mapping?: Record<number, string | null>;
}

type Column = Layout['columns'][number];

export function fieldOf({ index, field }: Column, { mapping = {} }: SheetCorrections): string | null {
  return mapping[index] === undefined ? field : mapping[index];
}

/** A field that takes only one column leaves the column that had it. */
export function withField(
  corrections: SheetCorrections,
  { columns, fields }: Layout,
  index: number,
  field: string | null,
): SheetCorrections {
  const isSingle = fields.some(({ name, joins }) => name === field && !joins);
  const former = columns.filter((column) => isSingle && fieldOf(column, corrections) === field);
  const freed = Object.fromEntries(former.map((column) => [column.index, null]));
  return { ...corrections, mapping: { ...corrections.mapping, ...freed, [index]: field } };
}
