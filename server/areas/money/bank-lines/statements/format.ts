import { LIMITS } from '../../../../../domain/limits';
import {
  BadCell,
  balance,
  choice,
  digits,
  type Field,
  field,
  type FieldType,
  type Format,
  listed,
  type RowOf,
  text,
} from '../../../../intake/fields';
import { type BankHeadings, BANKS } from './banks';

function banks<Value>(name: keyof BankHeadings, type: FieldType<Value>, required?: true): Field<Value> {
  const headings = Object.values(BANKS).flatMap((bank) => bank[name] ?? []);
  return field(type, headings.join(';'), { required });
}

/** A payer writes this, and must not be able to make a statement unreadable. */
function payersText(max: number): FieldType<string> {
  return { isVerbatim: true, read: (cell) => String(cell).replace(/\s+/g, ' ').slice(0, max).toWellFormed() };
}

/** A number that has lost digits in Excel is as good as none. */
const identifier: FieldType<string> = {
  isVerbatim: true,
  read(cell, reader) {
    try {
      return digits.read(cell, reader);
    } catch (error) {
      if (error instanceof BadCell) return undefined;
      throw error;
    }
  },
};

const direction = choice([
  [
    1,
    listed(
      'Có; +; C; CR; Credit; Ghi có; Tiền vào; Vào; Thu; In; Tăng; Nhận; Nhận tiền; Chuyển đến; Tiền đến',
    ),
  ],
  [-1, listed('Nợ; -; D; DR; Debit; Ghi nợ; Tiền ra; Ra; Chi; Out; Giảm; Chuyển tiền; Chuyển đi; Tiền đi')],
]);

export const fields = {
  date: banks('date', text(), true),
  note: banks(
    'note',
    { ...payersText(LIMITS.note), join: (parts) => parts.map((part) => part.text).join(' ') },
    true,
  ),
  money_in: banks('money_in', balance),
  money_out: banks('money_out', balance),
  signed_amount: banks('signed_amount', balance),
  direction: banks('direction', direction),
  bank_fee: banks('bank_fee', balance),
  fee_tax: banks('fee_tax', balance),
  balance: banks('balance', balance),
  reference: banks('reference', identifier),
  payer_name: banks('payer_name', payersText(LIMITS.name)),
  payer_account: banks('payer_account', identifier),
  account_number: field(identifier),
};
export type StatementRow = RowOf<typeof fields>;

export const AMOUNT_FIELDS = ['money_in', 'money_out', 'signed_amount', 'bank_fee', 'fee_tax'] as const;

/** English for "number", which is Nợ once its marks are gone. */
const ROW_NUMBER = /^no\.$/i;
const OTHER_UNIT = /usd|eur|000|nghìn|ngàn|triệu/i;

/** A heading is often followed by its translation, after a slash, in brackets or on a second line. */
function spellingsOf(heading: string): string[] {
  if (ROW_NUMBER.test(heading)) return [];
  if (OTHER_UNIT.test(heading)) return [heading];
  const starts = [...heading.matchAll(/\d?\s*\/|\d?[\s(](?=[\s -~]*$)/g)].map(({ index }) =>
    heading.slice(0, index),
  );
  return [heading, ...starts.toReversed()];
}

export const statementFormat: Format<typeof fields> = { fields, identity: [], ignored: [], spellingsOf };
