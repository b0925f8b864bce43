import type { Content, TDocumentDefinitions } from 'pdfmake/interfaces';
import type { BookColumn, BookForm, BookPart, BookRow } from '../../domain/book-form';
import { formatDay } from '../../domain/dates';
import { formatMoney } from '../../domain/money';
import { formatQuantity } from '../../domain/quantity';
import type { PaperColumn } from './paper';
import { MUTED } from './parts';
import { mm } from './pdf';
import { ruledTable } from './table';

const MARGIN = 14;
const FONT_SIZE = 9;
const SIDE_WIDTH = mm(68);
const MOST_COLUMNS_UPRIGHT = 6;

const KINDS: Record<BookColumn['type'], PaperColumn['kind']> = {
  name: 'name',
  text: 'text',
  day: 'index',
  money: 'number',
  number: 'number',
};

function textOf(cell: BookRow['cells'][number] | undefined, { type }: BookColumn): string {
  if (typeof cell === 'number') return type === 'money' ? formatMoney(cell) : formatQuantity(cell);
  return cell && type === 'day' ? formatDay(cell) : (cell ?? '');
}

function partLayout(book: BookForm, { facts, rows, notes }: BookPart, width: number): Content[] {
  const [date, signer, hint] = book.signature;
  const table = {
    columns: book.columns.map((column) => ({ ...column, kind: KINDS[column.type] })),
    rows: rows.map(({ cells }) => book.columns.map((column, index) => textOf(cells[index], column))),
    strongRows: rows.map(({ strong }) => strong === true),
  };
  const beside = (left: Content[], right: Content[]): Content => ({
    columns: [
      { width: width - SIDE_WIDTH - FONT_SIZE, stack: left },
      { width: SIDE_WIDTH, alignment: 'center', stack: right },
    ],
    columnGap: FONT_SIZE,
    unbreakable: true,
  });
  return [
    beside(
      book.keeper.map((text, index) => ({ text, bold: index === 0 })),
      [
        { text: `Mẫu số ${book.number}`, bold: true },
        { text: book.circular, italics: true, fontSize: FONT_SIZE - 1.5 },
      ],
    ),
    { text: book.title, bold: true, alignment: 'center', fontSize: FONT_SIZE * 1.45, margin: [0, 12, 0, 3] },
    { stack: facts, alignment: 'center' },
    ruledTable(table, width, FONT_SIZE - 0.5),
    beside(
      notes.map((text) => ({ text, color: MUTED, fontSize: FONT_SIZE - 1.5, margin: [0, 0, 0, 2] })),
      [
        { text: date, italics: true },
        { text: signer, bold: true },
        { text: hint, italics: true, fontSize: FONT_SIZE - 1.5, margin: [0, 0, 0, 36] },
      ],
    ),
  ];
}

export function bookLayout(book: BookForm): TDocumentDefinitions {
  const isWide = book.columns.length > MOST_COLUMNS_UPRIGHT;
  const width = mm((isWide ? 297 : 210) - 2 * MARGIN);
  return {
    pageSize: 'A4',
    pageOrientation: isWide ? 'landscape' : 'portrait',
    pageMargins: [mm(MARGIN), mm(MARGIN - 2), mm(MARGIN), mm(MARGIN + 2)],
    defaultStyle: { fontSize: FONT_SIZE },
    content: book.parts.map((part, index) => ({
      stack: partLayout(book, part, width),
      ...(index > 0 && { pageBreak: 'before' as const }),
    })),
    footer: (page, pages) => ({
      text: `${book.number} · Trang ${page}/${pages}`,
      alignment: 'right',
      color: MUTED,
      fontSize: FONT_SIZE - 2,
      margin: [mm(MARGIN), mm(3), mm(MARGIN), 0],
    }),
  };
}
