import type { Dong } from '../../../../domain/money';
import { uniqueKey } from '../../../../domain/text';
import { isRespelling } from '../../../../domain/unit-spelling';
import type { Flag } from '../../../db/flag';
import type { Db } from '../../../db/types';
import { defineEvent } from '../../../http/modules';
import { invalid } from '../../../messages/refusals';
import { message, type Message } from '../../../messages/translate';
import { unitRenaming } from '../master-lists';
import { carryAssignedPrices } from './assigned-prices';
import { draftHolding, renameOnDrafts } from './drafts';
import type { Product } from './schema';
import {
  allUnits,
  type IdOfUnit,
  isRebased,
  type ProductUnits,
  renamedUnits,
  type Renaming,
} from './unit-names';
import { comboHolding, HAS_MOVED, priceRuleHolding, storeUsing } from './usage';

export interface WaitingPrice {
  product_id: number;
  has_own_price: Flag;
  price: Dong;
}

/** The prices that waiting changes will give the base unit, in any store of the business. */
export function waitingPrices(db: Db, productId: number): Promise<WaitingPrice[]> {
  return db
    .selectFrom('products as own')
    .innerJoin('products as p', 'p.item_id', 'own.item_id')
    .innerJoin('price_changes as c', 'c.product_id', 'p.id')
    .select(['c.product_id', 'p.has_own_price', 'c.price'])
    .where('own.id', '=', productId)
    .where('c.price', 'is not', null)
    .$narrowType<{ price: Dong }>()
    .execute();
}

/** Why an edit cannot give a product this base unit, if it cannot: something counts in the present one. */
export async function baseUnitFault(
  db: Db,
  current: ProductUnits & Pick<Product, 'id' | 'store_id' | 'name'>,
  edited: ProductUnits,
): Promise<Message | undefined> {
  const { id, name: product, unit } = current;
  if (uniqueKey(unit) === uniqueKey(edited.unit)) return undefined;
  if (!isRebased(current, edited) && isRespelling(unit, edited.unit)) return undefined;
  if (await storeUsing(db, id, { postedOnly: true })) return message('base_unit_is_fixed', { product, unit });
  const holder =
    (await draftHolding(db, current)) ?? (await comboHolding(db, id)) ?? (await priceRuleHolding(db, id));
  if (holder) return message('base_unit_in_use', { product, unit, holder });
  const store = await storeUsing(db, id, { postedOnly: false });
  if (store)
    return message('base_unit_in_other_store', {
      product,
      unit,
      store: store.name,
    });
  return (await waitingPrices(db, id)).length > 0
    ? message('unit_has_waiting_price', { product, unit })
    : undefined;
}

/** An item has lost or renamed a unit, and now has those of `names`. Each store of its business tells this. */
export const unitsChanged = defineEvent<{ item_id: number; renamings: Renaming[]; names: string[] }, Db>();

/** Brings along what names a saved product's units. */
export async function followUnits(
  db: Db,
  before: Product,
  after: Product,
  idOfUnit: IdOfUnit,
): Promise<void> {
  const names = new Set(allUnits(after).map(({ name }) => name));
  if (before.unit === after.unit && before.alt_units.every(({ name }) => names.has(name))) return;
  const renamings = renamedUnits(before, after);
  await renameOnDrafts(db, after, renamings);
  await unitsChanged.tell(db, {
    item_id: after.item_id,
    renamings,
    names: [...names],
  });
  await carryAssignedPrices(db, before, after, idOfUnit);
}

/** Renaming a unit in the store's list renames it on every product at once. */
export const followRenamedUnit = unitRenaming.plug(async ({ db }, { id, store_id, from, to }) => {
  if (!isRespelling(from, to)) {
    const moved = await db
      .selectFrom('products as p')
      .select('p.name')
      .where((eb) => eb.and({ 'p.store_id': store_id, 'p.unit_id': id }))
      .where(HAS_MOVED)
      .limit(1)
      .executeTakeFirst();
    if (moved)
      throw invalid('name', 'base_unit_is_fixed', {
        product: moved.name,
        unit: from,
      });
  }
  await renameOnDrafts(db, { store_id }, [{ from, to }]);
});
