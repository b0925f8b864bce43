import { nextFreeCode } from '../../db/counters';
import { codeColumns, nameColumns } from '../../db/names';
import { distinct, insertAll, now } from '../../db/rows';
import { can } from '../../http/access';
import { pick } from '../../http/audit';
import type { Context } from '../../http/context';
import { deleteImage, replaceImage } from '../../http/images';
import { lockStore, lockStoreOf, lockStoresOf } from '../../http/scope';
import { conflict, forbidden } from '../../messages/refusals';
import { units } from '../master-lists';
import { checkProduct, comboHolding, isCodeTaken, isOnDocument, type ProductDraft } from './rules';
import type { Product, ProductCreate, ProductUpdate } from './schema';
import { products, storedProduct } from './view';

const PLAIN_COLUMNS = [
  'store_id',
  'kind',
  'barcode',
  'description',
  'category_id',
  'brand_id',
  'price',
  'market_price',
  'cost_price',
  'min_stock',
  'max_stock',
  'is_company',
  'status',
] as const;

async function columnsOf(context: Context, draft: ProductDraft & { vat: number }) {
  const { db } = context;
  const code =
    draft.code ??
    (await nextFreeCode(db, draft.store_id, 'SP', (candidate) => isCodeTaken(db, draft, candidate)));
  return {
    ...pick(draft, PLAIN_COLUMNS),
    ...codeColumns(code),
    ...nameColumns(draft.name, code, draft.barcode, ...draft.alt_units.map((unit) => unit.barcode)),
    vat: draft.vat,
    unit_id: await units.ensure(context, draft.store_id, draft.unit),
    sub_category_id: draft.sub_cate_id,
    warranty_period_id: draft.quarranty_id,
  };
}

async function insertParts(
  context: Context,
  id: number,
  { store_id, alt_units, components }: ProductDraft,
): Promise<void> {
  const unitRows = [];
  for (const { name, factor, price = null, barcode = null } of alt_units) {
    unitRows.push({
      product_id: id,
      store_id,
      factor,
      price,
      barcode,
      unit_id: await units.ensure(context, store_id, name),
    });
  }
  await insertAll(context.db, 'product_units', unitRows);
  await insertAll(
    context.db,
    'combo_components',
    components.map(({ product_id, quantity }, position) => ({
      combo_id: id,
      store_id,
      position,
      product_id,
      quantity,
    })),
  );
}

/** Adds a product to a store that the caller has locked. */
export async function insertProduct(
  context: Context,
  draft: ProductDraft & { vat: number },
): Promise<Product> {
  await checkProduct(context, draft);
  const columns = await columnsOf(context, draft);
  const { id } = await context.db
    .insertInto('products')
    .values({ ...columns, created_at: now() })
    .returning('id')
    .executeTakeFirstOrThrow();
  await insertParts(context, id, draft);
  return products.created(context, id);
}

export async function createProduct(context: Context, input: ProductCreate): Promise<Product> {
  if (input.cost_price && !can(context.actor, 'cost-list')) throw forbidden();
  const store = await lockStore(context, input.store_id);
  return insertProduct(context, {
    kind: 'goods',
    vat: store.default_vat,
    alt_units: [],
    components: [],
    ...input,
    store_id: store.id,
  });
}

export async function updateProduct(context: Context, id: number, input: ProductUpdate): Promise<Product> {
  const { db, actor } = context;
  if (input.cost_price !== undefined && !can(actor, 'cost-list')) throw forbidden();
  await lockStoreOf(context, 'products', id);
  const before = await products.load(context, id);
  const leavesCategory = input.category_id !== undefined && input.category_id !== before.category_id;
  const stopsBeingCombo = (input.kind ?? before.kind) !== 'combo';
  const draft = {
    ...before,
    ...(leavesCategory && { sub_cate_id: null }),
    ...(stopsBeingCombo && { components: [] }),
    ...input,
    store_id: before.store_id,
    code: input.code ?? before.code,
  };
  await checkProduct(context, draft, before);

  await db
    .updateTable('products')
    .set(await columnsOf(context, draft))
    .where('id', '=', id)
    .execute();
  await db.deleteFrom('product_units').where('product_id', '=', id).execute();
  await db.deleteFrom('combo_components').where('combo_id', '=', id).execute();
  await insertParts(context, id, draft);
  return products.changed(context, before);
}

export async function setProductImage(
  context: Context,
  id: number,
  content: Buffer | null,
): Promise<Product> {
  const { db } = context;
  await lockStoreOf(context, 'products', id);
  const before = await products.load(context, id);
  const { store_id, image_id } = await storedProduct(context, id);
  const attach = (imageId: number | null) =>
    db.updateTable('products').set({ image_id: imageId }).where('id', '=', id).execute();
  await replaceImage(db, { storeId: store_id, currentId: image_id, attach }, content);
  return products.changed(context, before);
}

/** All or none. */
export async function deleteProducts(context: Context, ids: number[]): Promise<void> {
  const { db } = context;
  await lockStoresOf(context, 'products', ids);
  const doomed: Product[] = [];
  for (const id of distinct(ids)) doomed.push(await products.load(context, id));

  // Combos first, which frees their components.
  for (const product of doomed.toSorted((a, b) => b.components.length - a.components.length)) {
    if (await isOnDocument(db, product.id, { postedOnly: false }))
      throw conflict('used_by_documents', { name: product.name });
    const combo = await comboHolding(db, product.id);
    if (combo) throw conflict('used_by_combo', { name: product.name, combo });
    await products.deleted(context, product);
    const { image_id } = await db
      .deleteFrom('products')
      .where('id', '=', product.id)
      .returning('image_id')
      .executeTakeFirstOrThrow();
    await deleteImage(db, image_id);
  }
}
