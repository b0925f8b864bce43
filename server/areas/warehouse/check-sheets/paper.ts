import { sumBy } from '../../../../domain/arithmetic';
import { formatInstant } from '../../../../domain/dates';
import { formatMilli, type Milli } from '../../../../domain/quantity';
import { can } from '../../../http/access';
import type { Context } from '../../../http/context';
import { defineHook } from '../../../http/modules';
import type { Fact, Paper } from '../../../print/paper';
import {
  amount,
  type Column,
  ifAny,
  issuerOf,
  LINE_COLUMNS,
  moneyColumn,
  paperOf,
  type Printed,
  quantityColumn,
  tableOf,
} from '../../../papers';
import { sheetType, type SheetView } from './queries';

/** What those who count a store should know, from later areas. */
export const countRemarks = defineHook<(context: Context, storeId: number) => Promise<Fact[]>>();

type Count = SheetView['details'][number];
type PrintedCount = Omit<Count, 'stock_quantity'> & { stock_quantity: Milli | null };

/** The size of a difference that goes this way, else nothing. */
function onSide(sign: 1 | -1, difference: number | null): number | null {
  return difference !== null && difference * sign > 0 ? Math.abs(difference) : null;
}

/** The line without what later documents corrected. An approved sheet has no book quantity for what was not counted. */
function asCounted(line: Count, { status }: SheetView): PrintedCount {
  const quantity = sumBy(line.corrections, (correction) => correction.quantity);
  const value = sumBy(line.corrections, (correction) => correction.difference_value);
  return {
    ...line,
    stock_quantity:
      status !== 'draft' && line.actual_quantity === null ? null : line.stock_quantity + quantity,
    difference: line.difference === null ? null : line.difference - quantity,
    difference_value: line.difference_value - value,
  };
}

function correctionsOf(lines: readonly Count[]): string {
  return lines
    .flatMap(({ name, unit, corrections }) =>
      corrections.map(
        ({ quantity, code }) =>
          `${name} ${quantity > 0 ? '+' : ''}${formatMilli(quantity)} ${unit} theo ${code}`,
      ),
    )
    .join('; ');
}

const QUALITY = ['Còn tốt 100%', 'Kém phẩm chất', 'Mất phẩm chất'].map((heading): Column<PrintedCount> => ({
  heading,
  group: 'Phẩm chất',
  kind: 'blank',
  cell: () => '',
}));

/** Uncounted lines are left empty, so a draft serves as the sheet to count on. */
export async function checkSheetPaper(context: Context, { id, format }: Printed): Promise<Paper> {
  const sheet = await sheetType.records.load(context, id);
  const issuer = await issuerOf(context.db, sheet.store_id, id);
  const lines = sheet.details.map((line) => asCounted(line, sheet));
  const hasValues = can(context.actor, 'cost-list');
  const side = (name: string, sign: 1 | -1): Column<PrintedCount>[] => {
    const quantity = (heading: string, group?: string) =>
      quantityColumn<PrintedCount>(heading, (line) => onSide(sign, line.difference), group);
    return hasValues && format !== 'tp80'
      ? [
          quantity('Số lượng', name),
          moneyColumn('Thành tiền', (line) => onSide(sign, line.difference_value), name),
        ]
      : [quantity(name)];
  };
  const worth = (sign: 1 | -1): number => sumBy(lines, (line) => onSide(sign, line.difference_value) ?? 0);
  const { index, formName, code, unit } = LINE_COLUMNS;
  const advisers = sheet.status === 'draft' ? countRemarks.parts() : [];
  const advice = await Promise.all(advisers.map((advise) => advise(context, sheet.store_id)));

  return paperOf(issuer, sheet, {
    form: issuer.form('05-VT'),
    title: 'BIÊN BẢN TỔNG HỢP KIỂM KÊ\nVẬT TƯ, CÔNG CỤ, SẢN PHẨM, HÀNG HÓA',
    facts: [
      { label: 'Thời điểm kiểm kê', value: formatInstant(sheet.created_at) },
      { label: 'Kho', value: issuer.store.name },
      { label: 'Ban kiểm kê', value: '' },
      ...ifAny('Ghi chú', sheet.note),
      ...advice.flat(),
    ],
    table: tableOf<PrintedCount>(lines, [
      index,
      formName,
      format !== 'tp80' && code,
      unit,
      quantityColumn('Theo sổ kế toán', (line) => line.stock_quantity),
      quantityColumn('Theo kiểm kê', (line) => line.actual_quantity),
      ...side('Thừa', 1),
      ...side('Thiếu', -1),
      ...(format === 'a4_landscape' ? QUALITY : []),
    ]),
    totals: hasValues
      ? [
          amount('Giá trị thừa', worth(1)),
          amount('Giá trị thiếu', worth(-1)),
          amount('Chênh lệch', worth(1) - worth(-1), true),
        ]
      : [],
    remarks: ifAny('Điều chỉnh sau khi duyệt', correctionsOf(sheet.details)),
    signers: ['Giám đốc', 'Kế toán trưởng', 'Thủ kho', 'Trưởng ban kiểm kê'],
  });
}
