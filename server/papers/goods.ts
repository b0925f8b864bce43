import { negate, sumBy } from '../../domain/arithmetic';
import type { Dong } from '../../domain/money';
import type { PaperFormat } from '../../domain/printing';
import { pricePerUnit } from '../../domain/quantity';
import { can } from '../http/access';
import type { Context } from '../http/context';
import { originalStockEntries } from '../ledgers/stock';
import type { Paper } from '../print/paper';
import type { Document, StoredLine } from '../documents';
import {
  amount,
  amountsOf,
  type Column,
  inWords,
  LINE_COLUMNS,
  moneyColumn,
  quantityColumn,
  tableOf,
} from './parts';

type Body = Pick<Paper, 'table' | 'totals' | 'remarks'>;

const ATTACHED = { label: 'Số chứng từ gốc kèm theo', value: '' };

/** The columns of forms 01-VT and 02-VT. A draft leaves the actual quantity to be written in. */
function goodsColumns<Line extends StoredLine>(
  { kind, status }: Document,
  format: PaperFormat,
  quantities?: Column<Line>[],
): Column<Line>[] {
  if (format === 'tp80')
    return [LINE_COLUMNS.formName, LINE_COLUMNS.unit, { ...LINE_COLUMNS.quantity, heading: 'SL' }];
  const [asked, actual] = kind === 'stock_in' ? ['Theo chứng từ', 'Thực nhập'] : ['Yêu cầu', 'Thực xuất'];
  const { index, formName, code, unit } = LINE_COLUMNS;
  return [
    index,
    formName,
    code,
    unit,
    ...(quantities ?? [
      quantityColumn<Line>(asked, (line) => line.quantity, 'Số lượng'),
      quantityColumn<Line>(actual, (line) => (status === 'draft' ? null : line.quantity), 'Số lượng'),
    ]),
  ];
}

export function atPrices(document: Document, lines: StoredLine[], format: PaperFormat): Body {
  return {
    table: tableOf(lines, [
      ...goodsColumns(document, format),
      LINE_COLUMNS.unit_price,
      LINE_COLUMNS.sub_total,
    ]),
    totals: amountsOf(document, 'Tổng số tiền'),
    remarks: [inWords('Tổng số tiền (viết bằng chữ)', document.total), ATTACHED],
  };
}

/** Goods that leave without a price are shown at cost, to those who may see it. */
export async function atCost<Line extends StoredLine>(
  { db, actor }: Context,
  document: Document,
  lines: Line[],
  format: PaperFormat,
  { quantities, hidesCost }: { quantities?: Column<Line>[]; hidesCost?: boolean } = {},
): Promise<Body> {
  const columns = goodsColumns(document, format, quantities);
  if (hidesCost || !can(actor, 'cost-list') || document.status === 'draft')
    return { table: tableOf(lines, columns), totals: [], remarks: [ATTACHED] };
  const entries = await originalStockEntries(db, { document_id: document.id, store_id: document.store_id });
  const costs = new Map(entries.map((entry) => [entry.line_id, negate(entry.value)]));
  const costOf = (line: StoredLine): Dong => costs.get(line.id) ?? 0;
  const total = sumBy(lines, costOf);
  return {
    table: tableOf(lines, [
      ...columns,
      moneyColumn('Đơn giá', (line) => pricePerUnit(costOf(line), line.quantity)),
      moneyColumn('Thành tiền', costOf),
    ]),
    totals: [amount('Tổng số tiền', total, true)],
    remarks: [inWords('Tổng số tiền (viết bằng chữ)', total), ATTACHED],
  };
}
