import { type ListPrices, priceListOf, renamedPrices, revisedPrices } from '../../../../domain/shared-prices';
import type { Db } from '../../../db/types';
import type { Author } from '../../../http/audit';
import { inChunks, type Sibling, siblingsOf } from '../../../http/siblings';
import { found } from '../../../messages/refusals';
import { shareCounter } from '../master-lists';
import { loadItemRows, savePrices } from './item-rows';
import { mirrorProducts } from './mirror';
import { type ProductUnits, renamedUnits } from './unit-names';

export const PRODUCT_PREFIX = 'SP';

export interface ProductEdit {
  item_id: number;
  /** As the store had it. A new product has none. */
  before?: ListPrices & ProductUnits;
}

async function reviseSharedPrices(db: Db, store: Sibling, edits: readonly ProductEdit[]): Promise<void> {
  await inChunks(edits, async (chunk) => {
    const rows = await loadItemRows(
      db,
      store.id,
      chunk.map(({ item_id }) => item_id),
    );
    await savePrices(
      db,
      chunk.map(({ item_id, before }) => {
        const saved = found(rows.get(item_id));
        const renamings = before ? renamedUnits(before, saved) : [];
        // A store's own prices only fill in for a unit that has no shared one yet.
        const unchanged =
          before && !saved.row.has_own_price
            ? renamedPrices(priceListOf(before), renamings)
            : priceListOf(saved);
        const shared = renamedPrices(saved.shared, renamings);
        return [item_id, revisedPrices(shared, saved, unchanged, store.includesVat)];
      }),
    );
  });
}

/**
 * Whatever saves products in one store then calls this, which carries them to the business's other stores. It may
 * reprice the saved rows too.
 */
export async function shareProducts(
  author: Author,
  storeId: number,
  edits: readonly ProductEdit[],
): Promise<void> {
  const { db } = author;
  const stores = await siblingsOf(db, storeId);
  if (stores.length === 1) return;
  await reviseSharedPrices(db, found(stores[0]), edits);
  const itemIds = edits.map(({ item_id }) => item_id);
  for (const to of stores) await mirrorProducts(author, { from: storeId, to, itemIds });
  if (edits.some(({ before }) => !before))
    await shareCounter(
      db,
      PRODUCT_PREFIX,
      stores.map(({ id }) => id),
    );
}

/** A business of one store keeps no shared prices, so they start as that store's when another is about to come. */
export async function startSharedPrices(db: Db, store: Sibling): Promise<void> {
  const unpriced = await db
    .selectFrom('products as p')
    .innerJoin('items as i', 'i.id', 'p.item_id')
    .select('p.item_id')
    .where('p.store_id', '=', store.id)
    .where('i.prices', 'is', null)
    .execute();
  await reviseSharedPrices(db, store, unpriced);
}
