import { Box, Stack } from '@mui/material';
import type { ReactNode } from 'react';

/** Two stacks of cards, side by side on a laptop. */
export function Columns({ children, aside }: { children: ReactNode; aside: ReactNode }): ReactNode {
  const gridTemplateColumns = { xs: 'minmax(0, 1fr)', lg: 'repeat(2, minmax(0, 1fr))' };
  return (
    <Box sx={{ display: 'grid', gap: 2, gridTemplateColumns }}>
      <Stack spacing={2}>{children}</Stack>
      <Stack spacing={2}>{aside}</Stack>
    </Box>
  );
}

/** Its children two to a row, from a tablet's width up. */
export function Halves({ gap = 3, children }: { gap?: number; children: ReactNode }): ReactNode {
  const gridTemplateColumns = { xs: '100%', md: '1fr 1fr' };
  return <Box sx={{ display: 'grid', gridTemplateColumns, gap, alignItems: 'start' }}>{children}</Box>;
}
