import { byId } from '../../../../domain/collections';
import { today } from '../../../../domain/dates';
import { OTHER_PREFIXES } from '../../../../domain/documents';
import { searchText, sortKey } from '../../../../domain/text';
import { nextCode } from '../../../db/counters';
import { lookUp } from '../../../db/expressions';
import { now } from '../../../db/instants';
import { sentOr } from '../../../db/names';
import { insertAll } from '../../../db/rows';
import type { Db, Row } from '../../../db/types';
import type { Context } from '../../../http/context';
import { lockStore, lockStoreOf } from '../../../http/scope';
import { refuseStale } from '../../../http/versions';
import { conflict, invalid, type Problem, problem, refuseAny } from '../../../messages/refusals';
import { type Document, selectDocuments } from '../../../documents';
import { type StopView, trips, type TripView } from './queries';
import type { TripCreate, TripUpdate } from './schema';

export async function lockOpenTrip(context: Context, id: number, version?: number): Promise<TripView> {
  await lockStoreOf(context, 'trips', id);
  const trip = await trips.load(context, id);
  if (trip.closed_at) throw conflict('trip_is_closed', { code: trip.code });
  refuseStale({ name: trip.code, version: trip.version }, version);
  return trip;
}

/** The stops that hold orders: on an open trip, or delivered. */
function selectHolders(db: Db, orderIds: number[]) {
  return db
    .selectFrom('trip_stops as s')
    .innerJoin('trips as t', 't.id', 's.trip_id')
    .select(['s.order_id as id', 's.trip_id', 't.code as trip', 't.closed_at'])
    .select(lookUp<string>('documents', 'code', 's.order_id').as('code'))
    .where('s.order_id', 'in', orderIds)
    .where('s.is_freed', '=', 0);
}

async function checkOrders(context: Context, storeId: number, ids: number[], tripId?: number): Promise<void> {
  const orders = byId(await selectDocuments(context, ['order'], storeId).where('d.id', 'in', ids).execute());
  const holders = byId(await selectHolders(context.db, ids).execute());
  refuseAny(
    ids.flatMap((id, index): Problem | [] => {
      const field = `order_ids.${index}`;
      const [order, holder] = [orders.get(id), holders.get(id)];
      if (!order) return problem(field, 'unknown_choice');
      if (ids.indexOf(id) < index) return problem(field, 'listed_twice');
      if (order.status !== 'approved') return problem(field, 'stop_not_approved', { code: order.code });
      if (!holder || holder.trip_id === tripId) return [];
      const { code, trip, closed_at } = holder;
      return problem(field, closed_at ? 'order_is_delivered' : 'order_on_trip', { code, trip });
    }),
  );
}

async function checkDriver(db: Db, storeId: number, accountId: number | null | undefined): Promise<void> {
  if (accountId == null) return;
  const member = await db
    .selectFrom('account_stores')
    .innerJoin('accounts', 'accounts.id', 'account_stores.account_id')
    .select('accounts.id')
    .where((eb) => eb.and({ account_id: accountId, 'account_stores.store_id': storeId, status: 1 }))
    .executeTakeFirst();
  if (!member) throw invalid('driver_id', 'unknown_choice');
}

function namesOf({ code, driver, vehicle }: Pick<Row<'trips'>, 'code' | 'driver' | 'vehicle'>) {
  return {
    code,
    driver,
    vehicle,
    driver_sort: sortKey(driver),
    search_text: searchText(code, driver, vehicle),
  };
}

/** The driver holds that stop's money, and the customer its goods. */
function refuseDelivered(stops: StopView[]): void {
  const delivered = stops.find(({ recorded_at, failed }) => recorded_at && !failed);
  if (delivered) throw conflict('stop_is_delivered', { code: delivered.order_code });
}

async function placeStops(
  db: Db,
  trip: Pick<TripView, 'id' | 'store_id' | 'stops'>,
  ids: number[],
): Promise<void> {
  const { id: trip_id, store_id, stops } = trip;
  refuseDelivered(stops.filter(({ order_id }) => !ids.includes(order_id)));
  await db.deleteFrom('trip_stops').where('trip_id', '=', trip_id).where('order_id', 'not in', ids).execute();
  const added = [];
  for (const [position, order_id] of ids.entries()) {
    const stop = stops.find((one) => one.order_id === order_id);
    if (stop) await db.updateTable('trip_stops').set({ position }).where('id', '=', stop.stop_id).execute();
    else added.push({ store_id, trip_id, order_id, position });
  }
  await insertAll(db, 'trip_stops', added);
}

export async function createTrip(context: Context, input: TripCreate): Promise<TripView> {
  const { db, actor } = context;
  const { driver, driver_id, vehicle = null, order_ids } = input;
  const first = selectDocuments(context, ['order']).where('d.id', 'in', order_ids.slice(0, 1));
  const { id: store_id } = await lockStore(
    context,
    input.store_id ?? (await first.executeTakeFirst())?.store_id,
  );
  await checkDriver(db, store_id, driver_id);
  await checkOrders(context, store_id, order_ids);
  const { id } = await db
    .insertInto('trips')
    .values({
      ...namesOf({ code: await nextCode(db, store_id, OTHER_PREFIXES.trip), driver, vehicle }),
      store_id,
      driver_id,
      date: input.date ?? today(),
      created_by: actor.id,
      created_at: now(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await placeStops(db, { id, store_id, stops: [] }, order_ids);
  return trips.created(context, id);
}

export async function updateTrip(context: Context, id: number, input: TripUpdate): Promise<TripView> {
  const { db } = context;
  const trip = await lockOpenTrip(context, id, input.version);
  const { driver = trip.driver, driver_id, order_ids } = input;
  if (driver_id !== trip.driver_id) await checkDriver(db, trip.store_id, driver_id);
  if (order_ids) {
    await checkOrders(context, trip.store_id, order_ids, id);
    await placeStops(db, trip, order_ids);
  }
  const names = namesOf({ code: trip.code, driver, vehicle: sentOr(input.vehicle, trip.vehicle) });
  await db
    .updateTable('trips')
    .set({ ...names, driver_id, date: input.date ?? trip.date })
    .where('id', '=', id)
    .execute();
  return trips.changed(context, trip);
}

export async function deleteTrip(context: Context, id: number): Promise<void> {
  const trip = await lockOpenTrip(context, id);
  refuseDelivered(trip.stops);
  await trips.deleted(context, trip);
  await context.db.deleteFrom('trips').where('id', '=', id).execute();
}

/** Cancelling would put back into stock what is on a truck. */
export async function refuseIfOnRoad({ db }: Context, { id, kind }: Document): Promise<void> {
  if (kind !== 'order') return;
  const holder = await selectHolders(db, [id]).where('t.closed_at', 'is', null).executeTakeFirst();
  if (holder) throw conflict('order_on_trip', { code: holder.code, trip: holder.trip });
}
