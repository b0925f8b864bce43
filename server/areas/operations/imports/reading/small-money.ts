import { likelyNumbers } from '../../../../sheets/numbers';
import type { SheetRow } from '../../../../sheets/table';
import { type Note, sharedNote } from '../../../../intake/notes';
import type { Column } from '../../../../intake/columns';
import type { Format } from '../../../../intake/fields';

const SMALL = 1_000;
/** Fewer show no habit. */
const MIN_ROWS = 3;

/** Shops write prices in thousands, and an English Excel stores a typed 32.000 as 32. Only the amounts show it. */
export function smallMoneyWarnings(
  rows: readonly SheetRow[],
  columns: readonly Column[],
  format: Format,
): Note[] {
  return columns.flatMap(({ field, index }) => {
    const kind = field && format.fields[field]?.numbers;
    if (!kind || kind === 'quantity') return [];
    const values = likelyNumbers(rows, index);
    const small = rows
      .filter((_, at) => values[at] && Math.abs(values[at]) < SMALL)
      .map(({ number }) => number);
    const isHabit = small.length >= MIN_ROWS && 2 * small.length > values.filter(Boolean).length;
    return isHabit ? sharedNote(small, 'rows_small_money', field) : [];
  });
}
