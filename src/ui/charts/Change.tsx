import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { changePercent, formatPercent } from '../../../domain/comparison';
import { formatMoney } from '../../../domain/money';

export interface ChangeProps {
  value: number;
  previous: number;
  /** Which way is good news: up, unless given. */
  good?: 'up' | 'down' | 'neither';
  /** Both are percents, so the change is in points. */
  isPercent?: boolean;
}

const LARGEST_PERCENT = 999;

/** How far a figure has moved: in percent, or by its amount where the base is too small for a percent to say anything. */
export function Change({ value, previous, good = 'up', isPercent }: ChangeProps): ReactNode {
  const translate = useTranslate();
  const way = value > previous ? 'up' : 'down';
  const gap = Math.abs(value - previous);
  const judged = way === good ? 'success.main' : 'error.main';

  function size(): string {
    if (isPercent) return translate('comparison.points', { points: gap.toFixed(1) });
    const percent = Math.abs(changePercent(value, previous) ?? Infinity);
    return percent > LARGEST_PERCENT ? formatMoney(gap) : formatPercent(percent);
  }

  return (
    <Box
      component="span"
      sx={{
        color: gap === 0 || good === 'neither' ? 'text.secondary' : judged,
        fontSize: '0.75rem',
        fontWeight: 600,
        whiteSpace: 'nowrap',
      }}
    >
      {gap === 0 ? translate('comparison.same') : `${way === 'up' ? '↑' : '↓'} ${size()}`}
    </Box>
  );
}
