import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { formatMoney } from '../../domain/money';

/** Money that came in or went out, told apart by both sign and colour. */
export function SignedMoney({ amount }: { amount: number }): ReactNode {
  return (
    <Box component="span" sx={{ color: amount < 0 ? 'error.main' : 'success.main', whiteSpace: 'nowrap' }}>
      {amount > 0 && '+'}
      {formatMoney(amount)}
    </Box>
  );
}
