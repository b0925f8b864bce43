import type { Content, TDocumentDefinitions } from 'pdfmake/interfaces';
import { formatDay } from '../../domain/dates';
import { widthOf } from './fonts';
import type { Paper, PaperTable, PaymentCode } from './paper';
import { barcodeBlock, factLines, paymentSymbol, statusLine, totalLines } from './parts';
import { mm } from './pdf';

// An 80 mm roll prints about 72 mm.
const WIDTH = mm(72);
const FONT_SIZE = 8.5;
const GAP = 5;
const OFFICE_SIGNERS = ['Giám đốc', 'Kế toán trưởng'];

function rule(margin = 4): Content {
  return {
    canvas: [{ type: 'line', x1: 0, y1: 0, x2: WIDTH, y2: 0, lineWidth: 0.5, dash: { length: 2 } }],
    margin: [0, margin, 0, margin],
  };
}

/** Each item's name on a line of its own, with its figures below. */
function items({ columns, rows }: PaperTable): Content[] {
  const nameAt = columns.findIndex(({ kind }) => kind === 'name');
  const shown = columns.flatMap((column, index) =>
    column.kind === 'number' || column.kind === 'text' ? [{ ...column, index }] : [],
  );
  const needs = shown.map(
    (column) =>
      Math.min(
        12,
        Math.max(
          ...[...column.heading.split(' '), ...rows.map((row) => row[column.index] ?? '')].map((text) =>
            widthOf(text, 1),
          ),
        ),
      ) + 0.2,
  );
  const scale = (WIDTH - GAP * (shown.length - 1)) / needs.reduce((total, need) => total + need, 0);
  const figures = (texts: string[]): Content => ({
    fontSize: Math.min(FONT_SIZE, scale),
    columnGap: GAP,
    columns: texts.map((text, at) => ({
      text,
      width: (needs[at] ?? 0) * scale,
      alignment: at === 0 && texts.length > 1 ? 'left' : 'right',
    })),
  });
  return [
    { stack: [figures(shown.map(({ heading }) => heading))], bold: true },
    ...rows.map((row): Content => ({
      stack: [row[nameAt] ?? '', figures(shown.map(({ index }) => row[index] ?? ''))],
      margin: [0, 3, 0, 0],
    })),
  ];
}

function paymentBlock(payment: PaymentCode): Content {
  const caption: Content = { stack: payment.caption, fontSize: FONT_SIZE - 1, margin: [0, 8, 0, 0] };
  return { alignment: 'center', margin: [0, 10, 0, 0], stack: [paymentSymbol(payment, mm(32)), caption] };
}

function content(paper: Paper): Content[] {
  const { letterhead: store, table, totals, payment, signers, farewell } = paper;
  const filled = (facts: Paper['facts']): Content[] => factLines(facts.filter(({ value }) => value));
  const valueWidth = Math.max(0, ...totals.map(({ value }) => widthOf(value, FONT_SIZE))) + FONT_SIZE;
  // A roll has room for those at the counter, not for the office.
  const atHand = signers.filter((signer) => !OFFICE_SIGNERS.includes(signer));
  const signed: Content = {
    margin: [0, 8, 0, 0],
    stack: [
      {
        columns: atHand.map((text) => ({
          text,
          bold: true,
          fontSize: FONT_SIZE - 1,
          alignment: 'center',
          width: WIDTH / atHand.length,
        })),
      },
      { text: ' ', margin: [0, 30, 0, 0] },
    ],
  };
  return [
    {
      alignment: 'center',
      stack: [
        ...(store.logo ? [{ image: store.logo, fit: [mm(30), mm(14)] as [number, number] }] : []),
        { text: store.name, bold: true, fontSize: FONT_SIZE + 1 },
        ...store.details.map((text) => ({ text, fontSize: FONT_SIZE - 1 })),
        { text: paper.title, bold: true, fontSize: FONT_SIZE + 3.5, margin: [0, 6, 0, 0] },
        [paper.code, formatDay(paper.date)].filter(Boolean).join(' · '),
        ...statusLine(paper.status),
      ],
    },
    rule(),
    ...filled(paper.facts),
    ...(table ? [rule(), ...items(table)] : []),
    rule(),
    ...totalLines(totals, WIDTH, valueWidth),
    ...filled(paper.remarks),
    ...(payment ? [paymentBlock(payment)] : []),
    ...barcodeBlock(paper.barcode, FONT_SIZE),
    farewell ? { text: farewell, italics: true, alignment: 'center', margin: [0, 8, 0, 0] } : signed,
  ];
}

/** A page for each paper, as long as its content. */
export function rollLayout(papers: Paper[], copies: number): TDocumentDefinitions {
  return {
    pageSize: { width: mm(80), height: 'auto' },
    pageMargins: [mm(4), mm(4), mm(4), mm(8)],
    defaultStyle: { fontSize: FONT_SIZE },
    content: papers.map((paper) => ({
      section: Array.from({ length: copies }, (_, copy) => [
        ...(copy > 0 ? [rule(mm(8))] : []),
        ...content(paper),
      ]).flat(),
    })),
  };
}
