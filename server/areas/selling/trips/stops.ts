import { sumBy } from '../../../../domain/arithmetic';
import { groupBy } from '../../../../domain/collections';
import type { Empties } from '../../../../domain/containers';
import { today } from '../../../../domain/dates';
import { ONE, type Unit } from '../../../../domain/quantity';
import { fromMicro, measure, progressOf } from '../../../../domain/returns';
import { bookedPart, refusedValue } from '../../../../domain/trips';
import { returnedPart } from '../../../../domain/valuation';
import type { Db, Row } from '../../../db/types';
import { emptiesOn } from '../../../ledgers/containers';
import { REMAINING, requiredParty, selectAnyDocuments, type StoredDocument } from '../../../documents';
import { loadSoldUnits, unearnedIfReturned } from '../returns';
import { type CarriedLine, carriedLines, goodsIn, summedGoods, totalsByProduct } from './load';
import { loadMeanwhile } from './meanwhile';
import type { RefusedLine } from './schema';

type Trip = Row<'trips'>;

/** Once the trip is closed, each names the move that took it back. */
export function emptiesAt(stop: { empties: string }): (Empties & { move_id?: number })[] {
  return JSON.parse(stop.empties) as Empties[];
}

function postedAt(
  stop: Pick<Row<'trip_stops'>, 'return_id' | 'receipt_id' | 'transfer_receipt_id' | 'empties'>,
): number[] {
  return [
    stop.return_id,
    stop.receipt_id,
    stop.transfer_receipt_id,
    ...emptiesAt(stop).map((one) => one.move_id),
  ].flatMap((id) => id ?? []);
}

export const CONTACT = ['p.phone as phone_now', 'p.address as address_now'] as const;

/** An order's agent, at the address where its goods go. */
function deliveredTo(order: StoredDocument) {
  return requiredParty({ ...order, party_address: order.delivery_address ?? order.party_address });
}

/** An order keeps its agent as approved, but a driver needs a number or an address that has been put right since. */
export function reachedAt(order: StoredDocument & Record<'phone_now' | 'address_now', string | null>) {
  return deliveredTo({ ...order, party_phone: order.phone_now, party_address: order.address_now });
}

function selectStops(db: Db, trip: Trip) {
  return selectAnyDocuments(db, ['order'])
    .innerJoin('trip_stops as s', 's.order_id', 'd.id')
    .select(['s.id as stop_id', 's.recorded_at', 's.failed', 's.collected', 's.transferred', 's.booked'])
    .select([
      's.is_further_transfer',
      's.returned',
      's.empties',
      's.note as stop_note',
      's.receipt_id',
      's.transfer_receipt_id',
      's.return_id',
    ])
    .select([REMAINING.as('remaining'), ...CONTACT])
    .where('s.trip_id', '=', trip.id)
    .orderBy('s.position');
}

/** Of a line's units, only the base unit can have been renamed since the refusal was recorded. */
function unitOf(units: Unit[], name: string | null | undefined): Unit {
  const base = units.find(({ factor }) => factor === ONE);
  return units.find((unit) => unit.name === name) ?? base ?? { name: name ?? '', factor: ONE };
}

function refusalsOf(stored: string, lines: CarriedLine[], unitsOf: (line: CarriedLine) => Unit[]) {
  const refused = JSON.parse(stored) as RefusedLine[];
  return lines.map((line) => {
    const own = refused
      .filter(({ order_detail_id }) => order_detail_id === line.id)
      .map(({ restock = 1, ...one }) => {
        const { name: unit, factor } = unitOf(unitsOf(line), one.unit);
        return { ...one, name: line.name, unit, factor, restock };
      });
    return { line, own, part: sumBy(own, measure) };
  });
}

async function unearnedAt(db: Db, orderId: number, refusals: ReturnType<typeof refusalsOf>) {
  if (!refusals.some(({ part }) => part > 0)) return [];
  const goods = refusals.map(({ line, part }) => ({
    source_line_id: line.id,
    base_quantity: returnedPart(line.base_quantity, progressOf(line, part)),
  }));
  return unearnedIfReturned(db, orderId, goods);
}

async function postedBy(db: Db, ids: number[]) {
  if (ids.length === 0) return [];
  const documents = db.selectFrom('documents').select(['id', 'kind', 'code', 'status']);
  return documents.where('id', 'in', ids).orderBy('id').execute();
}

/** A trip's stops in their order, and its load. */
export async function loadStops(db: Db, trip: Trip) {
  const rows = await selectStops(db, trip).execute();
  const order_ids = rows.map(({ id }) => id);
  const return_ids = rows.flatMap((row) => row.return_id ?? []);
  const lines = await carriedLines(
    db,
    order_ids,
    trip.closed_at ? { at: trip.closed_at, return_ids } : undefined,
  );
  const unitsOf = await loadSoldUnits(db, lines);
  const linesOf = groupBy(lines, (line) => line.document_id);
  const posted = await postedBy(db, rows.flatMap(postedAt));
  const containers = await db
    .selectFrom('containers')
    .select(['id', 'name'])
    .where('store_id', '=', trip.store_id)
    .orderBy('name_sort')
    .execute();
  const day = trip.closed_at || trip.date > today() ? trip.date : today();

  const since = trip.closed_at ? undefined : await loadMeanwhile(db, trip.created_at, rows);

  const stops = [];
  for (const row of rows) {
    const own = linesOf.get(row.id) ?? [];
    const refusals = refusalsOf(row.returned, own, unitsOf);
    const returned_value = sumBy(refusals, ({ line, part }) => refusedValue(line, part));
    const { booked, meanwhile } = since?.(row) ?? { booked: row.booked, meanwhile: [] };
    const owed = row.remaining - returned_value - row.collected;
    const unpaid = owed - row.transferred + bookedPart({ ...row, booked }, owed);
    stops.push({
      ...row,
      booked,
      meanwhile,
      left_to_pay: trip.closed_at ? row.remaining : Math.max(unpaid, 0),
      unearned_details: trip.closed_at ? [] : await unearnedAt(db, row.id, refusals),
      order_id: row.id,
      order_code: row.code,
      order_note: row.note,
      note: row.stop_note,
      agency: trip.closed_at ? deliveredTo(row) : reachedAt(row),
      is_due: (row.due_date ?? day) <= day,
      details: own.map((line) => ({
        ...line,
        units: unitsOf(line),
        returned_base_quantity: fromMicro(line.returned),
      })),
      returned: refusals.flatMap((refusal) => refusal.own),
      returned_value,
      goodsBack: refusals.flatMap(({ line, part }) => goodsIn(line, row.failed ? undefined : part)),
      documents: posted.filter(({ id }) => postedAt(row).includes(id)),
      order_empties: emptiesOn(row),
      empties: containers.flatMap(({ id, name }) =>
        emptiesAt(row).flatMap((one) => (one.container_id === id ? { ...one, name } : [])),
      ),
    });
  }

  const back = totalsByProduct(stops.flatMap((stop) => stop.goodsBack));
  const loaded = await summedGoods(
    db,
    lines.flatMap((line) => goodsIn(line)),
  );
  const load = loaded.map((goods) => {
    const brought_back = back.get(goods.product_id) ?? 0;
    return { ...goods, brought_back, delivered: goods.quantity - brought_back };
  });
  return { order_ids, stops, load, containers };
}
