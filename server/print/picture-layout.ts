import { outlineOf, shortened, widthOf } from './fonts';
import type { Paper, PaperTable, PaymentCode } from './paper';
import { longDate, MUTED } from './parts';
import { qrSvg } from './symbols';

// A short paper as one SVG, to be read on a phone. Text is drawn as outlines, so it needs no installed font and is
// never markup.

const WIDTH = 1_000;
const MARGIN = 44;
const INNER = WIDTH - 2 * MARGIN;
const SIZE = 23;
const LINE = 38;
const GAP = 26;
const SYMBOL = 300;

interface Look {
  size?: number;
  bold?: boolean;
  color?: string;
  /** 0 is left, 0.5 centred and 1 right. */
  align?: number;
  left?: number;
  width?: number;
}

/** Draws downward from `y`. */
class Sheet {
  readonly shapes: string[] = [];
  y = MARGIN;

  text(words: string, look: Look = {}): void {
    const { size = SIZE, bold = false, color = '#111111', align = 0, left = MARGIN, width = INNER } = look;
    const outline = outlineOf(shortened(words, width, size), size, bold);
    const x = left + align * (width - outline.width);
    this.shapes.push(
      `<path transform="translate(${x} ${this.y + size})" fill="${color}" d="${outline.path}"/>`,
    );
  }

  line(words: string, look: Look = {}): void {
    this.text(words, look);
    this.y += ((look.size ?? SIZE) * LINE) / SIZE;
  }

  rule(): void {
    this.shapes.push(`<rect x="${MARGIN}" y="${this.y + 4}" width="${INNER}" height="1" fill="#bbbbbb"/>`);
    this.y += 16;
  }
}

function drawTable(sheet: Sheet, { columns, rows }: PaperTable): void {
  const headings = columns.map(({ heading }) => heading);
  const needed = columns.map(({ kind }, index) =>
    kind === 'name' ? 0 : Math.max(...[headings, ...rows].map((row) => widthOf(row[index] ?? '', SIZE))) + 1,
  );
  const rest = needed.reduce((left, width) => left - width, INNER - GAP * (columns.length - 1));
  for (const row of [headings, ...rows]) {
    let left = MARGIN;
    for (const [index, { kind }] of columns.entries()) {
      const width = needed[index] || rest;
      const color = row === headings ? MUTED : undefined;
      sheet.text(row[index] ?? '', { left, width, color, align: kind === 'number' ? 1 : 0 });
      left += width + GAP;
    }
    sheet.y += LINE;
    if (row === headings) sheet.rule();
  }
  sheet.rule();
}

function drawPayment(sheet: Sheet, { source, caption }: PaymentCode): void {
  const top = sheet.y + GAP;
  const place = `x="${MARGIN}" y="${top}" width="${SYMBOL}" height="${SYMBOL}"`;
  sheet.shapes.push(
    'payload' in source
      ? qrSvg(source.payload).replace('<svg ', `<svg ${place} `)
      : `<image ${place} href="${source.image}"/>`,
  );
  sheet.y = top + (SYMBOL - caption.length * LINE) / 2;
  const left = MARGIN + SYMBOL + GAP;
  for (const words of caption) sheet.line(words, { left, width: WIDTH - MARGIN / 2 - left, size: SIZE - 1 });
  sheet.y = top + SYMBOL;
}

export function pictureLayout({
  letterhead,
  title,
  date,
  facts,
  table,
  totals,
  remarks,
  payment,
}: Paper): string {
  const sheet = new Sheet();
  sheet.line(letterhead.name, { bold: true });
  for (const detail of letterhead.details) sheet.line(detail, { size: 19, color: MUTED });
  sheet.y += GAP;
  sheet.line(title, { size: 34, bold: true, align: 0.5 });
  sheet.line(longDate(date), { color: MUTED, align: 0.5 });
  sheet.y += GAP / 2;
  for (const { label, value, strong } of facts) sheet.line(`${label}: ${value}`, { bold: strong });
  sheet.y += GAP / 2;
  if (table) drawTable(sheet, table);
  for (const { label, value, strong } of totals) {
    sheet.text(label, { bold: strong });
    sheet.line(value, { bold: strong, align: 1 });
  }
  sheet.y += GAP;
  for (const { label, value, strong } of remarks)
    sheet.line(`${label}: ${value}`, { size: 30, bold: strong });
  if (payment) drawPayment(sheet, payment);

  const size = `width="${WIDTH}" height="${Math.ceil(sheet.y + MARGIN)}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}><rect ${size} fill="#ffffff"/>${sheet.shapes.join('')}</svg>`;
}
