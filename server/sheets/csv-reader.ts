import Papa from 'papaparse';
import { cleanText } from '../../domain/text';
import { MAX_COLUMNS, type SheetRow, type Table, UnreadableFile } from './table';

const SEPARATORS = [',', ';', '\t', '|'];
const SAMPLE_LENGTH = 64 * 1024;
const MAX_STRAY_NULS = 10;

/** How much some rows look like the table that is wanted. */
export type Rating = (rows: SheetRow[]) => number;

function encodingOf(bytes: Buffer): string {
  const sample = bytes.subarray(0, SAMPLE_LENGTH);
  const zeros = (side: number): number => sample.filter((byte, at) => byte === 0 && at % 2 === side).length;
  const mark = sample.toString('hex', 0, 2);
  if (mark === 'fffe' || zeros(1) > sample.length / 4) return 'utf-16le';
  if (mark === 'feff' || zeros(0) > sample.length / 4) return 'utf-16be';
  return 'utf-8';
}

/** A few bad bytes among good ones are damaged UTF-8, which their cells then report. */
function isMostlyUtf8(text: string): boolean {
  const start = text.indexOf('\ufffd');
  if (start < 0) return true;
  const sample = text.slice(Math.max(start - SAMPLE_LENGTH, 0), start + SAMPLE_LENGTH);
  const count = (pattern: RegExp): number => sample.match(pattern)?.length ?? 0;
  return count(/[\u0080-\ufffc]/g) > count(/\ufffd/g);
}

function decode(bytes: Buffer): string {
  const encoding = encodingOf(bytes);
  const text = new TextDecoder(encoding).decode(bytes);
  return encoding !== 'utf-8' || isMostlyUtf8(text) ? text : new TextDecoder('windows-1258').decode(bytes);
}

function parse(text: string, delimiter: string, limit: number): SheetRow[] {
  const rows: SheetRow[] = [];
  let number = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    // The fast mode splits the whole text into lines before it looks at any.
    fastMode: false,
    step({ data, errors }, parser) {
      number += 1;
      const cells = data.slice(0, MAX_COLUMNS).map((cell) => cleanText(cell) || undefined);
      if (cells.some(Boolean)) rows.push({ number, cells, hasBrokenQuotes: errors.length > 0 });
      if (rows.length >= limit) parser.abort();
    },
  });
  return rows;
}

/** Counting separators is not enough: titles and decimals have commas too. It only breaks a tie. */
function separatorOf(text: string, rate: Rating): string {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const tried = SEPARATORS.map((separator) => {
    const rows = parse(sample, separator, 50);
    return { separator, rating: rate(rows), split: rows.filter(({ cells }) => cells.length > 1).length };
  });
  return tried.toSorted((a, b) => b.rating - a.rating || b.split - a.split)[0]?.separator ?? ',';
}

export function openCsv(bytes: Buffer, rate: Rating): Table {
  // Excel takes a first line such as `sep=;` as a hint, and does not count it as a row.
  const text = decode(bytes)
    .replace(/\r\n?/g, '\n')
    .replace(/^"?sep=."?\n/i, '')
    // Without looking behind, each of many blank lines would be tried as the start of the end.
    .replace(/(?<!\p{Cc})\p{Cc}+$/u, '');
  const start = text.slice(0, SAMPLE_LENGTH);
  const isBinary = start.split('\0').length > MAX_STRAY_NULS;
  if (isBinary || /^\s*(<[?!a-z]|%PDF)/i.test(start)) throw new UnreadableFile('file_is_no_sheet');
  const separator = separatorOf(text, rate);
  return {
    name: 'CSV',
    isHidden: false,
    isDelimited: true,
    rows: async (limit) => parse(text, separator, limit),
  };
}
