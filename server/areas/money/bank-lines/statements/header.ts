import { type Column, columnsOf, headingsOf, type Mapping, withFields } from '../../../../intake/columns';
import { encodingFaults, type Fault, fault, mappingFaults } from '../../../../intake/faults';
import { inEveryLanguage, wordKey } from '../../../../intake/fields';
import { type Body, bodyOf, type SheetRequest, TOP_ROWS } from '../../../../intake/layout';
import { readDate } from '../../../../sheets/dates';
import { type SheetRow, type Table, textOf } from '../../../../sheets/table';
import { fields, statementFormat } from './format';

export const headings = headingsOf(statementFormat);
export const vocabulary = { format: statementFormat, headings };

/** The columns that a user chose for an account's files, and how to know such a file again. */
export interface KnownLayout {
  signature: string;
  mapping: Mapping;
}

/** A date, an amount and a note. */
const FEWEST_COLUMNS = 3;

function signatureOf({ cells }: SheetRow): string {
  return Array.from(cells, (cell) => wordKey(textOf(cell)))
    .join('|')
    .replace(/\|+$/, '');
}

/** A file without headings is known by the place of its dates and its width. */
function signatureOfBody({ header, rows }: Body, columns: readonly Column[]): string {
  if (header) return signatureOf(header);
  return `${rows[0]?.cells.findIndex((cell) => readDate(textOf(cell)))} of ${columns.at(-1)?.letter}`;
}

const isWide = ({ cells }: SheetRow): boolean =>
  cells.filter((cell) => cell !== undefined).length >= FEWEST_COLUMNS;

/** Headings that mean nothing to us stand above the first row that has a date and a number. */
function unknownHeaderRow(top: readonly SheetRow[]): number | undefined {
  if (top.some((row) => headings.rate(row) >= FEWEST_COLUMNS)) return undefined;
  const first = top.findIndex((row) => {
    const texts = row.cells.map(textOf);
    return isWide(row) && texts.some(readDate) && texts.some((text) => /^[-+]?[\d., ]+$/.test(text));
  });
  if (first < 0) return undefined;
  return top.slice(0, first).findLast(isWide)?.number ?? 0;
}

/** Headings may take two rows, as where Nợ and Có stand under one "Số tiền". The lower one says more. */
function withSecondRow(body: Body): Body {
  const { header, title, rows, headerNumber } = body;
  const isHeadings = (row: SheetRow | undefined, number: number): row is SheetRow =>
    row?.number === number && headings.rate(row) > 1 && !row.cells.some((cell) => /\d\d/.test(textOf(cell)));
  const [above, below] = [title.at(-1), rows[0]];
  const stack = [
    isHeadings(below, headerNumber + 1) ? below : undefined,
    header,
    isHeadings(above, headerNumber - 1) ? above : undefined,
  ].filter((row) => row !== undefined);
  if (!header || stack.length === 1) return body;
  const cells = Array.from({ length: Math.max(...stack.map((row) => row.cells.length)) }, (_, index) => {
    const written = stack.flatMap((row) => row.cells[index] ?? []);
    return written.find((cell) => headings.matches(textOf(cell)).length > 0) ?? written[0];
  });
  return { ...body, header: { ...header, cells }, rows: rows.filter((row) => !stack.includes(row)) };
}

/** An amount is either in two columns, or in one whose sign may have a column of its own, under any heading. */
function settleAmounts(columns: Column[], mapping: Mapping): void {
  const has = (name: string): boolean => columns.some(({ field }) => field === name);
  const detected = columns.filter(({ index }) => mapping[index] === undefined);
  const chosen = Object.values(mapping);
  const isSplit = chosen.includes('signed_amount') ? false : has('money_in') || has('money_out');
  const spare = isSplit ? ['signed_amount', 'direction'] : ['money_in', 'money_out'];
  for (const column of detected) if (spare.includes(column.field ?? '')) column.field = null;
  if (isSplit || has('direction')) return;
  const signs = detected.find(
    ({ field, samples }) =>
      !field && samples.length > 0 && samples.every((word) => fields.direction.knows?.(word)),
  );
  if (signs) signs.field = 'direction';
}

const OWN_NOTES = new Set([...inEveryLanguage('note'), 'Remark', 'Remarks'].map(wordKey));

/** Beside the bank's own, a column of notes is one that somebody has added. */
function dropAddedNotes(columns: Column[], mapping: Mapping): void {
  const notes = columns.filter(({ field }) => field === 'note');
  const added = notes.filter(
    ({ index, heading }) => mapping[index] === undefined && OWN_NOTES.has(wordKey(heading)),
  );
  if (added.length < notes.length) for (const column of added) column.field = null;
}

export interface Found {
  body: Body;
  columns: Column[];
  /** With the corrections that were applied. */
  layout: KnownLayout;
}

/** The header and its columns: as the request says, or as the account's files had them, or as detected. */
export function findColumns(table: Table, request: SheetRequest, known?: KnownLayout): Found {
  const top = table.rows(TOP_ROWS);
  const headerRow =
    request.header_row ??
    top.find((row) => signatureOf(row) === known?.signature)?.number ??
    unknownHeaderRow(top);
  const body = withSecondRow(bodyOf(table, headings, headerRow));
  const bare = columnsOf(body.header, body.rows);
  const signature = signatureOfBody(body, bare);
  const mapping = { ...(signature === known?.signature && known.mapping), ...request.mapping };
  const columns = withFields(bare, vocabulary, { mapping, branch: null });
  settleAmounts(columns, mapping);
  dropAddedNotes(columns, mapping);
  return { body, columns, layout: { signature, mapping } };
}

export function columnFaults({ columns, layout: { mapping } }: Found): Fault[] {
  const has = (name: string): boolean => columns.some(({ field }) => field === name);
  const sides = ['money_in', 'money_out'] as const;
  const lacking = has('signed_amount') ? [] : sides.filter((side) => !has(side));
  const isDoubled = has('signed_amount') && sides.some(has);
  return [
    ...encodingFaults(columns, mapping),
    ...mappingFaults(columns, statementFormat),
    ...lacking.map((side) => fault('mapping', 'column_not_found', side)),
    ...(isDoubled ? [fault('mapping', 'listed_twice', 'value')] : []),
  ];
}
