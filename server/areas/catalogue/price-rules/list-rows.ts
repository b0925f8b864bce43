import { sql } from 'kysely';
import { z } from 'zod';
import { distinct } from '../../../../domain/collections';
import { formatMoney } from '../../../../domain/money';
import { formatMilli } from '../../../../domain/quantity';
import { uniqueKey } from '../../../../domain/text';
import { chunked, insertAll } from '../../../db/rows';
import type { Db, Row } from '../../../db/types';
import type { Facts } from '../../../http/audit';
import type { Context } from '../../../http/context';
import { Amount, Id, optionalText, QuantityOrZero } from '../../../http/fields';
import { out } from '../../../http/replies';
import { type Problem, problem, refuseAny } from '../../../messages/refusals';
import { loadAltUnits } from '../products';
import { sharedIds } from './records';

const ROWS_ON_THE_TRAIL = 200;

export const RowInput = z.object({
  product_id: Id,
  unit: optionalText().meta({ description: 'The base unit by default' }),
  min_quantity: QuantityOrZero.nullish().meta({ description: 'In the base unit, whatever `unit` is' }),
  price: Amount,
});
export const RowChange = RowInput.extend({ price: Amount.nullable() });
export type RowChange = z.output<typeof RowChange>;

export const PriceListRow = z
  .object({
    product_id: out.id,
    product_code: out.text,
    product_name: out.text,
    unit: out.text,
    min_quantity: out.quantity,
    price: out.money,
  })
  .meta({ id: 'PriceListRow' });
type PriceListRow = z.input<typeof PriceListRow>;

/** The rows `w` of every list, with one store's products `p` and units `u`. */
export function selectListRows(db: Db, storeId: number) {
  return db
    .selectFrom('price_list_rows as w')
    .innerJoin('products as p', (join) =>
      join.onRef('p.item_id', '=', 'w.item_id').on('p.store_id', '=', storeId),
    )
    .innerJoin('units as u', (join) =>
      join.onRef('u.name_key', '=', 'w.unit_key').on('u.store_id', '=', storeId),
    )
    .select(['p.id as product_id', 'p.code as product_code', 'p.name as product_name', 'u.name as unit'])
    .select(['w.min_quantity', 'w.price']);
}

export function loadListRows(db: Db, list: { id: number; store_id: number }): Promise<PriceListRow[]> {
  return selectListRows(db, list.store_id)
    .where('w.list_id', '=', list.id)
    .orderBy('p.name_sort')
    .orderBy('p.id')
    .orderBy('w.min_quantity')
    .orderBy(sql`u.id <> p.unit_id`)
    .orderBy('w.unit_key')
    .execute();
}

export async function loadRowsOf(
  db: Db,
  list: { id: number; store_id: number },
  productIds: readonly number[],
): Promise<PriceListRow[]> {
  const rows = selectListRows(db, list.store_id)
    .where('w.list_id', '=', list.id)
    .orderBy('p.id')
    .orderBy('w.min_quantity')
    .orderBy('w.unit_key');
  const loaded: PriceListRow[] = [];
  for (const ids of chunked(productIds)) {
    const items = db.selectFrom('products').select('item_id').where('id', 'in', ids);
    loaded.push(...(await rows.where('w.item_id', 'in', items).execute()));
  }
  return loaded;
}

/** Equal for two rows that name their unit and cannot both be in a list. */
export function placeOf({ product_id, unit, min_quantity }: Omit<RowChange, 'price'>): string {
  return JSON.stringify([product_id, uniqueKey(unit ?? ''), min_quantity ?? 0]);
}

/** By product: its name, and the keys of its units with the base unit's first. */
async function unitKeysOf(
  db: Db,
  productIds: number[],
): Promise<Map<number, { name: string; keys: string[] }>> {
  const products = new Map<number, { name: string; keys: string[] }>();
  for (const ids of chunked(productIds)) {
    const others = await loadAltUnits(db, ids);
    const rows = await db
      .selectFrom('products as p')
      .innerJoin('units as u', 'u.id', 'p.unit_id')
      .select(['p.id', 'p.name', 'u.name_key'])
      .where('p.id', 'in', ids)
      .execute();
    for (const { id, name, name_key } of rows)
      products.set(id, {
        name,
        keys: [name_key, ...(others.get(id) ?? []).map((unit) => uniqueKey(unit.name))],
      });
  }
  return products;
}

/** Sets these rows of a locked list, and deletes those without a price. `field` is the request's list. */
export async function writeListRows(
  context: Context,
  { id: list_id, store_id }: { id: number; store_id: number },
  changes: readonly RowChange[],
  field: string,
): Promise<void> {
  const { db } = context;
  const ids = distinct(changes.map((row) => row.product_id));
  const items = await sharedIds(context, store_id, 'product', ids);
  const products = await unitKeysOf(db, [...items.keys()]);

  const problems: Problem[] = [];
  const rows = new Map<string, Omit<Row<'price_list_rows'>, 'price'> & Pick<RowChange, 'price'>>();
  for (const [index, { product_id, unit, min_quantity, price }] of changes.entries()) {
    const [item_id, product] = [items.get(product_id), products.get(product_id)];
    const unit_key = product?.keys.find((key) => !unit || key === uniqueKey(unit));
    const place = JSON.stringify([item_id, unit_key, min_quantity ?? 0]);
    if (!item_id || !product) problems.push(problem(`${field}.${index}.product_id`, 'unknown_choice'));
    else if (!unit_key)
      problems.push(
        problem(`${field}.${index}.unit`, 'unknown_unit', { product: product.name, unit: unit ?? '' }),
      );
    else if (rows.has(place))
      problems.push(problem(`${field}.${index}.product_id`, 'price_row_twice', { product: product.name }));
    else rows.set(place, { list_id, item_id, unit_key, min_quantity: min_quantity ?? 0, price });
  }
  refuseAny(problems);

  for (const chunk of chunked(distinct([...items.values()]))) {
    const former = await db
      .deleteFrom('price_list_rows')
      .where('list_id', '=', list_id)
      .where('item_id', 'in', chunk)
      .returningAll()
      .execute();
    for (const row of former) {
      const place = JSON.stringify([row.item_id, row.unit_key, row.min_quantity]);
      if (!rows.has(place)) rows.set(place, row);
    }
  }
  await insertAll(
    db,
    'price_list_rows',
    [...rows.values()].flatMap(({ price, ...row }) => (price === null ? [] : { ...row, price })),
  );
}

function textOf({ product_code, product_name, unit, min_quantity, price }: PriceListRow): string {
  const from = min_quantity > 0 ? ` (≥ ${formatMilli(min_quantity)})` : '';
  return `${product_code} ${product_name}: ${formatMoney(price)}/${unit}${from}`;
}

/** A list may be as long as the catalogue, so the trail holds only the first of the rows that `others` lacks. */
export function rowFacts(rows: readonly PriceListRow[], others: readonly PriceListRow[] = []): Facts {
  const unchanged = new Set(others.map(textOf));
  const own = rows.map(textOf).filter((text) => !unchanged.has(text));
  const rest = own.length - ROWS_ON_THE_TRAIL;
  return { rows: [...own.slice(0, ROWS_ON_THE_TRAIL), ...(rest > 0 ? [`… +${rest}`] : [])] };
}
