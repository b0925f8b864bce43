import Add from '@mui/icons-material/Add';
import Remove from '@mui/icons-material/Remove';
import SwapHoriz from '@mui/icons-material/SwapHoriz';
import { Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { OPENING_CASH_CATEGORY, type VoucherType } from '../../../domain/documents';
import { useAccess } from '../../providers/access';
import { useListedStore } from '../../ui/StoreFilter';
import { NewVoucherDialog } from '../vouchers/NewVoucherDialog';
import { FundMoveDialog } from './FundMoveDialog';

export function CashActions(): ReactNode {
  const translate = useTranslate();
  const { user, can } = useAccess();
  const store_id = useListedStore();
  const [open, setOpen] = useState<VoucherType | 'fund_move' | 'opening' | null>(null);
  const onClose = (): void => setOpen(null);
  if (!can('abilities-create')) return null;

  return (
    <>
      <Button color="secondary" aria-haspopup="dialog" onClick={() => setOpen('opening')}>
        {translate('resources.cash.enter_opening')}
      </Button>
      <Button
        color="secondary"
        startIcon={<SwapHoriz />}
        aria-haspopup="dialog"
        onClick={() => setOpen('fund_move')}
      >
        {translate('vouchers.fund_move.name')}
      </Button>
      <Button
        variant="outlined"
        startIcon={<Remove />}
        aria-haspopup="dialog"
        onClick={() => setOpen('payment_voucher')}
      >
        {translate('vouchers.payment_voucher.create')}
      </Button>
      <Button
        variant="contained"
        startIcon={<Add />}
        aria-haspopup="dialog"
        onClick={() => setOpen('receipt_voucher')}
      >
        {translate('vouchers.receipt_voucher.create')}
      </Button>
      {open === 'fund_move' && <FundMoveDialog storeId={store_id} onClose={onClose} />}
      {open === 'opening' && (
        <NewVoucherDialog
          type="receipt_voucher"
          preset={{ store_id, category: OPENING_CASH_CATEGORY, name: user.name }}
          onClose={onClose}
        />
      )}
      {(open === 'receipt_voucher' || open === 'payment_voucher') && (
        <NewVoucherDialog type={open} preset={{ store_id }} onClose={onClose} />
      )}
    </>
  );
}
