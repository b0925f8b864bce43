import { Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useAccess } from '../../providers/access';
import { HistoryButton } from '../../schema/history/HistoryButton';
import { isHeld, type Voucher } from './cells';
import { HandInButton } from './HandInButton';

export function VoucherActions({ voucher }: { voucher: Voucher }): ReactNode {
  return (
    <>
      <HistoryButton entity="voucher" id={voucher.id} />
      {isHeld(voucher) && <HandInButton vouchers={[voucher]} />}
    </>
  );
}
