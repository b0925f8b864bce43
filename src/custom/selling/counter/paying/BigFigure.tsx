import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { formatMoney, type Dong } from '../../../../../domain/money';

interface BigFigureProps {
  label: string;
  amount: Dong;
  /** Alone in a card, and larger still. */
  isAlone?: boolean;
}

/** An amount that can be read from across the counter. It shrinks only to fit. */
export function BigFigure({ label, amount, isAlone }: BigFigureProps): ReactNode {
  const text = formatMoney(amount);
  return (
    <Box
      role="group"
      aria-label={label}
      sx={[
        { containerType: 'inline-size', width: '100%' },
        isAlone
          ? { textAlign: 'center' }
          : { textAlign: 'right', px: 1.5, py: 0.75, borderRadius: 1.25, bgcolor: 'action.selected' },
      ]}
    >
      <Typography color="textSecondary" sx={{ fontWeight: 600, textAlign: isAlone ? undefined : 'left' }}>
        {label}
      </Typography>
      <Typography
        color="primary"
        style={{
          fontSize: `min(${isAlone ? '6rem, 13dvh' : '3.75rem'}, ${Math.floor(160 / text.length)}cqw)`,
        }}
        sx={{
          fontWeight: 750,
          lineHeight: 1.05,
          letterSpacing: '-0.02em',
          fontVariantNumeric: 'tabular-nums',
        }}
      >
        {text}
      </Typography>
    </Box>
  );
}
