import { Box, Card, Link, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import { formatMoney } from '../../../../domain/money';
import { Change, type ChangeProps } from '../../../ui/charts/Change';

interface DashboardCardProps {
  title: string;
  /** At the end of the title's row. */
  controls?: ReactNode;
  children: ReactNode;
}

export function DashboardCard({ title, controls, children }: DashboardCardProps): ReactNode {
  return (
    <Card component="section" aria-label={title} sx={{ px: 2, pt: 1.5, pb: 1 }}>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: '4px 12px', mb: 0.5 }}>
        <Typography variant="h3" component="h2" sx={{ flexGrow: 1 }}>
          {title}
        </Typography>
        {controls}
      </Box>
      {children}
    </Card>
  );
}

interface HeadlineProps extends Partial<ChangeProps> {
  value: number;
  /** In place of the value as money. */
  text?: string;
  /** What `previous` is of. */
  versus?: string;
  to: string;
}

/** A card's own figure, which leads to its rows. */
export function Headline({
  value,
  text = formatMoney(value),
  previous,
  versus,
  good,
  to,
}: HeadlineProps): ReactNode {
  const translate = useTranslate();
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'baseline', columnGap: 1, mb: 0.5 }}>
      <Link
        component={RouterLink}
        to={to}
        color="inherit"
        sx={{ fontSize: '1.1875rem', fontWeight: 650, fontVariantNumeric: 'tabular-nums' }}
      >
        {text}
      </Link>
      {previous !== undefined && (
        <Typography variant="caption" color="textSecondary" title={formatMoney(previous)}>
          <Change {...{ value, previous, good }} /> {translate('comparison.versus', { base: versus })}
        </Typography>
      )}
    </Box>
  );
}

export function SeeAll({ to, count }: { to: string; count?: number }): ReactNode {
  const translate = useTranslate();
  return (
    <Link component={RouterLink} to={to} variant="body2" sx={{ whiteSpace: 'nowrap' }}>
      {translate('attention.all')}
      {count !== undefined && ` (${count})`}
    </Link>
  );
}
