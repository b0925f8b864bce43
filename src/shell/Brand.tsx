import { Box } from '@mui/material';
import type { ReactNode } from 'react';

export function Brand(): ReactNode {
  return (
    <Box
      sx={{
        display: 'flex',
        alignItems: 'center',
        gap: 1.25,
        fontSize: '1.125rem',
        fontWeight: 700,
        letterSpacing: '-0.02em',
      }}
    >
      <img src="/favicon.svg" alt="" width={28} height={28} />
      Sokho
    </Box>
  );
}
