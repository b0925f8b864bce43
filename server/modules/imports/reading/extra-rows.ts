import { sumBy } from '../../../../domain/arithmetic';
import { type SheetCell, type SheetRow, textOf } from '../../../sheets/table';
import type { Column } from './columns';
import type { Format } from './fields';

// With diacritics, since Công and Tòng are people's names.
const TOTAL =
  /^((tổng( cộng| số| tiền)?|cộng|tong cong|(grand |sub)?totals?|sum)\s*(:.*|\(.*\))?|số dòng\s*[=:].*)$/iu;

function isTotalWord(cell: SheetCell | undefined): boolean {
  return typeof cell === 'string' && TOTAL.test(cell);
}

function digitsOf(cell: SheetCell | undefined): number {
  return typeof cell === 'number' ? cell : Number(textOf(cell).replace(/[^\d-]/g, ''));
}

/** The rows that are no records: a repeated header, totals, and the signatures under the last totals. */
export function findExtraRows(
  { header, rows }: { header: SheetRow | undefined; rows: readonly SheetRow[] },
  columns: readonly Column[],
  format: Format,
): Set<SheetRow> {
  const mapped = columns.flatMap(({ index, field }) => (field ? { index, field } : []));
  const identity = mapped.filter(({ field }) => format.identity.includes(field));
  const numeric = mapped.filter(({ field }) => format.fields[field]?.numbers);
  const filled = (row: SheetRow, among: typeof mapped) =>
    among.filter(({ index }) => row.cells[index] !== undefined);

  const isHeader = ({ cells }: SheetRow): boolean =>
    mapped.every(({ index }) => cells[index] === header?.cells[index]);
  const isTotal = (row: SheetRow): boolean =>
    filled(row, identity).every(({ index }) => isTotalWord(row.cells[index])) && row.cells.some(isTotalWord);
  const isBareSum = (row: SheetRow): boolean =>
    rows.length > 2 &&
    filled(row, mapped).length === filled(row, numeric).length &&
    filled(row, numeric).some(
      ({ index }) =>
        Math.abs(sumBy(rows, ({ cells }) => digitsOf(cells[index])) - 2 * digitsOf(row.cells[index])) < 0.001,
    );
  const isFootnote = (row: SheetRow): boolean =>
    filled(row, identity).length < 2 &&
    !numeric.some(({ index }) => /^\P{L}*\d/u.test(textOf(row.cells[index])));

  const lastTotal = rows.findLastIndex(isTotal);
  const footer = lastTotal < 0 ? [] : rows.slice(lastTotal + 1);
  return new Set([
    ...rows.filter((row) => isTotal(row) || (filled(row, mapped).length > 0 && isHeader(row))),
    ...(footer.every(isFootnote) ? footer : []),
    ...rows.slice(-1).filter(isBareSum),
  ]);
}
