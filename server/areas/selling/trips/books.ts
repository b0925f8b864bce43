import { sql } from 'kysely';
import { sumBy } from '../../../../domain/arithmetic';
import { byId } from '../../../../domain/collections';
import { lookUp } from '../../../db/expressions';
import type { Db } from '../../../db/types';
import { querySheet, yesIf } from '../../../http/query-sheet';
import { compare, type Difference, type Scope } from '../../../books';
import type { RefusedLine } from './schema';
import { emptiesAt } from './stops';

function selectStops(db: Db) {
  return db
    .selectFrom('trip_stops as s')
    .innerJoin('trips as t', 't.id', 's.trip_id')
    .innerJoin('documents as d', 'd.id', 's.order_id')
    .leftJoin('documents as v', 'v.id', 's.receipt_id')
    .leftJoin('documents as b', 'b.id', 's.transfer_receipt_id')
    .leftJoin('documents as r', 'r.id', 's.return_id')
    .select([
      't.code as trip',
      'd.code as order_code',
      's.store_id',
      's.failed',
      's.collected',
      's.transferred',
    ])
    .orderBy('t.id')
    .orderBy('s.position');
}

export const stopSheet = querySheet(
  (db: Db, storeId: number) =>
    selectStops(db)
      .select(['s.note', 'v.code as cash_receipt', 'b.code as bank_receipt', 'r.code as return'])
      .select(lookUp('parties', 'name', 'd.party_id').as('agency'))
      .where('t.store_id', '=', storeId),
  {
    title: 'stops',
    columns: [
      ['trip', 'text'],
      ['order_code', 'text'],
      ['agency', 'text'],
      ['not_delivered', 'choice', (stop) => yesIf(stop.failed)],
      ['cash', 'money', (stop) => stop.collected],
      ['transferred', 'money'],
      [
        'receipt_voucher',
        'text',
        (stop) => [stop.cash_receipt, stop.bank_receipt].filter(Boolean).join(', '),
      ],
      ['return', 'text'],
      ['note', 'text'],
    ],
  },
);

/** A closed trip's stops agree with the receipts and returns that they posted, and an open one has posted none. */
export async function checkTrips(db: Db, scope: Scope): Promise<Difference[]> {
  const stops = await selectStops(db)
    .select(['t.closed_at', 'd.status', 's.order_id', 's.is_freed', 's.booked', 's.returned', 's.empties'])
    .select(['v.total as received', 'v.paid_document_id', 'r.corrected_order_id'])
    .select(['b.total as banked', 'b.paid_document_id as banked_for'])
    .select(
      sql<number>`(select coalesce(sum(quantity), 0) from document_lines where document_id = r.id)`.as(
        'taken_back',
      ),
    )
    .where(scope('t.store_id'))
    .execute();
  const moves = db.selectFrom('container_moves').select(['document_id as id', 'quantity']);
  const moved = byId(await moves.where(scope('store_id')).execute());
  return stops.flatMap(({ store_id, trip, order_code, order_id, closed_at, ...stop }) => {
    const [cash, transfer] = closed_at ? [stop.collected, stop.transferred - stop.booked] : [0, 0];
    const refused = closed_at
      ? sumBy(JSON.parse(stop.returned) as RefusedLine[], (line) => line.quantity)
      : 0;
    const empties = emptiesAt(stop);
    const figures = {
      'trip_stops.empties': [
        sumBy(empties, (one) => -(moved.get(one.move_id ?? 0)?.quantity ?? 0)),
        closed_at ? sumBy(empties, (one) => one.quantity) : 0,
      ],
      'trip_stops.is_freed': [stop.is_freed, closed_at ? stop.failed : 0],
      'trip_stops.order_id (status)': [stop.status, closed_at ? stop.status : 'approved'],
      'trip_stops.receipt_id (total)': [stop.received, cash],
      'trip_stops.receipt_id (order)': [stop.paid_document_id, cash && order_id],
      'trip_stops.transfer_receipt_id (total)': [stop.banked, transfer],
      'trip_stops.transfer_receipt_id (order)': [stop.banked_for, transfer && order_id],
      'trip_stops.return_id (quantity)': [stop.taken_back, refused],
      'trip_stops.return_id (order)': [stop.corrected_order_id, refused && order_id],
    };
    return Object.entries(figures).flatMap(([check, [stored = null, expected = null]]) =>
      compare({ store_id, subject: `${trip} ${order_code}` }, { [check]: stored }, { [check]: expected }),
    );
  });
}
