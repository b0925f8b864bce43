import { LANGUAGES } from '../../domain/languages';
import { LIMITS } from '../../domain/limits';
import { formatMoney } from '../../domain/money';
import { formatQuantity, hasThreeDecimalsAtMost, type Milli, toMilli } from '../../domain/quantity';
import { foldText } from '../../domain/text';
import { type Label, LOCALES, type MessageKey } from '../../locales';
import { forShop } from '../../locales/shop';
import type { Message } from '../messages/translate';
import type { NumberKind } from '../sheets/numbers';

/** What a field may ask while it reads one cell. */
export interface CellReader {
  number(cell: string | number, kind: NumberKind): number;
  warn(key: MessageKey, values?: Message['values']): void;
}

export interface FieldType<Value> {
  /** Throws a `BadCell`. Undefined counts as an empty cell. */
  read(cell: string | number, reader: CellReader): Value | undefined;
  numbers?: NumberKind;
  /** For a field that takes several columns: makes one text of them. */
  join?(parts: { heading: string; text: string }[]): string;
  /** For a field that takes several columns and keeps them apart. See `perColumn`. */
  isPerColumn?: true;
  /** Whether a text is one of the words that this field knows. */
  knows?(text: string): boolean;
  /** Written by others, so that it is kept however garbled it looks. */
  isVerbatim?: true;
}

export interface Field<Value = unknown> extends FieldType<Value> {
  /** What other programs call the column, the best match first. Our own label counts too, in every language. */
  headings: readonly string[];
  required?: true;
  /** The field that gets the column when this one knows none of its words. */
  otherwise?: Label;
}

export type Fields = Partial<Record<Label, Field>>;

/** What can be imported: its fields, and the columns of other programs that are passed over without a word. */
export interface Format<Declared extends Fields = Fields> {
  fields: Declared;
  /** The fields that say which record a row is. */
  identity: readonly Label[];
  ignored: readonly string[];
  /** Headings that are passed over in a file which also has a certain other one. */
  shadowed?: Record<string, string>;
  /** The parts of a heading that may name a field, the likeliest first. Left out, only the whole does. */
  spellingsOf?(heading: string): string[];
}

export type RowOf<Declared extends Fields> = { row: number } & {
  [Name in keyof Declared]?: Declared[Name] extends Field<infer Value> ? Value : never;
};

export class BadCell extends Error {
  readonly key: MessageKey;
  readonly values: Message['values'];

  constructor(key: MessageKey, values?: Message['values']) {
    super(key);
    this.key = key;
    this.values = values;
  }
}

/** Headings are written one after another, split by semicolons. */
export function field<Value>(
  type: FieldType<Value>,
  headings = '',
  options: Pick<Field, 'required' | 'otherwise'> = {},
): Field<Value> {
  return { ...type, ...options, headings: listed(headings) };
}

export function takesSeveral(type: FieldType<unknown> | undefined): boolean {
  return Boolean(type?.join ?? type?.isPerColumn);
}

/** Reads any number of columns, each under its own heading. */
export function perColumn<Value>(
  type: FieldType<Value>,
): FieldType<{ heading: string; letter: string; value: Value }[]> {
  // The row's reader gathers the values.
  return { ...(type as FieldType<never>), isPerColumn: true };
}

export function listed(names: string): string[] {
  return names.split(/\s*;\s*/).filter(Boolean);
}

export function inEveryLanguage(name: Label): string[] {
  return LANGUAGES.flatMap((code) => {
    const text = LOCALES[code].fields[name];
    return [text, forShop(code, `fields.${name}`, text)];
  });
}

/** Equal for words that differ in case, spacing, punctuation, diacritics or Unicode form. */
export function wordKey(word: string): string {
  return foldText(word).replace(/[^\p{L}\p{N}]/gu, '');
}

export function text(max: number = LIMITS.name): FieldType<string> {
  return {
    read(cell) {
      if (String(cell).length > max) throw new BadCell('cell_too_long', { max: formatQuantity(max) });
      return String(cell);
    },
  };
}

export function joined(separator: string, max?: number): FieldType<string> {
  const add = (whole: string, part: string): string => {
    const isRepeat = whole
      .split(separator.trim() || separator)
      .some((kept) => wordKey(kept) === wordKey(part));
    return isRepeat ? whole : whole + separator + part;
  };
  return { ...text(max), join: (parts) => parts.map((part) => part.text).reduce(add) };
}

/** Columns that we have no place for, kept in the record's description under their own headings. */
export const details: FieldType<string> = {
  ...text(LIMITS.note),
  join: (parts) => parts.map((part) => `${part.heading}: ${part.text}`).join('\n'),
};

/** A file saved in an encoding that lacks Vietnamese letters has question marks for them. */
export function hasLostLetters(words: string): boolean {
  return /\?\p{L}/u.test(words);
}

