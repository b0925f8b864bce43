import type { PaymentMethod } from '../../../../domain/documents';
import { STARTING_FUNDS } from '../../../../domain/funds';
import { type Dong, formatMoney } from '../../../../domain/money';
import { changeFacts } from '../../../../domain/paper-facts';
import type { Db } from '../../../db/types';
import type { Context } from '../../../http/context';
import { unscoped } from '../../../http/row-scope';
import { label } from '../../../messages/translate';
import type { Fact, Paper } from '../../../print/paper';
import type { Document } from '../../../documents';
import { ifAny, inWords, issuerOf, paperOf } from '../../../papers';
import { billFacts } from '../bills';
import { voucherType, type VoucherView } from './queries';

const RECEIPT = {
  form: '01-TT',
  title: 'PHIẾU THU',
  person: 'Họ và tên người nộp tiền',
  reason: 'Lý do nộp',
  signers: ['Giám đốc', 'Kế toán trưởng', 'Người nộp tiền', 'Người lập phiếu', 'Thủ quỹ'],
};
const PAYMENT = {
  form: '02-TT',
  title: 'PHIẾU CHI',
  person: 'Họ và tên người nhận tiền',
  reason: 'Lý do chi',
  signers: ['Giám đốc', 'Kế toán trưởng', 'Thủ quỹ', 'Người lập phiếu', 'Người nhận tiền'],
};

function purposeOf(voucher: VoucherView): string | null {
  const { type, payment_method, agency, supplier, category } = voucher;
  if (payment_method === voucher.to_payment_method) return 'Chuyển tiền nội bộ';
  if (type === 'fund_move')
    return payment_method === 'cash' ? 'Nộp tiền mặt vào ngân hàng' : 'Rút tiền ngân hàng về quỹ';
  if (agency) return `${type === 'receipt_voucher' ? 'Thu tiền hàng của' : 'Hoàn tiền cho'} ${agency.name}`;
  if (supplier)
    return `${type === 'payment_voucher' ? 'Trả tiền hàng cho' : 'Nhận tiền hoàn của'} ${supplier.name}`;
  return category;
}

/** A fund that still has its starting name says no more than its kind does. */
function fundFacts({ fund_name, to_fund_name }: VoucherView): Fact[] {
  const names = [fund_name, to_fund_name].filter((name) => name !== null);
  if (names.every((name) => Object.values(STARTING_FUNDS).includes(name))) return [];
  return [...ifAny(to_fund_name ? 'Từ quỹ' : 'Quỹ', fund_name), ...ifAny('Đến quỹ', to_fund_name)];
}

export async function voucherPaper(context: Context, { id }: { id: number }): Promise<Paper> {
  const voucher = await voucherType.records.load(context, id);
  const issuer = await issuerOf(unscoped(context.db), voucher.store_id, id);
  const { type, payment_method } = voucher;
  // A move between funds is a receipt or a payment as the cash box sees it.
  const isWithdrawal = payment_method === 'banking' && voucher.to_payment_method === 'cash';
  const kind = type === 'receipt_voucher' || isWithdrawal ? RECEIPT : PAYMENT;
  return paperOf(issuer, voucher, {
    form: issuer.form(kind.form),
    title: kind.title,
    facts: [
      { label: kind.person, value: voucher.name, strong: true },
      { label: 'Địa chỉ', value: voucher.address ?? '' },
      { label: kind.reason, value: [purposeOf(voucher), voucher.note].filter(Boolean).join(' – ') },
      { label: 'Số tiền', value: `${formatMoney(voucher.value)} VNĐ`, strong: true },
      inWords('Viết bằng chữ', voucher.value),
      ...ifAny('Trong đó thuế GTGT', voucher.total_vat > 0 ? `${formatMoney(voucher.total_vat)} VNĐ` : null),
      ...billFacts(voucher),
      ...ifAny('Hình thức', type === 'fund_move' ? null : label('vi', payment_method)),
      ...fundFacts(voucher),
      ...changeFacts(voucher).map((fact) => ({ ...fact, value: `${fact.value} VNĐ` })),
      { label: 'Kèm theo chứng từ gốc', value: voucher.source_code ?? '' },
    ],
    totals: [],
    remarks: [{ label: 'Đã nhận đủ số tiền (viết bằng chữ)', value: '' }],
    signers: kind.signers,
  });
}

/** The vouchers that were made in the document's approval, even if they have since been cancelled. */
export async function paymentsAtApproval(
  db: Db,
  { id, approved_at }: Document,
): Promise<{ total: Dong; tendered: Dong | null; kind: PaymentMethod }[]> {
  if (approved_at === null) return [];
  return db
    .selectFrom('documents as d')
    .innerJoin('vouchers as v', 'v.document_id', 'd.id')
    .innerJoin('funds as f', 'f.id', 'v.fund_id')
    .select(['d.total', 'v.tendered', 'f.kind'])
    .where('d.paid_document_id', '=', id)
    .where('d.approved_at', '<=', approved_at)
    .orderBy('d.id')
    .execute();
}
