import type { Db } from '../../../db/types';
import type { Author } from '../../../http/audit';
import { siblingsOf } from '../../../http/siblings';
import { found } from '../../../messages/refusals';
import { passOnLabels, startSharedPrices } from '../products';
import { copyLists, copyRecords, SHARED_LISTS } from './copying';

/** A new branch gets its business's records in place of those that any new store starts with. */
export async function fillBranch(
  author: Author,
  { storeId, fromId: from }: { storeId: number; fromId: number },
): Promise<void> {
  const { db } = author;
  for (const table of ['parties' as const, ...SHARED_LISTS.map((list) => list.table)])
    await db.deleteFrom(table).where('store_id', '=', storeId).execute();
  const stores = await siblingsOf(db, storeId);
  await startSharedPrices(db, found(stores.find(({ id }) => id === from)));
  await copyLists(db, from, storeId);
  await copyRecords(author, from, found(stores[0]));
}

/** A store that is being deleted leaves the others their images and its labels. The last one left needs no shared prices. */
export async function leaveBusiness(db: Db, storeId: number): Promise<void> {
  const [, heir, third] = await siblingsOf(db, storeId);
  if (!heir) return;
  await passOnLabels(db, storeId, heir.id);
  const inherited = db.selectFrom('products').where('store_id', '=', heir.id);
  await db
    .updateTable('images')
    .set({ store_id: heir.id })
    .where('store_id', '=', storeId)
    .where('id', 'in', inherited.select('image_id'))
    .execute();
  if (third) return;
  await db
    .updateTable('items')
    .set({ prices: null })
    .where('id', 'in', inherited.select('item_id'))
    .execute();
  await db
    .updateTable('products')
    .set({ has_own_price: 0 })
    .where((eb) => eb.and({ store_id: heir.id, has_own_price: 1 }))
    .execute();
}
