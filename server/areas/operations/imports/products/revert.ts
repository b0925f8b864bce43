import { DETAIL_NAMES } from '../../../../../domain/products';
import { pick } from '../../../../http/audit';
import type { Context } from '../../../../http/context';
import { loadProducts, type Product, updateProduct } from '../../../catalogue';
import { type Changed, formerValues, withoutDeleted } from '../undoing/journal';

const LISTED = {
  category_id: 'categories',
  sub_cate_id: 'categories',
  brand_id: 'brands',
  quarranty_id: 'warranty_periods',
} as const;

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

export async function revertProducts(context: Context, changed: readonly Changed[]): Promise<void> {
  const stored = await loadProducts(
    context,
    changed.map(({ id }) => id),
  );
  for (const { id, changes } of changed) {
    const product = stored.get(id);
    const former = product && formerValues(editable(product), changes);
    if (!former) continue;
    const { categories, ...fields } = former;
    await updateProduct(context, id, await withoutDeleted(context.db, { ...fields, ...categories }, LISTED));
  }
}
