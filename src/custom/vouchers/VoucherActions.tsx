import { Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useAccess } from '../../providers/access';
import { api } from '../../providers/api';
import { HistoryButton } from '../../schema/history/HistoryButton';
import { CancelDialog } from '../documents/CancelDialog';
import { isHeld, type Voucher } from './cells';
import { HandInButton } from './HandInButton';

export function VoucherActions({ voucher }: { voucher: Voucher }): ReactNode {
  const translate = useTranslate();
  const { can } = useAccess();
  const [isCancelling, setCancelling] = useState(false);
  const close = (): void => setCancelling(false);
  return (
    <>
      <HistoryButton entity="voucher" id={voucher.id} />
      {voucher.status === 'approved' && can('abilities-delete') && (
        <Button color="error" variant="outlined" onClick={() => setCancelling(true)}>
          {translate('resources.vouchers.cancel')}
        </Button>
      )}
      {isHeld(voucher) && <HandInButton vouchers={[voucher]} />}
      {isCancelling && (
        <CancelDialog
          code={voucher.code}
          effect={translate('resources.vouchers.cancel_effect')}
          cancel={(body, idempotencyKey) =>
            api.post('/abilities/cancel/{id}', { path: { id: voucher.id }, body, idempotencyKey })
          }
          onCancelled={close}
          onClose={close}
        />
      )}
    </>
  );
}
