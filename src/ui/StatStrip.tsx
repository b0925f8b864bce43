import { Box, Card, Link, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import { formatPercent } from '../../domain/comparison';
import { formatMoney } from '../../domain/money';
import { Change, type ChangeProps } from './charts/Change';
import { ShareBar } from './charts/ShareBar';
import type { Tone } from './StatusChip';

export interface Stat extends Pick<ChangeProps, 'good' | 'isPercent'> {
  label: string;
  /** A number is money, unless it has a `unit` or `isPercent`. None shows a dash, as while loading. */
  value: number | string | null | undefined;
  unit?: string;
  tone?: Tone;
  /** The same figure for the previous period. */
  previous?: number | null;
  /** What `previous` is called, such as "yesterday". Unless given, its amount is shown. */
  versus?: string;
  /** A line under the figure. */
  hint?: ReactNode;
  /** Its percent of a whole, drawn as a bar. */
  share?: number | null;
  /** The rows that add up to it. */
  to?: string | false;
}

/** The link covers the whole cell. */
const COVERING = { '&::after': { content: '""', position: 'absolute', inset: 0 } };

function Figure({ stat, isNarrow }: { stat: Stat; isNarrow: boolean }): ReactNode {
  const {
    label,
    value,
    share,
    tone,
    previous,
    versus,
    hint,
    to,
    good,
    isPercent,
    unit = isPercent ? '' : 'VNĐ',
  } = stat;
  const translate = useTranslate();
  const format = isPercent ? formatPercent : formatMoney;
  const text = typeof value === 'number' ? format(value) : (value ?? '–');
  const against = translate('comparison.versus', { base: versus ?? format(previous ?? 0) });
  const before = translate('comparison.before', { amount: format(previous ?? 0) });
  const note = { component: 'dd', variant: 'caption', color: 'textSecondary' } as const;
  return (
    <>
      <Typography component="dt" variant="body2" color="textSecondary">
        {label}
      </Typography>
      <Typography
        component="dd"
        color={tone}
        sx={{
          fontSize: { xs: '0.9375rem', sm: isNarrow ? '1rem' : '1.1875rem' },
          fontWeight: 650,
          fontVariantNumeric: typeof value === 'number' ? 'tabular-nums' : undefined,
          whiteSpace: 'nowrap',
        }}
      >
        {to ? (
          <Link
            component={RouterLink}
            to={to}
            aria-label={`${label} ${text}`}
            color="inherit"
            underline="none"
            sx={COVERING}
          >
            {text}
          </Link>
        ) : (
          text
        )}
        {typeof value === 'number' && unit && (
          <Typography component="span" variant="caption" color="textSecondary">{` ${unit}`}</Typography>
        )}
      </Typography>
      {typeof value === 'number' && value !== 0 && previous != null && (
        <Typography {...note} title={before}>
          <Change {...{ value, previous, good, isPercent }} />{' '}
          <Box component="span" sx={{ display: { xs: 'none', sm: isNarrow ? 'none' : 'inline' } }}>
            {against}
          </Box>
        </Typography>
      )}
      {value === 0 && Boolean(previous) && (
        <Typography {...note} sx={{ '&::first-letter': { textTransform: 'uppercase' } }}>
          {versus ? `${versus}: ${format(previous ?? 0)}` : before}
        </Typography>
      )}
      {share != null && (
        <Typography
          {...note}
          sx={{ display: 'grid', gridTemplateColumns: '1fr 3.5em', alignItems: 'center', textAlign: 'right' }}
        >
          <ShareBar percent={share} tone={tone} />
          {formatPercent(share)}
        </Typography>
      )}
      {hint && <Typography {...note}>{hint}</Typography>}
    </>
  );
}

/** A row of figures, each with its change where it has a `previous`. `children` go under them, in the same card. */
export function StatStrip({ stats, children }: { stats: Stat[]; children?: ReactNode }): ReactNode {
  // Six fit on a laptop in smaller figures. More go four to a row.
  const basis = stats.length > 6 ? '1 1 25%' : '1 1 150px';
  return (
    <Card sx={{ mb: 2 }}>
      <Box component="dl" sx={{ display: 'flex', flexWrap: 'wrap', m: '-1px 0 0 -1px' }}>
        {stats.map((stat) => (
          <Box
            key={stat.label}
            sx={{
              position: 'relative',
              flex: { xs: '1 1 160px', md: basis },
              px: { xs: 1.5, sm: 2 },
              py: 1.5,
              borderLeft: 1,
              borderTop: 1,
              borderColor: 'divider',
              '&:has(a):hover': { bgcolor: 'action.hover' },
            }}
          >
            <Figure stat={stat} isNarrow={stats.length === 6} />
          </Box>
        ))}
      </Box>
      {children}
    </Card>
  );
}