/** Bytes that are no letter, or UTF-8 that some program read as a Windows code page. */
const MISREAD = /\ufffd|á[º»]|Ä[‘\u0090]|[ÃĂ][¡-¬²-º½]|Æ[°¡]/;
/** Before Unicode, fonts drew other signs as Vietnamese letters: "Tªn hµng" in TCVN3, "Teân haøng" in VNI. */
const OLD_FONT = /[a-zA-Z][¨ª«¬µ¶¸¹][acgimnoptuy]{1,2}(?!\S)|[aeou]ø|[ae]ù|öô|eâ[nu]/;

export function garblingOf(words: string): MessageKey | undefined {
  if (MISREAD.test(words)) return 'cell_lost_letters';
  return OLD_FONT.test(words) ? 'cell_old_font' : undefined;
}

export const name: FieldType<string> = {
  read(cell, reader) {
    if (hasLostLetters(String(cell))) reader.warn('cell_lost_letters');
    return text().read(String(cell).replace(/[\p{Cc}\u00a0]+/gu, ' '), reader);
  },
};

function ungrouped(written: string, grouping: RegExp): string {
  return grouping.exec(written)?.[1]?.replace(/\D/g, '') ?? written;
}

/** Text that Excel may have taken for a number. */
export const code: FieldType<string> = {
  read(cell, reader) {
    const hasLostDigits = typeof cell === 'number' ? cell >= 1e15 : /^\d([.,]\d+)?E\+\d+$/i.test(cell);
    if (hasLostDigits) throw new BadCell('cell_lost_digits');
    // Two ways of keeping Excel from dropping leading zeros, and the spaces that nobody sees.
    const plain = String(cell)
      .replace(/^="(.*)"$|^'(\+?\d+)$/, '$1$2')
      .replace(/[\u200b\u200e\u200f\u202a-\u202e\ufeff]/g, '');
    // The Number format, which people choose to be rid of 8.93E+12, adds decimals and groups.
    const whole = plain.replace(/^(\d{8,})[.,]00?$/, '$1');
    return text().read(ungrouped(whole, /^([1-9]\d{0,2}(,\d{3}){2,})(\.00?)?$/), reader) || undefined;
  },
};

/** A barcode, phone or tax code. Unlike a code such as 1.001.002, it never has dots of its own. */
export const digits: FieldType<string> = {
  read(cell, reader) {
    const written = code.read(cell, reader);
    return written && ungrouped(written, /^([1-9]\d{0,2}([.\s]\d{3}){2,})(,00?)?$/);
  },
};

function amount(numbers: NumberKind, { signed = false } = {}): FieldType<number> {
  const max = numbers === 'quantity' ? LIMITS.quantity : LIMITS.money - 1;
  return {
    numbers,
    read(cell, reader) {
      const value = reader.number(cell, numbers);
      if (value < 0 && !signed) throw new BadCell('min_value', { min: 0 });
      if (Math.abs(value) > max) throw new BadCell('max_value', { max: formatMoney(max) });
      if (numbers === 'whole' && !Number.isInteger(value)) throw new BadCell('whole_number');
      return value;
    },
  };
}

export const money = amount('whole');
export const balance = amount('whole', { signed: true });
export const cost = amount('cost');
export const signedCost = amount('cost', { signed: true });
/** As written, with any number of decimals. */
export const signedDecimal = amount('quantity', { signed: true });

export const quantity: FieldType<Milli> = {
  numbers: 'quantity',
  read(cell, reader) {
    const value = amount('quantity').read(cell, reader) ?? 0;
    if (!hasThreeDecimalsAtMost(value)) throw new BadCell('three_decimals');
    return toMilli(value);
  },
};

/** A tick has no letters, and stands for itself. */
function choiceKey(word: string): string {
  return wordKey(word) || word.replaceAll('\ufe0f', '');
}

export function choice<const Value>(words: [Value, readonly string[]][]): FieldType<Value> {
  const values = new Map(
    words.flatMap(([value, names]) => names.map((word) => [choiceKey(word), value] as const)),
  );
  return {
    knows: (word) => values.has(choiceKey(word)),
    read(cell) {
      const value = values.get(choiceKey(String(cell).replace(/^(\d)[.,]0+$/, '$1')));
      if (value === undefined)
        throw new BadCell('cell_unknown_word', { words: words.map(([, names]) => names[0]).join(', ') });
      return value;
    },
  };
}

export const yesOrNo = choice([
  [
    1,
    [
      ...listed(
        '1; Có; x; ✓; ✔; √; ☑; ✅; true; yes; y; Đang kinh doanh; Đang hoạt động; Đang giao dịch; Đang sử dụng',
      ),
      ...inEveryLanguage('active'),
      ...inEveryLanguage('yes'),
    ],
  ],
  [
    0,
    [
      ...listed('0; Không; ☐; -; false; no; n; Ngừng kinh doanh; Ngừng giao dịch; Ngừng sử dụng'),
      ...inEveryLanguage('inactive'),
    ],
  ],
]);
