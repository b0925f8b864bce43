import { Box, Stack } from '@mui/material';
import type { ReactNode } from 'react';

/** Figures, and beside them what explains them. */
export function Columns({ children, aside }: { children: ReactNode; aside: ReactNode }): ReactNode {
  const gridTemplateColumns = { xs: 'minmax(0, 1fr)', lg: 'repeat(2, minmax(0, 1fr))' };
  return (
    <Box sx={{ display: 'grid', gap: 2, gridTemplateColumns }}>
      <Stack spacing={2}>{children}</Stack>
      <Stack spacing={2}>{aside}</Stack>
    </Box>
  );
}
