import { countOf } from '../db/expressions';
import type { LongWrite } from '../db/types';
import type { Context } from './context';
import { ownsStore } from './scope';

/** A route's `long`, for work on each product and party of a store. Another's store has none: the handler refuses it. */
export async function wholeCatalogue(
  { db, actor }: Context,
  storeId = actor.homeStoreId,
): Promise<LongWrite> {
  let records = 0;
  for (const table of ownsStore(actor, storeId) ? (['products', 'parties'] as const) : []) {
    const rows = db.selectFrom(table).select(countOf().as('count')).where('store_id', '=', storeId);
    records += (await rows.executeTakeFirstOrThrow()).count;
  }
  return { storeId, records };
}
