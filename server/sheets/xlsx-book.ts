import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { strToU8 } from 'fflate';
import { sum, sumBy } from '../../domain/arithmetic';
import type { BookColumn, BookForm, BookPart } from '../../domain/book-form';
import { columnName } from './table';
import { sheetPath, sheetStart, stylesXml, workbookParts } from './xlsx-parts';
import { type Cell, cellXml, type CellType, openZip } from './xlsx-writer';

const WIDTHS: Record<BookColumn['type'], number> = { name: 46, text: 13, day: 13, money: 17, number: 11 };
const FORMATS: Record<CellType, number> = { text: 49, number: 0, money: 3, day: 164, instant: 165 };
const TYPES = Object.keys(FORMATS) as CellType[];
const WIDTH_PER_LETTER = 1.15;
const LINE_HEIGHT = 15;
const ROWS_AT_ONCE = 200;
/** Excel takes no more. */
const MAX_PAGE_BREAKS = 1_023;

function style(format: number, font: number, border: number, alignment = 'general'): string {
  return `<xf numFmtId="${format}" fontId="${font}" borderId="${border}" applyNumberFormat="1" applyFont="1" applyBorder="1" applyAlignment="1"><alignment horizontal="${alignment}" vertical="top" wrapText="1"/></xf>`;
}

const STYLES = ['<xf/>'];
const added = (xf: string): number => STYLES.push(xf) - 1;

const LOOKS = {
  plain: added(style(FORMATS.text, 0, 0)),
  centred: added(style(FORMATS.text, 0, 0, 'center')),
  title: added(style(FORMATS.text, 1, 0, 'center')),
  heading: added(style(FORMATS.text, 1, 1, 'center')),
};
/** A ruled cell of each type, plain and bold. */
const RULED = new Map(
  TYPES.map((type) => [type, [0, 1].map((font) => added(style(FORMATS[type], font, 1)))]),
);

interface Placed {
  value?: Cell;
  type?: CellType;
  /** Its place in `STYLES`. */
  style: number;
  /** The columns and rows that it takes beyond its own. */
  across?: number;
  down?: number;
}
type Line = (Placed | undefined)[];

function headingLines(columns: readonly BookColumn[]): Line[] {
  const heading = (value?: string, span?: object): Placed => ({ value, style: LOOKS.heading, ...span });
  const upper = columns.map(({ heading: own, group }, index) => {
    if (!group) return heading(own, { down: 1 });
    const across = columns.filter((other) => other.group === group).length - 1;
    return columns[index - 1]?.group === group ? heading() : heading(group, { across });
  });
  const lower = columns.map(({ heading: own, group }) => heading(group && own));
  return [upper, lower, columns.map(({ mark }) => heading(mark))];
}

function* linesOf(book: BookForm, { facts, rows, notes }: BookPart): Iterable<Line> {
  const { columns } = book;
  const last = columns.length - 1;
  const sideAt = columns.length > 6 ? last - 3 : Math.min(last, 3);
  const whole = (value: string, look: number): Line => [{ value, style: look, across: last }];
  const beside = (left: string | undefined, right: string | undefined, look: number): Line =>
    Object.assign([{ value: left, style: LOOKS.plain, across: sideAt - 1 }], {
      [sideAt]: { value: right, style: look, across: last - sideAt },
    });
  const citation = [`Mẫu số ${book.number}`, book.circular];
  yield* [
    ...book.keeper.map((text, index) =>
      beside(text, citation[index], index === 0 ? LOOKS.title : LOOKS.centred),
    ),
    [],
    whole(book.title, LOOKS.title),
    ...facts.map((text) => whole(text, LOOKS.centred)),
    ...headingLines(columns),
  ];
  for (const { cells, strong } of rows)
    yield columns.map((column, index): Placed => {
      const type = column.type === 'name' ? 'text' : column.type;
      return { value: cells[index], type, style: RULED.get(type)?.[strong ? 1 : 0] ?? 0 };
    });
  yield* [
    ...notes.map((text) => whole(text, LOOKS.plain)),
    [],
    ...book.signature.map((text, index) =>
      beside(undefined, text, index === 1 ? LOOKS.title : LOOKS.centred),
    ),
    ...Array.from({ length: 4 }, () => []),
  ];
}

/** A spreadsheet fits a row to its wrapped text, but not where that is in merged cells. */
function heightOf(line: Line, widths: readonly number[]): string {
  if (!line.some((cell) => cell?.across)) return '';
  const lines = Array.from(line, (cell, index) => {
    const room = sum(widths.slice(index, index + (cell?.across ?? 0) + 1));
    return sumBy(String(cell?.value ?? '').split('\n'), ({ length }) =>
      Math.ceil((length * WIDTH_PER_LETTER) / room),
    );
  });
  return ` ht="${LINE_HEIGHT * Math.max(1, ...lines)}" customHeight="1"`;
}

/** The book on one sheet in its official layout, each part on a new printed page. */
export async function bookAsXlsx(book: BookForm): Promise<Buffer> {
  const widths = book.columns.map(({ type }, index, { length }) =>
    // The form's number and the signature stand over the last column.
    length <= 4 && index === length - 1 ? 30 : WIDTHS[type],
  );
  const chunks: Uint8Array[] = [];
  const zip = openZip((bytes) => chunks.push(bytes));
  const sheet = zip.add(sheetPath(1));
  const columns = widths.map((width) => ({ width, style: 0 }));
  let xml = sheetStart(columns, '<sheetPr><pageSetUpPr fitToPage="1"/></sheetPr>');
  const [merges, breaks]: [string[], string[]] = [[], []];
  let row = 0;
  for (const part of book.parts) {
    if (row > 0 && breaks.length < MAX_PAGE_BREAKS) breaks.push(`<brk id="${row}" max="16383" man="1"/>`);
    for (const line of linesOf(book, part)) {
      row += 1;
      xml += `<row r="${row}"${heightOf(line, widths)}>`;
      for (const [index, cell] of line.entries()) {
        if (!cell) continue;
        const { value, type = 'text', style: look, across = 0, down = 0 } = cell;
        const place = columnName(index) + row;
        xml += cellXml(place, { value, type }, look) || `<c r="${place}" s="${look}"/>`;
        if (across + down > 0)
          merges.push(`<mergeCell ref="${place}:${columnName(index + across)}${row + down}"/>`);
      }
      xml += '</row>';
      if (row % ROWS_AT_ONCE > 0) continue;
      sheet.push(strToU8(xml));
      xml = '';
      await yieldToOthers();
    }
  }
  const setup = `<pageSetup paperSize="9" fitToHeight="0" orientation="${widths.length > 6 ? 'landscape' : 'portrait'}"/>`;
  const counts = `count="${breaks.length}" manualBreakCount="${breaks.length}"`;
  const pages = breaks.length > 0 ? `<rowBreaks ${counts}>${breaks.join('')}</rowBreaks>` : '';
  sheet.push(
    strToU8(`${xml}</sheetData><mergeCells>${merges.join('')}</mergeCells>${setup}${pages}</worksheet>`),
    true,
  );
  zip.end({ ...workbookParts([book.number]), 'xl/styles.xml': stylesXml(STYLES) });
  return Buffer.concat(chunks);
}
