import { compiledOnce, only, type Slots } from './compiled-once';
import type { Db } from './types';

const selectWalkIn = compiledOnce((db, storeId: Slots<number>) =>
  db
    .selectFrom('parties')
    .select('id')
    .where('store_id', '=', storeId)
    .where((eb) => eb('is_default', '=', eb.lit(1)))
    .where('kind', '=', 'agent'),
);

/** The id of a store's built-in agent. */
export async function walkInOf(db: Db, storeId: number): Promise<number> {
  return only(await selectWalkIn(db, storeId)).id;
}

/** The id of a store's built-in supplier. */
export async function builtInSupplierOf(db: Db, store_id: number): Promise<number> {
  const { id } = await db
    .selectFrom('parties')
    .select('id')
    .where((eb) => eb.and({ store_id, kind: 'supplier', is_default: 1 }))
    .executeTakeFirstOrThrow();
  return id;
}
