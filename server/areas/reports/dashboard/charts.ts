import { sql } from 'kysely';
import { z } from 'zod';
import { sumBy } from '../../../../domain/arithmetic';
import {
  addDays,
  addMonths,
  type Day,
  daysBetween,
  firstOfMonth,
  firstOfWeek,
  formatDay,
  lastOfMonth,
  today,
} from '../../../../domain/dates';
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

/** The days of this week or month, or the months of this year, up to today. */
export function bucketsOf(period: Period): Bucket[] {
  const now = today();
  if (period === 'year') {
    return Array.from({ length: Number(now.slice(5, 7)) }, (_, index) => {
      const start = addMonths(`${now.slice(0, 4)}-01-01`, index);
      return { label: formatDay(start).slice(3), start, end: lastOfMonth(start) };
    });
  }
  const first = period === 'week' ? firstOfWeek(now) : firstOfMonth(now);
  return Array.from({ length: daysBetween(first, now) + 1 }, (_, index) => {
    const day = addDays(first, index);
    return { label: formatDay(day).slice(0, 5), start: day, end: day };
  });
}

/** What was cancelled by a bucket's last day is not in it. */
async function series(
  buckets: Bucket[],
  daysFrom: (start: Day | undefined) => Promise<{ date: Day; cancel_date?: Day | null; value: number }[]>,
): Promise<Point[]> {
  const days = await daysFrom(buckets[0]?.start);
  return buckets.map((bucket) => ({
    ...bucket,
    value: sumBy(
      days.filter(({ date }) => date >= bucket.start && date <= bucket.end),
      ({ cancel_date, value }) => (cancel_date && cancel_date <= bucket.end ? 0 : value),
    ),
  }));
}

export function salesSeries(
  context: Context,
  store_id: number | undefined,
  buckets: Bucket[],
  figure: 'net' | 'orders',
): Promise<Point[]> {
  if (figure === 'orders') return series(buckets, (start) => ordersByDay(context, store_id, start));
  return series(buckets, (start) =>
    selectSalesDays(context, { store_id, 'date[startDate]': start })
      .select(['s.date', sumOf('s.net').as('value')])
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
