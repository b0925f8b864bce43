import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatDay } from '../../../../domain/dates';
import { formatMoney } from '../../../../domain/money';
import { SignedMoney } from '../../../ui/SignedMoney';
import type { Line } from './types';

/** What the bank says of a line. The amount is what is left to book. */
export function LineFacts({ line, corner }: { line: Line; corner?: ReactNode }): ReactNode {
  const translate = useTranslate();
  const { date, time, remainder, amount, fee, note, payer_name, payer_account, reference, vouchers } = line;
  const facts = [
    `${formatDay(date)} ${time ?? ''}`.trim(),
    payer_name,
    payer_account,
    reference,
    fee !== 0 && translate('bank.with_fee', { amount: formatMoney(Math.abs(fee)) }),
    vouchers.length > 0 &&
      translate('bank.partly_booked', {
        amount: formatMoney(amount),
        codes: vouchers.map(({ code }) => code).join(', '),
      }),
  ];
  return (
    <Box sx={{ overflowWrap: 'anywhere' }}>
      <Box sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between', gap: 1 }}>
        <Typography sx={{ fontSize: '1.375rem', fontWeight: 650, fontVariantNumeric: 'tabular-nums' }}>
          <SignedMoney amount={remainder} />
        </Typography>
        {corner}
      </Box>
      <Typography sx={{ fontWeight: 500 }}>{note}</Typography>
      <Typography variant="body2" color="textSecondary">
        {facts.filter(Boolean).join(' · ')}
      </Typography>
    </Box>
  );
}
