import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import type { Tone } from '../StatusChip';

export function ShareBar({ percent, tone = 'primary' }: { percent: number; tone?: Tone }): ReactNode {
  return (
    <Box sx={{ height: 4, borderRadius: 1, bgcolor: 'action.hover', overflow: 'hidden' }}>
      <Box
        sx={{ height: 1, borderRadius: 1, bgcolor: `${tone}.main`, opacity: 0.6 }}
        style={{ width: `${percent}%` }}
      />
    </Box>
  );
}
