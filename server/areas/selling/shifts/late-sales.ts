import { compiledOnce, type Slots } from '../../../db/compiled-once';
import { flag } from '../../../db/flag';
import type { Context } from '../../../http/context';
import type { StoreRules } from '../../../http/scope';
import type { Document } from '../../../documents';
import { settleAfterSale } from './difference';
import { place } from './membership';

const selectOpenSince = compiledOnce(
  (db, { store_id, instant }: Slots<{ store_id: number; instant: string }>) =>
    db
      .selectFrom('shifts')
      .select(['id', 'code', 'created_by', 'opened_at', 'closed_at'])
      .where((eb) =>
        eb.or([
          eb('store_id', '=', store_id).and('closed_at', 'is', null),
          eb('store_id', '=', store_id).and('closed_at', '>=', instant),
        ]),
      )
      .orderBy('id', 'desc'),
);

/**
 * For a sale that has just posted but was made earlier: it counts in the shift that its seller then had, or in none.
 * In the second case, gives the code of the shift that the seller has open now.
 */
export async function countInItsShift(
  context: Context,
  store: StoreRules,
  order: Pick<Document, 'id' | 'code' | 'date'>,
  { sold_at, sold_by }: { sold_at: string; sold_by: number },
): Promise<string | undefined> {
  const { db } = context;
  const candidates = await selectOpenSince(db, { store_id: store.id, instant: sold_at });
  if (candidates.length === 0) return undefined;
  const own = candidates.filter(({ created_by }) => created_by === sold_by);
  const shift = own.find(({ opened_at }) => opened_at <= sold_at);
  const isLate = Boolean(shift?.closed_at);
  const receipts = await db
    .selectFrom('documents')
    .select('id')
    .where('paid_document_id', '=', order.id)
    .execute();
  await place(db, [order.id, ...receipts.map(({ id }) => id)], {
    store_id: store.id,
    shift_id: shift?.id ?? null,
    is_late: flag(isLate),
  });
  if (shift && isLate) await settleAfterSale(context, store, shift.id, order);
  return shift ? undefined : own.find(({ closed_at }) => closed_at === null)?.code;
}
