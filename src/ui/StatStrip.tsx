import { Box, Card, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { formatMoney } from '../../domain/money';
import type { Tone } from './StatusChip';

export interface Stat {
  label: string;
  /** A number is money. Undefined shows a dash, as while loading. */
  value: number | string | undefined;
  tone?: Tone;
}

/** A row of totals above a list or on the dashboard. */
export function StatStrip({ stats }: { stats: Stat[] }): ReactNode {
  // Six fit on a laptop in smaller figures. More go four to a row.
  const basis = stats.length > 6 ? '1 1 25%' : '1 1 150px';
  const figureSize = stats.length === 6 ? '1rem' : '1.1875rem';
  return (
    <Card sx={{ mb: 2 }}>
      <Box component="dl" sx={{ display: 'flex', flexWrap: 'wrap', m: '-1px 0 0 -1px' }}>
        {stats.map(({ label, value = '–', tone }) => (
          <Box
            key={label}
            sx={{
              flex: { xs: '1 1 160px', md: basis },
              px: { xs: 1.5, sm: 2 },
              py: 1.5,
              borderLeft: 1,
              borderTop: 1,
              borderColor: 'divider',
            }}
          >
            <Typography component="dt" variant="body2" color="textSecondary">
              {label}
            </Typography>
            <Typography
              component="dd"
              color={tone}
              sx={{
                fontSize: { xs: '0.9375rem', sm: figureSize },
                fontWeight: 650,
                fontVariantNumeric: 'tabular-nums',
                whiteSpace: 'nowrap',
              }}
            >
              {typeof value === 'number' ? formatMoney(value) : value}
              {typeof value === 'number' && (
                <Typography component="span" variant="caption" color="textSecondary">
                  {' VNĐ'}
                </Typography>
              )}
            </Typography>
          </Box>
        ))}
      </Box>
    </Card>
  );
}
