import { sql } from 'kysely';
import { byId } from '../../../../domain/collections';
import type { Dong } from '../../../../domain/money';
import { sumOf } from '../../../db/expressions';
import type { Db, Row } from '../../../db/types';
import { OWN_EMPTIES } from '../../../ledgers/containers';
import { compare, type Difference, type Scope } from '../../../books';
import { debtMoved, type Expected } from '../../../documents';

/** How the store's empties follow a party's balance. */
const EMPTIES_SIGN: Record<string, number | undefined> = {
  'agent handover': -1,
  'supplier handover': 1,
  'supplier loss': 1,
};

export const expectedOfMoves: Expected<Map<number, Row<'container_moves'>>> = {
  load: async (db, ids) =>
    byId(
      await db
        .selectFrom('container_moves')
        .selectAll()
        .select('document_id as id')
        .where('document_id', 'in', ids)
        .execute(),
    ),
  entries({ document }, moves) {
    const { id, party_id, party_kind, to_store_id, total } = document;
    const move = moves.get(id);
    if (!move) return {};
    const { type, container_id, to_container_id, quantity, deposit } = move;
    const own = { party_id: OWN_EMPTIES, container_id };
    return {
      debt: debtMoved(document, total),
      containers: [
        { party_id: party_id ?? OWN_EMPTIES, container_id, quantity, deposit },
        to_store_id === null
          ? { ...own, quantity: quantity * (EMPTIES_SIGN[`${party_kind} ${type}`] ?? 0) }
          : { ...own, store_id: to_store_id, container_id: to_container_id ?? 0, quantity: -quantity },
      ],
    };
  },
};

const CASH_MOVED = sql<Dong>`(select ${sumOf('e.amount')} from documents as v
  join cash_entries as e on e.document_id = v.id where v.paid_document_id = d.id and v.party_id is null)`;
const CASH_DUE = sql<Dong>`case when d.status <> 'approved' or m.type = 'opening' then 0
  when p.kind = 'agent' then m.deposit else -m.deposit end`;

/** Each standing move's deposit is in the cash ledger, and a cancelled one's is not. */
export async function checkDeposits(db: Db, scope: Scope): Promise<Difference[]> {
  const differing = await db
    .selectFrom('container_moves as m')
    .innerJoin('documents as d', 'd.id', 'm.document_id')
    .innerJoin('parties as p', 'p.id', 'd.party_id')
    .select(['d.store_id', 'd.code as subject', CASH_MOVED.as('stored'), CASH_DUE.as('expected')])
    .where(scope('m.store_id'))
    .where(CASH_MOVED, '<>', CASH_DUE)
    .execute();
  const check = 'cash_entries.amount (deposit)';
  return differing.flatMap(({ stored, expected, ...where }) =>
    compare(where, { [check]: stored }, { [check]: expected }),
  );
}
