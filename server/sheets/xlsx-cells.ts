import { cleanText } from '../../domain/text';
import type { SheetCell } from './table';
import { DAYS_FROM_1900_TO_1970 } from './xlsx-parts';
import { readXml } from './xml';
import type { ZipPart } from './zip';

/** Turns a stored number into what its format means by it. */
type Format = (value: number) => SheetCell;

export interface Lookups {
  strings: string[];
  formats: Format[];
}

export interface StoredCell {
  type: string | undefined;
  style: number;
  hasFormula: boolean;
  /** Undefined when the cell has no value element at all. */
  value: string | undefined;
}

const BUILT_IN_DATES = /^(1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8])$/;

/** Excel keeps 15 digits. Any further ones are the noise of binary fractions. */
function significant(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(15));
}

// As text, so that a quantity of 1/2 that Excel took for a date is refused rather than read as 46,054.
function asDate(serial: number): SheetCell {
  const date = new Date((serial - DAYS_FROM_1900_TO_1970) * 86_400_000);
  return Number.isNaN(date.getTime()) ? serial : date.toISOString().slice(0, 10);
}

function formatOf(id: string, code = ''): Format {
  const pattern = code.replace(/"[^"]*"|\[[^\]]*\]|[\\_*].|general/gi, '');
  if (id === '9' || id === '10' || pattern.includes('%')) return (value) => `${significant(value * 100)}%`;
  if (code ? /[dmyh]/i.test(pattern) && !/[#0]/.test(pattern) : BUILT_IN_DATES.test(id)) return asDate;
  // A code such as KH0007 may be the number 7 in the format "KH"0000.
  const prefix = /^(?:"[^"]*"|\\.)*/.exec(code)?.[0].replace(/["\\]/g, '') ?? '';
  if (/^00+$/.test(pattern))
    return (value) =>
      Number.isInteger(value) && value >= 0 ? prefix + String(value).padStart(pattern.length, '0') : value;
  return significant;
}

export async function readFormats(styles: ZipPart | undefined): Promise<Format[]> {
  const codes = new Map<string | undefined, string | undefined>();
  const formats: Format[] = [];
  let isInCellStyles = false;
  await readXml(styles, {
    open(tag, attribute) {
      if (tag === 'numFmt') codes.set(attribute('numFmtId'), attribute('formatCode'));
      if (tag === 'cellXfs') isInCellStyles = true;
      if (tag !== 'xf' || !isInCellStyles) return;
      const id = attribute('numFmtId') ?? '0';
      formats.push(formatOf(id, codes.get(id)));
    },
    close(tag) {
      if (tag === 'cellXfs') isInCellStyles = false;
    },
  });
  return formats;
}

function unescaped(text: string): string {
  const plain = text.replace(/_x([\da-f]{4})_/gi, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );
  // A copy, since a slice would keep all the XML around it in memory.
  return Buffer.from(cleanText(plain)).toString();
}

/** Gathers the text of `v` and `t` elements, leaving out the reading aids of East Asian text. */
export function textCollector() {
  let text: string | undefined;
  let [isInText, isInAid] = [false, false];
  return {
    open(tag: string): void {
      if (tag === 'rPh') isInAid = true;
      isInText = !isInAid && (tag === 't' || tag === 'v');
      if (isInText) text ??= '';
    },
    text(more: string): void {
      if (isInText) text += more;
    },
    close(tag: string): void {
      if (tag === 'rPh') isInAid = false;
      isInText = false;
    },
    take(): string | undefined {
      const taken = text;
      text = undefined;
      return taken;
    },
  };
}

export async function readSharedStrings(part: ZipPart | undefined): Promise<string[]> {
  const strings: string[] = [];
  const collector = textCollector();
  await readXml(part, {
    ...collector,
    close(tag) {
      collector.close(tag);
      if (tag === 'si') strings.push(unescaped(collector.take() ?? ''));
    },
  });
  return strings;
}

export function cellOf(cell: StoredCell, { strings, formats }: Lookups): SheetCell | undefined {
  const { type = 'n', value } = cell;
  // A formula may give empty text, but not an empty number.
  if (cell.hasFormula && (value === undefined || (value === '' && type === 'n'))) return { broken: '=…' };
  if (!value) return undefined;
  if (type === 'e') return { broken: value };
  if (type === 's') return (strings[Number(value)] ?? { broken: '#REF!' }) || undefined;
  if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
  if (type !== 'n' || !Number.isFinite(Number(value))) return unescaped(value) || undefined;
  return (formats[cell.style] ?? significant)(Number(value));
}
