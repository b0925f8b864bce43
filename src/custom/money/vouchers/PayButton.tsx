import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useAccess } from '../../../providers/access';
import { DialogButton, type DialogButtonProps } from '../../../ui/DialogButton';
import type { PartyField } from '../../../editor/useParty';
import { NewVoucherDialog } from './NewVoucherDialog';
import { DEBT_SCREENS, type Debtor } from '../parties/parties';

interface PayButtonProps extends Pick<DialogButtonProps, 'variant' | 'size' | 'icon'> {
  field: PartyField;
  party: Debtor;
}

/** Collects from an agent, or pays a supplier. */
export function PayButton({ field, party, ...look }: PayButtonProps): ReactNode {
  const translate = useTranslate();
  const { texts, voucher } = DEBT_SCREENS[field];
  const { id, store_id, name, address } = party;
  if (!useAccess().can('abilities-create')) return null;
  return (
    <DialogButton label={translate(`${texts}.pay`)} {...look} sx={{ minHeight: { xs: 44, sm: 0 } }}>
      {(onClose) => (
        <NewVoucherDialog
          type={voucher}
          preset={{ [field]: id, store_id, name, address }}
          onClose={onClose}
        />
      )}
    </DialogButton>
  );
}
