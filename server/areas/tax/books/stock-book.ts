import { sql, type SqlBool } from 'kysely';
import { negate, sumBy } from '../../../../domain/arithmetic';
import type { BookColumn, BookPart, BookRow } from '../../../../domain/book-form';
import { formatMoney } from '../../../../domain/money';
import { atMonthlyAverage, totalOf, type Valued } from '../../../../domain/monthly-average';
import { fromMilli, pricePerUnit } from '../../../../domain/quantity';
import type { Period } from '../../../../domain/tax-standing';
import type { Stock } from '../../../../domain/valuation';
import { isBookMove, type StockMove, stockMovesOf } from '../household';
import {
  type BookBody,
  type BookRequest,
  COUNTER_SALES,
  described,
  ENTRY_COLUMNS,
  entryRow,
  isSummed,
  refusePastLimit,
  sumRow,
} from './form';

/** One item's period at the monthly average, beside the ledger's moving average. */
function accountOf(moves: readonly StockMove[], { start, end }: Period) {
  const valued = atMonthlyAverage(moves.filter(isBookMove)).filter(({ date }) => date <= end);
  const entries = valued.filter(({ date }) => date >= start);
  const posted = moves.filter(({ date }) => date <= end).map((move) => ({ ...move, value: move.posted }));
  const issuesOf = (some: readonly Valued<StockMove>[]): Stock => {
    const { quantity, value } = totalOf(some.filter(({ is_receipt }) => !is_receipt));
    return { quantity: negate(quantity), value: negate(value) };
  };
  return {
    entries,
    opening: totalOf(valued.filter(({ date }) => date < start)),
    received: totalOf(entries.filter(({ is_receipt }) => is_receipt)),
    issued: issuesOf(entries),
    closing: totalOf(valued),
    movingIssued: issuesOf(posted.filter(({ date }) => date >= start)).value,
    movingClosing: totalOf(posted).value,
  };
}
type Account = ReturnType<typeof accountOf>;

export async function stockBookValues({
  context,
  taxpayer,
  period,
  itemId,
}: Omit<BookRequest, 'byDay' | 'maxRows'>) {
  const items = stockMovesOf(context.db, taxpayer, period, { itemId, byDay: false, named: sql`false` });
  const accounts: Account[] = [];
  for await (const { moves } of items) accounts.push(accountOf(moves, period));
  return {
    opening_value: sumBy(accounts, ({ opening }) => opening.value),
    in_value: sumBy(accounts, ({ received }) => received.value),
    issue_value: sumBy(accounts, ({ issued }) => issued.value),
    closing_value: sumBy(accounts, ({ closing }) => closing.value),
    moving_issue_value: sumBy(accounts, ({ movingIssued }) => movingIssued),
    moving_closing_value: sumBy(accounts, ({ movingClosing }) => movingClosing),
    closing_difference: sumBy(accounts, ({ closing, movingClosing }) => closing.value - movingClosing),
  };
}

const pair = (group: string, mark: number): BookColumn[] => [
  { heading: 'Số lượng', mark: String(mark), type: 'number', group },
  { heading: 'Thành tiền', mark: String(mark + 1), type: 'money', group },
];

const COLUMNS: BookColumn[] = [
  ...ENTRY_COLUMNS,
  { heading: 'Đơn vị tính', mark: 'D', type: 'text' },
  { heading: 'Đơn giá', mark: '1', type: 'money' },
  ...pair('Nhập', 2),
  ...pair('Xuất', 4),
  ...pair('Tồn', 6),
  { heading: 'Ghi chú', mark: '8', type: 'text' },
];

const MOVEMENTS: Record<string, string> = {
  purchase: 'Nhập mua',
  sale: 'Xuất bán',
  return: 'Hàng bán bị trả lại',
  supplier_return: 'Trả lại nhà cung cấp',
  internal: 'Xuất dùng nội bộ',
  count: 'Chênh lệch kiểm kê',
  transfer: 'Chuyển kho',
  transfer_loss: 'Hao hụt khi chuyển kho',
  opening_stock: 'Tồn kho ban đầu',
  landed_cost: 'Chi phí mua hàng',
};
/** What a part's heading, totals and signature take of a page, in rows. */
const ROWS_AROUND = 18;

const cellsOf = (stock?: Stock): BookRow['cells'] =>
  stock ? [fromMilli(stock.quantity), stock.value] : [null, null];
const priceOf = ({ quantity, value }: Stock): number | null =>
  quantity === 0 ? null : pricePerUnit(Math.abs(value), Math.abs(quantity));

function textOf(move?: StockMove): string {
  if (!move) return 'Điều chỉnh giá trị hàng đã xuất';
  return described(
    move.code === null ? COUNTER_SALES : (MOVEMENTS[move.movement] ?? ''),
    null,
    move.is_reversal,
  );
}

function partOf({ name, code, unit }: Record<'name' | 'code' | 'unit', string>, account: Account): BookPart {
  const { opening, received, issued, closing, movingIssued, movingClosing } = account;
  const figures = (price: number | null, ...stocks: (Stock | undefined)[]) => [
    unit,
    price,
    ...stocks.flatMap(cellsOf),
  ];
  let held = opening;
  const entries = account.entries.map((entry) => {
    const { move, date, is_receipt, quantity, value } = entry;
    const out = { quantity: negate(quantity), value: negate(value) };
    held = totalOf([held, entry]);
    const moved = is_receipt ? [entry, undefined] : [undefined, out];
    return entryRow(move?.code ?? null, date, textOf(move), ...figures(priceOf(entry), ...moved, held));
  });
  return {
    facts: [`Tên vật liệu, dụng cụ, sản phẩm, hàng hóa: ${name} (${code})`],
    rows: [
      sumRow('Số dư đầu kỳ', ...figures(priceOf(opening), undefined, undefined, opening)),
      ...entries,
      sumRow('Cộng phát sinh trong kỳ', ...figures(null, received, issued)),
      sumRow('Số dư cuối kỳ', ...figures(priceOf(closing), undefined, undefined, closing)),
    ],
    notes: [
      'Giá xuất kho là giá bình quân của từng tháng.',
      `Theo bình quân sau mỗi lần nhập: xuất ${formatMoney(movingIssued)}, tồn cuối kỳ ${formatMoney(movingClosing)}. Chênh lệch tồn cuối kỳ: ${formatMoney(closing.value - movingClosing)}.`,
    ],
  };
}

/** A part for each item that was held or moved, or for the one that was asked for. */
export async function bookS2d(request: BookRequest): Promise<BookBody> {
  const { context, taxpayer, period, itemId } = request;
  const named = sql<SqlBool>`e.date between ${period.start} and ${period.end} and not ${isSummed(request, 'e.document_id')}`;
  const items = stockMovesOf(context.db, taxpayer, period, { itemId, byDay: true, named });
  const parts: BookPart[] = [];
  let rows = 0;
  for await (const { product, moves } of items) {
    const account = accountOf(moves, period);
    if (account.entries.length === 0 && account.opening.quantity === 0 && itemId === undefined) continue;
    rows += account.entries.length + ROWS_AROUND;
    refusePastLimit(request, rows);
    parts.push(partOf(product, account));
  }
  return {
    title: 'SỔ CHI TIẾT VẬT LIỆU, DỤNG CỤ, SẢN PHẨM, HÀNG HÓA',
    columns: COLUMNS,
    parts: parts.length > 0 ? parts : [{ facts: [], rows: [], notes: ['Không có hàng hóa trong kỳ.'] }],
  };
}
