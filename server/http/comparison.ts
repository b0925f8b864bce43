import { z } from 'zod';
import { axesOf, elapsed, previousPeriod, soFar, type Span, sumInto } from '../../domain/comparison';
import type { Day } from '../../domain/dates';
import type { Access } from './access';
import type { Context } from './context';
import { FlagField } from './fields';
import { type DateFilters, type Filters, IdFilter, rangeOf } from './list';
import { out } from './replies';
import { type Endpoint, reportRoute, type Route } from './route';

export const COMPARISON = {
  compare: FlagField.optional().meta({
    description: 'Adds the figures of the previous period, where the range has a start',
  }),
  compare_by: z.enum(['day', 'year']).optional().meta({
    description: 'For dates that are also a month so far: one day on the 1st, or this year in January',
  }),
};
export type Comparing = DateFilters & z.output<z.ZodObject<typeof COMPARISON>>;

export const SPAN_FIELDS = { start: out.day, end: out.day };

export function during({ start, end }: Partial<Span>): DateFilters {
  return { 'date[startDate]': start, 'date[endDate]': end };
}

/** `compare_by`, where the days are indeed one day or this year so far. */
function unitOf({ start, end }: Span, { compare_by: unit }: Comparing): Comparing['compare_by'] {
  const like = unit === 'year' ? soFar(unit) : soFar('day', end);
  return like.start === start && like.end === end ? unit : undefined;
}

/** The period that a request with `compare` is set against. */
export function comparedWith(filters: Comparing): Span | undefined {
  const { start, end } = rangeOf(filters);
  const span = filters.compare ? elapsed(start, end) : undefined;
  return span && previousPeriod(span, unitOf(span, filters));
}

/** A report's chart: its figures over the range and over the previous period. `byDay` gives them for each day that has any. */
export function seriesRoute<Shape extends z.ZodRawShape, Name extends string>(
  spec: Endpoint & Access,
  filters: Shape,
  figures: Record<Name, z.ZodType>,
  byDay: (
    context: Context,
    filters: Filters<Shape>,
  ) => Promise<({ date: Day } & Record<NoInfer<Name>, number>)[]>,
): Route {
  const Points = z.array(z.object({ ...SPAN_FIELDS, ...figures }));
  const response = z.object({
    data: Points,
    to_come: z
      .array(z.object(SPAN_FIELDS))
      .meta({ description: 'The rest of a month or year that is under way' }),
    previous: Points.meta({
      description: 'Point beside point with `data` and `to_come`. Empty for a range with no start',
    }),
  });

  async function answer(context: Context, query: Filters<Shape>): Promise<z.input<typeof response>> {
    const { start, end } = rangeOf(query as DateFilters);
    const asked = elapsed(start, end);
    const unit = asked && unitOf(asked, query as Comparing);
    const previous = asked ? axesOf(asked, unit).previous : [];
    // Each period is read by itself, as its own report is: a locked one keeps its products' categories.
    const before = during({ start: previous[0]?.start, end: previous.at(-1)?.end });
    const earlier = previous.length > 0 ? await byDay(context, { ...query, ...before }) : [];
    const days = [...earlier, ...(await byDay(context, query))];
    const span = asked ?? elapsed(start ?? days.map(({ date }) => date).toSorted()[0], end);
    const axis = span ? axesOf(span, unit).axis : [];
    const passed = axis.flatMap((point) => elapsed(point.start, point.end) ?? []);
    const points = (buckets: Span[]) => {
      const sums = (Object.keys(figures) as Name[]).map(
        (name) => [name, sumInto(buckets, days, (day) => day[name])] as const,
      );
      return buckets.map((bucket, index) => ({
        ...bucket,
        ...Object.fromEntries(sums.map(([name, values]) => [name, values[index]?.value])),
      }));
    };
    return {
      data: points(passed),
      to_come: axis.slice(passed.length),
      previous: points(previous),
    } as z.input<typeof response>;
  }

  return reportRoute(
    {
      ...spec,
      query: z.object({ ...filters, store_id: IdFilter, compare_by: COMPARISON.compare_by }),
      response,
    },
    (context, { services, query }) =>
      services.database.scan((db) => answer({ ...context, db }, query as Filters<Shape>)),
  );
}
