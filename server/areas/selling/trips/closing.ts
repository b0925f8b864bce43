import type { Permission } from '../../../../domain/permissions';
import { now } from '../../../db/instants';
import { can, demand } from '../../../http/access';
import type { Context } from '../../../http/context';
import { lockStore, type StoreRules } from '../../../http/scope';
import { forbidden, found, invalid, invalidFields, Refusal } from '../../../messages/refusals';
import { createVoucher, requireFund } from '../../money';
import { postContainerMove, storedEmpties } from '../../warehouse';
import { approveReturn, findSold, linesOfOrder, saveReturn } from '../returns';
import { lockOpenTrip } from './planning';
import { type StopView, trips, type TripView } from './queries';
import type { StopRecord, TripClosing } from './schema';
import { emptiesAt } from './stops';

/** Points the refusals of a stop's return or receipt at that stop in the request. */
async function at<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  return work().catch((error: unknown) => {
    if (!(error instanceof Refusal) || error.problems.length === 0) throw error;
    throw invalidFields(
      error.problems.map((one) => ({ ...one, field: path + one.field.replace(/^details/, 'returned') })),
    );
  });
}

function stopOf({ stops }: TripView, { order_id }: StopRecord): StopView {
  const stop = stops.find((one) => one.order_id === order_id);
  if (!stop) throw invalid('order_id', 'unknown_choice');
  return stop;
}

/** A stop's columns, once the record is known to be possible. */
async function columnsOf(context: Context, stop: StopView, record: StopRecord) {
  const { failed = 0, note = null } = record;
  const [collected, returned] = [record.collected ?? 0, record.returned ?? []];
  const empties = await storedEmpties(context, stop.store_id, record.empties ?? []);
  if (failed && (collected > 0 || returned.length > 0 || empties))
    throw invalid('failed', 'failed_stop_is_empty', { code: stop.order_code });
  const sold = returned.length > 0 && found(await findSold(context, stop.order_id));
  const lines = sold ? linesOfOrder(sold, returned).lines : [];
  return {
    failed,
    note,
    collected,
    empties: empties ?? '[]',
    payment_method: record.payment_method ?? 'cash',
    returned: JSON.stringify(returned.map((line, index) => ({ ...line, unit: lines[index]?.unit }))),
  };
}

/** What happened at a stop, in place of what was recorded before. It posts nothing. */
export async function recordStop(context: Context, id: number, record: StopRecord): Promise<TripView> {
  const { db, actor } = context;
  const trip = await lockOpenTrip(context, id);
  if (trip.driver_id !== actor.id && !can(actor, 'trip-update')) throw forbidden();
  const stop = stopOf(trip, record);
  const columns = await at('', () => columnsOf(context, stop, record));
  await db
    .updateTable('trip_stops')
    .set({ ...columns, recorded_at: now() })
    .where('id', '=', stop.stop_id)
    .execute();
  return trips.changed(context, trip);
}

/** Whoever may close a trip may take back what its customers refused. */
function takingReturns({ db, actor }: Context): Context {
  return {
    db,
    actor: { ...actor, permissions: new Set<Permission>([...actor.permissions, 'inventory-create']) },
  };
}

async function postStop(
  context: Context,
  store: StoreRules,
  trip: TripView,
  sent: TripClosing['stops'][number],
): Promise<void> {
  const stop = stopOf(trip, sent);
  const { store_id } = trip;
  const { order_id, agency } = stop;
  const columns = await columnsOf(context, stop, sent);
  const terms = { store_id, order_id, agency_id: agency.id, note: `Chuyến ${trip.code}, ${trip.driver}` };

  const draft = sent.returned?.length
    ? await saveReturn(takingReturns(context), { ...terms, details: sent.returned })
    : undefined;
  if (draft) await approveReturn(context, draft.id, {});

  const method = sent.fund_id == null ? columns.payment_method : sent.payment_method;
  const fund = await requireFund(context.db, store_id, { fund_id: sent.fund_id, payment_method: method });
  const booked = fund.kind === 'banking' ? Math.min(stop.booked, columns.collected) : 0;
  const value = columns.collected - booked;
  const receipt =
    value > 0
      ? await createVoucher(context, {
          ...terms,
          type: 'receipt_voucher',
          name: agency.name,
          value,
          fund_id: fund.id,
        })
      : undefined;

  const empties = [];
  for (const one of emptiesAt(columns)) {
    const move = { agency_id: agency.id, note: terms.note, ...one, quantity: -one.quantity };
    empties.push({ ...one, move_id: (await postContainerMove(context, store, move)).id });
  }

  await context.db
    .updateTable('trip_stops')
    .set({
      ...columns,
      payment_method: fund.kind,
      booked,
      empties: JSON.stringify(empties),
      recorded_at: stop.recorded_at ?? now(),
      is_freed: columns.failed,
      return_id: draft?.id,
      receipt_id: receipt?.id,
    })
    .where('id', '=', stop.stop_id)
    .execute();
}

export async function closeTrip(
  context: Context,
  id: number,
  { version, stops }: TripClosing,
): Promise<TripView> {
  const { db, actor } = context;
  if (stops.some(({ collected }) => collected)) demand(actor, 'takings-create');
  const trip = await lockOpenTrip(context, id, version);
  const store = await lockStore(context, trip.store_id);
  const sentIds = stops.map(({ order_id }) => order_id);
  for (const [index, order_id] of sentIds.entries()) {
    if (!trip.order_ids.includes(order_id)) throw invalid(`stops.${index}.order_id`, 'unknown_choice');
    if (sentIds.indexOf(order_id) < index) throw invalid(`stops.${index}.order_id`, 'listed_twice');
  }
  const missing = trip.stops.find(({ order_id }) => !sentIds.includes(order_id));
  if (missing) throw invalid('stops', 'stop_is_missing', { code: missing.order_code });

  for (const [index, sent] of stops.entries())
    await at(`stops.${index}.`, () => postStop(context, store, trip, sent));
  await db
    .updateTable('trips')
    .set({ closed_at: now(), closed_by_name: actor.name })
    .where('id', '=', id)
    .execute();
  return trips.changed(context, trip);
}
