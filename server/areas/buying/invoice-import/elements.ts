import iconv from 'iconv-lite';
import { Parser } from 'saxen';
import { fromBufferPromise } from 'yauzl';
import { LIMITS } from '../../../../domain/limits';
import { invalid, Refusal } from '../../../messages/refusals';
import { UnreadableFile } from '../../../sheets/table';
import { checkedContent } from '../../../sheets/unpack';

export interface Element {
  /** Without a namespace's prefix. */
  name: string;
  text: string;
  children: Element[];
}

const MAX_ELEMENTS = 200_000;
const MAX_ZIP_ENTRIES = 200;
/** A provider may put one zip inside another. */
const MAX_ZIP_DEPTH = 2;
const WANTED_ENTRY = /^(?!__MACOSX\/).*\.(xml|zip)$/i;

export function isZip(bytes: Buffer): boolean {
  return bytes.toString('latin1', 0, 2) === 'PK';
}

/** Those at a path below an element. */
export function allAt(parent: Element | undefined, path: string): Element[] {
  return path
    .split('/')
    .reduce(
      (level, name) => level.flatMap(({ children }) => children.filter((child) => child.name === name)),
      parent ? [parent] : [],
    );
}

/** Counts something that a file may hold only so much of. */
function budgetOf(limit: number): (more: number) => void {
  let left = limit;
  return (more) => {
    left -= more;
    if (left < 0)
      throw invalid('file', 'bill_file_too_large', {
        megabytes: LIMITS.billBytes / 2 ** 20,
        files: MAX_ZIP_ENTRIES,
      });
  };
}

/** In UTF-16 the first sign is a byte-order mark, or has a zero byte. */
function textOf(bytes: Buffer): string {
  const isWide = /^(fffe|feff|00|..00)/.test(bytes.toString('hex', 0, 2));
  return isWide ? iconv.decode(bytes, 'utf-16') : new TextDecoder('utf-8', { fatal: true }).decode(bytes);
}

/** The parser knows only the five entities of XML itself, and a file that declares more is refused. */
function invoicesInXml(xml: string, countElements: (more: number) => void): Element[] {
  const invoices: Element[] = [];
  const open: Element[] = [];
  const add = (text: string): void => {
    const element = open.at(-1);
    if (element) element.text += text;
  };
  new Parser()
    .on('openTag', (name) => {
      countElements(1);
      const element = { name: name.slice(name.indexOf(':') + 1), text: '', children: [] };
      if (element.name === 'DLHDon') invoices.push(element);
      open.at(-1)?.children.push(element);
      open.push(element);
    })
    .on('closeTag', () => void open.pop())
    .on('text', (text, decode) => add(decode(text)))
    .on('cdata', add)
    .on('attention', () => {
      throw invalid('file', 'bill_is_no_invoice');
    })
    .write(xml)
    .end();
  return invoices;
}

/** The data of every invoice in an XML file or a zip, whatever message it is wrapped in. */
export async function invoicesIn(file: Buffer): Promise<Element[]> {
  const countBytes = budgetOf(LIMITS.billBytes);
  const countEntries = budgetOf(MAX_ZIP_ENTRIES);
  const countElements = budgetOf(MAX_ELEMENTS);

  async function search(bytes: Buffer, depth: number): Promise<Element[]> {
    // A zip's other XML, such as a page's template, may be in any state.
    if (!isZip(bytes))
      return bytes.includes('DLHDon') || bytes.includes([...'DLHDon'].join('\0'))
        ? invoicesInXml(textOf(bytes), countElements)
        : [];
    if (depth === MAX_ZIP_DEPTH) return [];
    const zip = await fromBufferPromise(bytes);
    countEntries(zip.entryCount);
    const found: Element[][] = [];
    for await (const entry of zip.eachEntry()) {
      if (!WANTED_ENTRY.test(entry.fileName)) continue;
      countBytes(entry.uncompressedSize);
      found.push(await search(await checkedContent(zip, entry), depth + 1));
    }
    return found.flat();
  }

  return search(file, 0).catch((error: unknown) => {
    if (error instanceof Refusal) throw error;
    throw invalid('file', error instanceof UnreadableFile ? error.fault : 'bill_is_no_invoice');
  });
}
