import { distinct } from '../../../../domain/collections';
import { activityAs } from '../../../../domain/tax-rules';
import { now } from '../../../db/instants';
import { chunked } from '../../../db/rows';
import { can } from '../../../http/access';
import type { Context } from '../../../http/context';
import { deleteImage, replaceImage } from '../../../http/images';
import { scoped } from '../../../http/row-scope';
import { lockStore, lockStoreOf, lockStoresOf } from '../../../http/scope';
import { refuseStale } from '../../../http/versions';
import { conflict, forbidden, found } from '../../../messages/refusals';
import { units } from '../master-lists';
import { isCodeTaken } from './codes';
import { withKeptContainers } from './containers';
import { followSaves } from './follow-up';
import { deleteParts } from './parts';
import { checkProduct, type ProductDraft } from './rules';
import type { Product, ProductCreate, ProductUpdate } from './schema';
import { shareProducts } from './sharing';
import { columnsOf, type CompleteProduct, insertParts, newItemIds, nextProductCode } from './storage';
import { type IdOfUnit, withPreferredUnits } from './unit-names';
import { comboHolding, firstUsed, storeUsing } from './usage';
import { loadProducts, loadTwins, products, storedProduct } from './view';

function unitsOf(context: Context, storeId: number): IdOfUnit {
  return (name) => units.ensure(context, storeId, name);
}

/** Carries a saved product to the business's other stores, and gives it as it then is. */
async function shared(
  context: Context,
  { id, store_id, item_id }: Product,
  before?: Product,
): Promise<Product> {
  await shareProducts(context, store_id, [{ item_id, before }]);
  return products.load(context, id);
}

/** Adds a product to a store that the caller has locked. */
export async function insertProduct(
  context: Context,
  draft: ProductDraft & { vat: number },
): Promise<Product> {
  await checkProduct(context, draft);
  const { db } = context;
  const idOfUnit = unitsOf(context, draft.store_id);
  const code =
    draft.code ?? (await nextProductCode(db, draft.store_id, (next) => isCodeTaken(db, draft, next)));
  const columns = await columnsOf({ ...draft, code }, idOfUnit);
  const [itemId] = await newItemIds(db, 1);
  const { id } = await db
    .insertInto('products')
    .values({ ...columns, item_id: found(itemId), created_at: now() })
    .returning('id')
    .executeTakeFirstOrThrow();
  await insertParts(db, [[id, draft]], idOfUnit);
  return shared(context, await products.created(context, id));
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

export async function updateProduct(
  context: Context,
  id: number,
  { version, ...input }: ProductUpdate & Pick<ProductDraft, 'code_unit'>,
): Promise<Product> {
  if (input.cost_price !== undefined && !can(context.actor, 'cost-list')) throw forbidden();
  await lockStoreOf(context, 'products', id);
  const before = await products.load(context, id);
  refuseStale(before, version);
  const leavesCategory = input.category_id !== undefined && input.category_id !== before.category_id;
  const stopsBeingCombo = (input.kind ?? before.kind) !== 'combo';
  const edited = {
    ...before,
    tax_activity: activityAs(before, input.kind ?? before.kind),
    ...(leavesCategory && { sub_cate_id: null }),
    ...(stopsBeingCombo && { components: [] }),
    ...input,
    store_id: before.store_id,
    code: input.code ?? before.code,
  };
  const draft = withKeptContainers(withPreferredUnits(edited, before), before);
  await checkProduct(context, draft, before);
  return shared(context, await rewriteProduct(context, before, draft), before);
}

/** Stores a checked edit of a product whose store is locked, in that store only. */
export async function rewriteProduct(
  context: Context,
  before: Product,
  draft: CompleteProduct,
): Promise<Product> {
  const { db } = context;
  const { id } = before;
  const idOfUnit = unitsOf(context, draft.store_id);
  await db
    .updateTable('products')
    .set(await columnsOf(draft, idOfUnit))
    .where('id', '=', id)
    .execute();
  await deleteParts(db, [id]);
  await insertParts(db, [[id, draft]], idOfUnit);
  const after = await products.load(context, id);
  await followSaves(context, [{ before, after }], idOfUnit);
  return after;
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
  async function attach(imageId: number | null): Promise<void> {
    await db.updateTable('products').set({ image_id: imageId }).where('id', '=', id).execute();
    await shareProducts(context, store_id, [{ item_id: before.item_id, before }]);
  }
  await replaceImage(db, { storeId: store_id, currentId: image_id, attach }, content);
  return products.changed(context, before);
}

/** All or none, from every store of the business. */
export async function deleteProducts(context: Context, ids: number[]): Promise<void> {
  const { db } = context;
  await lockStoresOf(context, 'products', ids);
  const stored = await loadProducts(scoped(context), ids);
  const doomed = distinct(ids).map((id) => found(stored.get(id)));

  const twins = await loadTwins(context, doomed);
  const used = await firstUsed(db, [...doomed, ...twins]);
  const culprit = doomed.find(({ item_id }) => item_id === used?.item_id);
  if (culprit) {
    const { id, store_id, name } = culprit;
    const store = found(await storeUsing(db, id, { postedOnly: false }));
    throw store.id === store_id
      ? conflict('used_by_documents', { name })
      : conflict('used_in_other_store', { name, store: store.name });
  }

  const images = new Set<number | null>();
  // Combos first, which frees their components.
  for (const isCombo of [true, false])
    for (const some of chunked([...doomed, ...twins].filter(({ kind }) => (kind === 'combo') === isCombo))) {
      const someIds = some.map(({ id }) => id);
      const part = await db
        .selectFrom('combo_components')
        .select('product_id')
        .where('product_id', 'in', someIds)
        .executeTakeFirst();
      const held = some.find(({ id }) => id === part?.product_id);
      if (held)
        throw conflict('used_by_combo', { name: held.name, combo: found(await comboHolding(db, held.id)) });
      await products.deletedAll(context, some);
      const gone = await db.deleteFrom('products').where('id', 'in', someIds).returning('image_id').execute();
      for (const { image_id } of gone) images.add(image_id);
    }
  for (const id of images) await deleteImage(db, id);
}
