import { can } from '../../../http/access';
import type { Context } from '../../../http/context';
import type { Paper } from '../../../print/paper';
import {
  amount,
  dueFacts,
  ifAny,
  inWords,
  issuerOf,
  LINE_COLUMNS,
  moneyColumn,
  paperOf,
  type Printed,
  tableOf,
} from '../../../papers';
import { billFacts } from '../../money';
import { landedCostType, type LandedCostView } from './queries';

type Item = LandedCostView['items'][number];

const SHARED_BY = { value: 'Giá trị hàng', quantity: 'Số lượng' };

export async function landedCostPaper(context: Context, { id, format }: Printed): Promise<Paper> {
  const charge = await landedCostType.records.load(context, id);
  const isWide = format !== 'tp80';
  const showsCost = isWide && can(context.actor, 'cost-list');
  return paperOf(await issuerOf(context.db, charge.store_id, id), charge, {
    title: 'BẢNG PHÂN BỔ CHI PHÍ MUA HÀNG',
    facts: [
      { label: 'Nhà cung cấp', value: charge.supplier.name, strong: true },
      { label: 'Theo phiếu nhập', value: charge.receipt_code },
      ...billFacts(charge),
      ...ifAny('Nội dung', charge.note),
      { label: 'Phân bổ theo', value: SHARED_BY[charge.share_by] },
      ...dueFacts(charge),
    ],
    table: tableOf<Item>(charge.items, [
      isWide && LINE_COLUMNS.index,
      LINE_COLUMNS.name,
      LINE_COLUMNS.unit,
      LINE_COLUMNS.quantity,
      moneyColumn('Chi phí', (item) => item.share),
      showsCost && moneyColumn('Tồn kho', (item) => item.to_stock, 'Tính vào'),
      showsCost && moneyColumn('Giá vốn', (item) => item.to_cost_of_sales, 'Tính vào'),
    ]),
    totals: [
      amount('Chi phí trước thuế', charge.value),
      amount('Thuế GTGT', charge.total_vat),
      amount('Tổng số tiền', charge.total, true),
    ],
    remarks: [inWords('Tổng số tiền (viết bằng chữ)', charge.total)],
    signers: ['Người lập phiếu', 'Kế toán trưởng'],
  });
}
