import { formatMilli } from '../../domain/quantity';
import { lookUp } from '../db/expressions';
import type { Db } from '../db/types';

const MOST_NAMED = 3;

/** The other stores of the business that have most of a product, in words. Empty if none has any. */
export async function stockElsewhere(db: Db, { id, unit }: { id: number; unit: string }): Promise<string> {
  const stores = await db
    .selectFrom('products as p')
    .innerJoin('stock_balances as b', 'b.product_id', 'p.id')
    .innerJoin('stores as s', 's.id', 'p.store_id')
    .select(['s.name', 'b.quantity'])
    .where('p.item_id', '=', (eb) => lookUp<number>('products', 'item_id', eb.val(id)))
    .where('p.id', '!=', id)
    .where('b.quantity', '>', 0)
    .where('s.status', '=', 1)
    .orderBy('b.quantity', 'desc')
    .orderBy('s.id')
    .limit(MOST_NAMED)
    .execute();
  return stores.map(({ name, quantity }) => `${name} (${formatMilli(quantity)} ${unit})`).join(', ');
}
