import { byId } from '../../../../domain/collections';
import { DETAIL_NAMES } from '../../../../domain/products';
import { nextFreeCode } from '../../../db/counters';
import { now } from '../../../db/instants';
import { codeColumns, nameColumns } from '../../../db/names';
import { insertAll, upsertAll } from '../../../db/rows';
import type { Db } from '../../../db/types';
import { pick } from '../../../http/audit';
import type { Context } from '../../../http/context';
import { defineEvent } from '../../../http/modules';
import { found } from '../../../messages/refusals';
import type { ProductDraft } from './rules';
import type { Product } from './schema';
import { followUnits } from './unit-changes';
import { type IdOfUnit, unitNamed } from './unit-names';
import { presentProducts, products, selectProducts } from './view';

export type CompleteProduct = ProductDraft & { vat: number; code: string };

export interface RateChange {
  product_id: number;
  former: number;
}

/** Products whose VAT rate has just changed. */
export const ratesChanged = defineEvent<readonly RateChange[]>();

const PLAIN_COLUMNS = [
  'store_id',
  'kind',
  ...DETAIL_NAMES,
  'category_id',
  'brand_id',
  'price',
  'cost_price',
  'vat',
  'is_company',
  'status',
] as const;

export function nextProductCode(
  db: Db,
  storeId: number,
  isTaken: (code: string) => Promise<boolean>,
): Promise<string> {
  return nextFreeCode(db, storeId, 'SP', isTaken);
}

export async function newItemIds(db: Db, count: number): Promise<number[]> {
  if (count === 0) return [];
  const blanks = Array.from({ length: count }, () => ({ prices: null }));
  return (await db.insertInto('items').values(blanks).returning('id').execute()).map(({ id }) => id);
}

export async function columnsOf(draft: CompleteProduct, idOfUnit: IdOfUnit) {
  const idOfOther = (name?: string | null) =>
    name && unitNamed(draft.alt_units, name) ? idOfUnit(name) : null;
  return {
    ...pick(draft, PLAIN_COLUMNS),
    ...codeColumns(draft.code),
    ...nameColumns(draft.name, draft.code, draft.barcode, ...draft.alt_units.map((unit) => unit.barcode)),
    unit_id: await idOfUnit(draft.unit),
    sale_unit_id: await idOfOther(draft.sale_unit),
    purchase_unit_id: await idOfOther(draft.purchase_unit),
    code_unit_id: await idOfOther(draft.code_unit),
    sub_category_id: draft.sub_cate_id,
    warranty_period_id: draft.quarranty_id,
  };
}

export async function insertParts(
  db: Db,
  saved: readonly [id: number, ProductDraft][],
  idOfUnit: IdOfUnit,
): Promise<void> {
  const unitRows = [];
  for (const [product_id, { store_id, alt_units }] of saved) {
    for (const { name, factor, price = null, barcode = null } of alt_units)
      unitRows.push({ product_id, store_id, factor, price, barcode, unit_id: await idOfUnit(name) });
  }
  await insertAll(db, 'product_units', unitRows);
  await insertAll(
    db,
    'combo_components',
    saved.flatMap(([combo_id, { store_id, components }]) =>
      components.map(({ product_id, quantity }, position) => ({
        combo_id,
        store_id,
        position,
        product_id,
        quantity,
      })),
    ),
  );
}

export async function deleteParts(db: Db, ids: readonly number[]): Promise<void> {
  if (ids.length === 0) return;
  await db.deleteFrom('product_units').where('product_id', 'in', ids).execute();
  await db.deleteFrom('combo_components').where('combo_id', 'in', ids).execute();
}

export async function loadProducts(context: Context, ids: readonly number[]): Promise<Map<number, Product>> {
  if (ids.length === 0) return new Map();
  return byId(
    await presentProducts(context, await selectProducts(context).where('p.id', 'in', ids).execute()),
  );
}

/** Saves many products of a locked store in a few statements, and gives their ids. The caller has checked them. */
export async function saveProducts(
  context: Context,
  saves: readonly { draft: CompleteProduct; before?: Product }[],
  idOfUnit: IdOfUnit,
): Promise<number[]> {
  const itemIds = await newItemIds(context.db, saves.filter(({ before }) => !before).length);
  const rows = [];
  for (const { draft, before } of saves)
    rows.push({
      ...(await columnsOf(draft, idOfUnit)),
      item_id: before?.item_id ?? found(itemIds.shift()),
      created_at: before?.created_at ?? now(),
    });
  const ids = await upsertAll(context.db, 'products', ['store_id', 'code_key'], rows);
  await deleteParts(
    context.db,
    saves.flatMap(({ before }) => before?.id ?? []),
  );
  await insertParts(
    context.db,
    saves.map(({ draft }, index) => [found(ids[index]), draft]),
    idOfUnit,
  );

  await ratesChanged.tell(
    context,
    saves.flatMap(({ draft, before }) =>
      before && before.vat !== draft.vat ? { product_id: before.id, former: before.vat } : [],
    ),
  );

  const saved = await loadProducts(context, ids);
  for (const { before } of saves)
    if (before) await followUnits(context.db, before, found(saved.get(before.id)), idOfUnit);
  await products.savedAll(
    context,
    ids.map((id, index) => ({ before: saves[index]?.before, after: found(saved.get(id)) })),
  );
  return ids;
}
