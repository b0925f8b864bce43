import { scale } from '../../../../domain/arithmetic';
import { formatDay } from '../../../../domain/dates';
import { formatMilli, type Milli } from '../../../../domain/quantity';
import type { Context } from '../../../http/context';
import type { Fact, Paper } from '../../../print/paper';
import { atCost, ifAny, issuerOf, paperOf, type Printed, quantityColumn } from '../../../papers';
import { type SentLine, transfers, type TransferView } from './queries';

/** In the line's unit. Left to be written in until the goods are received. */
function arrived({ quantity, base_quantity_sent: sent, missing_quantity: missing }: SentLine): Milli | null {
  return missing === null ? null : scale(quantity, sent - missing, sent);
}

const SENT_AND_ARRIVED = [
  quantityColumn<SentLine>('Thực xuất', (line) => line.quantity, 'Số lượng'),
  quantityColumn('Thực nhập', arrived, 'Số lượng'),
];

function receiptFacts({ receipt, received_on, items }: TransferView): Fact[] {
  if (!receipt || !received_on) return [];
  const missing = items.flatMap(({ name, missing_quantity: quantity, base_unit }) =>
    quantity ? `${name}: ${formatMilli(quantity)} ${base_unit}` : [],
  );
  return [
    { label: 'Đã nhận', value: `${formatDay(received_on)}, ${receipt.created_by_name} (${receipt.code})` },
    ...ifAny('Thiếu khi nhận', missing.join('; ')),
    ...ifAny('Ghi chú khi nhận', receipt.note),
  ];
}

export async function transferPaper(context: Context, { id, format }: Printed): Promise<Paper> {
  const transfer = await transfers.load(context, id);
  const body = await atCost(context, transfer, transfer.items, format, {
    quantities: transfer.receive_later ? SENT_AND_ARRIVED : undefined,
    hidesCost: transfer.cost === undefined,
  });
  return paperOf(await issuerOf(context.db, transfer.store_id, id), transfer, {
    ...body,
    title: 'PHIẾU CHUYỂN KHO',
    facts: [
      { label: 'Xuất tại kho', value: transfer.store_name, strong: true },
      { label: 'Nhập tại kho', value: transfer.to_store_name, strong: true },
      { label: 'Người vận chuyển', value: '' },
      ...ifAny('Ghi chú', transfer.note),
    ],
    remarks: [...body.remarks, ...receiptFacts(transfer)],
    signers: ['Người lập phiếu', 'Người vận chuyển', 'Thủ kho xuất', 'Thủ kho nhập'],
  });
}
