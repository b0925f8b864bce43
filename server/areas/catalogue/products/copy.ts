import type { Context } from '../../../http/context';
import type { NamedList } from '../../../http/named-list';
import { brands } from '../brands';
import { categories, containers, warrantyPeriods } from '../master-lists';
import { barcodeFaults, barcodesOf } from './codes';
import type { Product } from './schema';
import { insertProduct } from './service';

/** The same goods in another store that the caller has locked, with the list entries that they need. */
export async function copyProduct(context: Context, product: Product, store_id: number): Promise<Product> {
  const faultOf = await barcodeFaults(context.db, { store_id }, barcodesOf(product));
  const ifFree = (barcode: string | null): string | null =>
    barcode && faultOf('barcode', barcode) ? null : barcode;
  const twinOf = async (
    list: NamedList,
    id: number | null,
    parent_id?: number | null,
  ): Promise<number | null> => {
    if (id === null) return null;
    const { id: _id, store_id: _storeId, ...entry } = await list.records.load(context, id);
    return list.ensure(context, store_id, entry.name, parent_id ? { ...entry, parent_id } : entry);
  };
  const category_id = await twinOf(categories, product.category_id);
  const alt_units = [];
  for (const unit of product.alt_units)
    alt_units.push({
      ...unit,
      barcode: ifFree(unit.barcode),
      container_id: await twinOf(containers, unit.container_id),
    });
  return insertProduct(context, {
    ...product,
    id: undefined,
    has_own_price: 0,
    store_id,
    category_id,
    min_stock: null,
    max_stock: null,
    barcode: ifFree(product.barcode),
    alt_units,
    container_id: await twinOf(containers, product.container_id),
    sub_cate_id: await twinOf(categories, product.sub_cate_id, category_id),
    brand_id: await twinOf(brands, product.brand_id),
    quarranty_id: await twinOf(warrantyPeriods, product.quarranty_id),
  });
}
