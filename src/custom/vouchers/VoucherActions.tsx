import type { ReactNode } from 'react';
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
