import { strToU8, Zip, ZipDeflate } from 'fflate';
import { clockTime } from '../../domain/dates';
import { columnName } from './table';
import {
  DAYS_FROM_1900_TO_1970,
  escapeXml,
  SHEET_END,
  sheetPath,
  sheetStart,
  STYLE,
  workbookParts,
} from './xlsx-parts';

export type CellType = 'text' | 'number' | 'money' | 'day' | 'instant';
export type Cell = string | number | null | undefined;
/** A cell is of its column's type, unless it brings its own. */
export type SheetRow = (Cell | { value: Cell; type: CellType })[];

export interface Sheet {
  title: string;
  columns: readonly { heading: string; type: CellType }[];
  batches: AsyncIterable<SheetRow[]> | Iterable<SheetRow[]>;
}

/** Excel's own limits. */
export const MAX_SHEET_ROWS = 1_048_575;
const MAX_CELL_LENGTH = 32_767;

const MIN_WIDTHS: Record<CellType, number> = { text: 16, number: 12, money: 16, day: 12, instant: 20 };
const MAX_WIDTH = 60;
/** For bold and capital letters, which are wider than the digits that a width counts. */
const WIDTH_PER_LETTER = 1.2;

type Style = keyof typeof STYLE;

function typed(cell: SheetRow[number], type: Style): { value: Cell; type: Style } {
  return typeof cell === 'object' && cell !== null ? cell : { value: cell, type };
}

function widthOf({ heading, type }: Sheet['columns'][number], cells: SheetRow): number {
  const texts = cells.map((cell) => typed(cell, type)).filter((cell) => cell.type === 'text');
  const longest = texts.reduce<number>(
    (most, { value }) => Math.max(most, String(value ?? '').length),
    heading.length,
  );
  return Math.min(Math.max(Math.ceil(longest * WIDTH_PER_LETTER) + 1, MIN_WIDTHS[type]), MAX_WIDTH);
}

function serialDate(text: string, type: 'day' | 'instant'): number {
  const wallClock = type === 'day' ? text : `${clockTime(text).replace(' ', 'T')}Z`;
  return Date.parse(wallClock) / 86_400_000 + DAYS_FROM_1900_TO_1970;
}

export function cellXml(
  place: string,
  { value, type }: { value: Cell; type: Style },
  style: number = STYLE[type],
): string {
  if (value == null || value === '') return '';
  const start = `<c r="${place}" s="${style}"`;
  if ((type === 'number' || type === 'money') && !Number.isNaN(Number(value)))
    return `${start}><v>${Number(value)}</v></c>`;
  if (type === 'day' || type === 'instant') return `${start}><v>${serialDate(String(value), type)}</v></c>`;
  // An inline string is never evaluated, whatever it starts with.
  const text = escapeXml(String(value).slice(0, MAX_CELL_LENGTH));
  return `${start} t="inlineStr"><is><t xml:space="preserve">${text}</t></is></c>`;
}

interface SheetFile {
  room(): number;
  add(rows: readonly SheetRow[]): void;
  end(): void;
}

function rowXml(number: number, cells: SheetRow, styles: readonly Style[]): string {
  const xml = styles.map((style, index) => cellXml(columnName(index) + number, typed(cells[index], style)));
  return `<row r="${number}">${xml.join('')}</row>`;
}

/** The widths come before the rows in the file, so the first batch decides them. */
function headXml(columns: Sheet['columns'], firstBatch: readonly SheetRow[]): string {
  const looks = columns.map((column, index) => {
    const cells = firstBatch.map((row) => row[index]);
    return { width: widthOf(column, cells), style: STYLE[column.type] };
  });
  const headings = columns.map(({ heading }) => heading);
  const styles = columns.map(({ type }) => (type === 'text' ? 'heading' : 'rightHeading'));
  return sheetStart(looks) + rowXml(1, headings, styles);
}

function beginSheet(file: ZipDeflate, columns: Sheet['columns'], maxRows: number): SheetFile {
  const styles = columns.map(({ type }) => type);
  let rowCount = 0;
  const headIfFirst = (rows: readonly SheetRow[]): string => (rowCount === 0 ? headXml(columns, rows) : '');
  return {
    room: () => maxRows - rowCount,
    add(rows) {
      if (rows.length === 0) return;
      const xml = rows.map((cells, at) => rowXml(rowCount + at + 2, cells, styles));
      file.push(strToU8(headIfFirst(rows) + xml.join('')));
      rowCount += rows.length;
    },
    end: () => file.push(strToU8(headIfFirst([]) + SHEET_END), true),
  };
}

interface OpenZip {
  add(path: string): ZipDeflate;
  /** With these last files. */
  end(texts: Record<string, string>): void;
}

export function openZip(send: (bytes: Uint8Array) => void): OpenZip {
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    send(bytes);
  });
  const add = (path: string): ZipDeflate => {
    const file = new ZipDeflate(path, { level: 2 });
    zip.add(file);
    return file;
  };
  return {
    add,
    end(texts) {
      for (const [path, xml] of Object.entries(texts)) add(path).push(strToU8(xml), true);
      zip.end();
    },
  };
}

/**
 * Compresses each batch as it comes, so that memory does not grow with the rows.
 * Rows beyond `maxRows` go on in a further sheet, under the same headings.
 */
export async function writeWorkbook(
  sheets: readonly Sheet[],
  send: (bytes: Uint8Array) => void,
  maxRows = MAX_SHEET_ROWS,
): Promise<void> {
  const zip = openZip(send);
  const titles: string[] = [];
  const addSheet = ({ title, columns }: Sheet): SheetFile =>
    beginSheet(zip.add(sheetPath(titles.push(title))), columns, maxRows);

  for (const sheet of sheets) {
    let file = addSheet(sheet);
    for await (const batch of sheet.batches) {
      let rows = batch;
      for (let room = file.room(); rows.length > room; room = file.room()) {
        file.add(rows.slice(0, room));
        rows = rows.slice(room);
        file.end();
        file = addSheet(sheet);
      }
      file.add(rows);
    }
    file.end();
  }
  // Last, since only now is the number of sheets known.
  zip.end(workbookParts(titles));
}

export function writeXlsx(sheet: Sheet, send: (bytes: Uint8Array) => void): Promise<void> {
  return writeWorkbook([sheet], send);
}
