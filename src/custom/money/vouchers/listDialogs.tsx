import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { type Day, today } from '../../../../domain/dates';
import type { VoucherType } from '../../../../domain/documents';
import { useListedStore } from '../../../ui/shownStore';
import { NewVoucherDialog } from './NewVoucherDialog';
import { VoucherDialog } from './VoucherDialog';

interface DialogProps {
  record?: { id: number };
  onClose: () => void;
}

const START = 'date[startDate]';
const END = 'date[endDate]';

/** The list's first page, its dates widened to take in `day`. An absent date is today, and an empty one is open. */
function firstPageWith(params: URLSearchParams, day: Day): URLSearchParams {
  const next = new URLSearchParams(params);
  next.delete('page');
  if (day < (params.get(START) ?? today())) next.set(START, day);
  if (day > ((params.get(END) ?? today()) || day)) next.set(END, day);
  return next;
}

/** Saving shows the new voucher, so that a back-dated one is not taken for lost and entered twice. */
function NewInList({ type, onClose }: DialogProps & { type: VoucherType }): ReactNode {
  const [params, setParams] = useSearchParams();
  const show = ({ date }: { date: Day | null }): void =>
    setParams(firstPageWith(params, date ?? today()), { replace: true });
  const store_id = useListedStore();
  return <NewVoucherDialog type={type} preset={{ store_id }} onSaved={show} onClose={onClose} />;
}

export function NewReceipt(props: DialogProps): ReactNode {
  return <NewInList type="receipt_voucher" {...props} />;
}

export function NewPayment(props: DialogProps): ReactNode {
  return <NewInList type="payment_voucher" {...props} />;
}

export function OpenVoucher({ record, onClose }: DialogProps): ReactNode {
  return record && <VoucherDialog id={record.id} onClose={onClose} />;
}
