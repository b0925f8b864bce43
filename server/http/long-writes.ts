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

/** A few statements write these, sooner than a long write is set up. */
export const FEW_ROWS = 5_000;

/**
 * A route's `long`, for work of about a second. Taking turns spares other businesses the wait, but doubles that of
 * the business's own tills, so one that is alone takes one transaction.
 */
export async function unlessAlone({ db }: Context, long: LongWrite): Promise<LongWrite | undefined> {
  if (long.records <= FEW_ROWS) return undefined;
  return (await db.selectFrom('businesses').select('id').limit(2).execute()).length > 1 ? long : undefined;
}
