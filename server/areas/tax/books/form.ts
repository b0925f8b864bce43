import { sql } from 'kysely';
import type { BookColumn, BookForm, BookPart, BookRow } from '../../../../domain/book-form';
import { addMonths, type Day, firstOfMonth, formatDay } from '../../../../domain/dates';
import type { TaxBook } from '../../../../domain/household-tax';
import { formatMoney } from '../../../../domain/money';
import { endOfMonthIn, type Period } from '../../../../domain/tax-standing';
import type { Condition } from '../../../db/expressions';
import type { Context } from '../../../http/context';
import { invalid } from '../../../messages/refusals';
import type { Taxpayer } from '../taxpayers';

// The books are in Vietnamese, whatever the language of the screen.

export interface BookRequest {
  context: Context;
  taxpayer: Taxpayer;
  period: Period;
  /** Counter sales, and their takings, are one row a day. */
  byDay: boolean;
  /** Of S2d's one item. */
  itemId?: number;
  maxRows: number;
}

export type BookBody = Pick<BookForm, 'title' | 'columns' | 'parts'>;

export const ENTRY_COLUMNS: BookColumn[] = [
  { heading: 'Số hiệu', mark: 'A', type: 'text', group: 'Chứng từ' },
  { heading: 'Ngày, tháng', mark: 'B', type: 'day', group: 'Chứng từ' },
  { heading: 'Diễn giải', mark: 'C', type: 'name' },
];
export const AMOUNT_COLUMN: BookColumn = { heading: 'Số tiền', mark: '1', type: 'money' };

export const COUNTER_SALES = 'Bán lẻ tại quầy trong ngày';

/** A row of an S2 book that is no entry. */
export function sumRow(text: string, ...rest: BookRow['cells']): BookRow {
  return { cells: [null, null, text, ...rest], strong: true };
}

export function entryRow(code: string | null, date: Day, text: string, ...rest: BookRow['cells']): BookRow {
  return { cells: [code, date, text, ...rest] };
}

export function described(what: string, who: string | null, isReversal: number): string {
  return [isReversal ? `Huỷ: ${what}` : what, who].filter(Boolean).join(' – ');
}

/** Whether the order with this id was sold at the counter, where those are to be summed. */
export function isSummed({ byDay }: BookRequest, orderId: string): Condition {
  return byDay ? sql`exists (select 1 from counter_sales where order_id = ${sql.ref(orderId)})` : sql`false`;
}

export function refusePastLimit({ maxRows }: BookRequest, rows: number): void {
  if (rows > maxRows) throw invalid('date[endDate]', 'book_too_long', { max: formatMoney(maxRows) });
}

/** A period's entries, read a month at a time, so that a long book holds up no sale and one too long is refused early. */
export async function monthByMonth<Entry>(
  request: BookRequest,
  read: (month: Period) => Promise<Entry[]>,
): Promise<Entry[]> {
  const { start, end } = request.period;
  let entries: Entry[] = [];
  for (let first = start; first <= end; first = addMonths(firstOfMonth(first), 1)) {
    entries = entries.concat(await read({ start: first, end: endOfMonthIn(request.period, first) }));
    refusePastLimit(request, entries.length);
  }
  return entries;
}

export function locationFact(stores: Taxpayer['stores']): string {
  return `Địa điểm kinh doanh: ${stores.map(({ name, address }) => `${name}, ${address}`).join('; ')}`;
}

export function formOf(book: TaxBook, { taxpayer, period }: BookRequest, body: BookBody): BookForm {
  const days = `Kỳ kê khai: từ ${formatDay(period.start)} đến ${formatDay(period.end)}`;
  const complete = (part: BookPart): BookPart => ({
    ...part,
    facts: [...part.facts, days, 'Đơn vị tính: đồng'],
  });
  return {
    ...body,
    parts: body.parts.map(complete),
    number: `S${book.slice(1)}-HKD`,
    circular: '(Kèm theo Thông tư số 152/2025/TT-BTC ngày 31 tháng 12 năm 2025 của Bộ trưởng Bộ Tài chính)',
    keeper: [
      `HỘ, CÁ NHÂN KINH DOANH: ${taxpayer.name}`,
      `Địa chỉ: ${taxpayer.address}`,
      `Mã số thuế: ${taxpayer.tax_code}`,
    ],
    signature: [
      'Ngày …… tháng …… năm ………',
      'NGƯỜI ĐẠI DIỆN HỘ KINH DOANH/\nCÁ NHÂN KINH DOANH',
      '(Ký, ghi rõ họ tên, đóng dấu (nếu có))',
    ],
    days: [period.start, period.end],
  };
}
