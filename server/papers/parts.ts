import { formatDay } from '../../domain/dates';
import { type Dong, formatMoney } from '../../domain/money';
import { ifAny, printedName } from '../../domain/paper-facts';
import type { PaperFormat } from '../../domain/printing';
import { formatMilli, type Milli } from '../../domain/quantity';
import { VAT_NAMES } from '../../domain/totals';
import type { Db } from '../db/types';
import type { Fact, Paper, PaperColumn, PaperTable } from '../print/paper';
import { amountInWords } from '../print/words';
import { asApproved, type Document, requiredParty, type StoredDocument, type StoredLine } from '../documents';
import type { Issuer } from './issuer';
import { withLots } from './lots';

export { amount, amountsOf, ifAny } from '../../domain/paper-facts';

// Legal papers are in Vietnamese, whatever the language of the screen.

export interface Printed {
  id: number;
  format: PaperFormat;
}

export interface Column<Item> extends PaperColumn {
  cell(item: Item, index: number): string;
}

export function tableOf<Item>(items: readonly Item[], wanted: readonly (Column<Item> | false)[]): PaperTable {
  const columns = wanted.filter((column) => column !== false);
  return {
    columns: columns.map(({ heading, kind, group }) => ({ heading, kind, group })),
    rows: items.map((item, index) => columns.map((column) => column.cell(item, index))),
  };
}

export function moneyColumn<Item>(
  heading: string,
  amountOf: (item: Item) => Dong | null,
  group?: string,
): Column<Item> {
  const text = (amount: Dong | null): string => (amount === null ? '' : formatMoney(amount));
  return { heading, group, kind: 'number', cell: (item) => text(amountOf(item)) };
}

export function quantityColumn<Item>(
  heading: string,
  quantityOf: (item: Item) => Milli | null,
  group?: string,
): Column<Item> {
  const text = (quantity: Milli | null): string => (quantity === null ? '' : formatMilli(quantity));
  return { heading, group, kind: 'number', cell: (item) => text(quantityOf(item)) };
}

export const INDEX_COLUMN: Column<unknown> = {
  heading: 'STT',
  kind: 'index',
  cell: (_, index) => String(index + 1),
};

export const LINE_COLUMNS = {
  index: INDEX_COLUMN,
  name: { heading: 'Tên hàng', kind: 'name', cell: (line) => withLots(printedName(line), line) },
  formName: { heading: 'Tên, nhãn hiệu, quy cách', kind: 'name', cell: (line) => withLots(line.name, line) },
  code: { heading: 'Mã số', kind: 'text', cell: (line) => line.product_code },
  unit: { heading: 'ĐVT', kind: 'text', cell: (line) => line.unit },
  quantity: quantityColumn('Số lượng', (line) => line.quantity),
  unit_price: moneyColumn('Đơn giá', (line) => line.unit_price),
  vat: { heading: 'Thuế suất', kind: 'number', cell: ({ vat }) => VAT_NAMES[vat] ?? `${vat}%` },
  sub_total: moneyColumn('Thành tiền', (line) => line.sub_total),
} satisfies Record<string, Column<StoredLine>>;

export function inWords(label: string, value: Dong): Fact {
  return { label, value: `${amountInWords(value)}.` };
}

/** A document that is due at once says nothing of it. A date that was moved follows the one of its approval. */
export function dueFacts({ date, due_date, first_due_date }: Document): Fact[] {
  if (due_date === null) return [];
  const first = first_due_date ?? due_date;
  return [
    ...ifAny('Hạn thanh toán', first === date ? null : formatDay(first)),
    ...ifAny('Hạn thanh toán mới', first_due_date && formatDay(due_date)),
  ];
}

export async function customerFacts(db: Db, document: StoredDocument, label = 'Khách hàng'): Promise<Fact[]> {
  const { tax } = await db
    .selectFrom('documents as d')
    .select(asApproved('parties', 'tax', 'd.party_id').as('tax'))
    .where('d.id', '=', document.id)
    .executeTakeFirstOrThrow();
  const { name, address, phone } = requiredParty(document);
  return [
    { label, value: name, strong: true },
    ...ifAny('Địa chỉ', address),
    ...ifAny('Điện thoại', phone),
    ...ifAny('Mã số thuế', tax),
  ];
}

export function paperOf(
  issuer: Issuer,
  document: Document,
  own: Omit<Paper, 'letterhead' | 'code' | 'date' | 'status'>,
): Paper {
  return {
    ...own,
    letterhead: issuer.letterhead,
    code: document.code,
    date: document.listed_on,
    status: document.status,
    remarks: [...own.remarks, ...ifAny('Lý do huỷ', document.cancel_reason)],
  };
}
