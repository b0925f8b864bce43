import { groupBy } from '../../../../domain/collections';
import { convertedPrice, differsFrom, pricesInStore } from '../../../../domain/shared-prices';
import { insertAll } from '../../../db/rows';
import type { Db } from '../../../db/types';
import { type Author, recordChanges } from '../../../http/audit';
import { inChunks, type Sibling } from '../../../http/siblings';
import { found } from '../../../messages/refusals';
import { loadItemRows } from '../products';
import type { Pairs } from './absorbing';

/** By item, the changes of its shared price that are waiting in these stores. */
async function waitingChanges(db: Db, stores: readonly Sibling[]) {
  const changes = await db
    .selectFrom('price_changes as c')
    .innerJoin('products as p', 'p.id', 'c.product_id')
    .selectAll('c')
    .select('p.item_id')
    .where(
      'c.store_id',
      'in',
      stores.map(({ id }) => id),
    )
    .where('p.has_own_price', '=', 0)
    .where((eb) => eb('c.price', 'is not', null).or('c.basis_points', 'is not', null))
    .orderBy('c.id')
    .execute();
  return groupBy(changes, ({ item_id }) => item_id);
}

/**
 * A joining store's prices become its own where they differ, or where a waiting change will make them differ:
 * otherwise one side's rise would reach the other, and a rise that both had planned would come twice.
 */
export async function keepDifferingPrices(
  author: Author,
  kept: readonly Sibling[],
  joining: readonly Sibling[],
  items: Pairs,
): Promise<void> {
  const { db } = author;
  const [keptChanges, joiningChanges] = [await waitingChanges(db, kept), await waitingChanges(db, joining)];
  const includesVat = (storeId: number): boolean =>
    found(joining.find(({ id }) => id === storeId)).includesVat;
  await inChunks([...items], async (pairs) => {
    const keptRows = await loadItemRows(
      db,
      found(kept[0]).id,
      pairs.map(([, id]) => id),
    );
    for (const store of joining) {
      const own = await loadItemRows(
        db,
        store.id,
        pairs.map(([id]) => id),
      );
      const rows = pairs.flatMap(([ownId, keptId]) => {
        const [product, { shared, vat }] = [found(own.get(ownId)), found(keptRows.get(keptId))];
        const differs =
          keptChanges.has(keptId) ||
          joiningChanges.has(ownId) ||
          differsFrom(product, pricesInStore(shared, vat, store.includesVat));
        return differs && !product.row.has_own_price ? product.row : [];
      });
      if (rows.length === 0) continue;
      await db
        .updateTable('products')
        .set({ has_own_price: 1 })
        .where(
          'id',
          'in',
          rows.map(({ id }) => id),
        )
        .execute();
      await recordChanges(
        author,
        rows.map(({ id, name }) => ({
          entity: 'product',
          id,
          storeId: store.id,
          label: name,
          action: 'changed',
          after: { has_own_price: true },
        })),
      );
      // A change that was made in a branch no longer reaches this store through the shared price.
      const copies = rows.flatMap((row) =>
        (joiningChanges.get(row.item_id) ?? [])
          .filter(({ store_id }) => store_id !== store.id)
          .map(({ id: _id, item_id: _itemId, ...change }) => ({
            ...change,
            store_id: store.id,
            product_id: row.id,
            price:
              change.price &&
              convertedPrice(change.price, change.vat ?? row.vat, {
                from: includesVat(change.store_id),
                to: store.includesVat,
              }),
          })),
      );
      await insertAll(db, 'price_changes', copies);
    }
  });
}
