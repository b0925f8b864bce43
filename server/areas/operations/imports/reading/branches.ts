import { distinct, groupBy } from '../../../../../domain/collections';
import { uniqueKey } from '../../../../../domain/text';
import { type SheetRow, textOf } from '../../../../sheets/table';
import { shortened } from '../../../../intake/notes';
import { holdsAny, type LeftOut, leftOut } from '../totals';
import { type Column, type Mapping, type Vocabulary, withFields } from '../../../../intake/columns';
import { rowReader } from '../../../../intake/values';
import type { ImportFormat } from './format';

// A file has the stock of several branches in columns of their own, or in rows that name their branch.

interface Branches {
  names: string[];
  chosen: string | null;
  /** The rows to import, and the stock of each other branch. */
  split(rows: SheetRow[]): { rows: SheetRow[]; left_out: LeftOut[] };
}

function stockOf(
  branch: string,
  rows: readonly SheetRow[],
  read: (row: SheetRow) => { row: number },
  { format }: Vocabulary<ImportFormat>,
): LeftOut[] {
  return leftOut('other_branch', rows.map((row) => format.worthOf(read(row))).filter(holdsAny), branch);
}

function numeric(columns: readonly Column[], { format }: Vocabulary<ImportFormat>): Column[] {
  return columns.filter(({ field }) => field && format.fields[field]?.numbers);
}

/** The stock of each other branch is read as choosing it would. */
export function branchesByColumn(
  bare: readonly Column[],
  vocabulary: Vocabulary<ImportFormat>,
  { mapping = {}, branch: wanted }: { mapping?: Mapping; branch?: string },
): Branches & { columns: Column[] } {
  const names = distinct(bare.flatMap(({ branch }) => branch ?? []));
  const mapped = bare.find(({ index, branch }) => branch && mapping[index])?.branch;
  const chosen = names.length > 0 ? (wanted ?? mapped ?? names[0] ?? null) : null;
  const common = Object.fromEntries(
    bare.flatMap(({ index, branch }) =>
      branch === null && mapping[index] !== undefined ? [[index, mapping[index]]] : [],
    ),
  );
  return {
    names,
    chosen,
    columns: withFields(bare, vocabulary, { mapping, branch: chosen }),
    split(rows) {
      const left_out = names
        .filter((branch) => branch !== chosen)
        .flatMap((branch) => {
          const own = numeric(withFields(bare, vocabulary, { mapping: common, branch }), vocabulary);
          return stockOf(branch, rows, rowReader(rows, own, vocabulary), vocabulary);
        });
      return { rows, left_out };
    },
  };
}

/** A product that only other branches hold is still imported, without stock. */
export function branchesByRow(
  all: readonly SheetRow[],
  columns: readonly Column[],
  vocabulary: Vocabulary<ImportFormat>,
  wanted?: string,
): Branches | undefined {
  const indexOf = (name: string): number => columns.find(({ field }) => field === name)?.index ?? -1;
  const [at, quantity, value] = [indexOf('branch'), indexOf('stock_quantity'), indexOf('stock_value')];
  if (at < 0 || quantity < 0) return undefined;

  const spellings = new Map<string, string>();
  function branchOf({ cells, merged }: SheetRow): string {
    const written = shortened(textOf(cells[at] ?? merged?.[at]));
    if (!spellings.has(uniqueKey(written))) spellings.set(uniqueKey(written), written);
    return spellings.get(uniqueKey(written)) ?? written;
  }
  // A filter may have been left on the branch that is meant.
  const names = distinct([...all.filter(({ isHidden }) => !isHidden), ...all].map(branchOf)).filter(Boolean);
  const chosen = wanted ?? names[0] ?? null;
  const isOwn = (row: SheetRow): boolean => [chosen, ''].includes(branchOf(row));
  const identity = ['product_code', 'product_name', 'unit', 'variant', 'attributes'].map(indexOf);
  const keyOf = ({ cells }: SheetRow): string =>
    uniqueKey(textOf(cells[identity[0] ?? -1]) || identity.map((index) => textOf(cells[index])).join('\n'));
  const withoutStock = (row: SheetRow): SheetRow => ({
    ...row,
    cells: Array.from(row.cells, (cell, index) => ([quantity, value].includes(index) ? 0 : cell)),
  });

  return {
    names,
    chosen,
    split(rows) {
      const listed = new Set(rows.filter(isOwn).map(keyOf));
      const kept = rows.flatMap((row) => {
        if (isOwn(row)) return row;
        if (listed.has(keyOf(row))) return [];
        listed.add(keyOf(row));
        return withoutStock(row);
      });
      const read = rowReader(rows, numeric(columns, vocabulary), vocabulary);
      const others = groupBy(
        rows.filter((row) => !isOwn(row)),
        branchOf,
      );
      return {
        rows: kept,
        left_out: [...others].flatMap(([branch, some]) => stockOf(branch, some, read, vocabulary)),
      };
    },
  };
}
