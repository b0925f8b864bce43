import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { sumBy } from '../../../../domain/arithmetic';
import { axesOf, previousPeriod, soFar, type Span, whole } from '../../../../domain/comparison';
import { useAccess } from '../../../providers/access';
import { useApiQuery } from '../../../providers/useApi';
import { Chart } from '../../../ui/charts/Chart';
import type { PlotProps, Series } from '../../../ui/charts/series';
import { choicesOf } from '../../../ui/choices';
import { SelectBox } from '../../../ui/inputs/SelectBox';
import { ToggleBox } from '../../../ui/inputs/ToggleBox';
import type { Choice } from '../../../ui/inputs/types';
import { ErrorState } from '../../../ui/states';
import { useUrlChoice } from '../../../ui/useUrlState';
import { MoneyLink } from '../../../editor/links/MoneyLink';
import { DashboardCard } from './DashboardCard';
import { ordersPath, revenuePath } from './paths';

const TIMES = choicesOf('dashboard', ['week', 'month', 'year']);
type Time = (typeof TIMES)[number]['value'];

const STATUSES = [
  { value: 0, label: 'list.all' },
  { value: 1, label: 'fields.approved' },
  { value: 2, label: 'fields.draft' },
  { value: 3, label: 'dashboard.side_by_side' },
] as const;

const ALL = { label: 'dashboard.total', tone: 'primary', status: undefined } as const;
const APPROVED = { label: 'fields.approved', tone: 'primary', status: 'approved' } as const;
const DRAFTS = { label: 'fields.draft', tone: 'warning', status: 'draft' } as const;
const SERIES_OF_STATUS = { 0: [ALL], 1: [APPROVED], 2: [DRAFTS], 3: [APPROVED, DRAFTS] };

const SLIM = {
  '& .MuiToggleButton-root, & .MuiInputBase-root': {
    minHeight: { sm: 28 },
    height: { sm: 28 },
    fontSize: { sm: '0.8125rem' },
  },
};

interface ChartCardProps extends Pick<PlotProps, 'title' | 'shape'> {
  query: { error: unknown; refetch: () => unknown };
  series: (Series & { total: number; totalBefore: number })[] | undefined;
  period: [Time, (time: Choice['value']) => void];
  /** More filters. */
  children?: ReactNode;
}

/** A whole week, month or year, under the totals of the part that has passed. */
function ChartCard({
  query,
  series,
  period: [time, setTime],
  children,
  ...chart
}: ChartCardProps): ReactNode {
  const translate = useTranslate();
  const span = soFar(time);
  const toCome = axesOf(span, time)
    .axis.filter(({ start }) => start > span.end)
    .map((point) => ({ ...point, value: null }));
  const before = previousPeriod(whole(time, span.start), time);
  const totals = (series ?? [])
    .flatMap(({ label, total, totalBefore, pathOf }) => [
      { label, amount: total, to: pathOf?.(span) },
      {
        label: translate(`dashboard.last_${time}`),
        amount: totalBefore,
        to: pathOf?.(before),
        isBefore: true,
      },
    ])
    .filter(({ amount, isBefore }) => !isBefore || amount !== 0);
  const controls = (
    <>
      {totals.map(({ label, amount, to }) => (
        <Typography key={label} variant="body2" color="textSecondary">
          {label}{' '}
          <Box component="span" sx={{ color: 'text.primary', fontWeight: 600 }}>
            <MoneyLink {...{ amount, to }} />
          </Box>
        </Typography>
      ))}
      <Box
        sx={{
          display: 'flex',
          gap: 1,
          flex: { xs: '1 1 100%', sm: '0 1 auto' },
          flexWrap: { sm: 'wrap' },
          ...SLIM,
        }}
      >
        {children}
        <ToggleBox
          label={translate('periods.choose')}
          choices={TIMES}
          value={time}
          onChange={setTime}
          sx={{ width: { sm: 170 } }}
        />
      </Box>
    </>
  );
  return (
    <DashboardCard title={chart.title} controls={controls}>
      {query.error && !series ? (
        <ErrorState error={query.error} onRetry={query.refetch} />
      ) : (
        <Chart
          {...chart}
          height={160}
          series={series?.map((one) => ({ ...one, points: [...one.points, ...toCome] }))}
        />
      )}
    </DashboardCard>
  );
}

export function RevenueCard({ storeId }: { storeId?: number }): ReactNode {
  const translate = useTranslate();
  const period = useUrlChoice('revenue_time', TIMES, 'month');
  const query = useApiQuery('/dashboard/revenue-chart', { query: { store_id: storeId, time: period[0] } });
  const series = query.data && [
    {
      label: translate(ALL.label),
      points: query.data.data,
      previous: query.data.previous,
      total: sumBy(query.data.data, ({ value }) => value),
      totalBefore: sumBy(query.data.previous, ({ value }) => value),
      pathOf: (span: Span) => revenuePath(storeId, span, period[0] === 'year' ? 'thisYear' : undefined),
    },
  ];
  return (
    <ChartCard
      title={translate('resources.sales_report.revenue')}
      shape="line"
      {...{ query, series, period }}
    />
  );
}

export function OrdersCard({ storeId }: { storeId?: number }): ReactNode {
  const translate = useTranslate();
  const access = useAccess();
  const period = useUrlChoice('time', TIMES, 'month');
  const [status, setStatus] = useUrlChoice('status', STATUSES, 0);
  const query = useApiQuery('/dashboard/order-chart', {
    query: { store_id: storeId, time: period[0], status },
  });
  const { data } = query;
  const series =
    data &&
    SERIES_OF_STATUS[status].map(({ label, tone, status: listed }, index) => ({
      label: translate(label),
      tone,
      points: index === 0 ? data.data : data.data1,
      previous: data.previous,
      total: index === 0 ? data.totals.data : data.totals.data1,
      totalBefore: data.totals.previous,
      pathOf: (span: Span) => ordersPath(access, storeId, span, listed),
    }));
  return (
    <ChartCard title={translate('dashboard.orders')} shape="bars" {...{ query, series, period }}>
      <SelectBox
        ariaLabel={translate('fields.status')}
        choices={STATUSES}
        value={status}
        onChange={setStatus}
        sx={{ width: { sm: 140 } }}
      />
    </ChartCard>
  );
}
