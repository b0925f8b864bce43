import { Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatMoney } from '../../../domain/money';
import { useAccess } from '../../providers/access';
import { api } from '../../providers/api';
import { useAction } from '../../providers/useApi';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import type { Voucher } from './cells';

/** Confirms that one collector handed in the money of exactly these receipts. */
export function HandInButton({ vouchers, onDone }: { vouchers: Voucher[]; onDone?: () => void }): ReactNode {
  const translate = useTranslate();
  const { can } = useAccess();
  const [isAsking, setAsking] = useState(false);
  const handIn = useAction(
    () => api.post('/abilities/hand-in', { body: { ids: vouchers.map(({ id }) => id) } }),
    onDone,
  );
  if (!can('abilities-update') || vouchers.length === 0) return null;

  const sumBy = (method: Voucher['payment_method']): string =>
    formatMoney(
      vouchers.reduce((sum, { payment_method, value }) => sum + (payment_method === method ? value : 0), 0),
    );
  const label = translate('vouchers.held.confirm');
  return (
    <>
      <Button variant="contained" aria-haspopup="dialog" onClick={() => setAsking(true)}>
        {label}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={label}
          message={translate('vouchers.held.question', {
            name: vouchers[0]?.collector_name,
            smart_count: vouchers.length,
            cash: sumBy('cash'),
            banking: sumBy('banking'),
          })}
          confirmLabel={translate('vouchers.held.received')}
          busy={handIn.isPending}
          onConfirm={() => handIn.mutate(undefined, { onSettled: () => setAsking(false) })}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
