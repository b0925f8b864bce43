import { formatQuantity } from '../../domain/quantity';
import type { Label } from '../../locales';
import { type Habits, habitsOf, jointHabits, readNumber } from '../sheets/numbers';
import { type SheetRow, textOf } from '../sheets/table';
import { type Note, note, type Notes, shortened } from './notes';
import { type Column, fieldsOf, type Headings, type Vocabulary } from './columns';
import { BadCell, type CellReader, type Field, type Format, garblingOf } from './fields';

/** More would bury the first, and a file of nothing but bad cells would fill the memory. */
const NOTES_OF_A_ROW = 4;

/** A field with the columns that feed it. */
interface Source {
  name: Label;
  field: Field;
  columns: Column[];
  habits: Habits;
  /** Whether a merged cell holds for each of its rows. An amount or a code would be doubled. */
  isShared: boolean;
}

function sourcesOf(
  rows: readonly SheetRow[],
  all: readonly Column[],
  format: Format,
  headings: Headings,
): Source[] {
  const rank = ({ heading }: Column): number => headings.matches(heading)[0]?.rank ?? Number.MAX_SAFE_INTEGER;
  return fieldsOf(format).flatMap(([name, field]) => {
    // By heading, so that the parts of an address join alike in any order of columns.
    const columns = all.filter((column) => column.field === name).toSorted((a, b) => rank(a) - rank(b));
    const isShared = !field.numbers && !format.identity.includes(name);
    return (field.isPerColumn ? columns.map((column) => [column]) : [columns]).flatMap((own) => {
      const [first] = own;
      if (!first) return [];
      const texts = field.numbers
        ? rows.map(({ cells }) => cells[first.index]).filter((cell) => typeof cell === 'string')
        : [];
      return { name, field, columns: own, isShared, habits: habitsOf(texts, field.numbers ?? 'quantity') };
    });
  });
}

function cellOf(
  { cells, merged }: SheetRow,
  { field, columns, isShared }: Source,
): string | number | undefined {
  const parts = [];
  for (const { index, heading } of columns) {
    const cell = cells[index] ?? (isShared ? merged?.[index] : undefined);
    if (cell === undefined) continue;
    if (typeof cell === 'object') throw new BadCell('cell_has_no_value', { value: cell.broken });
    const garbling = typeof cell === 'string' && !field.isVerbatim && garblingOf(cell);
    if (garbling) throw new BadCell(garbling, { value: shortened(textOf(cell)) });
    if (!field.join) return cell;
    parts.push({ heading, text: textOf(cell) });
  }
  return parts.length > 0 ? field.join?.(parts) : undefined;
}

function numberReader(column: Habits, file: Habits, warn: CellReader['warn']): CellReader['number'] {
  return (cell, kind) => {
    if (typeof cell === 'number') return cell;
    const reading = readNumber(cell, kind, column, file);
    if (!reading) throw new BadCell('cell_not_number');
    if ('mark' in reading)
      throw new BadCell('cell_two_ways', { large: reading.groups, small: reading.decimal });
    // The file says so, but money this small is rare enough to point out.
    if (reading.settledAs === 'decimal' && kind !== 'quantity')
      warn('cell_read_as', { number: formatQuantity(reading.value) });
    return reading.value;
  };
}

function add(notes: Note[], next: Note): void {
  if (notes.at(-NOTES_OF_A_ROW)?.row !== next.row) notes.push(next);
}

/** Gives a function that turns a row into its fields' values, and notes each cell that it cannot read. */
export function rowReader(
  rows: readonly SheetRow[],
  columns: readonly Column[],
  { format, headings }: Vocabulary,
): (row: SheetRow, notes?: Notes) => { row: number } {
  const sources = sourcesOf(rows, columns, format, headings);
  const fileHabits = jointHabits(sources.map((source) => source.habits));

  function valueOf(row: SheetRow, source: Source, notes: Notes): unknown {
    let cell: string | number | undefined;
    const about = (key: BadCell['key'], values: BadCell['values']) =>
      note(row.number, key, source.name, { value: shortened(textOf(cell)), ...values });
    const warn: CellReader['warn'] = (key, values) => add(notes.warnings, about(key, values));
    try {
      cell = cellOf(row, source);
      if (cell === undefined) return undefined;
      return source.field.read(cell, { warn, number: numberReader(source.habits, fileHabits, warn) });
    } catch (error) {
      if (!(error instanceof BadCell)) throw error;
      add(notes.problems, about(error.key, error.values));
      return undefined;
    }
  }

  return (row, notes = { problems: [], warnings: [] }) => {
    const values: { row: number } & Record<string, unknown> = { row: row.number };
    for (const source of sources) {
      const value = valueOf(row, source, notes);
      if (value === undefined) continue;
      const { name, field, columns: own } = source;
      values[name] = field.isPerColumn
        ? [values[name] ?? [], own.map(({ heading, letter }) => ({ heading, letter, value }))].flat()
        : value;
    }
    return values;
  };
}
