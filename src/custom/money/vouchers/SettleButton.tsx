import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import type { VoucherType } from '../../../../domain/documents';
import { useAccess } from '../../../providers/access';
import { DialogButton } from '../../../ui/DialogButton';
import { lazyDialog } from '../../../ui/lazyDialog';
import type { VoucherPreset } from './voucherForm';

const NewVoucherDialog = lazyDialog(() => import('./NewVoucherDialog'), 'NewVoucherDialog');

/** Writes a voucher for what is still owed on an approved document, which is `preset.value`. */
export function SettleButton({ type, preset }: { type: VoucherType; preset: VoucherPreset }): ReactNode {
  const translate = useTranslate();
  const { can } = useAccess();
  if (!preset.value || !can('abilities-create')) return null;
  return (
    <DialogButton label={translate(`payment.settle.${type}`)}>
      {(onClose) => <NewVoucherDialog {...{ type, preset, onClose }} />}
    </DialogButton>
  );
}
