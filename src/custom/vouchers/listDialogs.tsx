import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { VoucherType } from '../../../domain/documents';
import { useListedStore } from '../../ui/StoreFilter';
import { NewVoucherDialog } from './NewVoucherDialog';
import { VoucherDialog } from './VoucherDialog';

interface DialogProps {
  record?: { id: number };
  onClose: () => void;
}

/** A new voucher is on the list's first page, so saving goes there. */
function NewInList({ type, onClose }: DialogProps & { type: VoucherType }): ReactNode {
  const [params, setParams] = useSearchParams();
  const showFirstPage = (): void =>
    setParams(
      [...params].filter(([name]) => name !== 'page'),
      { replace: true },
    );
  const store_id = useListedStore();
  return <NewVoucherDialog type={type} preset={{ store_id }} onSaved={showFirstPage} onClose={onClose} />;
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
