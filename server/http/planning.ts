import { sql } from 'kysely';
import type { Db } from '../db/types';
import { Refusal } from '../messages/refusals';
import { storesBeside } from './business-scope';
import { OF_CATALOGUE } from './changes';
import type { Author } from './audit';

export interface Planned<Writer, Plan> {
  early?: Plan;
  /** For the writer who now holds the business's lock. */
  current(writer: Writer): Promise<Plan>;
}

/** Differs once the business has gained or lost a store, or a store or a product of it has changed. */
async function stampOf(db: Db, storeId: number): Promise<string> {
  const last = sql`(select c.id from changes as c where c.store_id = stores.id and ${OF_CATALOGUE}
    and c.type not in ('agent', 'supplier') order by c.store_id desc, c.id desc limit 1)`;
  const stores = db.selectFrom('stores').select(['id', last.as('last')]);
  return JSON.stringify(await stores.where('id', 'in', storesBeside(storeId)).orderBy('id').execute());
}

/**
 * Works out a large change to a business's products before its transaction, which then only has to write. If the
 * catalogue changes meanwhile, or the plan is refused, it is worked out again under the lock.
 */
export async function planAhead<Writer extends Author, Plan>(
  reader: Writer,
  storeId: number,
  plan: (from: Writer) => Promise<Plan>,
): Promise<Planned<Writer, Plan>> {
  const stamp = await stampOf(reader.db, storeId);
  try {
    const early = await plan(reader);
    return {
      early,
      current: async (writer) => ((await stampOf(writer.db, storeId)) === stamp ? early : plan(writer)),
    };
  } catch (error) {
    if (error instanceof Refusal || (await stampOf(reader.db, storeId)) !== stamp) return { current: plan };
    throw error;
  }
}
