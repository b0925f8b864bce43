import { sql } from 'kysely';
import { z } from 'zod';
import { sumBy } from '../../../../domain/arithmetic';
import { axesOf, soFar, type Span } from '../../../../domain/comparison';
import { type Day, formatDay, today } from '../../../../domain/dates';
import { countOf, sumOf, within } from '../../../db/expressions';
import type { Context } from '../../../http/context';
import { out } from '../../../http/replies';
import { inScope } from '../../../http/scope';
import { ordersByDay, selectSalesDays } from '../sales-report';

export const PERIODS = ['week', 'month', 'year'] as const;
type Period = (typeof PERIODS)[number];

export const Point = z
  .object({ label: out.text, start: out.day, end: out.day, value: z.number() })
  .meta({ id: 'ChartPoint' });
export type Point = z.input<typeof Point>;
type Bucket = Omit<Point, 'value'>;

/** The days of this week or month, or the months of this year, up to today; and all those of the one before. */
export function bucketsOf(period: Period): Record<'data' | 'previous', Bucket[]> {
  const { axis, previous } = axesOf(soFar(period), period);
  const labelled = (span: Span): Bucket => ({
    ...span,
    label: period === 'year' ? formatDay(span.start).slice(3) : formatDay(span.start).slice(0, 5),
  });
  return {
    data: axis.filter(({ start }) => start <= today()).map(labelled),
    previous: previous.map(labelled),
  };
}

/** What was cancelled by a bucket's last day is not in it. */
async function series<Given extends Span>(
  buckets: Given[],
  daysFrom: (start: Day | undefined) => Promise<{ date: Day; cancel_date?: Day | null; value: number }[]>,
): Promise<(Given & { value: number })[]> {
  const days = await daysFrom(buckets.map(({ start }) => start).toSorted()[0]);
  return buckets.map((bucket) => ({
    ...bucket,
    value: sumBy(
      days.filter(({ date }) => date >= bucket.start && date <= bucket.end),
      ({ cancel_date, value }) => (cancel_date && cancel_date <= bucket.end ? 0 : value),
    ),
  }));
}

export function salesSeries<Given extends Span>(
  context: Context,
  store_id: number | undefined,
  buckets: Given[],
  figure: 'net' | 'profit' | 'orders',
): Promise<(Given & { value: number })[]> {
  if (figure === 'orders') return series(buckets, (start) => ordersByDay(context, store_id, start));
  return series(buckets, (start) =>
    selectSalesDays(context, { store_id, 'date[startDate]': start })
      .select(['s.date', sumOf(figure === 'net' ? 's.net' : sql`s.net - s.cost`).as('value')])
      .groupBy('s.date')
      .execute(),
  );
}

export function selectDrafts({ db, actor }: Context, storeId: number | undefined) {
  return db
    .selectFrom('documents')
    .where(inScope(actor, 'store_id', storeId))
    .where((eb) => eb('status', '=', sql.lit('draft')));
}

export function draftSeries(
  context: Context,
  storeId: number | undefined,
  buckets: Bucket[],
): Promise<Point[]> {
  return series(buckets, (start) =>
    selectDrafts(context, storeId)
      .select(['listed_on as date', countOf().as('value')])
      .where('kind', '=', 'order')
      .where(within('listed_on', { start }))
      .groupBy('listed_on')
      .execute(),
  );
}
