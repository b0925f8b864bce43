import { distinct } from '../../../../domain/collections';
import type { DocumentStatus } from '../../../../domain/documents';
import type { Dong } from '../../../../domain/money';
import { type CodedKind, type FoundCode, paymentCode } from '../../../../domain/payment-codes';
import { chunked } from '../../../db/rows';
import type { Db } from '../../../db/types';
import { storesBeside } from '../../../http/business-scope';
import { REMAINING } from '../../../documents';

/** The agent, or the order and its agent, that a payment code names. */
export interface Payee {
  store_id: number;
  agency_id: number;
  name: string;
  is_default: number;
  order_id?: number;
  status?: DocumentStatus;
  /** What is unpaid of a counter sale, whose code takes no more than that. */
  owed?: Dong;
}

/** By code, for those of this store's business. Any other is as unknown as one that was made up. */
export async function payeesOf(
  db: Db,
  storeId: number,
  codes: readonly FoundCode[],
): Promise<Map<string, Payee>> {
  const idsOf = (kind: CodedKind): number[][] =>
    chunked(distinct(codes.filter((code) => code.kind === kind).map(({ id }) => id)));
  const agents = db
    .selectFrom('parties as p')
    .select(['p.store_id', 'p.id as agency_id', 'p.name', 'p.is_default'])
    .where('p.kind', '=', 'agent')
    .where('p.store_id', 'in', storesBeside(storeId));
  const orders = agents
    .innerJoin('documents as d', 'd.party_id', 'p.id')
    .select(['d.id', 'd.created_at', 'd.status'])
    .where('d.kind', '=', 'order');

  const payees = new Map<string, Payee>();
  for (const ids of idsOf('agent'))
    for (const agent of await agents.select(['p.id', 'p.created_at']).where('p.id', 'in', ids).execute())
      payees.set(paymentCode('agent', agent), agent);
  for (const ids of idsOf('order'))
    for (const order of await orders.where('d.id', 'in', ids).execute())
      payees.set(paymentCode('order', order), { ...order, order_id: order.id });
  const sales = orders
    .innerJoin('counter_sales as s', 's.order_id', 'd.id')
    .select(['s.payment_code', REMAINING.as('owed')])
    .orderBy('s.id');
  for (const some of chunked(distinct(codes.flatMap(({ kind, code }) => (kind === 'sale' ? code : [])))))
    for (const sale of await sales.where('s.payment_code', 'in', some).execute())
      payees.set(sale.payment_code, { ...sale, order_id: sale.id });
  return payees;
}
