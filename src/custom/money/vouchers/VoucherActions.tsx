import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useAccess } from '../../../providers/access';
import { HistoryButton } from '../../../schema/history/HistoryButton';
import { CancelButton } from '../../../editor/frame/CancelButton';
import { PrintButton } from '../../../editor/printing/PrintButton';
import { BillButton } from '../bills/Bill';
import { isHeld, type Voucher } from './cells';
import { HandInButton } from './HandInButton';

export function VoucherActions({ voucher }: { voucher: Voucher }): ReactNode {
  const translate = useTranslate();
  const { can } = useAccess();
  return (
    <>
      <HistoryButton entity="voucher" id={voucher.id} />
      {voucher.status === 'approved' && can('abilities-delete') && (
        <CancelButton
          document={voucher}
          actionsPath="/abilities"
          effect={translate('resources.vouchers.cancel_effect')}
        />
      )}
      {voucher.type === 'payment_voucher' && voucher.category && (
        <BillButton kind="payment_voucher" document={voucher} />
      )}
      <PrintButton papers={['voucher']} subject={() => ({ id: voucher.id, store_id: voucher.store_id })} />
      {isHeld(voucher) && <HandInButton vouchers={[voucher]} />}
    </>
  );
}
