import { sql } from 'kysely';
import {
  converted,
  dividedPrice,
  isOnePart,
  type Measured,
  promotedUnit,
} from '../../../../domain/conversion';
import { byId } from '../../../../domain/collections';
import { LIMITS } from '../../../../domain/limits';
import { formatMilli } from '../../../../domain/quantity';
import { convertedPrice } from '../../../../domain/shared-prices';
import { uniqueKey } from '../../../../domain/text';
import type { Db } from '../../../db/types';
import { demand } from '../../../http/access';
import type { Context } from '../../../http/context';
import { defineEvent } from '../../../http/modules';
import { lockStoreOf } from '../../../http/scope';
import { acrossStores, siblingsOf } from '../../../http/siblings';
import { refuseStale } from '../../../http/versions';
import { rescaleQuantities } from '../../../ledgers/rescale';
import { found, invalid } from '../../../messages/refusals';
import { convertDrafts } from './drafts';
import type { Product, UnitConversion } from './schema';
import { rewriteProduct } from './service';
import { shareProducts } from './sharing';
import { type WaitingPrice, waitingPrices } from './unit-changes';
import { loadProducts, loadTwins, products } from './view';

/** An item is about to move to a base unit `factor` times smaller. This is told once for its business. */
export const unitConverted = defineEvent<{ item_id: number; from: string; to: string; factor: number }, Db>();

function checkConversion(product: Product, { unit, factor }: UnitConversion): void {
  if (uniqueKey(unit) === uniqueKey(product.unit))
    throw invalid('unit', 'already_base_unit', { unit: product.unit });
  const promoted = promotedUnit(product, unit);
  if (promoted && !isOnePart(promoted.factor, factor))
    throw invalid('factor', 'conversion_contradicts', {
      unit: promoted.name,
      size: formatMilli(promoted.factor),
      base: product.unit,
    });
  if (!promoted && product.alt_units.length >= LIMITS.altUnits)
    throw invalid('alt_units', 'max_items', { max: LIMITS.altUnits });
}

/** A smaller combo holds a share of each part, on its lines too. */
async function divideParts(db: Db, combo: Product, factor: number): Promise<void> {
  const lines = db.selectFrom('document_lines').select('id').where('product_id', '=', combo.id);
  const sold = await db
    .selectFrom('line_components')
    .select('quantity')
    .distinct()
    .where('line_id', 'in', lines)
    .execute();
  if ([...combo.components, ...sold].some(({ quantity }) => quantity % factor !== 0))
    throw invalid('factor', 'parts_do_not_divide', { factor });
  await db
    .updateTable('line_components')
    .set({ quantity: sql`quantity / ${factor}` })
    .where('line_id', 'in', lines)
    .execute();
}

/** A waiting change sets only the base unit's price, so the former base unit must then follow that, and exactly. */
async function restateWaitingPrices(
  db: Db,
  before: Product,
  after: Measured,
  factor: number,
  allWaiting: readonly WaitingPrice[],
): Promise<Measured> {
  const waiting = allWaiting.filter(
    (change) => change.product_id === before.id || !(change.has_own_price || before.has_own_price),
  );
  if (waiting.length === 0) return after;
  if (after.price * factor !== before.price || waiting.some(({ price }) => price % factor !== 0))
    throw invalid('unit', 'unit_has_waiting_price', { product: before.name, unit: before.unit });
  await db
    .updateTable('price_changes')
    .set({ price: sql`price / ${factor}` })
    .where('product_id', '=', before.id)
    .execute();
  return {
    ...after,
    alt_units: after.alt_units.map((unit) => (unit.name === before.unit ? { ...unit, price: null } : unit)),
  };
}

async function combosOf(context: Context, productId: number): Promise<Product[]> {
  const parts = await context.db
    .selectFrom('combo_components')
    .select('combo_id')
    .where('product_id', '=', productId)
    .execute();
  return [
    ...(
      await loadProducts(
        context,
        parts.map((part) => part.combo_id),
      )
    ).values(),
  ];
}

async function convertInStore(
  context: Context,
  before: Product,
  conversion: UnitConversion,
  waiting: readonly WaitingPrice[],
): Promise<void> {
  const { db } = context;
  const { id } = before;
  const { factor } = conversion;
  const combos = await combosOf(context, id);

  await rescaleQuantities(db, id, factor);
  if (before.kind === 'combo') await divideParts(db, before, factor);
  const rescaled = await products.load(context, id);
  const after = await rewriteProduct(context, before, {
    ...rescaled,
    ...(await restateWaitingPrices(db, before, converted(before, conversion), factor, waiting)),
    market_price: before.market_price && dividedPrice(before.market_price, factor),
    cost_price: dividedPrice(before.cost_price ?? 0, factor),
    // What was preselected, shown and printed on labels stays so.
    sale_unit: before.sale_unit ?? before.unit,
    purchase_unit: before.purchase_unit ?? before.unit,
    code_unit: before.code_unit ?? before.unit,
    components: before.components.map((part) => ({ ...part, quantity: part.quantity / factor })),
  });
  await convertDrafts(db, after, { unit: after.unit, factor });
  for (const combo of combos) await products.changed(context, combo);
}

/** Moves a product to a smaller base unit in every store: 8 cartons become 192 cans of the same value. */
export async function convertBaseUnit(
  context: Context,
  id: number,
  conversion: UnitConversion,
): Promise<Product> {
  const { db, actor } = context;
  await lockStoreOf(context, 'products', id);
  const own = await products.load(context, id);
  if (own.kind === 'goods') demand(actor, 'inventory-update');
  refuseStale(own, conversion.version);
  checkConversion(own, conversion);
  await unitConverted.tell(db, {
    item_id: own.item_id,
    from: own.unit,
    to: conversion.unit,
    factor: conversion.factor,
  });

  const stores = byId(await siblingsOf(db, own.store_id));
  const includesVat = ({ store_id }: Product): boolean => found(stores.get(store_id)).includesVat;
  const rows = [own, ...(await loadTwins(context, [own]))];
  const waiting = await waitingPrices(db, id);
  for (const row of rows) {
    const stated = row === own || !(row.has_own_price || own.has_own_price) ? conversion.price : null;
    const price = stated && convertedPrice(stated, own.vat, { from: includesVat(own), to: includesVat(row) });
    await convertInStore(acrossStores(context), row, { ...conversion, price }, waiting);
  }
  const before = rows.find((row) => !row.has_own_price) ?? own;
  // Where no store follows the shared prices, they start again from this one's.
  if (before.has_own_price)
    await db.updateTable('items').set({ prices: null }).where('id', '=', own.item_id).execute();
  await shareProducts(context, before.store_id, [{ item_id: own.item_id, before }]);
  return products.load(context, id);
}
