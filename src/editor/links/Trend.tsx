import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import type { Span } from '../../../domain/comparison';
import { firstOfMonth, today } from '../../../domain/dates';
import type { ReplyOf } from '../../providers/apiTypes';
import { useApiQuery } from '../../providers/useApi';
import type { Filters } from '../../schema/types';
import { Chart } from '../../ui/charts/Chart';
import type { PlotProps, Point, Series } from '../../ui/charts/series';
import { ErrorState } from '../../ui/states';
import { useUrlState } from '../../ui/useUrlState';
import { during, listPath } from './listPath';

type SeriesPath = '/sales-report/series' | '/abilities/series';

type Line<Field> = Pick<Series, 'label' | 'tone'> & { field: Field };

interface TrendOptions<Path extends SeriesPath> extends Pick<PlotProps, 'shape'> {
  path: Path;
  /** Labels are locale keys. One series alone is drawn against the previous period. */
  series: Line<keyof ReplyOf<Path>['data'][number] & string>[];
}

type Figures = Span & Partial<Record<string, number>>;

/** Parameters of a list that its series does not take. */
const OF_THE_LIST = {
  sort_by: undefined,
  sort_direction: undefined,
  group_by: undefined,
  compare: undefined,
};

/** A list's `Chart`: its figures over its period. A click on a point narrows the list to it. */
export function trend<Path extends SeriesPath>({ path, shape, series }: TrendOptions<Path>) {
  const declared: Line<string>[] = series;
  return function Trend({ filters }: { filters: Filters }): ReactNode {
    const translate = useTranslate();
    const [params] = useUrlState();
    const isAlone = series.length === 1;
    const [first, last] = [filters['date[startDate]'], filters['date[endDate]']];
    // One day makes no picture, unless it is all of this month so far, with last month behind it.
    const beginsPeriod = first === firstOfMonth(today()) && first === today() && filters.compare_by !== 'day';
    const enabled = !first || first !== last || (isAlone && beginsPeriod);
    const query = useApiQuery<SeriesPath>(path, {
      query: { ...filters, ...OF_THE_LIST } as object,
      keepPrevious: true,
      enabled,
    });
    const reply = query.data as Record<'data' | 'to_come' | 'previous', Figures[]> | undefined;
    if (!enabled) return null;
    if (query.error && !reply) return <ErrorState error={query.error} onRetry={query.refetch} />;

    const pathOf = ({ start, end }: Span): string =>
      listPath('', {
        ...Object.fromEntries(params),
        page: null,
        'date[period]': null,
        ...during(start, end),
      });
    const pointsOf = (spans: Figures[], field: string): Point[] =>
      spans.map((span) => ({ start: span.start, end: span.end, value: span[field] ?? null }));
    const lines: Series[] | undefined =
      reply &&
      declared.map(({ label, tone, field }) => ({
        label: translate(label),
        tone,
        pathOf,
        points: pointsOf([...reply.data, ...reply.to_come], field),
        previous: isAlone ? pointsOf(reply.previous, field) : undefined,
      }));
    const hasValues = lines?.some(({ points, previous = [] }) =>
      [...points, ...previous].some(({ value }) => value),
    );
    if (hasValues === false) return null;
    return (
      <Box sx={{ px: { xs: 1.5, sm: 2 }, py: 1, minWidth: 0 }}>
        <Chart title={translate('comparison.chart')} shape={shape} series={lines} height={160} />
      </Box>
    );
  };
}
