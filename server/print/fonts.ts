import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create, type Font } from 'fontkit';

const require = createRequire(import.meta.url);
const file = (style: string): string =>
  require.resolve(`@expo-google-fonts/be-vietnam-pro/${style}/BeVietnamPro_${style}.ttf`);

export const FONT_FILES = {
  normal: file('400Regular'),
  bold: file('700Bold'),
  italics: file('400Regular_Italic'),
  bolditalics: file('700Bold_Italic'),
};

const MISSING_MARK = '¤';
const regular = create(readFileSync(FONT_FILES.normal)) as Font;
const bold = create(readFileSync(FONT_FILES.bold)) as Font;

/** pdfmake would print a character that the font lacks as a blank. */
function printable(text: string): string {
  return Array.from(text.replace(/\r/g, '').replace(/[^\S\n]/g, ' '), (char) =>
    char === '\n' || regular.hasGlyphForCodePoint(char.codePointAt(0) ?? 0) ? char : MISSING_MARK,
  ).join('');
}

/** Every text of a paper or label made printable, but for its images and payloads. */
export function withPrintableText<Data>(data: Data): Data {
  const isMachineRead = new Set(['logo', 'image', 'payload', 'link', 'barcode']);
  return JSON.parse(JSON.stringify(data), (key, value: unknown) =>
    typeof value === 'string' && !isMachineRead.has(key) ? printable(value) : value,
  ) as Data;
}

/** In points, set in bold, which is the wider weight. */
export function widthOf(text: string, fontSize: number): number {
  const units = Array.from(text).reduce(
    (total, char) => total + bold.glyphForCodePoint(char.codePointAt(0) ?? 0).advanceWidth,
    0,
  );
  return (units * fontSize) / bold.unitsPerEm;
}

/** As much of the text as fits in the width, with an ellipsis if any is cut. */
export function shortened(text: string, width: number, fontSize: number): string {
  if (widthOf(text, fontSize) <= width) return text;
  const chars = Array.from(text);
  while (chars.length > 0 && widthOf(`${chars.join('')}…`, fontSize) > width) chars.pop();
  return `${chars.join('').trimEnd()}…`;
}

/** An SVG path of the text, from the origin along its baseline. */
export function outlineOf(text: string, fontSize: number, isBold: boolean): { path: string; width: number } {
  const font = isBold ? bold : regular;
  const scale = fontSize / font.unitsPerEm;
  const { glyphs, positions } = font.layout(text);
  let advance = 0;
  const paths = glyphs.map((glyph, index) => {
    const placed = glyph.path.transform(scale, 0, 0, -scale, advance * scale, 0);
    advance += positions[index]?.xAdvance ?? 0;
    return placed.toSVG();
  });
  return { path: paths.join(''), width: advance * scale };
}
