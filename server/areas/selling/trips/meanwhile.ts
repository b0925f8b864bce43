import { sumBy } from '../../../../domain/arithmetic';
import { groupBy } from '../../../../domain/collections';
import type { Dong } from '../../../../domain/money';
import type { Db, Row } from '../../../db/types';

type Order = Pick<Row<'documents'>, 'id' | 'party_id' | 'approved_at'>;

interface Meanwhile {
  /** Transfers that name the order, as one that was paid by the slip's code does. */
  booked: Dong;
  /** The rest, which only a person can tell from what the driver brings back. */
  meanwhile: Pick<Row<'documents'>, 'kind' | 'code' | 'total'>[];
}

/** The returns and receipts that have been posted for an order's customer since its trip was planned. */
export async function loadMeanwhile(
  db: Db,
  plannedAt: string,
  orders: Order[],
): Promise<(order: Order) => Meanwhile> {
  const posted = await db
    .selectFrom('documents as d')
    .leftJoin('vouchers as v', 'v.document_id', 'd.id')
    .leftJoin('funds as f', 'f.id', 'v.fund_id')
    .select(['d.kind', 'd.code', 'd.total', 'd.party_id', 'd.approved_at', 'f.kind as fund_kind'])
    .select((eb) => eb.fn.coalesce('d.paid_document_id', 'd.corrected_order_id').as('order_id'))
    .where(
      'd.party_id',
      'in',
      orders.map(({ party_id }) => party_id),
    )
    .where('d.kind', 'in', ['receipt_voucher', 'return'])
    .where('d.status', '=', 'approved')
    .where('d.approved_at', '>=', plannedAt)
    .orderBy('d.id')
    .execute();
  const ofParty = groupBy(posted, (one) => one.party_id);
  return ({ id, party_id, approved_at }) => {
    const own = (ofParty.get(party_id) ?? []).filter(
      (one) => (one.order_id ?? id) === id && (one.approved_at ?? '') > (approved_at ?? ''),
    );
    const transfers = own.filter(({ order_id, fund_kind }) => order_id === id && fund_kind === 'banking');
    return {
      booked: sumBy(transfers, ({ total }) => total),
      meanwhile: own.filter((one) => !transfers.includes(one)),
    };
  };
}
