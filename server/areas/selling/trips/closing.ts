import { type Day, today } from '../../../../domain/dates';
import type { PaymentMethod } from '../../../../domain/documents';
import type { Dong } from '../../../../domain/money';
import type { Permission } from '../../../../domain/permissions';
import { bookedPart } from '../../../../domain/trips';
import { now } from '../../../db/instants';
import { can, demand } from '../../../http/access';
import type { Context } from '../../../http/context';
import { lockStore, type StoreRules } from '../../../http/scope';
import { forbidden, found, invalid, invalidFields, Refusal } from '../../../messages/refusals';
import { checkDate, checkNotBefore } from '../../../documents';
import { createVoucher, requireFund } from '../../money';
import { postContainerMove, storedEmpties } from '../../warehouse';
import { approveReturn, findSold, linesOfOrder, saveReturn } from '../returns';
import { lockOpenTrip } from './planning';
import { type StopView, trips, type TripView } from './queries';
import type { StopRecord, TripClosing } from './schema';
import { emptiesAt } from './stops';

const OF_WHOLE_CLOSE = ['date', 'already_counted'];

/** Points the refusals of a stop's return or receipt at that stop in the request. */
async function at<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  return work().catch((error: unknown) => {
    if (!(error instanceof Refusal) || error.problems.length === 0) throw error;
    throw invalidFields(
      error.problems.map((one) =>
        OF_WHOLE_CLOSE.includes(one.field)
          ? one
          : { ...one, field: path + one.field.replace(/^details/, 'returned') },
      ),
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
  const { failed = 0, is_further_transfer = 0, note = null } = record;
  const [collected, transferred, returned] = [
    record.collected ?? 0,
    record.transferred ?? 0,
    record.returned ?? [],
  ];
  const isCash = record.payment_method !== 'banking';
  const empties = await storedEmpties(context, stop.store_id, record.empties ?? []);
  if (failed && (collected + transferred > 0 || returned.length > 0 || empties))
    throw invalid('failed', 'failed_stop_is_empty', { code: stop.order_code });
  const sold = returned.length > 0 && found(await findSold(context, stop.order_id));
  const lines = sold ? linesOfOrder(sold, returned).lines : [];
  return {
    failed,
    is_further_transfer,
    note,
    collected: isCash ? collected : 0,
    transferred: isCash ? transferred : transferred + collected,
    empties: empties ?? '[]',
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

type SentStop = TripClosing['stops'][number];

interface Closing extends Pick<TripClosing, 'already_counted'> {
  store: StoreRules;
  trip: TripView;
  date: Day;
}

/** A named fund says whether `collected` is cash. Those left undefined are the store's defaults. */
async function fundsOf({ db }: Context, storeId: number, sent: SentStop) {
  const named = sent.fund_id == null ? undefined : await requireFund(db, storeId, sent);
  const transferTo = { fund_id: sent.transfer_fund_id, payment_method: 'banking' } as const;
  const bank =
    transferTo.fund_id == null ? undefined : await requireFund(db, storeId, transferTo, 'transfer_fund_id');
  return {
    payment_method: named?.kind ?? sent.payment_method,
    cash: named?.kind === 'cash' ? named.id : undefined,
    banking: bank?.id ?? (named?.kind === 'banking' ? named.id : undefined),
  };
}

async function postStop(
  context: Context,
  { store, trip, date, already_counted }: Closing,
  sent: SentStop,
): Promise<void> {
  const stop = stopOf(trip, sent);
  const { store_id } = trip;
  const { order_id, agency } = stop;
  checkNotBefore(stop, date);
  const funds = await fundsOf(context, store_id, sent);
  const columns = await columnsOf(context, stop, { ...sent, payment_method: funds.payment_method });
  const terms = {
    store_id,
    date,
    order_id,
    agency_id: agency.id,
    note: `Chuyến ${trip.code}, ${trip.driver}`,
  };

  const draft = sent.returned?.length
    ? await saveReturn(takingReturns(context), { ...terms, details: sent.returned })
    : undefined;
  if (draft) await approveReturn(context, draft.id, { already_counted });

  async function receive(payment_method: PaymentMethod, value: Dong): Promise<number | undefined> {
    if (value === 0) return undefined;
    const payment = { value, payment_method, fund_id: funds[payment_method] };
    return (
      await createVoucher(context, { ...terms, ...payment, type: 'receipt_voucher', name: agency.name })
    ).id;
  }
  const owed = stop.remaining - (draft?.total ?? 0) - columns.collected;
  const booked = bookedPart({ ...columns, booked: stop.booked }, owed);
  const receipt_id = await receive('cash', columns.collected);
  const transfer_receipt_id = await receive('banking', columns.transferred - booked);

  const empties = [];
  for (const one of emptiesAt(columns)) {
    const move = { agency_id: agency.id, date, note: terms.note, ...one, quantity: -one.quantity };
    empties.push({ ...one, move_id: (await postContainerMove(context, store, move)).id });
  }

  await context.db
    .updateTable('trip_stops')
    .set({
      ...columns,
      booked,
      empties: JSON.stringify(empties),
      recorded_at: stop.recorded_at ?? now(),
      is_freed: columns.failed,
      return_id: draft?.id,
      receipt_id,
      transfer_receipt_id,
    })
    .where('id', '=', stop.stop_id)
    .execute();
}

export async function closeTrip(
  context: Context,
  id: number,
  { version, stops, already_counted, ...input }: TripClosing,
): Promise<TripView> {
  const { db, actor } = context;
  if (stops.some(({ collected, transferred }) => collected || transferred)) demand(actor, 'takings-create');
  const trip = await lockOpenTrip(context, id, version);
  const store = await lockStore(context, trip.store_id);
  const date = input.date ?? today();
  checkDate([store], date);
  const sentIds = stops.map(({ order_id }) => order_id);
  for (const [index, order_id] of sentIds.entries()) {
    if (!trip.order_ids.includes(order_id)) throw invalid(`stops.${index}.order_id`, 'unknown_choice');
    if (sentIds.indexOf(order_id) < index) throw invalid(`stops.${index}.order_id`, 'listed_twice');
  }
  const missing = trip.stops.find(({ order_id }) => !sentIds.includes(order_id));
  if (missing) throw invalid('stops', 'stop_is_missing', { code: missing.order_code });

  for (const [index, sent] of stops.entries())
    await at(`stops.${index}.`, () => postStop(context, { store, trip, date, already_counted }, sent));
  await db
    .updateTable('trips')
    .set({ closed_at: now(), closed_by_name: actor.name })
    .where('id', '=', id)
    .execute();
  return trips.changed(context, trip);
}
