import { Card } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatPercent, formatSpan, percentOf, previousPeriod, soFar } from '../../../../domain/comparison';
import { formatMoney } from '../../../../domain/money';
import { useAccess } from '../../../providers/access';
import { useApiQuery } from '../../../providers/useApi';
import { ErrorState } from '../../../ui/states';
import { StatStrip, type Stat } from '../../../ui/StatStrip';
import { ordersPath, revenuePath } from './paths';

/** Today beside yesterday, and this month against the same days of the last. */
export function TotalCards({ storeId }: { storeId?: number }): ReactNode {
  const translate = useTranslate();
  const access = useAccess();
  const { data: reply, error, refetch } = useApiQuery('/dashboard/totals', { query: { store_id: storeId } });
  if (error && !reply) {
    return (
      <Card sx={{ mb: 2 }}>
        <ErrorState error={error} onRetry={refetch} />
      </Card>
    );
  }

  const { previous, ...now } = reply?.data ?? {};
  const month = soFar('month');
  // A day that is not over would always lose against a whole one, so it is not judged.
  const good = month.start === month.end ? 'neither' : 'up';
  // Without its year, so that it fits.
  const versus = formatSpan(previousPeriod(month, 'month')).replace(/( .*)-\d{4}$/, '$1');

  function figure(kind: 'revenue' | 'order', unit: 'day' | 'month'): Stat {
    const name = `${kind}_${unit}` as const;
    const before = previous?.[name];
    return {
      label: translate(`dashboard.${name}`),
      value: now[name],
      ...(kind === 'revenue'
        ? { to: revenuePath(storeId, soFar(unit), unit === 'day' ? 'today' : undefined) }
        : {
            to: ordersPath(access, storeId, soFar(unit), 'approved'),
            unit: translate('dashboard.orders_unit', { smart_count: now[name] ?? 0 }),
          }),
      ...(unit === 'month'
        ? { previous: before, good, versus }
        : {
            hint:
              before === undefined
                ? '\u00a0'
                : translate('dashboard.before_day', { amount: formatMoney(before) }),
          }),
    };
  }

  const margin = percentOf(now.gross_profit ?? 0, now.revenue_month ?? 0);
  const profit: Stat = {
    label: translate('dashboard.profit_month'),
    value: now.gross_profit,
    unit: margin === null ? undefined : `· ${formatPercent(margin)}`,
    previous: previous?.gross_profit,
    good,
    versus,
    to: revenuePath(storeId, month),
  };
  const kinds = access.can('sales-list') ? (['revenue', 'order'] as const) : (['order'] as const);
  const stats = (['day', 'month'] as const).flatMap((unit) => kinds.map((kind) => figure(kind, unit)));
  return (
    <StatStrip stats={access.can('sales-list') && access.can('cost-list') ? [...stats, profit] : stats} />
  );
}
