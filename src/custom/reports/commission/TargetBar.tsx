import { Box, LinearProgress } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import type { Dong } from '../../../../domain/money';

/** How much of a target above 0 is reached. It says 100% only once it is. */
export function TargetBar({ net_sales, target }: { net_sales: Dong; target: Dong }): ReactNode {
  const translate = useTranslate();
  const reached = Math.max(Math.floor((net_sales * 100) / target), 0);
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 1, minWidth: 130, fontWeight: 600 }}>
      <LinearProgress
        variant="determinate"
        value={Math.min(reached, 100)}
        color={reached < 100 ? 'primary' : 'success'}
        aria-label={translate('commission.reached')}
        sx={{ flexGrow: 1, height: 8, borderRadius: 4 }}
      />
      {reached}%
    </Box>
  );
}
