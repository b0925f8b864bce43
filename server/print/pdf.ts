import pdfmake from 'pdfmake';
import type { TDocumentDefinitions } from 'pdfmake/interfaces';
import { FONT_FILES } from './fonts';

const FONT = 'BeVietnamPro';

pdfmake.addFonts({ [FONT]: FONT_FILES });
pdfmake.setUrlAccessPolicy(() => false);
pdfmake.setLocalAccessPolicy((path) => Object.values(FONT_FILES).includes(path));

/** Millimetres as points. */
export function mm(length: number): number {
  return (length * 72) / 25.4;
}

export function renderPdf(title: string, definition: TDocumentDefinitions): Promise<Buffer> {
  const defaultStyle = { font: FONT, ...definition.defaultStyle };
  return pdfmake
    .createPdf({
      ...definition,
      defaultStyle,
      language: 'vi',
      info: { title, creator: 'Sokho', producer: 'Sokho' },
    })
    .getBuffer();
}
