import { byId, groupBy } from '../../../../domain/collections';
import type { Dong } from '../../../../domain/money';
import type { Milli } from '../../../../domain/quantity';
import {
  includesVat,
  type ListPrices,
  pricesInStore,
  renamedPrices,
  type SharedPrices,
} from '../../../../domain/shared-prices';
import { uniqueKey } from '../../../../domain/text';
import { lookUp } from '../../../db/expressions';
import { chunked } from '../../../db/rows';
import type { Db, Row } from '../../../db/types';
import { unitRenaming } from '../master-lists';
import { type AltUnit, loadAltUnits } from './parts';

/** One store's row of an item, with all that is stored for it. */
export interface ItemRow extends ListPrices {
  row: Row<'products'>;
  alt_units: AltUnit[];
  components: { item_id: number; product_id: number; quantity: Milli }[];
  /** Empty in a business of one store. */
  shared: SharedPrices;
}

export function parsePrices(stored: string | null): SharedPrices {
  return new Map(JSON.parse(stored ?? '[]'));
}

export async function savePrices(
  db: Db,
  items: readonly (readonly [id: number, SharedPrices])[],
): Promise<void> {
  for (const chunk of chunked(items))
    await db
      .insertInto('items')
      .values(chunk.map(([id, prices]) => ({ id, prices: JSON.stringify([...prices]) })))
      .onConflict((conflict) =>
        conflict.column('id').doUpdateSet((eb) => ({ prices: eb.ref('excluded.prices') })),
      )
      .execute();
}

/** A store's rows of these items, by item. */
export async function loadItemRows(
  db: Db,
  storeId: number,
  itemIds: readonly number[],
): Promise<Map<number, ItemRow>> {
  const rows = await db
    .selectFrom('products as p')
    .selectAll('p')
    .select([
      lookUp<string>('units', 'name', 'p.unit_id').as('unit'),
      lookUp('items', 'prices', 'p.item_id').as('prices'),
    ])
    .where('p.item_id', 'in', itemIds)
    // The sum keeps SQLite from walking the store's index instead of the item's.
    .where((eb) => eb(eb('p.store_id', '+', 0), '=', storeId))
    .execute();
  if (rows.length === 0) return new Map();
  const ids = rows.map(({ id }) => id);
  const altUnits = await loadAltUnits(db, ids);
  const parts = await db
    .selectFrom('combo_components as c')
    .innerJoin('products as p', 'p.id', 'c.product_id')
    .select(['c.combo_id', 'c.product_id', 'c.quantity', 'p.item_id'])
    .where('c.combo_id', 'in', ids)
    .orderBy('c.position')
    .execute();
  const components = groupBy(parts, (part) => part.combo_id);
  return new Map(
    rows.map(({ unit, prices, ...row }) => [
      row.item_id,
      {
        row,
        unit,
        price: row.price,
        market_price: row.market_price,
        vat: row.vat,
        alt_units: altUnits.get(row.id) ?? [],
        components: components.get(row.id) ?? [],
        shared: parsePrices(prices),
      },
    ]),
  );
}

/** For those of these products that have their own price: what the base unit's shared one comes to in their store. */
export async function sharedBasePrices(
  db: Db,
  products: readonly (Row<'products'> & { unit: string })[],
): Promise<Map<number, Dong | null | undefined>> {
  const own = byId(products.filter((product) => product.has_own_price));
  if (own.size === 0) return new Map();
  const rows = await db
    .selectFrom('products as p')
    .innerJoin('items as i', 'i.id', 'p.item_id')
    .innerJoin('stores as s', 's.id', 'p.store_id')
    .select(['p.id', 'p.vat', 'i.prices', 's.is_company', 's.prices_include_vat'])
    .where('p.id', 'in', [...own.keys()])
    .execute();
  return new Map(
    rows.map((row) => [
      row.id,
      pricesInStore(parsePrices(row.prices), row.vat, includesVat(row)).get(
        uniqueKey(own.get(row.id)?.unit ?? ''),
      ),
    ]),
  );
}

/** All of a store's items, each combo after its parts. */
export async function itemsOf(db: Db, storeId: number): Promise<number[]> {
  const rows = await db
    .selectFrom('products')
    .select('item_id')
    .where('store_id', '=', storeId)
    .orderBy((eb) => eb('kind', '=', 'combo'))
    .orderBy('id')
    .execute();
  return rows.map(({ item_id }) => item_id);
}

/** Shared prices name their units. */
export const renameInPrices = unitRenaming.plug(async ({ db }, { id, store_id, ...renaming }) => {
  const asOther = db.selectFrom('product_units').select('product_id').where('unit_id', '=', id);
  const items = await db
    .selectFrom('products as p')
    .innerJoin('items as i', 'i.id', 'p.item_id')
    .selectAll('i')
    .where('p.store_id', '=', store_id)
    .where('i.prices', 'is not', null)
    .where((eb) => eb('p.unit_id', '=', id).or('p.id', 'in', asOther))
    .execute();
  await savePrices(
    db,
    items.map((item) => [item.id, renamedPrices(parsePrices(item.prices), [renaming])]),
  );
});
