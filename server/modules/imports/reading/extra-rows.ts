import { sum } from '../../../../domain/arithmetic';
import { habitsOf, readNumber } from '../../../sheets/numbers';
import { type SheetCell, type SheetRow, textOf } from '../../../sheets/table';
import type { Column } from './columns';
import type { Format } from './fields';

// With diacritics, since Công and Tòng are people's names.
const TOTAL =
  /^((tổng( cộng| số| tiền)?|cộng|tong cong|(grand |sub)?totals?|sum)\s*(:.*|\(.*\))?|số dòng\s*[=:].*)$/iu;
const COUNT = /^\d{1,5}( (mặt hàng|sản phẩm|mã|dòng|khách hàng|nhà cung cấp|items|rows))?$/iu;

function isTotalWord(cell: SheetCell | undefined): boolean {
  return typeof cell === 'string' && TOTAL.test(cell);
}

/** Whether a column's last number is the sum of those above it. */
function endsInSum(rows: readonly SheetRow[], index: number): boolean {
  const cells = rows.map((row) => row.cells[index] ?? 0);
  const habits = habitsOf(
    cells.filter((cell) => typeof cell === 'string'),
    'cost',
  );
  const values = cells.map((cell) => {
    const reading =
      typeof cell === 'number' ? { value: cell } : readNumber(textOf(cell), 'cost', habits, habits);
    return reading && 'mark' in reading ? reading.groups : (reading?.value ?? 0);
  });
  return Math.abs(sum(values.slice(0, -1)) - (values.at(-1) ?? 0)) < 0.001;
}

/** The rows that are no records: a repeated header, one with nothing to import, totals, and the signatures under the last totals. */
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
    filled(row, identity).every(
      ({ index }) => isTotalWord(row.cells[index]) || COUNT.test(textOf(row.cells[index])),
    ) && row.cells.some(isTotalWord);
  const isBareSum = (row: SheetRow): boolean =>
    rows.length > 2 &&
    filled(row, mapped).length === filled(row, numeric).length &&
    filled(row, numeric).some(({ index }) => endsInSum(rows, index));
  const isFootnote = (row: SheetRow): boolean =>
    filled(row, identity).length < 2 &&
    !numeric.some(({ index }) => /^\P{L}*\d/u.test(textOf(row.cells[index])));

  if (identity.length === 0) return new Set();
  const lastTotal = rows.findLastIndex(isTotal);
  const footer = lastTotal < 0 ? [] : rows.slice(lastTotal + 1);
  return new Set([
    ...rows.filter((row) => isTotal(row) || isHeader(row) || filled(row, mapped).length === 0),
    ...(footer.every(isFootnote) ? footer : []),
    ...rows.slice(-1).filter(isBareSum),
  ]);
}
