import { Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import type { VoucherType } from '../../../../domain/documents';
import { useAccess } from '../../../providers/access';
import { NewVoucherDialog } from '../../vouchers/NewVoucherDialog';
import type { VoucherPreset } from '../../vouchers/voucherForm';

/** Writes a voucher for what is still owed on an approved document, which is `preset.value`. */
export function SettleButton({ type, preset }: { type: VoucherType; preset: VoucherPreset }): ReactNode {
  const translate = useTranslate();
  const { can } = useAccess();
  const [isOpen, setOpen] = useState(false);
  if (!preset.value || !can('abilities-create')) return null;
  return (
    <>
      <Button variant="outlined" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {translate(`payment.settle.${type}`)}
      </Button>
      {isOpen && <NewVoucherDialog {...{ type, preset }} onClose={() => setOpen(false)} />}
    </>
  );
}
