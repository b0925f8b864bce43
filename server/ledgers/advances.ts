import { sql } from 'kysely';
import type { Dong } from '../../domain/money';
import { layOver } from '../../domain/settlement';
import { sumOf } from '../db/expressions';
import { insertAll } from '../db/rows';
import type { Db } from '../db/types';
import type { Posting } from './posting';

const LATEST_CREDITS = 50;

/**
 * Notes which receipts a new order takes from its agent's advance. An advance is made of the latest credits, and is
 * used oldest first. Only money that has paid for nothing yet gets a share: a return or a rebate does not.
 */
export async function shareAdvance(
  db: Db,
  { store_id, document_id, date }: Posting,
  { partyId, advance, total }: { partyId: number; advance: Dong; total: Dong },
): Promise<void> {
  const shared = sql`(select ${sumOf('amount')} from receipt_shares where document_id = d.id)`;
  const credits = await db
    .selectFrom('debt_entries as e')
    .innerJoin('documents as d', 'd.id', 'e.document_id')
    .select(['d.id', 'e.date', 'e.amount'])
    .select(
      sql<Dong>`(case when e.is_payment = 1 and e.settles_id is null then d.total - ${shared} else 0 end)`.as(
        'unused',
      ),
    )
    .where((eb) => eb.and({ 'e.party_id': partyId, 'd.status': 'approved' }))
    .where('e.amount', '<', 0)
    .orderBy('e.date', 'desc')
    .orderBy('e.id', 'desc')
    .limit(LATEST_CREDITS)
    .execute();
  const held = layOver(
    advance,
    credits.map(({ amount }) => -amount),
  );
  const used = layOver(total, held.toReversed()).toReversed();
  const shares = credits.map((credit, index) => ({
    store_id,
    document_id: credit.id,
    debit_id: document_id,
    amount: Math.min(used[index] ?? 0, credit.unused),
    used_on: credit.date > date ? credit.date : date,
  }));
  await insertAll(
    db,
    'receipt_shares',
    shares.filter(({ amount }) => amount > 0),
  );
}
