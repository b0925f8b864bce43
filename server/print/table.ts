import type { Alignment, Content, TableCell } from 'pdfmake/interfaces';
import { sum } from '../../domain/arithmetic';
import { widthOf } from './fonts';
import type { PaperColumn, PaperTable } from './paper';

const PADDING = 3;
const RULE = 0.5;
const MIN_FONT_SIZE = 5;
/** In font sizes. */
const WIDTHS = { nameAtLeast: 11, textAtMost: 9, blank: 4 };
const ALIGNMENT: Record<PaperColumn['kind'], Alignment> = {
  index: 'center',
  name: 'left',
  text: 'left',
  number: 'right',
  blank: 'left',
};

/** A number never wraps, and a heading wraps only between words. */
function neededWidth({ heading, kind }: PaperColumn, cells: string[]): number {
  if (kind === 'name') return WIDTHS.nameAtLeast;
  const widest = (texts: string[]): number => Math.max(...texts.map((text) => widthOf(text, 1)));
  const content = kind === 'blank' ? WIDTHS.blank : widest(cells);
  const headingWidth = Math.max(widest(heading.split(' ')), widthOf(heading, 1) * 0.6);
  return Math.max(headingWidth, kind === 'text' ? Math.min(content, WIDTHS.textAtMost) : content) + 0.1;
}

function headingRows(columns: PaperColumn[]): TableCell[][] {
  const cell = (text: string, span: object = {}): TableCell => ({
    text,
    bold: true,
    alignment: 'center',
    fillColor: '#f0f0f0',
    ...span,
  });
  if (!columns.some(({ group }) => group)) return [columns.map(({ heading }) => cell(heading))];
  const upper = columns.map(({ heading, group }, index) => {
    if (!group) return cell(heading, { rowSpan: 2 });
    return columns[index - 1]?.group === group
      ? {}
      : cell(group, { colSpan: columns.filter((other) => other.group === group).length });
  });
  return [upper, columns.map(({ heading, group }) => (group ? cell(heading) : {}))];
}

/** A ruled table of exactly this width, in smaller type if its columns need it. Its heading repeats on each page. */
export function ruledTable(
  { columns, rows, strongRows }: PaperTable,
  width: number,
  preferredSize: number,
): Content {
  const needs = columns.map((column, index) =>
    neededWidth(
      column,
      rows.map((row) => row[index] ?? ''),
    ),
  );
  const room = width - columns.length * (2 * PADDING + RULE) - RULE;
  const fontSize = Math.max(Math.min(preferredSize, room / sum(needs)), MIN_FONT_SIZE);
  const scale = Math.min(fontSize, room / sum(needs));
  const spare = room - sum(needs) * scale;
  const marks = columns.map(({ mark = '' }): TableCell => ({ text: mark, alignment: 'center' }));
  const heading = [...headingRows(columns), ...(columns[0]?.mark ? [marks] : [])];
  return {
    fontSize,
    margin: [0, 6, 0, 6],
    table: {
      headerRows: heading.length,
      dontBreakRows: rows.every((row) => row.join('').length < 600),
      widths: columns.map(({ kind }, index) => (needs[index] ?? 0) * scale + (kind === 'name' ? spare : 0)),
      body: [
        ...heading,
        ...rows.map((row, at) =>
          columns.map(({ kind }, index) => ({
            text: row[index] ?? '',
            alignment: ALIGNMENT[kind],
            bold: strongRows?.[at],
          })),
        ),
      ],
    },
    layout: {
      hLineWidth: () => RULE,
      vLineWidth: () => RULE,
      hLineColor: () => '#888888',
      vLineColor: () => '#888888',
      paddingLeft: () => PADDING,
      paddingRight: () => PADDING,
      paddingTop: () => 2,
      paddingBottom: () => 3,
    },
  };
}
