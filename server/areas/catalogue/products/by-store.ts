import { sql, type SqlBool } from 'kysely';
import { groupBy } from '../../../../domain/collections';
import { combosPossible } from '../../../../domain/combos';
import { sumBy } from '../../../../domain/arithmetic';
import { ONE, pricePerUnit } from '../../../../domain/quantity';
import { type Operand, orZero } from '../../../db/expressions';
import { flag } from '../../../db/flag';
import type { Context } from '../../../http/context';
import { unscoped } from '../../../http/row-scope';
import { inScope, ownsStore } from '../../../http/scope';
import { loadComponents } from './parts';
import type { Product } from './schema';
import { STOCK_QUANTITY, STOCK_VALUE } from './view';

/** Each open store's row of these items. Every store's quantities are open to all the staff of its business. */
async function loadShelves({ db, actor }: Context, products: readonly Product[]) {
  const rows = await unscoped(db)
    .selectFrom('products as p')
    .innerJoin('stores as s', 's.id', 'p.store_id')
    .select(['p.id', 'p.item_id', 'p.store_id', 's.name as store_name', 'p.kind', 'p.status'])
    .select(['p.price', 'p.min_stock', STOCK_QUANTITY.as('stock'), STOCK_VALUE.as('value')])
    .where(
      'p.item_id',
      'in',
      products.map((product) => product.item_id),
    )
    .where(sql<SqlBool>`exists (select 1 from products where item_id = p.item_id and id <> p.id)`)
    .$if(!actor.isAdmin, (query) => query.where('s.status', '=', 1))
    .orderBy('s.id')
    .execute();
  const components = await loadComponents(unscoped(db), rows);
  const shelves = rows.map((row) => ({
    ...row,
    quantity: row.kind === 'combo' ? (combosPossible(components.get(row.id) ?? []) ?? 0) * ONE : row.stock,
    isOwn: ownsStore(actor, row.store_id),
  }));
  return groupBy(shelves, (shelf) => shelf.item_id);
}

type Shelf = NonNullable<ReturnType<Awaited<ReturnType<typeof loadShelves>>['get']>>[number];

function shownOf(shelf: Shelf): NonNullable<Product['stock_by_store']>[number] {
  const { id, store_id, store_name, quantity, price, status, stock, min_stock, isOwn } = shelf;
  const is_short = flag(status === 1 && min_stock !== null && stock < min_stock);
  return { store_id, store_name, quantity, own: isOwn ? { product_id: id, price, status, is_short } : null };
}

/** A minimum and a maximum are each store's own, so a row of several has none. */
function stockOfAll(product: Product, shelves: Shelf[]): Partial<Product> {
  const [stock_quantity, stock_value] = [
    sumBy(shelves, ({ stock }) => stock),
    sumBy(shelves, ({ value }) => value),
  ];
  return {
    stock_quantity,
    stock_value,
    average_cost: pricePerUnit(stock_value, stock_quantity),
    can_make: product.can_make === null ? null : sumBy(shelves, ({ quantity }) => quantity) / ONE,
    min_stock: null,
    max_stock: null,
  };
}

/** Adds what each store of the business holds. A merged row gets the stock of all the caller's stores. */
export async function withStockByStore<Row extends Product>(
  context: Context,
  products: Row[],
): Promise<Row[]> {
  if (products.length === 0) return products;
  const shelvesOf = await loadShelves(context, products);
  return products.map((product) => {
    const shelves = shelvesOf.get(product.item_id) ?? [];
    const own = shelves.filter(({ isOwn }) => isOwn);
    const isMerged = product.store_count !== undefined && own.length > 1;
    return { ...product, ...(isMerged && stockOfAll(product, own)), stock_by_store: shelves.map(shownOf) };
  });
}

/** The order of merged rows by those same figures. */
export function stockSorting({ actor }: Context): Record<string, Operand> {
  const total = (column: string) =>
    orZero(sql`(select sum(${sql.ref(`held.${column}`)}) from products as twin
      join stock_balances as held on held.product_id = twin.id
      where twin.item_id = p.item_id and ${inScope(actor, 'twin.store_id')})`);
  return {
    stock_quantity: total('quantity'),
    stock_value: total('value'),
    average_cost: sql`${total('value')} * 1.0 / nullif(${total('quantity')}, 0)`,
  };
}
