import { Box, Typography } from '@mui/material';
import { Suspense, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatSpan } from '../../../domain/comparison';
import { lazyNamed } from '../lazyNamed';
import type { PlotProps, Point, Series } from './series';

// recharts is large, so the figures do not wait for it.
const Plot = lazyNamed(() => import('./Plot'), 'Plot');

const LEGEND_HEIGHT = 22;

const hasValues = (points: Point[] = []): boolean => points.some(({ value }) => value);

function periodOf(points: Point[]): string {
  const passed = points.filter(({ value }) => value !== null);
  const [start, end] = [passed[0]?.start, passed.at(-1)?.end];
  return start && end ? formatSpan({ start, end }) : '';
}

function Key({ color, children }: { color: string; children: string }): ReactNode {
  return (
    <Typography
      variant="caption"
      color="textSecondary"
      sx={{ display: 'flex', alignItems: 'center', gap: 0.75 }}
    >
      <Box component="span" sx={{ width: 8, height: 8, borderRadius: '2px', bgcolor: color }} />
      {children}
    </Typography>
  );
}

interface ChartProps extends Omit<PlotProps, 'series' | 'height'> {
  /** Undefined while loading, which keeps the chart's room. */
  series: Series[] | undefined;
  height?: number;
}

/** Figures over time. The legend names two periods by their dates, or several series by their labels. */
export function Chart({ series, height = 200, ...plot }: ChartProps): ReactNode {
  const translate = useTranslate();
  const shown = series?.map((one) => ({
    ...one,
    previous: hasValues(one.previous) ? one.previous : undefined,
  }));
  const isDrawn = shown?.some(({ points, previous }) => previous ?? hasValues(points));
  const hasLegend = shown?.some(({ previous }, index) => index > 0 || previous);
  return (
    <Box
      sx={{
        minHeight: shown && !isDrawn ? 72 : height + LEGEND_HEIGHT,
        display: 'grid',
        gridTemplateColumns: 'minmax(0, 1fr)',
        alignContent: 'center',
      }}
    >
      {shown && !isDrawn && (
        <Typography color="textSecondary" align="center">
          {translate('messages.no_data')}
        </Typography>
      )}
      {shown && isDrawn && (
        <Suspense>
          <Plot {...plot} series={shown} height={hasLegend ? height : height + LEGEND_HEIGHT} />
          {hasLegend && (
            <Box sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'center', columnGap: 2 }}>
              {shown.map(({ label, tone = 'primary', points }) => (
                <Key key={label} color={`${tone}.main`}>
                  {shown.length > 1 ? label : periodOf(points)}
                </Key>
              ))}
              {shown[0]?.previous && <Key color="action.disabled">{periodOf(shown[0].previous)}</Key>}
            </Box>
          )}
        </Suspense>
      )}
    </Box>
  );
}
