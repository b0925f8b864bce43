import { type RawBuilder, sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import { formatMoney } from '../../../../domain/money';
import { formatMilli } from '../../../../domain/quantity';
import { TRIP_STATUSES, type TripStatus } from '../../../../domain/trips';
import { ALWAYS, countOf, filterBy, lookUp, matches, sumOf, within } from '../../../db/expressions';
import { can } from '../../../http/access';
import { type Facts, pick } from '../../../http/audit';
import type { Context } from '../../../http/context';
import { defineEntity } from '../../../http/entity';
import { asStored, DateFilters, defineList, IdFilter, Keyword, rangeOf } from '../../../http/list';
import { inScope } from '../../../http/scope';
import { keepVersions } from '../../../http/versions';
import { found } from '../../../messages/refusals';
import { TripRow } from './schema';
import { loadStops } from './stops';

const overStops = (figure: RawBuilder<number>): RawBuilder<number> =>
  sql`(select ${figure} from trip_stops s where s.trip_id = t.id)`;

export const FIGURES = {
  stop_count: overStops(countOf()),
  total: overStops(sumOf(lookUp('documents', 'total', 's.order_id'))),
  cash: overStops(sumOf('s.collected')),
  banking: overStops(sumOf('s.transferred')),
};
const STATUS = sql<TripStatus>`(case when t.closed_at is null then 'trip_open' else 'trip_closed' end)`;

/** Whoever may not list trips sees only those that they drive. */
export function selectTrips({ db, actor }: Context, storeId?: number) {
  return db
    .selectFrom('trips as t')
    .selectAll('t')
    .select([
      STATUS.as('status'),
      FIGURES.stop_count.as('stop_count'),
      overStops(sql`count(s.recorded_at)`).as('recorded_count'),
      FIGURES.total.as('total'),
      FIGURES.cash.as('cash'),
      FIGURES.banking.as('banking'),
    ])
    .where(inScope(actor, 't.store_id', storeId))
    .where(can(actor, 'trip-list') ? ALWAYS : filterBy('t.driver_id', actor.id));
}

async function loadTrip(context: Context, id: number) {
  const trip = found(
    await selectTrips(context)
      .select(lookUp('accounts', 'name', 't.driver_id').as('driver_account'))
      .where('t.id', '=', id)
      .executeTakeFirst(),
  );
  return { ...trip, ...(await loadStops(context.db, trip)) };
}

export type TripView = Awaited<ReturnType<typeof loadTrip>>;
export type StopView = TripView['stops'][number];

export function refusalTexts({ returned }: StopView): string[] {
  return returned.map(({ name, quantity, unit }) => `${name}: ${formatMilli(quantity)} ${unit}`);
}

export function emptiesTexts({ empties }: StopView): string[] {
  return empties.map(({ name, quantity }) => `${name}: ${quantity}`);
}

function stopFacts(stops: StopView[]): Facts {
  const listed = (texts: (stop: StopView) => (string | null | false)[]): string[] =>
    stops.flatMap((stop) => texts(stop).flatMap((text) => (text ? `${stop.order_code} · ${text}` : [])));
  const money = (field: 'collected' | 'transferred'): string[] =>
    listed((stop) => [stop[field] > 0 && formatMoney(stop[field])]);
  return {
    stops: stops.map(({ order_code }, index) => `${index + 1}. ${order_code}`),
    delivered: listed((stop) => [stop.recorded_at !== null && !stop.failed && stop.agency.name]),
    not_delivered: listed((stop) => [stop.failed === 1 && stop.agency.name]),
    refused_goods: listed(refusalTexts),
    damaged: listed((stop) => stop.returned.map(({ restock, name }) => !restock && name)),
    empties: listed(emptiesTexts),
    cash: money('collected'),
    banking: money('transferred'),
    note: listed((stop) => [stop.note]),
  };
}

keepVersions('trip', 'trips');

export const trips = defineEntity<TripView>({
  name: 'trip',
  load: loadTrip,
  label: (trip) => trip.code,
  facts: (trip) => ({
    ...pick(trip, ['status', 'date', 'driver', 'vehicle']),
    driver_id: trip.driver_account,
    ...stopFacts(trip.stops),
  }),
});

export const tripList = defineList({
  filters: {
    keyword: Keyword,
    ...DateFilters,
    status: z.enum(TRIP_STATUSES).optional(),
    driver_id: IdFilter,
    order_id: IdFilter,
  },
  item: TripRow,
  select: (context, { store_id, keyword, status, driver_id, order_id, ...dates }) =>
    selectTrips(context, store_id)
      .where(matches(keyword, 't.search_text'))
      .where(within('t.date', rangeOf(dates)))
      .where(filterBy(STATUS, status))
      .where(filterBy('t.driver_id', driver_id))
      .where(
        order_id === undefined
          ? ALWAYS
          : sql<SqlBool>`t.id in (select trip_id from trip_stops where order_id = ${order_id})`,
      ),
  sortable: {
    id: 't.id',
    code: 't.code',
    date: 't.date',
    driver: 't.driver_sort',
    status: STATUS,
    ...FIGURES,
  },
  present: asStored,
});
