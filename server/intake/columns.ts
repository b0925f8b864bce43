import { distinct, groupBy } from '../../domain/collections';
import type { Label } from '../../locales';
import { columnName, type SheetRow, textOf } from '../sheets/table';
import { shortened } from './notes';
import { type Field, type Format, inEveryLanguage, takesSeveral, wordKey } from './fields';

export interface Column {
  index: number;
  letter: string;
  heading: string;
  samples: string[];
  /** The columns of stock may be repeated for each. */
  branch: string | null;
  field: Label | null;
}

/** Corrections by column index. Null leaves a column out. */
export type Mapping = Record<string, string | null>;

const SAMPLES = 3;
/** Sapo's `LC_CN1_Tồn kho`, or `Tồn kho (Chi nhánh 1)`. */
const BRANCH =
  /^LC_(.+)_|(?<=^(?:tồn|số lượng|sl|giá vốn|giá trị).*)(?: tại)?[ _(]((?:cn[ \d]|chi nhánh )[^)]*)\)?$/iu;
/** Longer than any that is known. */
const MAX_HEADING = 200;

export function fieldsOf(format: Format): [Label, Field][] {
  return Object.entries(format.fields) as [Label, Field][];
}

/** Without its branch or a note that the column is in đồng. Any other unit makes it another heading. */
function headingKey(heading: string): string {
  const plain = heading.slice(0, MAX_HEADING).replace(BRANCH, '');
  return wordKey(plain.replace(/\((vn[dđ]|đ|₫|đồng|bắt buộc)\)/giu, ''));
}

export interface Headings {
  /** The fields that a heading names, in the format's order, and how well: the lower the rank, the better. */
  matches(heading: string): { field: Label; rank: number }[];
  /** Whether a column is passed over without a word, in a file that has these. */
  isIgnored(heading: string, among: readonly Column[]): boolean;
  /** How many fields a row names. */
  rate(row: SheetRow): number;
}

export interface Vocabulary<Read extends Format = Format> {
  format: Read;
  headings: Headings;
}

export function headingsOf(format: Format): Headings {
  const named = fieldsOf(format).flatMap(([field, { headings }]) =>
    distinct([...inEveryLanguage(field), ...headings].map(headingKey)).map((key, rank) => ({
      field,
      rank,
      key,
    })),
  );
  const known = groupBy(named, ({ key }) => key);
  const ignored = new Set(format.ignored.map(headingKey));
  const shadows = new Map(
    Object.entries(format.shadowed ?? {}).map(([heading, by]) => [headingKey(heading), headingKey(by)]),
  );
  const matches: Headings['matches'] = (heading) =>
    (format.spellingsOf?.(heading.slice(0, MAX_HEADING)) ?? [heading])
      .map((spelling) => known.get(headingKey(spelling)))
      .find(Boolean) ?? [];
  return {
    matches,
    isIgnored(heading, among) {
      const key = headingKey(heading);
      return shadows.has(key)
        ? among.some((other) => headingKey(other.heading) === shadows.get(key))
        : ignored.has(key);
    },
    rate: ({ cells }) => new Set(cells.flatMap((cell) => matches(textOf(cell))[0]?.field ?? [])).size,
  };
}

/** The row that names most fields, or failing that the first of the fullest. */
export function findHeader(rows: readonly SheetRow[], headings: Headings): SheetRow | undefined {
  const rated = rows.map((row) => ({
    row,
    rating: headings.rate(row),
    filled: row.cells.filter(Boolean).length,
  }));
  return rated.toSorted((a, b) => b.rating - a.rating || b.filled - a.filled)[0]?.row;
}

export function samplesOf(rows: readonly SheetRow[], index: number): string[] {
  const samples = [];
  for (const { cells } of rows) {
    if (cells[index] !== undefined && samples.push(shortened(textOf(cells[index]))) === SAMPLES) break;
  }
  return samples;
}

/** Numbers, such as MISA's codes for kinds, are no other field's words either. */
function isForeign({ samples }: Column, { knows }: Field): boolean {
  return !samples.some((word) => knows?.(word)) && samples.some((word) => /\p{L}/u.test(word));
}

/** Gives each field its best-named column, and a field that joins columns all of them. */
function detect(columns: Column[], format: Format, headings: Headings, branch: string | null): void {
  const claims = columns
    .filter((column) => (column.branch ?? branch) === branch && !headings.isIgnored(column.heading, columns))
    .flatMap((column) =>
      headings.matches(column.heading).map(({ field, rank }, choice) => {
        const declared = format.fields[field];
        return declared?.otherwise && isForeign(column, declared)
          ? { column, choice, field: declared.otherwise, rank: Number.MAX_SAFE_INTEGER }
          : { column, choice, field, rank };
      }),
    );
  // A branch's own stock comes before that of all together.
  const isCommon = ({ column }: { column: Column }): number => Number(column.branch === null);
  claims.sort((a, b) => a.choice - b.choice || isCommon(a) - isCommon(b) || a.rank - b.rank);
  for (const { column, field } of claims) {
    const isFree = takesSeveral(format.fields[field]) || !columns.some((other) => other.field === field);
    if (isFree) column.field ??= field;
  }
}

/** A column that is given a field takes it from the column that was detected for it. */
function correct(columns: Column[], format: Format, mapping: Mapping): void {
  const given = new Set(columns.map(({ index }) => mapping[index]));
  for (const column of columns) {
    const field = mapping[column.index] as Label | null | undefined;
    if (field !== undefined) column.field = field;
    else if (column.field && given.has(column.field) && !takesSeveral(format.fields[column.field]))
      column.field = null;
  }
}

/** The columns that hold anything, as yet without their fields. */
export function columnsOf(header: SheetRow | undefined, rows: readonly SheetRow[]): Column[] {
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), header?.cells.length ?? 0);
  return Array.from({ length: width }, (_, index) => {
    const heading = textOf(header?.cells[index]).replace(/\s+/g, ' ').slice(0, MAX_HEADING).toWellFormed();
    const branch = BRANCH.exec(heading)?.slice(1).join('') ?? null;
    return {
      index,
      letter: columnName(index),
      heading,
      samples: samplesOf(rows, index),
      branch,
      field: null,
    };
  }).filter(({ heading, samples }) => heading || samples.length > 0);
}

export function withFields(
  bare: readonly Column[],
  { format, headings }: Vocabulary,
  { mapping, branch }: { mapping: Mapping; branch: string | null },
): Column[] {
  const columns = bare.map((column): Column => ({ ...column, field: null }));
  detect(columns, format, headings, branch);
  correct(columns, format, mapping);
  return columns;
}
