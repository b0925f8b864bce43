import { readFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import PdfDocument from 'pdfkit';
import { FONT_FILES } from './fonts';
import type { LabelPages, Mark } from './label-design';
import { svgOf } from './symbols';

const LABELS_TITLE = 'Tem sản phẩm';

function drawMark(pdf: PDFKit.PDFDocument, mark: Mark): void {
  if ('text' in mark) {
    pdf.font(mark.bold ? FONT_FILES.bold : FONT_FILES.normal, mark.fontSize);
    pdf.text(mark.text, mark.x, mark.y, { lineBreak: false });
    return;
  }
  const { width, height, runs } = mark.code;
  pdf.save().transform(mark.width / width, 0, 0, mark.height / height, mark.x, mark.y);
  pdf.addContent(runs.map((run) => `${run.join(' ')} 1 re`).join('\n'));
  pdf.fill().restore();
}

/** Every mark has its place, so pdfmake's layout would only cost time. */
export function labelsAsPdf({ width, height, pages }: LabelPages): Promise<Buffer> {
  const pdf = new PdfDocument({
    size: [width, height],
    margin: 0,
    autoFirstPage: false,
    font: FONT_FILES.normal,
    lang: 'vi',
    info: { Title: LABELS_TITLE, Creator: 'Sokho', Producer: 'Sokho' },
  });
  for (const marks of pages) {
    pdf.addPage();
    for (const mark of marks) drawMark(pdf, mark);
  }
  pdf.end();
  return buffer(pdf);
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}

const pt = (length: number): string => `${length.toFixed(2)}pt`;

function htmlMark(mark: Mark): string {
  const place = `left:${pt(mark.x)};top:${pt(mark.y)}`;
  if ('code' in mark)
    return `<div style="${place};width:${pt(mark.width)};height:${pt(mark.height)}">${svgOf(mark.code)}</div>`;
  return `<div style="${place};font-size:${pt(mark.fontSize)};font-weight:${mark.bold ? 700 : 400}">${escapeHtml(mark.text)}</div>`;
}

function fontFace(path: string, weight: number): string {
  return `@font-face{font-family:Label;font-weight:${weight};src:url(data:font/ttf;base64,${readFileSync(path, 'base64')})}`;
}

/** One file with no script and no outside reference. */
export function labelsAsHtml({ width, height, pages }: LabelPages): string {
  return `<!doctype html>
<html lang="vi"><head><meta charset="utf-8"><title>${LABELS_TITLE}</title><style>
${fontFace(FONT_FILES.normal, 400)}
${fontFace(FONT_FILES.bold, 700)}
@page{size:${pt(width)} ${pt(height)};margin:0}
body{margin:0;font-family:Label,sans-serif;color:#000;background:#fff}
section{position:relative;width:${pt(width)};height:${pt(height - 1)};overflow:hidden}
section+section{break-before:page}
div{position:absolute;white-space:pre;line-height:1.27}
svg{display:block;width:100%;height:100%}
</style></head><body>
${pages.map((marks) => `<section>${marks.map(htmlMark).join('')}</section>`).join('\n')}
</body></html>`;
}
