import { type SheetRow, textOf } from '../sheets/table';
import { note, type Notes } from './notes';
import type { Column } from './columns';
import type { Field, Format } from './fields';

const SPLIT = /^-?[1-9]\d{0,2},\d{3}$/;
/** Hardly any price is this low, so the three digits that follow it are probably its own. */
const TOO_LOW = /^-?[1-9]\d?$/;
const OF_WORDS = new Set<unknown>(['unit', 'category', 'brand', 'description', 'address']);

/** A column of amounts, and what a row would show if its comma had split one. */
interface Amounts {
  index: number;
  isMoney: boolean;
  /** Whether the next column could hold a code such as 007. */
  precedesText: boolean;
  /** The column of words that the shift would push a number into. */
  spill?: number;
}

function amountsOf(columns: readonly Column[], format: Format): Amounts[] {
  const names = new Map(columns.map(({ index, field }) => [index, field]));
  function fieldAt(index: number): Field | undefined {
    const name = names.get(index);
    return name ? format.fields[name] : undefined;
  }
  return columns.flatMap(({ index }) => {
    const [numbers, next] = [fieldAt(index)?.numbers, fieldAt(index + 1)];
    if (!numbers) return [];
    let end = index;
    while (fieldAt(end)?.numbers) end++;
    return {
      index,
      isMoney: numbers !== 'quantity',
      precedesText: next !== undefined && !next.numbers,
      spill: OF_WORDS.has(names.get(end)) ? end : undefined,
    };
  });
}

function pairAt({ cells }: SheetRow, index: number): string {
  return `${textOf(cells[index])},${textOf(cells[index + 1])}`;
}

/** A row that leaves off its empty last cells has room for the shift, so only the other rows can clear it. */
function checkAmounts(rows: readonly SheetRow[], amounts: Amounts, hasRoom: boolean, notes: Notes): void {
  const { index, isMoney, precedesText, spill } = amounts;
  const isLow = ({ cells }: SheetRow): boolean => TOO_LOW.test(textOf(cells[index]));
  const plain = rows.filter((row) => !SPLIT.test(pairAt(row, index)));
  const usualWidth = plain.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  const isLowUsual = plain.some(isLow);

  function couldBeShifted(row: SheetRow): boolean {
    const isWider = row.cells.length > usualWidth;
    if (spill !== undefined && /^-?[\d.]+$/.test(textOf(row.cells[spill]))) return true;
    if (!isMoney) return false;
    return isLow(row) ? isWider || !isLowUsual : isWider && row.cells.length > index + 2;
  }

  for (const row of rows) {
    const value = pairAt(row, index);
    if (!SPLIT.test(value)) continue;
    const split = note(row.number, 'row_split_number', undefined, { value });
    const isCertain = value.endsWith(',000') || (value.includes(',0') && !precedesText);
    if (isCertain || (hasRoom && couldBeShifted(row))) notes.problems.push(split);
    else if (isMoney && isLow(row)) notes.warnings.push(split);
  }
}

/** A separator inside a value, such as an unquoted 8,500, puts the rest of a CSV's row in the wrong columns. */
export function checkShape(
  { header, rows, separator }: { header: SheetRow | undefined; rows: readonly SheetRow[]; separator: string },
  columns: readonly Column[],
  format: Format,
  notes: Notes,
): void {
  const width = header?.cells.length ?? Infinity;
  const fitting = rows.filter(({ number, cells, hasBrokenQuotes }) => {
    const fault = hasBrokenQuotes ? 'row_broken_quotes' : cells.length > width && 'row_too_wide';
    if (fault) notes.problems.push(note(number, fault));
    return !fault;
  });
  if (separator !== ',') return;
  // Where empty last cells are written out, a shift would have made its row too wide.
  const isPadded =
    fitting.every(({ cells }) => cells.length === width) && fitting.some(({ cells }) => !cells.at(-1));
  for (const amounts of amountsOf(columns, format)) checkAmounts(fitting, amounts, !isPadded, notes);
}
