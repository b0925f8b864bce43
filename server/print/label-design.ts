import type { LabelLayout, LabelSymbol } from '../../domain/printing';
import { shortened, widthOf } from './fonts';
import type { Label } from './paper';
import { mm } from './pdf';
import { barcodeOf, type Code, qrCodeOf } from './symbols';

// Labels as things at fixed places, in points, so that the PDF and the HTML are the same design.

export type Mark = { x: number; y: number } & (
  | { text: string; fontSize: number; bold: boolean }
  | { code: Code; width: number; height: number }
);

export interface LabelPages {
  width: number;
  height: number;
  pages: Mark[][];
}

/** In millimetres: the page, one label, and the gap between columns. The grid is centred on the page. */
const STOCKS: Record<
  LabelLayout,
  { page: [number, number]; label: [number, number]; grid: [number, number]; gap: number }
> = {
  a4_24: { page: [210, 297], label: [63.5, 33.9], grid: [3, 8], gap: 2.5 },
  a4_65: { page: [210, 297], label: [38.1, 21.2], grid: [5, 13], gap: 2.5 },
  roll_50x30: { page: [50, 30], label: [50, 30], grid: [1, 1], gap: 0 },
  roll_35x22: { page: [35, 22], label: [35, 22], grid: [1, 1], gap: 0 },
  roll_2x35x22: { page: [72, 22], label: [35, 22], grid: [2, 1], gap: 2 },
};

const LINE_HEIGHT = 1.27;
/** One dot of a 203 dpi label printer: a narrower bar cannot be printed. */
const NARROWEST_BAR = mm(0.125);
const QUIET_MODULES = 20;
/** The chequered one, which breaks up any run. */
const QR_MASK = 1;

function wrapped(text: string, width: number, fontSize: number, maxLines: number): string[] {
  const words = text.split(/\s+/);
  const lines: string[] = [];
  while (words.length > 0 && lines.length < maxLines - 1) {
    let count = 1;
    while (count < words.length && widthOf(words.slice(0, count + 1).join(' '), fontSize) <= width)
      count += 1;
    lines.push(words.splice(0, count).join(' '));
  }
  return [...lines, words.join(' ')].filter(Boolean).map((line) => shortened(line, width, fontSize));
}

/** A price is never cut, only set smaller. */
function priceMark(price: string, x: number, y: number, width: number, fontSize: number): Mark {
  return { x, y, text: price, bold: true, fontSize: Math.min(fontSize, width / widthOf(price, 1)) };
}

function qrDesign(label: Label, width: number, height: number): Mark[] {
  const edge = height * 0.11;
  const size = Math.min(height - 2 * edge, width * 0.4);
  const x = size + 1.7 * edge;
  const room = width - x - edge * 0.6;
  const fontSize = height * 0.085;
  const line = fontSize * LINE_HEIGHT;
  return [
    { x: edge, y: (height - size) / 2, code: qrCodeOf(label.link, QR_MASK), width: size, height: size },
    ...wrapped(label.name, room, fontSize, 4).map((text, index) => ({
      x,
      y: edge * 0.8 + index * line,
      text,
      fontSize,
      bold: false,
    })),
    priceMark(label.price, x, height - edge - line * 2.15, room, fontSize * 1.25),
    {
      x,
      y: height - edge - line * 0.85,
      text: shortened(label.code, room, fontSize * 0.85),
      fontSize: fontSize * 0.85,
      bold: false,
    },
  ];
}

/** Falls back on a QR code for a code that bars cannot hold, or not at this size. */
function barcodeDesign(label: Label, width: number, height: number): Mark[] {
  const barcode = barcodeOf(label.barcode);
  const bar = barcode ? Math.min(width / (barcode.width + QUIET_MODULES), mm(0.375)) : 0;
  if (!barcode || bar < NARROWEST_BAR * 1.5) return qrDesign(label, width, height);

  const edge = height * 0.08;
  const room = width - 2 * edge;
  const fontSize = height * 0.09;
  const line = fontSize * LINE_HEIGHT;
  const centred = (text: string, y: number, size: number, bold = false): Mark => ({
    x: (width - widthOf(text, size) * (bold ? 1 : 0.96)) / 2,
    y,
    text,
    fontSize: size,
    bold,
  });
  const barsTop = edge + 2.15 * line;
  const barsHeight = height - barsTop - edge - 2.3 * line;
  return [
    ...wrapped(label.name, room, fontSize, 2).map((text, index) =>
      centred(text, edge + index * line, fontSize),
    ),
    {
      x: (width - bar * barcode.width) / 2,
      y: barsTop,
      code: barcode,
      width: bar * barcode.width,
      height: barsHeight,
    },
    centred(shortened(label.barcode, room, fontSize * 0.85), barsTop + barsHeight + 0.5, fontSize * 0.85),
    centred(
      label.price,
      height - edge - 1.3 * line,
      Math.min(fontSize * 1.25, room / widthOf(label.price, 1)),
      true,
    ),
  ];
}

export function layOutLabels(labels: readonly Label[], layout: LabelLayout, symbol: LabelSymbol): LabelPages {
  const {
    page,
    label,
    grid: [columns, rows],
    gap,
  } = STOCKS[layout];
  const [width, height] = [mm(label[0]), mm(label[1])];
  const left = (mm(page[0]) - columns * width - (columns - 1) * mm(gap)) / 2;
  const top = (mm(page[1]) - rows * height) / 2;
  const designs = labels.flatMap((one) =>
    Array<Mark[]>(one.copies).fill((symbol === 'qr' ? qrDesign : barcodeDesign)(one, width, height)),
  );

  const pages: Mark[][] = [];
  for (const [index, marks] of designs.entries()) {
    const place = index % (columns * rows);
    if (place === 0) pages.push([]);
    const [x, y] = [left + (place % columns) * (width + mm(gap)), top + Math.floor(place / columns) * height];
    pages.at(-1)?.push(...marks.map((mark) => ({ ...mark, x: x + mark.x, y: y + mark.y })));
  }
  return { width: mm(page[0]), height: mm(page[1]), pages };
}
