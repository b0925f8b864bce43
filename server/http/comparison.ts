import { z } from 'zod';
import { axesOf, elapsed, previousPeriod, type Span, sumInto } from '../../domain/comparison';
import type { Day } from '../../domain/dates';
import type { Access } from './access';
import type { Context } from './context';
import { FlagField } from './fields';
import { type DateFilters, type Filters, IdFilter, rangeOf } from './list';
import { out } from './replies';
import { type Endpoint, reportRoute, type Route } from './route';

export const Compare = FlagField.optional().meta({
  description: 'Adds the figures of the previous period, where the range has a start',
});

export const SPAN_FIELDS = { start: out.day, end: out.day };

export function during({ start, end }: Partial<Span>): DateFilters {
  return { 'date[startDate]': start, 'date[endDate]': end };
}

/** The period that a request with `compare` is set against. */
export function comparedWith(filters: DateFilters & { compare?: number }): Span | undefined {
  const { start, end } = rangeOf(filters);
  const span = filters.compare ? elapsed(start, end) : undefined;
  return span && previousPeriod(span);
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
    const previous = asked ? axesOf(asked).previous : [];
    const days = await byDay(context, { ...query, ...during({ start: previous[0]?.start ?? start, end }) });
    const span = asked ?? elapsed(start ?? days.map(({ date }) => date).toSorted()[0], end);
    const axis = span ? axesOf(span).axis : [];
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
    { ...spec, query: z.object({ ...filters, store_id: IdFilter }), response },
    (context, { services, query }) =>
      services.database.scan((db) => answer({ ...context, db }, query as Filters<Shape>)),
  );
}
