import { Box, Card, Typography } from '@mui/material';
import { type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { sumBy } from '../../../../domain/arithmetic';
import { Chart } from '../../../ui/charts/Chart';
import type { PlotProps, Series } from '../../../ui/charts/series';
import { Loaded } from '../../../ui/states';
import { MoneyLink } from '../../../editor/links/MoneyLink';

interface ChartCardProps extends Pick<PlotProps, 'title' | 'shape'> {
  unit?: string;
  query: { data: Series[] | undefined; error: unknown; refetch: () => unknown };
  /** The chart's filters. */
  children: ReactNode;
}

function SeriesTotal({
  series,
  unit,
  isNamed,
}: {
  series: Series;
  unit?: string;
  isNamed: boolean;
}): ReactNode {
  const { points, pathOf, tone, label } = series;
  const [start, end] = [points[0]?.start, points.at(-1)?.end];
  return (
    <Typography color="textSecondary" sx={{ display: 'flex', alignItems: 'center', gap: 0.75 }}>
      {isNamed && (
        <Box component="span" sx={{ width: 10, height: 10, borderRadius: '3px', bgcolor: `${tone}.main` }} />
      )}
      {label}
      <Box component="span" sx={{ color: 'text.primary', fontWeight: 600 }}>
        <MoneyLink
          amount={sumBy(points, ({ value }) => value ?? 0)}
          to={start && end && pathOf?.({ start, end })}
        />
      </Box>
      {unit}
    </Typography>
  );
}

/** A chart under its totals, which are also its legend and lead to the documents of the whole period. */
export function ChartCard({ query, children, ...chart }: ChartCardProps): ReactNode {
  const translate = useTranslate();
  const isNamed = (query.data?.length ?? 0) > 1;
  return (
    <Card component="section" aria-label={chart.title} sx={{ p: { xs: 2, sm: 2.5 }, pb: { xs: 1, sm: 1.5 } }}>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'space-between', gap: 2, mb: 1.5 }}>
        <div>
          <Typography variant="h2">{chart.title}</Typography>
          <Box sx={{ display: 'flex', flexWrap: 'wrap', columnGap: 2, minHeight: 21 }}>
            {query.data?.map((series) => (
              <SeriesTotal
                key={series.label}
                series={isNamed ? series : { ...series, label: translate('dashboard.total') }}
                unit={chart.unit}
                isNamed={isNamed}
              />
            ))}
          </Box>
        </div>
        <Box sx={{ display: 'flex', alignItems: 'flex-start', gap: 1, minWidth: 0 }}>{children}</Box>
      </Box>
      <Loaded query={query}>{(series) => <Chart {...chart} series={series} />}</Loaded>
    </Card>
  );
}
