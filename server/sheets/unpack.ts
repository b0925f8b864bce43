import { crc32 } from 'node:zlib';
import { zipSync } from 'fflate';
import { type Entry, fromBufferPromise, type ZipFile } from 'yauzl';
import { LIMITS } from '../../domain/limits';
import { UnreadableFile } from './table';

const CONTENT_TYPES = '[Content_Types].xml';
const STYLES = 'xl/styles.xml';
const STYLES_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.styles+xml';
const PICTURE = /(^|\/)(media|embeddings|pictures)\//i;
/** SheetJS would keep an object for each. The cell after it has to give its own place. */
const EMPTY_CELL = /<((?:\w+:)?)c r="[^<>]*(?:\/>|>(?:<\1v ?\/>|<\1v><\/\1v>)?<\/\1c>)(?=<\1c r="|<\/)/g;

/** SheetJS garbles a letter that is written as its number, such as `&#7841;`, in some cells. */
export function withPlainLetters(markup: string, encode = (letter: string): string => letter): string {
  return markup.replace(/&#(x[\da-f]{1,6}|\d{1,7});/gi, (reference, digits: string) => {
    const code = Number(`0${digits}`);
    return code > 0x7f && code <= 0x10ffff ? encode(String.fromCodePoint(code)) : reference;
  });
}

/** The caller first weighs `uncompressedSize`, past which the entry fails. */
export async function checkedContent(zip: ZipFile, entry: Entry): Promise<Buffer> {
  if (entry.isEncrypted()) throw new UnreadableFile('file_is_protected');
  const content = Buffer.alloc(entry.uncompressedSize);
  let length = 0;
  for await (const chunk of await zip.openReadStreamPromise(entry)) length += chunk.copy(content, length);
  if (crc32(content) !== entry.crc32) throw new UnreadableFile('file_is_damaged');
  return content;
}

async function contentOf(zip: ZipFile, entry: Entry): Promise<Buffer> {
  const content = await checkedContent(zip, entry);
  if (!entry.fileName.endsWith('.xml')) return content;
  const asBytes = (letter: string): string => Buffer.from(letter).toString('latin1');
  return Buffer.from(withPlainLetters(content.toString('latin1').replace(EMPTY_CELL, ''), asBytes), 'latin1');
}

/** Small programs write no fills, and SheetJS then throws and catches an error for each cell: ten times slower. */
function addFills(parts: Map<string, Buffer>): void {
  const [types, styles] = [
    String(parts.get(CONTENT_TYPES) ?? ''),
    String(parts.get(STYLES) ?? '<styleSheet></styleSheet>'),
  ];
  if (!types || /<(\w+:)?fill>/.test(styles)) return;
  const before = (end: RegExp, xml: string, more: string): Buffer =>
    Buffer.from(xml.replace(end, `${more}$&`));
  parts.set(STYLES, before(/<\/(\w+:)?styleSheet>/, styles, '<fills><fill></fill></fills>'));
  if (!types.includes(STYLES_TYPE))
    parts.set(
      CONTENT_TYPES,
      before(/<\/Types>/, types, `<Override PartName="/${STYLES}" ContentType="${STYLES_TYPE}"/>`),
    );
}

/**
 * The same zip without compression or pictures. SheetJS would unpack it by itself, but to any size and
 * without its checksums, so that a damaged byte could change an amount.
 */
export async function unpacked(bytes: Buffer): Promise<Buffer> {
  const zip = await fromBufferPromise(bytes);
  const parts = new Map<string, Buffer>();
  let size = 0;
  for await (const entry of zip.eachEntry()) {
    if (PICTURE.test(entry.fileName)) continue;
    size += entry.uncompressedSize;
    if (size > LIMITS.unpackedBytes) throw new UnreadableFile('file_unpacks_too_large');
    parts.set(entry.fileName, await contentOf(zip, entry));
  }
  addFills(parts);
  return Buffer.from(zipSync(Object.fromEntries(parts), { level: 0 }).buffer);
}
