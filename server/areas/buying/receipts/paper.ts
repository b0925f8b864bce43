import type { StockOutReason } from '../../../../domain/documents';
import type { Context } from '../../../http/context';
import type { Paper } from '../../../print/paper';
import { atCost, atPrices, dueFacts, issuerOf, paperOf, type Printed } from '../../../papers';
import { billFacts } from '../../money';
import { receiptType } from './queries';

const OUT_SIGNERS = ['Người lập phiếu', 'Người nhận hàng', 'Thủ kho', 'Kế toán trưởng', 'Giám đốc'];

const OUT_REASONS: Record<StockOutReason, string> = {
  sale: 'Xuất bán hàng',
  supplier_return: 'Trả hàng nhà cung cấp',
  internal: 'Xuất dùng nội bộ',
};

export async function receiptPaper(context: Context, { id, format }: Printed): Promise<Paper> {
  const receipt = await receiptType.records.load(context, id);
  const issuer = await issuerOf(context.db, receipt.store_id, id);
  const { reason, receipt_detail: lines } = receipt;
  const party = receipt.supplier ?? receipt.agency;
  const place = { label: 'Địa điểm', value: issuer.store.address };
  const body =
    reason === 'internal' ? await atCost(context, receipt, lines, format) : atPrices(receipt, lines, format);

  if (reason === null) {
    return paperOf(issuer, receipt, {
      ...body,
      form: issuer.form('01-VT'),
      title: 'PHIẾU NHẬP KHO',
      facts: [
        { label: 'Họ và tên người giao', value: party?.name ?? '', strong: true },
        ...billFacts(receipt),
        { label: 'Theo chứng từ', value: receipt.note ?? '' },
        ...dueFacts(receipt),
        { label: 'Nhập tại kho', value: issuer.store.name },
        place,
      ],
      signers: ['Người lập phiếu', 'Người giao hàng', 'Thủ kho', 'Kế toán trưởng'],
    });
  }
  return paperOf(issuer, receipt, {
    ...body,
    form: issuer.form('02-VT'),
    title: 'PHIẾU XUẤT KHO',
    facts: [
      { label: 'Họ và tên người nhận hàng', value: party?.name ?? '', strong: true },
      { label: 'Địa chỉ (bộ phận)', value: receipt.delivery_address ?? party?.address ?? '' },
      {
        label: 'Lý do xuất kho',
        value: [OUT_REASONS[reason], receipt.order_code, receipt.note].filter(Boolean).join(' – '),
      },
      { label: 'Xuất tại kho', value: issuer.store.name },
      place,
    ],
    signers: OUT_SIGNERS,
  });
}
