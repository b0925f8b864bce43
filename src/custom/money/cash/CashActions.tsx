import Add from '@mui/icons-material/Add';
import Remove from '@mui/icons-material/Remove';
import SwapHoriz from '@mui/icons-material/SwapHoriz';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useAccess } from '../../../providers/access';
import { useApiQuery } from '../../../providers/useApi';
import { DialogButton } from '../../../ui/DialogButton';
import { useListedStore } from '../../../ui/shownStore';
import { NewVoucherDialog } from '../vouchers/NewVoucherDialog';
import { FundMoveDialog } from './FundMoveDialog';

export function NewReceiptButton(): ReactNode {
  const translate = useTranslate();
  const store_id = useListedStore();
  if (!useAccess().can('abilities-create')) return null;
  return (
    <DialogButton label={translate('vouchers.receipt_voucher.create')} icon={<Add />} variant="contained">
      {(onClose) => <NewVoucherDialog type="receipt_voucher" preset={{ store_id }} onClose={onClose} />}
    </DialogButton>
  );
}

/** Enters an opening balance, or moves money between funds. */
export function BalanceActions(): ReactNode {
  const translate = useTranslate();
  const { user, can } = useAccess();
  const store_id = useListedStore();
  const [category] = useApiQuery('/abilities/opening-categories', { query: { store_id } }).data?.data ?? [];
  const opening = { store_id, category, name: user.name };
  if (!can('abilities-create')) return null;
  return (
    <>
      <DialogButton label={translate('resources.cash.enter_opening')}>
        {(onClose) =>
          category && <NewVoucherDialog type="receipt_voucher" preset={opening} onClose={onClose} />
        }
      </DialogButton>
      <DialogButton label={translate('vouchers.fund_move.name')} icon={<SwapHoriz />}>
        {(onClose) => <FundMoveDialog storeId={store_id} onClose={onClose} />}
      </DialogButton>
    </>
  );
}

export function CashActions(): ReactNode {
  const translate = useTranslate();
  const store_id = useListedStore();
  if (!useAccess().can('abilities-create')) return null;
  return (
    <>
      <BalanceActions />
      <DialogButton label={translate('vouchers.payment_voucher.create')} icon={<Remove />}>
        {(onClose) => <NewVoucherDialog type="payment_voucher" preset={{ store_id }} onClose={onClose} />}
      </DialogButton>
    </>
  );
}
