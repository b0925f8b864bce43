import { sum } from '../../../../../domain/arithmetic';
import { likelyNumbers } from '../../../../sheets/numbers';
import { columnName, type SheetRow, textOf } from '../../../../sheets/table';
import type { Column } from '../../../../intake/columns';
import type { Format } from '../../../../intake/fields';

// With diacritics, since Công and Tòng are people's names.
const TOTAL =
  /^((tổng( cộng| số| tiền)?|cộng|tong cong|(grand |sub)?totals?|sum)\s*(:.*|\(.*\))?|số dòng\s*[=:].*)$/iu;
const COUNT = /^\d{1,5}( (mặt hàng|sản phẩm|mã|dòng|khách hàng|nhà cung cấp|items|rows))?$/iu;
// Such as "Tổng công nợ". A name may start so too, so its numbers have to add up as well.
const STARTS_AS_TOTAL = /^(tổng|tong|cộng|total)(?!\p{L}| (c[oô]ng ty|cty|h[oợ]p|đại lý|kho))/iu;
const SIGNATURE =
  /^(người lập( \p{L}+)?|kế toán trưởng|\(ký[, ].*\)|([^,]*, )?ngày[ .…\d]+tháng[ .…\d]+năm[ .…\d]*)$/iu;
const REQUIREMENT = /^((không )?bắt buộc( có điều kiện)?|t(ùy|uỳ) chọn|mandatory|required|optional)$/iu;
const TOLERANCE = 0.001;

/** Whether a column's last number is the sum of those above it. */
function endsInSum(rows: readonly SheetRow[], index: number): boolean {
  const values = likelyNumbers(rows, index);
  return Math.abs(sum(values.slice(0, -1)) - (values.at(-1) ?? 0)) < TOLERANCE;
}

/** The plain totals, and each doubtful one whose numbers add up its group or all the rows above. */
function findTotals(
  rows: readonly SheetRow[],
  numeric: readonly { index: number }[],
  isPlain: (row: SheetRow) => boolean,
  isDoubtful: (row: SheetRow) => boolean,
): SheetRow[] {
  if (!rows.some(isDoubtful)) return rows.filter(isPlain);
  const sums = numeric.map(({ index }) => ({ values: likelyNumbers(rows, index), group: 0, all: 0 }));
  function addsUp(at: number): boolean {
    const given = sums.flatMap(({ values, group, all }) => {
      const value = values[at];
      return value ? [group, all].some((above) => Math.abs(above - value) < TOLERANCE) : [];
    });
    return given.length > 0 && given.every(Boolean);
  }
  return rows.filter((row, at) => {
    const isTotal = isPlain(row) || (isDoubtful(row) && addsUp(at));
    for (const column of sums) {
      const value = isTotal ? 0 : (column.values[at] ?? 0);
      column.group = isTotal ? 0 : column.group + value;
      column.all += value;
    }
    return isTotal;
  });
}

/** Accounting forms number their columns under the header: A, B, C, 1, 2, 3 or (1), (2), (3). */
function numbersColumns({ cells }: SheetRow): boolean {
  // Excel stores a typed (1) as -1.
  const marks = cells.filter(Boolean).map((cell) =>
    textOf(cell)
      .replace(/^-|[()]|=.*/g, '')
      .trim(),
  );
  const letters = marks.filter((mark) => /^[A-Z]$/.test(mark)).length;
  return (
    marks.length > 2 &&
    marks.every((mark, at) => mark === (at < letters ? columnName(at) : String(at - letters + 1)))
  );
}

/** Under its header, Shopee says which columns are required, and then in words what to put in each. */
function findInstructions(rows: readonly SheetRow[], numeric: readonly { index: number }[]): SheetRow[] {
  if (!rows[0]?.cells.every((cell) => cell === undefined || REQUIREMENT.test(textOf(cell)))) return [];
  const isInWords = ({ cells }: SheetRow): boolean =>
    numeric.some(({ index }) => /^\p{L}+\s\p{L}+\s/u.test(textOf(cells[index])));
  const end = rows.findIndex((row, at) => at > 0 && !isInWords(row));
  return rows.slice(0, end < 0 ? undefined : end);
}

/** The rows that are no records: column numbers, instructions, a repeated header, one with nothing to import, totals and signatures. */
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
  const isLabelled =
    (label: RegExp) =>
    (row: SheetRow): boolean =>
      filled(row, identity).every(({ index }) =>
        [label, COUNT].some((words) => words.test(textOf(row.cells[index]))),
      ) && row.cells.some((cell) => label.test(textOf(cell)));
  const isBareSum = (row: SheetRow): boolean =>
    rows.length > 2 &&
    filled(row, mapped).length === filled(row, numeric).length &&
    filled(row, numeric).some(({ index }) => endsInSum(rows, index));
  const isSignature = isLabelled(SIGNATURE);
  const isFootnote = (row: SheetRow): boolean =>
    (filled(row, identity).length < 2 || isSignature(row)) &&
    !numeric.some(({ index }) => /^\P{L}*\d/u.test(textOf(row.cells[index])));

  if (identity.length === 0) return new Set();
  const totals = findTotals(rows, numeric, isLabelled(TOTAL), isLabelled(STARTS_AS_TOTAL));
  const lastTotal = totals.at(-1);
  const underTotal = lastTotal ? rows.slice(rows.indexOf(lastTotal) + 1) : [];
  const tail = rows.slice(rows.findLastIndex((row) => !isFootnote(row)) + 1);
  const signature = tail.findIndex(isSignature);
  return new Set(
    [
      ...rows.slice(0, 1).filter(numbersColumns),
      ...findInstructions(rows, numeric),
      ...rows.filter((row) => isHeader(row) || filled(row, mapped).length === 0),
      ...totals,
      ...(underTotal.every(isFootnote) ? underTotal : []),
      ...(signature < 0 ? [] : tail.slice(signature)),
      ...rows.slice(-1).filter(isBareSum),
    ].toSorted((a, b) => a.number - b.number),
  );
}
