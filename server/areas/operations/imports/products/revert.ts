import { DETAIL_NAMES } from '../../../../../domain/products';
import { can } from '../../../../http/access';
import { pick } from '../../../../http/audit';
import type { Context } from '../../../../http/context';
import { loadProducts, type Product, saveProducts, units, updateProduct } from '../../../catalogue';
import { type Changed, formerValues, withoutDeleted } from '../undoing/journal';

const LISTED = {
  category_id: 'categories',
  sub_cate_id: 'categories',
  brand_id: 'brands',
  quarranty_id: 'warranty_periods',
} as const;

/** Any former value of these is still valid, so they go back for many products at once. */
const UNCHECKED = ['name', 'price', 'vat', 'status', 'description'];

/** What an import can change, as an edit sends it. */
export function editable(product: Product) {
  return {
    ...pick(product, [
      'kind',
      'code',
      'name',
      'unit',
      ...DETAIL_NAMES,
      'brand_id',
      'quarranty_id',
      'price',
      'cost_price',
      'vat',
      'tax_activity',
      'status',
      'tracks_lots',
      'sale_unit',
      'purchase_unit',
    ]),
    // As one, since a subcategory fits only its own category.
    categories: pick(product, ['category_id', 'sub_cate_id']),
    alt_units: product.alt_units.map((unit) => pick(unit, ['name', 'factor', 'price', 'barcode'])),
    components: product.components.map((part) => pick(part, ['product_id', 'quantity'])),
  };
}

export async function revertProducts(
  context: Context,
  storeId: number,
  changed: readonly Changed[],
): Promise<void> {
  const stored = await loadProducts(
    context,
    changed.map(({ id }) => id),
  );
  const unchecked = [...UNCHECKED, ...(can(context.actor, 'cost-list') ? ['cost_price'] : [])];
  const saves = [];
  for (const { id, changes } of changed) {
    const product = stored.get(id);
    const former = product && formerValues(editable(product), changes);
    if (!former) continue;
    const { categories, ...fields } = former;
    if (Object.keys(former).every((field) => unchecked.includes(field)))
      saves.push({ before: product, draft: { ...product, ...fields } });
    else
      await updateProduct(
        context,
        id,
        await withoutDeleted(context.db, { ...fields, ...categories }, LISTED),
      );
  }
  const unitIds = new Map<string, number>();
  await saveProducts(context, saves, async (name) => {
    const id = unitIds.get(name) ?? (await units.ensure(context, storeId, name));
    unitIds.set(name, id);
    return id;
  });
}
