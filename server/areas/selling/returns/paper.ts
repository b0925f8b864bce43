import { pricePerUnit } from '../../../../domain/quantity';
import type { Context } from '../../../http/context';
import type { Paper } from '../../../print/paper';
import type { StoredLine } from '../../../documents';
import {
  amount,
  amountsOf,
  containerFacts,
  customerFacts,
  ifAny,
  inWords,
  issuerOf,
  LINE_COLUMNS,
  moneyColumn,
  paperOf,
  type Printed,
  tableOf,
  type Column,
} from '../../../papers';
import { paymentsAtApproval } from '../../money';
import { returnType } from './queries';

export async function returnPaper(context: Context, { id, format }: Printed): Promise<Paper> {
  const view = await returnType.records.load(context, id);
  const { index, code, name, unit, quantity, vat } = LINE_COLUMNS;
  const [refund] = await paymentsAtApproval(context.db, view);
  const isWide = format !== 'tp80';
  const condition: Column<StoredLine> = {
    heading: 'Tình trạng',
    kind: 'text',
    cell: (line) => (line.restock ? 'Còn tốt' : 'Hư hỏng'),
  };
  const unitPrice = moneyColumn<StoredLine>('Đơn giá', (line) => pricePerUnit(line.sub_total, line.quantity));
  return paperOf(await issuerOf(context.db, view.store_id, id), view, {
    title: 'PHIẾU TRẢ HÀNG',
    facts: [
      ...(await customerFacts(context.db, view)),
      ...ifAny('Theo đơn hàng', view.order_code),
      ...ifAny('Lý do trả hàng', view.note),
    ],
    table: tableOf<StoredLine>(view.details, [
      index,
      isWide && code,
      name,
      unit,
      isWide ? quantity : { ...quantity, heading: 'SL' },
      condition,
      unitPrice,
      isWide && view.total_vat > 0 && vat,
      LINE_COLUMNS.sub_total,
    ]),
    totals: [
      ...amountsOf(view, 'Tổng tiền trả hàng'),
      ...(refund ? [amount('Đã hoàn tiền', refund.total)] : []),
    ],
    remarks: [
      inWords('Tổng tiền trả hàng bằng chữ', view.total),
      ...(view.agency.is_default ? [] : await containerFacts(context.db, view)),
    ],
    signers: ['Người lập phiếu', 'Thủ kho', 'Người trả hàng'],
  });
}
