import type { Context } from '../../../http/context';
import type { Paper } from '../../../print/paper';
import {
  amountsOf,
  customerFacts,
  ifAny,
  inWords,
  issuerOf,
  LINE_COLUMNS,
  paperOf,
  type Printed,
  tableOf,
} from '../../../papers';
import { purchaseOrderType } from './queries';

export async function purchaseOrderPaper(context: Context, { id, format }: Printed): Promise<Paper> {
  const order = await purchaseOrderType.records.load(context, id);
  const issuer = await issuerOf(context.db, order.store_id, id);
  const isWide = format !== 'tp80';
  // Prices may be left to the supplier.
  const isPriced = order.total > 0;
  const { index, name, code, unit, quantity, unit_price, vat, sub_total } = LINE_COLUMNS;
  return paperOf(issuer, order, {
    title: 'ĐƠN ĐẶT HÀNG',
    facts: [
      ...(await customerFacts(context.db, order, 'Nhà cung cấp')),
      { label: 'Giao hàng tại', value: [issuer.store.name, issuer.store.address].filter(Boolean).join(', ') },
    ],
    table: tableOf(order.items, [
      isWide && index,
      name,
      isWide && code,
      unit,
      isWide ? quantity : { ...quantity, heading: 'SL' },
      isPriced && unit_price,
      isWide && order.total_vat > 0 && vat,
      isPriced && sub_total,
    ]),
    totals: isPriced ? amountsOf(order, 'Tổng cộng') : [],
    remarks: [...(isPriced ? [inWords('Bằng chữ', order.total)] : []), ...ifAny('Ghi chú', order.note)],
    signers: ['Người lập đơn', 'Người duyệt', 'Nhà cung cấp xác nhận'],
  });
}
