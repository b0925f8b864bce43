import { LIMITS } from '../../domain/limits';
import { openTables } from '../sheets/open-tables';
import type { SheetRow, Table } from '../sheets/table';
import { type Column, findHeader, type Headings, type Mapping, samplesOf } from './columns';
import { fault, type Faulty } from './faults';
import { type Note, note } from './notes';

/** A file, and the user's corrections of what is detected in it. */
export interface SheetRequest {
  file: Uint8Array;
  sheet?: string;
  header_row?: number;
  mapping?: Mapping;
}

export interface Layout {
  sheets: string[];
  sheet: string;
  header_row: number;
  row_count: number;
  columns: Column[];
}

export interface RatedTable {
  table: Table;
  /** How many fields its best row names. */
  rating: number;
}

export interface Sheets {
  tables: Table[];
  /** The one that was asked for, or else the visible ones, that which names most fields first. */
  candidates: RatedTable[];
}

export interface Body {
  title: SheetRow[];
  header: SheetRow | undefined;
  headerNumber: number;
  rows: SheetRow[];
  isCutShort: boolean;
}

/** The header is among this many rows from the top. */
export const TOP_ROWS = 30;

function bestRating(rows: readonly SheetRow[], headings: Headings): number {
  return Math.max(0, ...rows.slice(0, TOP_ROWS).map(headings.rate));
}

export async function openSheets({ file, sheet }: SheetRequest, headings: Headings): Promise<Sheets> {
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.length);
  const tables = await openTables(bytes, (rows) => bestRating(rows, headings));
  const candidates = tables
    .filter(({ name, isHidden }) => (sheet === undefined ? !isHidden : name === sheet))
    .map((table) => {
      const top = table.rows(TOP_ROWS);
      return { table, rating: top.length > 1 ? bestRating(top, headings) : -1 };
    });
  return { tables, candidates: candidates.toSorted((a, b) => b.rating - a.rating) };
}

export function noSheet({ sheet }: SheetRequest): Faulty {
  return { faults: [sheet ? fault('sheet', 'unknown_choice', 'sheet') : fault('file', 'file_is_empty')] };
}

export function unusedSheets(others: readonly RatedTable[]): Note[] {
  return others
    .filter(({ rating }) => rating > 1)
    .map(({ table }) => note(null, 'sheet_unused', undefined, { sheet: table.name }));
}

/** A sheet's rows around its header, which is detected unless `headerRow` gives its number. */
export function bodyOf(table: Table, headings: Headings, headerRow?: number): Body {
  const limit = LIMITS.importRows + 2 * TOP_ROWS;
  const all = table.rows(limit);
  const header =
    headerRow === undefined
      ? findHeader(all.slice(0, TOP_ROWS), headings)
      : all.find(({ number }) => number === headerRow);
  const headerNumber = headerRow ?? header?.number ?? 0;
  return {
    title: all.filter(({ number }) => number < headerNumber),
    header,
    headerNumber,
    rows: all.filter(({ number }) => number > headerNumber),
    isCutShort: all.length === limit,
  };
}

export function layoutOf({ tables }: Sheets, table: Table, body: Body, columns: readonly Column[]): Layout {
  return {
    sheets: tables.filter((other) => !other.isHidden || other === table).map(({ name }) => name),
    sheet: table.name,
    header_row: body.headerNumber,
    row_count: body.rows.length,
    columns: columns.map((column) => ({ ...column, samples: samplesOf(body.rows, column.index) })),
  };
}
