import { DETAIL_NAMES } from '../../../../domain/products';
import { usualActivity } from '../../../../domain/tax-rules';
import { nextFreeCode } from '../../../db/counters';
import { now } from '../../../db/instants';
import { codeColumns, nameColumns } from '../../../db/names';
import { insertAll, upsertAll } from '../../../db/rows';
import type { Db } from '../../../db/types';
import { pick } from '../../../http/audit';
import type { Context } from '../../../http/context';
import { found } from '../../../messages/refusals';
import { followSaves } from './follow-up';
import { deleteParts } from './parts';
import type { ProductDraft } from './rules';
import type { Product } from './schema';
import { PRODUCT_PREFIX, shareProducts } from './sharing';
import { type IdOfUnit, unitNamed } from './unit-names';
import { loadProducts } from './view';

export type CompleteProduct = ProductDraft & { vat: number; code: string };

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
  return nextFreeCode(db, storeId, PRODUCT_PREFIX, isTaken);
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
    tax_activity: draft.tax_activity ?? usualActivity(draft.kind),
    has_own_price: draft.has_own_price ?? 0,
    tracks_lots: draft.kind === 'goods' ? (draft.tracks_lots ?? 0) : 0,
    ...codeColumns(draft.code),
    ...nameColumns(draft.name, draft.code, draft.barcode, ...draft.alt_units.map((unit) => unit.barcode)),
    unit_id: await idOfUnit(draft.unit),
    sale_unit_id: await idOfOther(draft.sale_unit),
    purchase_unit_id: await idOfOther(draft.purchase_unit),
    code_unit_id: await idOfOther(draft.code_unit),
    container_id: draft.container_id ?? null,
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
    for (const { name, factor, price = null, barcode = null, container_id = null } of alt_units)
      unitRows.push({
        product_id,
        store_id,
        factor,
        price,
        barcode,
        container_id,
        unit_id: await idOfUnit(name),
      });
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

  const saved = await loadProducts(context, ids);
  const edits = ids.map((id, index) => ({ before: saves[index]?.before, after: found(saved.get(id)) }));
  await followSaves(context, edits, idOfUnit);
  if (edits[0])
    await shareProducts(
      context,
      edits[0].after.store_id,
      edits.map(({ before, after }) => ({ item_id: after.item_id, before })),
    );
  return ids;
}
