import type { Column, Content, ContentSection, TDocumentDefinitions } from 'pdfmake/interfaces';
import type { PaperFormat } from '../../domain/printing';
import { widthOf } from './fonts';
import type { Paper } from './paper';
import {
  barcodeBlock,
  factLines,
  longDate,
  MUTED,
  paymentSymbol,
  STATUS_MARKS,
  statusLine,
  totalLines,
} from './parts';
import { mm } from './pdf';
import { ruledTable } from './table';

const PAGES = {
  a4: { pageSize: 'A4', pageOrientation: 'portrait', across: 210, margin: 15, fontSize: 9.5 },
  a4_landscape: { pageSize: 'A4', pageOrientation: 'landscape', across: 297, margin: 14, fontSize: 9.5 },
  a5: { pageSize: 'A5', pageOrientation: 'portrait', across: 148, margin: 10, fontSize: 8 },
} as const;

interface Measure {
  width: number;
  fontSize: number;
}

function letterhead({ letterhead: store, form }: Paper, { width, fontSize }: Measure): Content {
  const small = fontSize - 1.5;
  const gap = fontSize;
  const [logoWidth, formWidth] = [store.logo ? 5 * fontSize : 0, form ? 14 * fontSize : 0];
  const logo: Column[] = store.logo
    ? [{ width: logoWidth, stack: [{ image: store.logo, fit: [logoWidth, logoWidth] }] }]
    : [];
  const citation: Column[] = form
    ? [
        {
          width: formWidth,
          alignment: 'center',
          stack: [
            { text: `Mẫu số ${form.number}`, bold: true },
            { text: `(Ban hành theo ${form.circular})`, italics: true, fontSize: small },
          ],
        },
      ]
    : [];
  const details: Column = {
    width: width - logoWidth - formWidth - gap * (logo.length + citation.length),
    stack: [
      { text: store.name, bold: true },
      ...store.details.map((text) => ({ text, fontSize: small, color: MUTED })),
    ],
  };
  return { columns: [...logo, details, ...citation], columnGap: gap };
}

function heading({ title, date, code, status }: Paper, { fontSize }: Measure): Content {
  return {
    alignment: 'center',
    margin: [0, fontSize * 1.3, 0, fontSize],
    stack: [
      { text: title, bold: true, fontSize: fontSize * 1.65 },
      { text: longDate(date), italics: true },
      ...(code ? [`Số: ${code}`] : []),
      ...statusLine(status),
    ],
  };
}

/** The payment code on the left, the totals on the right. */
function summary({ totals, payment }: Paper, { width, fontSize }: Measure): Content {
  const valueWidth = Math.max(0, ...totals.map(({ value }) => widthOf(value, fontSize))) + fontSize;
  const totalsWidth = Math.min(
    Math.max(0, ...totals.map(({ label }) => widthOf(label, fontSize))) + valueWidth + 2 * fontSize,
    width * 0.56,
  );
  const symbolSize = 8.5 * fontSize;
  const left: Column[] = payment
    ? [
        { width: symbolSize, stack: [paymentSymbol(payment, symbolSize)], margin: [0, 4, 0, 8] },
        {
          width: width - totalsWidth - symbolSize,
          stack: payment.caption,
          fontSize: fontSize - 1.5,
          margin: [fontSize, 2, fontSize / 2, 0],
        },
      ]
    : [{ width: width - totalsWidth, text: '' }];
  return {
    columns: [...left, { width: totalsWidth, stack: totalLines(totals, totalsWidth - 3, valueWidth) }],
    columnGap: 0,
  };
}

function signatures({ signers }: Paper, { width, fontSize }: Measure): Content {
  return {
    alignment: 'center',
    margin: [0, fontSize * 1.4, 0, 0],
    columnGap: 0,
    columns: signers.map((signer) => ({
      width: width / signers.length,
      stack: [
        { text: signer, bold: true },
        {
          text: signer === 'Giám đốc' ? '(Ký, họ tên, đóng dấu)' : '(Ký, họ tên)',
          italics: true,
          fontSize: fontSize - 2,
        },
        { text: ' ', margin: [0, fontSize * 3.5, 0, 0] },
      ],
    })),
  };
}

function content(paper: Paper, measure: Measure): Content[] {
  const { width, fontSize } = measure;
  const ending = [
    ...(paper.totals.length > 0 || paper.payment ? [summary(paper, measure)] : []),
    ...factLines(paper.remarks),
    ...(paper.signers.length > 0 ? [signatures(paper, measure)] : []),
    ...barcodeBlock(paper.barcode, fontSize),
  ];
  return [
    letterhead(paper, measure),
    heading(paper, measure),
    ...factLines(paper.facts),
    ...(paper.table ? [ruledTable(paper.table, width, fontSize - 0.5)] : []),
    // The amounts and the signatures under them stay on one page.
    { stack: ending, unbreakable: true },
  ];
}

export function pageLayout(
  papers: Paper[],
  format: Exclude<PaperFormat, 'tp80'>,
  copies: number,
): TDocumentDefinitions {
  const { pageSize, pageOrientation, across, fontSize, margin } = PAGES[format];
  const measure = { width: mm(across - 2 * margin), fontSize };

  function sectionOf(paper: Paper): ContentSection {
    const mark = STATUS_MARKS[paper.status];
    let firstPage: number | undefined;
    return {
      section: content(paper, measure),
      ...(mark && { watermark: { text: mark, opacity: 0.07, bold: true } }),
      footer(page, allPages) {
        firstPage ??= page;
        // Among other papers, its own length is not known.
        const length = papers.length === 1 ? `/${allPages / copies}` : '';
        return {
          text: [paper.code, `Trang ${page - firstPage + 1}${length}`].filter(Boolean).join(' · '),
          alignment: 'right',
          color: MUTED,
          fontSize: fontSize - 2,
          margin: [mm(margin), mm(3), mm(margin), 0],
        };
      },
    };
  }

  return {
    pageSize,
    pageOrientation,
    pageMargins: [mm(margin), mm(margin - 2), mm(margin), mm(margin + 2)],
    defaultStyle: { fontSize },
    content: papers.flatMap((paper) => Array.from({ length: copies }, () => sectionOf(paper))),
  };
}
