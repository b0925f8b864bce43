import { distinct } from '../../../../domain/collections';
import type { DocumentStatus } from '../../../../domain/documents';
import { type CodedKind, type FoundCode, paymentCode } from '../../../../domain/payment-codes';
import { chunked } from '../../../db/rows';
import type { Db } from '../../../db/types';
import { storesBeside } from '../../../http/business-scope';

/** The agent, or the order and its agent, that a payment code names. */
export interface Payee {
  store_id: number;
  agency_id: number;
  name: string;
  is_default: number;
  order_id?: number;
  status?: DocumentStatus;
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
  return payees;
}
