import { Box } from '@mui/material';
import { alpha } from '@mui/material/styles';
import type { ReactNode } from 'react';

export type Tone = 'secondary' | 'primary' | 'success' | 'warning' | 'error' | 'info';

export function StatusChip({ label, tone = 'secondary' }: { label: string; tone?: Tone }): ReactNode {
  return (
    <Box
      component="span"
      sx={({ palette }) => ({
        display: 'inline-block',
        px: 1,
        borderRadius: 3,
        fontSize: '0.75rem',
        fontWeight: 600,
        lineHeight: '22px',
        whiteSpace: 'nowrap',
        color: palette[tone].main,
        bgcolor: alpha(palette[tone].main, 0.11),
      })}
    >
      {label}
    </Box>
  );
}
