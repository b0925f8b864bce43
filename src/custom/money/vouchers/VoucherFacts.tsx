import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatDay, formatInstant } from '../../../../domain/dates';
import { formatMoney } from '../../../../domain/money';
import { DOCUMENT_SCREENS } from '../../../kinds';
import { ownName } from '../../../providers/funds';
import { useDeclaredEditor } from '../../../schema/form/useRecordForm';
import { useFieldLabel } from '../../../ui/useFieldLabel';
import { RecordLink } from '../../../editor/links/RecordLink';
import { PostedFacts } from '../../../editor/PostedFacts';
import { useFacts } from '../../../editor/useFacts';
import { billText } from '../bills/Bill';
import { isHeld, SourceLink, VoucherAmount, VoucherStatus, type Voucher } from './cells';

// These have places of their own here. Any other declared field follows the payment method.
const PLACED = ['value', 'payment_method', 'name', 'date', 'address', 'note'];

export function VoucherFacts({ voucher }: { voucher: Voucher }): ReactNode {
  const translate = useTranslate();
  const labelOf = useFieldLabel('vouchers');
  const { type, date, payment_method, fund_name, to_payment_method, to_fund_name, tendered, change } =
    voucher;
  const isNamed =
    ownName(payment_method, fund_name) ?? (to_payment_method && ownName(to_payment_method, to_fund_name));
  const method = type === 'fund_move' ? `vouchers.fund_move.${payment_method}` : `fields.${payment_method}`;
  const { listPath } = DOCUMENT_SCREENS[type === 'fund_move' ? 'receipt_voucher' : type];
  const declared = useDeclaredEditor('vouchers', listPath).sections.flat();
  const others = useFacts(
    'vouchers',
    declared.filter(([name]) => !PLACED.includes(name)),
    voucher,
  );
  const facts: [string, ReactNode][] = [
    [labelOf('date'), date && formatDay(date)],
    [
      labelOf('agency_id'),
      voucher.agency && <RecordLink key="agent" field="agency_id" {...voucher.agency} />,
    ],
    [
      labelOf('supplier_id'),
      voucher.supplier && <RecordLink key="supplier" field="supplier_id" {...voucher.supplier} />,
    ],
    [labelOf('category'), voucher.category],
    [translate(`vouchers.${type}.person`), voucher.name],
    [labelOf('address'), voucher.address],
    [labelOf('payment_method'), payment_method !== to_payment_method && translate(method)],
    [labelOf(to_fund_name ? 'from_fund_id' : 'fund'), isNamed && fund_name],
    [labelOf('to_fund'), isNamed && to_fund_name],
    ...others,
    [labelOf('total_vat'), voucher.total_vat > 0 && `${formatMoney(voucher.total_vat)} (${voucher.vat}%)`],
    [translate('bills.name'), billText(voucher)],
    [labelOf('tendered'), tendered ? formatMoney(tendered) : null],
    [translate('payment.change'), change ? formatMoney(change) : null],
    [labelOf('collector_name'), isHeld(voucher) && voucher.collector_name],
    [labelOf('source_code'), voucher.source_id && <SourceLink key="source" voucher={voucher} />],
    [labelOf('note'), voucher.note],
    [labelOf('created_by_name'), `${voucher.created_by_name} · ${formatInstant(voucher.created_at)}`],
  ];

  return (
    <PostedFacts
      document={voucher}
      amount={<VoucherAmount voucher={voucher} />}
      status={<VoucherStatus voucher={voucher} />}
      facts={facts}
    />
  );
}
