import { sumBy } from '../../../../../domain/arithmetic';
import { distinct } from '../../../../../domain/collections';
import { lotKey, type LotPart } from '../../../../../domain/lots';
import { formatMilli, fromMilli, hasThreeDecimalsAtMost, toMilli } from '../../../../../domain/quantity';
import { uniqueKey } from '../../../../../domain/text';
import type { DateOrder } from '../../../../sheets/dates';
import { note, type Notes } from '../../../../intake/notes';
import { costOf, worthOf } from './cells';
import { orderOfExpiries } from './expiry-dates';
import { GOODS_IN_LOTS, type ProductRow } from './fields';

// A file has a row for each lot of a product, or like KiotViet numbered columns: Lô 1, Hạn sử dụng 1, Tồn 1.

export type LottedRow = ProductRow & { lots?: LotPart[] };

const numberOf = ({ heading }: { heading: string }): string => /\d+$/.exec(heading)?.[0] ?? '';
const hasLots = ({ lot, expires_on }: ProductRow): boolean => Boolean(lot ?? expires_on);

/** Undefined where the file does not say. */
export function tracksLots(row: LottedRow): ProductRow['tracks_lots'] {
  return row.lots || row.kind === GOODS_IN_LOTS ? 1 : row.tracks_lots;
}

function withOwnLots(row: ProductRow, order: DateOrder, { problems }: Notes): LottedRow {
  const { lot = [], expires_on = [], lot_quantity = [], stock_quantity } = row;
  if (!hasLots(row)) return row;
  const numbers = distinct([...lot, ...expires_on].map(numberOf));
  const lots = numbers.map((number) => {
    const own = <Cell extends { heading: string }>(cells: Cell[]): Cell | undefined =>
      cells.find((cell) => numberOf(cell) === number);
    const quantity = own(lot_quantity)?.value ?? (numbers.length === 1 ? toMilli(stock_quantity ?? 0) : 0);
    return { lot: own(lot)?.value ?? null, expires_on: own(expires_on)?.value[order] ?? null, quantity };
  });
  const sum = sumBy(lots, (part) => part.quantity);
  if (lot_quantity.length === 0) {
    if (numbers.length > 1) problems.push(note(row.row, 'required', 'lot_quantity'));
    return { ...row, lots };
  }
  const stock = stock_quantity ?? fromMilli(sumBy(lot_quantity, ({ value }) => value));
  if (sum > Math.max(toMilli(stock), 0))
    problems.push(
      note(row.row, 'lots_exceed_stock', undefined, {
        sum: formatMilli(sum),
        stock: formatMilli(toMilli(stock)),
      }),
    );
  return { ...row, lots, stock_quantity: stock };
}

/** The first row's fields win, and the stock is the sum. */
function merged(first: LottedRow, rest: LottedRow[], { problems }: Notes): LottedRow {
  const all = [first, ...rest];
  const row = all.reduceRight((later, one) => ({ ...later, ...one }));
  for (const { row: number, stock_quantity = 0 } of all) {
    if (stock_quantity < 0) problems.push(note(number, 'min_value', 'stock_quantity', { min: 0 }));
    if (!hasThreeDecimalsAtMost(stock_quantity))
      problems.push(note(number, 'three_decimals', 'stock_quantity'));
  }
  const worths = all.map((one) => worthOf(one, costOf(row)));
  const isValued = (row.stock_value ?? costOf(row)) !== undefined;
  return {
    ...row,
    lots: all.flatMap(({ lots = [] }) => lots),
    stock_quantity: fromMilli(sumBy(worths, (worth) => worth.stock_quantity)),
    stock_value: isValued ? sumBy(worths, (worth) => worth.stock_value) : undefined,
  };
}

/** One row for each product, with its lots. Rows that repeat a product without naming another lot stay apart. */
export function gatherLots(rows: readonly ProductRow[], notes: Notes): readonly LottedRow[] {
  if (!rows.some(hasLots)) return rows;
  const dates = rows.flatMap(({ row, expires_on = [] }) =>
    expires_on.map(({ value }) => ({ row, date: value })),
  );
  const order = orderOfExpiries(dates, notes);

  const groups = new Map<string, LottedRow[]>();
  const seen = new Set<string>();
  let above = { product: '', unit: '' };
  for (const row of rows.map((one) => withOwnLots(one, order, notes))) {
    const { product_code, product_name, unit } = row;
    const product = product_code ? `code ${product_code}` : product_name && `name ${product_name}`;
    // Under a merged cell, only a product's first lot names it.
    if (product || !row.lots) above = { product: product ?? `row ${row.row}`, unit: unit ?? '' };
    const key = uniqueKey(`${above.product}\n${unit ?? above.unit}`);
    const group = groups.get(key);
    const lots = uniqueKey(`${key}\n${row.lots?.map(lotKey).join()}`);
    if (group && !seen.has(lots)) group.push(row);
    else groups.set(group ? `row ${row.row}` : key, [row]);
    seen.add(lots);
  }
  return [...groups.values()].flatMap(([first, ...rest]) =>
    first && rest.length > 0 ? merged(first, rest, notes) : (first ?? []),
  );
}
