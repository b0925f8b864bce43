import { Box, ButtonBase, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatMoney } from '../../../domain/money';
import type { Tone } from '../StatusChip';
import { Change, type ChangeProps } from './Change';

export interface Ranked {
  label: string;
  /** After the label, such as a quantity or a store. */
  detail?: ReactNode;
  value: number;
  previous?: number;
  to?: string | false;
  /** Of its bar. */
  tone?: Tone;
}

/** Amounts in the order given, each over a bar that is as long as its share of the largest. */
export function RankedList({ rows, good }: { rows: Ranked[] } & Pick<ChangeProps, 'good'>): ReactNode {
  const largest = Math.max(1, ...rows.map(({ value }) => Math.abs(value)));
  return (
    <Box component="ul" sx={{ m: 0, mx: -1, p: 0, listStyle: 'none' }}>
      {rows.map(({ label, detail, value, previous, to, tone = value < 0 ? 'error' : 'primary' }, index) => {
        const sx = {
          display: 'grid',
          gridTemplateColumns: 'minmax(0, 1fr) auto auto',
          alignItems: 'baseline',
          gap: '4px 8px',
          px: 1,
          py: { xs: 1.125, sm: 0.75 },
          borderRadius: 1,
        };
        const content = (
          <>
            <Typography variant="body2" noWrap title={label}>
              {label}{' '}
              {detail && (
                <Typography component="span" variant="caption" color="textSecondary">
                  {detail}
                </Typography>
              )}
            </Typography>{' '}
            <span>
              {previous !== undefined && previous !== value && <Change {...{ value, previous, good }} />}
            </span>{' '}
            <Typography variant="body2" sx={{ fontWeight: 600, fontVariantNumeric: 'tabular-nums' }}>
              {formatMoney(value)}
            </Typography>
            <Box sx={{ gridColumn: '1 / -1', height: 4, borderRadius: 1, bgcolor: 'action.hover' }}>
              <Box
                sx={{ height: 1, borderRadius: 1, bgcolor: `${tone}.main`, opacity: 0.75 }}
                style={{ width: `${(100 * Math.abs(value)) / largest}%` }}
              />
            </Box>
          </>
        );
        return (
          <li key={`${label}.${index}`}>
            {to ? (
              <ButtonBase component={Link} to={to} sx={{ ...sx, '&:hover': { bgcolor: 'action.hover' } }}>
                {content}
              </ButtonBase>
            ) : (
              <Box sx={sx}>{content}</Box>
            )}
          </li>
        );
      })}
    </Box>
  );
}
