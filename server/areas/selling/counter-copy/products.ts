import { sql } from 'kysely';
import type { z } from 'zod';
import { groupBy } from '../../../../domain/collections';
import { lookUp } from '../../../db/expressions';
import type { Context } from '../../../http/context';
import { imagePath } from '../../../http/images';
import { unscoped } from '../../../http/row-scope';
import { assignedPrice, loadAltUnits, loadAssignedUnitPrices } from '../../catalogue';
import type { CopiedProduct } from './schema';

const OFF_SALE = sql<string | null>`case when p.status = 0 then p.name when p.kind = 'combo' then
  (select part.name from combo_components c join products part on part.id = c.product_id
    where c.combo_id = p.id and part.status = 0 order by c.position limit 1) end`;

/** Those of these products that the caller may sell, with their rows in these lists. */
export async function copyProducts(
  { db, actor }: Context,
  ids: number[],
  listIds: number[],
): Promise<z.input<typeof CopiedProduct>[]> {
  if (ids.length === 0) return [];
  const sellerId = actor.isSalesStaff ? actor.id : undefined;
  const products = await db
    .selectFrom('products as p')
    .select([
      'p.id',
      'p.item_id',
      'p.kind',
      'p.code',
      'p.barcode',
      'p.name',
      'p.image_id',
      'p.price',
      'p.vat',
      'p.container_id',
    ])
    .select([
      lookUp<string>('units', 'name', 'p.unit_id').as('unit'),
      lookUp('units', 'name', 'p.sale_unit_id').as('sale_unit'),
      lookUp('units', 'name', 'p.code_unit_id').as('code_unit'),
      lookUp('containers', 'name', 'p.container_id').as('container_name'),
      OFF_SALE.as('off_sale'),
      assignedPrice(sellerId).as('assigned_price'),
    ])
    .where('p.id', 'in', ids)
    .orderBy('p.id')
    .execute();
  if (products.length === 0) return [];

  const all = unscoped(db);
  const items = products.map(({ item_id }) => item_id);
  const byItem = async <Row extends { item_id: number }>(rows: { execute(): Promise<Row[]> }) =>
    groupBy(await rows.execute(), ({ item_id }) => item_id);
  const twins = await byItem(
    all
      .selectFrom('products')
      .select(['id', 'item_id'])
      .where('item_id', 'in', items)
      .unionAll(
        all
          .selectFrom('products as heir')
          .innerJoin('former_products as gone', 'gone.heir_id', 'heir.id')
          .select(['gone.id', 'heir.item_id'])
          .where('heir.item_id', 'in', items),
      )
      .orderBy('id'),
  );
  const promoted = await byItem(all.selectFrom('promotion_items').selectAll().where('item_id', 'in', items));
  const listed = await byItem(all.selectFrom('price_list_rows').selectAll().where('item_id', 'in', items));
  const altUnits = await loadAltUnits(db, ids);
  const unitPrices = await loadAssignedUnitPrices(db, sellerId, ids);

  return products.map(({ assigned_price: price, ...product }) => {
    const { id, item_id } = product;
    return {
      ...product,
      image_path: imagePath(`/products/${id}/image`, product.image_id),
      alt_units: altUnits.get(id) ?? [],
      twin_ids: twins.get(item_id)?.flatMap((twin) => (twin.id === id ? [] : twin.id)) ?? [],
      promotion_ids: promoted.get(item_id)?.map(({ promotion_id }) => promotion_id) ?? [],
      list_rows: listed.get(item_id)?.filter(({ list_id }) => listIds.includes(list_id)) ?? [],
      assigned: price === null ? null : { price, unit_prices: unitPrices.get(id) ?? [] },
    };
  });
}
