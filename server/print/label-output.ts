import { readFileSync } from 'node:fs';
import type { Content, TDocumentDefinitions } from 'pdfmake/interfaces';
import { FONT_FILES } from './fonts';
import type { LabelPages, Mark } from './label-design';

export const LABELS_TITLE = 'Tem sản phẩm';

function pdfMark(mark: Mark): Content {
  const absolutePosition = { x: mark.x, y: mark.y };
  if ('svg' in mark) return { svg: mark.svg, width: mark.width, height: mark.height, absolutePosition };
  return { text: mark.text, fontSize: mark.fontSize, bold: mark.bold, noWrap: true, absolutePosition };
}

export function labelsAsPdf({ width, height, pages }: LabelPages): TDocumentDefinitions {
  return {
    pageSize: { width, height },
    pageMargins: 0,
    content: pages.map((marks, index) => ({
      stack: marks.map(pdfMark),
      ...(index > 0 && { pageBreak: 'before' as const }),
    })),
  };
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}

const pt = (length: number): string => `${length.toFixed(2)}pt`;

function htmlMark(mark: Mark): string {
  const place = `left:${pt(mark.x)};top:${pt(mark.y)}`;
  if ('svg' in mark)
    return `<div style="${place};width:${pt(mark.width)};height:${pt(mark.height)}">${mark.svg}</div>`;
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
