import { sql, type SqlBool } from 'kysely';
import type { Dong } from '../../../../domain/money';
import type { Db } from '../../../db/types';
import { invalid } from '../../../messages/refusals';
import { documentCancelling } from '../../../documents';
import { refundableOn } from '../vouchers';

/**
 * A write-off that names no order may still have covered this debit. A credit on it is then at most what is still owed
 * and what was really paid, or the party would be left with an advance of money that it never gave.
 */
export async function refuseIfWrittenOff(
  db: Db,
  { id, code }: { id: number; code: string },
  credit: Dong,
  field: string,
): Promise<void> {
  const writeOff = await db
    .selectFrom('debits as o')
    .innerJoin('debt_balances as b', 'b.party_id', 'o.party_id')
    .innerJoin('debt_entries as e', (join) =>
      join.onRef('e.party_id', '=', 'o.party_id').onRef('e.id', '>', 'o.entry_id'),
    )
    .innerJoin('documents as d', 'd.id', 'e.document_id')
    // The rest of the walk-in agent's debt is other customers'.
    .select(['d.code', sql<Dong>`case when o.takes_loose_money = 1 then b.debt else o.owed end`.as('debt')])
    .where((eb) => eb.and({ 'o.document_id': id, 'd.adjustment_kind': 'write_off', 'd.status': 'approved' }))
    .where('d.corrected_order_id', 'is', null)
    .where('e.amount', '<', 0)
    .where(sql<SqlBool>`(o.takes_loose_money = 1 or e.settles_id = o.document_id)`)
    .orderBy('e.id')
    .executeTakeFirst();
  if (!writeOff) return;
  const paid = await refundableOn(db, { id, kind: 'order' });
  if (credit > Math.max(writeOff.debt, 0) + paid.value)
    throw invalid(field, 'order_written_off', { code, adjustment: writeOff.code });
}

/** An order asks for itself, after its other obstacles, and an adjustment on an order is part of that order. */
export const spareWriteOffs = documentCancelling.plug(async ({ db }, document) => {
  const { kind, total, corrected_order_id } = document;
  const isDebit = ['stock_in', 'landed_cost', 'container_move', 'debt_adjustment'].includes(kind);
  if (isDebit && total > 0 && corrected_order_id === null)
    await refuseIfWrittenOff(db, document, total, 'id');
});
