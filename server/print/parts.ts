import type { Content } from 'pdfmake/interfaces';
import type { Day } from '../../domain/dates';
import type { DocumentStatus } from '../../domain/documents';
import type { Fact, PaymentCode } from './paper';
import { mm } from './pdf';
import { barcodeOf, qrSvg, svgOf } from './symbols';

// The pieces that the page and the till roll share. Every box has a fixed width, since pdfmake breaks an
// overlong word only inside one.

export const MUTED = '#555555';

export const STATUS_MARKS: Record<DocumentStatus, string | null> = {
  draft: 'CHƯA DUYỆT',
  approved: null,
  cancelled: 'ĐÃ HUỶ',
};

export function longDate(day: Day): string {
  const [year, month, date] = day.split('-');
  return `Ngày ${date} tháng ${month} năm ${year}`;
}

export function statusLine(status: DocumentStatus): Content[] {
  const mark = STATUS_MARKS[status];
  return mark ? [{ text: `— ${mark} —`, bold: true, alignment: 'center', margin: [0, 3, 0, 0] }] : [];
}

/** An empty value leaves dots to write on. */
export function factLines(facts: readonly Fact[]): Content[] {
  return facts.map(({ label, value, strong }) => ({
    text: [`${label}: `, value ? { text: value, bold: strong } : { text: '.'.repeat(36), color: MUTED }],
    margin: [0, 1, 0, 1],
  }));
}

export function totalLines(totals: readonly Fact[], width: number, valueWidth: number): Content[] {
  return totals.map(({ label, value, strong }) => ({
    columns: [
      { text: label, width: width - valueWidth },
      { text: value, width: valueWidth, alignment: 'right' },
    ],
    columnGap: 0,
    bold: strong,
    margin: [0, 1, 0, 1],
  }));
}

export function paymentSymbol({ source }: PaymentCode, size: number): Content {
  return 'payload' in source
    ? { svg: qrSvg(source.payload), width: size, height: size }
    : { image: source.image, fit: [size, size] };
}

/** Three dots of a thermal printer. */
const BAR_WIDTH = mm(0.375);

export function barcodeBlock(text: string | undefined, fontSize: number): Content[] {
  const bars = text && barcodeOf(text);
  if (!bars) return [];
  const symbol = { svg: svgOf(bars), width: bars.width * BAR_WIDTH, height: mm(9) };
  return [
    {
      stack: [symbol, { text, fontSize: fontSize - 1, margin: [0, 2, 0, 0] }],
      alignment: 'center',
      margin: [0, 8, 0, 0],
    },
  ];
}
