import { alpha, Box, Paper, Typography, useTheme } from '@mui/material';
import { Fragment, type ReactNode } from 'react';
import { useLocaleState } from 'react-admin';
import { useNavigate } from 'react-router-dom';
import {
  Area,
  Bar,
  CartesianGrid,
  ComposedChart,
  Line,
  Tooltip,
  XAxis,
  YAxis,
  type MouseHandlerDataParam,
} from 'recharts';
import { formatSpan } from '../../../domain/comparison';
import { daysBetween, formatDay } from '../../../domain/dates';
import { formatQuantity } from '../../../domain/quantity';
import { useIsPhone } from '../useIsPhone';
import { Change } from './Change';
import type { PlotProps, Point, Series } from './series';

const FEW_POINTS = 12;

/** An axis takes its words from the language, and its marks from the figures beside it. */
const MARKS: Partial<Record<Intl.NumberFormatPartTypes, string>> = { group: ',', decimal: '.' };

/** `DD-MM` for days and weeks, `MM-YYYY` for months, and `YYYY` for years. */
function ticksOf(points: Point[]): string[] {
  const longest = Math.max(...points.map(({ start, end }) => daysBetween(start, end)));
  const [from, to] = longest < 7 ? [0, 5] : [longest < 31 ? 3 : 6, 10];
  return points.map(({ start }) => formatDay(start).slice(from, to));
}

function Readout({ series, index }: { series: Series[]; index: number }): ReactNode {
  const line = (name: string, value: number, change?: ReactNode): ReactNode => (
    <>
      <Typography variant="body2" color="textSecondary">
        {name}
      </Typography>
      <Typography variant="body2" align="right" sx={{ fontWeight: 600 }}>
        {change} {formatQuantity(value)}
      </Typography>
    </>
  );
  const heading = series.length > 1 && series[0]?.points[index];
  return (
    <Paper
      elevation={4}
      sx={{
        display: 'grid',
        gridTemplateColumns: 'auto auto',
        gap: '2px 16px',
        px: 1.5,
        py: 1,
        '&:empty': { display: 'none' },
      }}
    >
      {heading && (
        <Typography variant="h3" component="p" sx={{ gridColumn: '1 / -1' }}>
          {formatSpan(heading)}
        </Typography>
      )}
      {series.map(({ label, points, previous }) => {
        const [now, before] = [points[index], previous?.[index]];
        return (
          <Fragment key={label}>
            {now?.value != null &&
              line(
                heading ? label : formatSpan(now),
                now.value,
                before?.value != null && <Change value={now.value} previous={before.value} good="neither" />,
              )}
            {before?.value != null && line(formatSpan(before), before.value)}
          </Fragment>
        );
      })}
    </Paper>
  );
}

/** Straight lines or bars from zero. A click on a point opens its rows; on a phone a tap only shows its figure. */
export function Plot({ title, shape, series, height }: PlotProps): ReactNode {
  const { palette } = useTheme();
  const navigate = useNavigate();
  const isPhone = useIsPhone();
  const compact = new Intl.NumberFormat(useLocaleState()[0], {
    notation: 'compact',
    maximumFractionDigits: 2,
    useGrouping: true,
  });
  const shorten = (amount: number): string =>
    compact
      .formatToParts(amount)
      .map(({ type, value }) => MARKS[type] ?? value)
      .join('');
  const ticks = ticksOf(series[0]?.points ?? []);
  const rows = Array.from(
    { length: Math.max(ticks.length, series[0]?.previous?.length ?? 0) },
    (_, index) => ({
      index,
      now: series.map(({ points }) => points[index]?.value),
      before: series.map(({ previous }) => previous?.[index]?.value),
    }),
  );
  const axis = { axisLine: false, tickLine: false, tick: { fill: palette.text.secondary, fontSize: 11 } };

  function open(clicked: Series | undefined, index: MouseHandlerDataParam['activeIndex']): void {
    const point = index == null ? undefined : clicked?.points[Number(index)];
    if (clicked?.pathOf && point?.value != null && !isPhone) void navigate(clicked.pathOf(point));
  }

  function draw(one: Series, index: number): ReactNode {
    const color = palette[one.tone ?? 'primary'].main;
    const now = { dataKey: `now.${index}`, isAnimationActive: false };
    const before = one.previous && { dataKey: `before.${index}`, isAnimationActive: false };
    // A line of one point would not show.
    const dots = (points: Point[] = [], fill: string) =>
      points.filter(({ value }) => value !== null).length <= FEW_POINTS && {
        r: 3,
        fill,
        fillOpacity: 1,
        strokeWidth: 0,
      };
    const grey = alpha(palette.text.secondary, shape === 'line' ? 0.6 : 0.25);
    const bar = { radius: [2, 2, 0, 0] as [number, number, number, number], maxBarSize: 28 };
    return shape === 'line' ? (
      <Fragment key={one.label}>
        {before && (
          <Line
            {...before}
            stroke={grey}
            strokeWidth={1.5}
            strokeDasharray="4 3"
            dot={dots(one.previous, grey)}
            activeDot={false}
          />
        )}
        <Area
          {...now}
          stroke={color}
          strokeWidth={2}
          fill={color}
          fillOpacity={0.08}
          dot={dots(one.points, color)}
        />
      </Fragment>
    ) : (
      <Fragment key={one.label}>
        {before && <Bar {...before} {...bar} fill={grey} />}
        <Bar
          {...now}
          {...bar}
          fill={color}
          onClick={({ originalDataIndex }) => series.length > 1 && open(one, originalDataIndex)}
        />
      </Fragment>
    );
  }

  return (
    <Box sx={{ '& :focus:not(:focus-visible)': { outline: 'none' } }}>
      <ComposedChart
        responsive
        data={rows}
        aria-label={title}
        margin={{ top: 8, right: 16, bottom: 0, left: 4 }}
        barGap={1}
        barCategoryGap="18%"
        style={{ width: '100%', height, cursor: series[0]?.pathOf && 'pointer' }}
        onClick={({ activeIndex }) => series.length === 1 && open(series[0], activeIndex)}
      >
        <CartesianGrid vertical={false} stroke={palette.divider} />
        <XAxis
          {...axis}
          dataKey="index"
          tickFormatter={(index: number) => ticks[index] ?? ''}
          height={24}
          minTickGap={20}
          interval="equidistantPreserveStart"
          tickMargin={4}
        />
        <YAxis {...axis} width="auto" allowDecimals={false} tickFormatter={shorten} />
        <Tooltip
          isAnimationActive={false}
          cursor={{ stroke: palette.text.secondary, strokeDasharray: '3 3' }}
          content={({ active, label }) => active && <Readout series={series} index={Number(label)} />}
        />
        {series.map(draw)}
      </ComposedChart>
    </Box>
  );
}
