import { sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import { distinct } from '../../../../domain/collections';
import { formatMoney } from '../../../../domain/money';
import { formatMilli } from '../../../../domain/quantity';
import { uniqueKey } from '../../../../domain/text';
import type { Slots } from '../../../db/compiled-once';
import { bulkInsert, chunked } from '../../../db/rows';
import type { Db, Row } from '../../../db/types';
import type { Facts } from '../../../http/audit';
import type { Context } from '../../../http/context';
import { Amount, Id, optionalText, QuantityOrZero } from '../../../http/fields';
import { FEW_ROWS } from '../../../http/long-writes';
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
  // PostgreSQL takes a list that has just been filled for an empty one, and would read it all for each chunk.
  if (productIds.length > FEW_ROWS) {
    const wanted = new Set(productIds);
    return (await rows.execute()).filter(({ product_id }) => wanted.has(product_id));
  }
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

const upsertRows = bulkInsert('list rows', (db, rows: Slots<Row<'price_list_rows'>[]>) =>
  db
    .insertInto('price_list_rows')
    .values(rows)
    .onConflict((conflict) =>
      conflict
        .columns(['list_id', 'item_id', 'unit_key', 'min_quantity'])
        .doUpdateSet({ price: sql`excluded.price` }),
    ),
);

/** Sets these rows of a locked list, and deletes those without a price. They are the request's `rows`. */
export async function writeListRows(
  context: Context,
  { id: list_id, store_id }: { id: number; store_id: number },
  changes: readonly RowChange[],
  { replacesAll = false } = {},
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
    if (!item_id || !product) problems.push(problem(`rows.${index}.product_id`, 'unknown_choice'));
    else if (!unit_key)
      problems.push(
        problem(`rows.${index}.unit`, 'unknown_unit', { product: product.name, unit: unit ?? '' }),
      );
    else if (rows.has(place))
      problems.push(problem(`rows.${index}.product_id`, 'price_row_twice', { product: product.name }));
    else rows.set(place, { list_id, item_id, unit_key, min_quantity: min_quantity ?? 0, price });
  }
  refuseAny(problems);

  // Each row that is written tells every device of its product, so those that stay as they are go untouched.
  const stored = new Map<string, Row<'price_list_rows'>>();
  const held = db.selectFrom('price_list_rows').selectAll().where('list_id', '=', list_id);
  const parts = replacesAll
    ? [held]
    : chunked(distinct([...items.values()])).map((some) => held.where('item_id', 'in', some));
  for (const part of parts)
    for (const row of await part.execute())
      stored.set(JSON.stringify([row.item_id, row.unit_key, row.min_quantity]), row);

  const gone = [...stored].flatMap(([place, row]) =>
    (rows.has(place) ? rows.get(place)?.price === null : replacesAll) ? row : [],
  );
  for (const some of chunked(gone)) {
    const places = some.map((row) => sql`(${row.item_id}, ${row.unit_key}, ${row.min_quantity})`);
    await db
      .deleteFrom('price_list_rows')
      .where('list_id', '=', list_id)
      .where(
        'item_id',
        'in',
        some.map(({ item_id }) => item_id),
      )
      .where(sql<SqlBool>`(item_id, unit_key, min_quantity) in (${sql.join(places)})`)
      .execute();
  }
  await upsertRows(
    db,
    [...rows].flatMap(([place, { price, ...row }]) =>
      price === null || price === stored.get(place)?.price ? [] : { price, ...row },
    ),
  );
}

function textOf({ product_code, product_name, unit, min_quantity, price }: PriceListRow): string {
  const from = min_quantity > 0 ? ` (≥ ${formatMilli(min_quantity)})` : '';
  return `${product_code} ${product_name}: ${formatMoney(price)}/${unit}${from}`;
}

/** A list may be as long as the catalogue, so the trail holds only the first of the rows that `others` lacks. */
export function rowFacts(rows: readonly PriceListRow[], others: readonly PriceListRow[] = []): Facts {
  const keyOf = (row: PriceListRow): string =>
    `${row.product_id} ${row.min_quantity} ${row.price} ${row.unit}`;
  const unchanged = new Set(others.map(keyOf));
  const own = rows.filter((row) => !unchanged.has(keyOf(row)));
  const rest = own.length - ROWS_ON_THE_TRAIL;
  return { rows: [...own.slice(0, ROWS_ON_THE_TRAIL).map(textOf), ...(rest > 0 ? [`… +${rest}`] : [])] };
}
