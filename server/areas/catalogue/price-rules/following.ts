import { sql } from 'kysely';
import { dividedPrice } from '../../../../domain/conversion';
import { today } from '../../../../domain/dates';
import { LIMITS } from '../../../../domain/limits';
import { formatQuantity, type Milli, toMilli } from '../../../../domain/quantity';
import { uniqueKey } from '../../../../domain/text';
import { flagOf, lookUp } from '../../../db/expressions';
import { chunked, insertAll } from '../../../db/rows';
import type { Db, Row } from '../../../db/types';
import { found, invalid } from '../../../messages/refusals';
import { unitRenaming } from '../master-lists';
import { unitConverted, unitsChanged } from '../products';
import { cataloguesUniting } from '../sharing';
import { audienceOf } from './promotion-queries';

// Lists and promotions follow what happens to the units, items and contacts that they name.

const businessOf = (storeId: number) => lookUp<number>('stores', 'business_id', sql`${storeId}`);

/** So that a screen which still shows the former units cannot save them. */
async function raiseListVersions(
  db: Db,
  rows: readonly Pick<Row<'price_list_rows'>, 'list_id'>[],
): Promise<void> {
  if (rows.length === 0) return;
  await db
    .updateTable('price_lists')
    .set({ version: sql`version + 1` })
    .where('id', 'in', [...new Set(rows.map((row) => row.list_id))])
    .execute();
}

const followListedUnit = unitRenaming.plug(async ({ db }, { store_id, from, to }) => {
  const lists = db.selectFrom('price_lists').select('id').where('business_id', '=', businessOf(store_id));
  await db
    .updateTable('price_list_rows')
    .set({ unit_key: uniqueKey(to) })
    .where('unit_key', '=', uniqueKey(from))
    .where('list_id', 'in', lists)
    .execute();
});

const followProductUnits = unitsChanged.plug(async (db, { item_id, renamings, names }) => {
  for (const { from, to } of renamings)
    await db
      .updateTable('price_list_rows')
      .set({ unit_key: uniqueKey(to) })
      .where((eb) => eb.and({ item_id, unit_key: uniqueKey(from) }))
      .execute();
  const gone = db
    .deleteFrom('price_list_rows')
    .where('item_id', '=', item_id)
    .where('unit_key', 'not in', names.map(uniqueKey));
  await raiseListVersions(db, await gone.returning('list_id').execute());
});

function rescaled(quantity: Milli, factor: number): Milli {
  if (quantity * factor > toMilli(LIMITS.quantity))
    throw invalid('factor', 'conversion_too_large', { max: formatQuantity(LIMITS.quantity) });
  return quantity * factor;
}

/** The former base unit keeps its rows, and the new one gets its share of each. */
const convertRows = unitConverted.plug(async (db, { item_id, from, to, factor }) => {
  const former = await db
    .deleteFrom('price_list_rows')
    .where('item_id', '=', item_id)
    .returningAll()
    .execute();
  const shares = former
    .filter(({ unit_key }) => unit_key === uniqueKey(from))
    .map((row) => ({ ...row, unit_key: uniqueKey(to), price: dividedPrice(row.price, factor) }));
  const rows = new Map(
    [...shares, ...former].map((row) => [
      JSON.stringify([row.list_id, row.unit_key, row.min_quantity]),
      { ...row, min_quantity: rescaled(row.min_quantity, factor) },
    ]),
  );
  await insertAll(db, 'price_list_rows', [...rows.values()]);
  await raiseListVersions(db, former);
});

/** A quantity that is summed over several products cannot follow one of them. */
const convertPromotions = unitConverted.plug(async (db, { item_id, factor }) => {
  const counting = db.selectFrom('promotion_items').select('promotion_id').where('item_id', '=', item_id);
  const promotions = await db
    .selectFrom('promotions as r')
    .selectAll('r')
    .select(sql<number>`(select count(*) from promotion_items where promotion_id = r.id)`.as('item_count'))
    .select(flagOf(sql`r.id in ${counting}`).as('is_counted'))
    .where((eb) => eb('gift_item_id', '=', item_id).or('r.id', 'in', counting))
    .execute();
  for (const { id, name, item_count, is_counted, ...terms } of promotions) {
    const isShared = is_counted && item_count > 1 && (terms.per_quantity || terms.min_quantity);
    if (isShared && terms.status && (terms.ends_on ?? today()) >= today())
      throw invalid('unit', 'unit_in_promotion', { name });
    const times = (quantity: Milli | null, applies: boolean): Milli | null =>
      quantity && applies ? rescaled(quantity, factor) : quantity;
    const isAlone = is_counted === 1 && item_count === 1;
    await db
      .updateTable('promotions')
      .set({
        version: terms.version + 1,
        per_quantity: times(terms.per_quantity, isAlone),
        min_quantity: times(terms.min_quantity, isAlone),
        gift_quantity: times(terms.gift_quantity, terms.gift_item_id === item_id),
      })
      .where('id', '=', id)
      .execute();
  }
});

/** Each side's promotions go on in its own stores only. */
const followUnion = cataloguesUniting.plug(async (db, { into, from, items, contacts }) => {
  for (const storeIds of [into, from]) {
    const own = db
      .selectFrom('promotions')
      .selectAll()
      .where('business_id', '=', businessOf(found(storeIds[0])));
    for (const promotion of await own.execute()) {
      const { store_ids, price_list_ids, contact_ids } = audienceOf(promotion);
      const audience = JSON.stringify({
        store_ids: store_ids.length > 0 ? store_ids : storeIds,
        price_list_ids,
        contact_ids: contact_ids.map((id) => contacts.get(id) ?? id),
      });
      const gift_item_id = items.get(promotion.gift_item_id ?? 0);
      await db
        .updateTable('promotions')
        .set({ audience, gift_item_id, version: promotion.version + 1 })
        .where('id', '=', promotion.id)
        .execute();
    }
  }
  for (const pairs of chunked([...items])) {
    const cases = pairs.map(([id, keptId]) => sql`when ${sql.lit(id)} then ${sql.lit(keptId)}`);
    const ids = pairs.map(([id]) => id);
    for (const table of ['price_list_rows', 'promotion_items'] as const)
      await db
        .updateTable(table)
        .set({ item_id: sql<number>`case item_id ${sql.join(cases, sql` `)} end` })
        .where('item_id', 'in', ids)
        .execute();
  }
  for (const table of ['price_lists', 'promotions'] as const)
    await db
      .updateTable(table)
      .set({ business_id: businessOf(found(into[0])) })
      .where('business_id', '=', businessOf(found(from[0])))
      .execute();
});

export const followCatalogue = [
  followListedUnit,
  followProductUnits,
  convertRows,
  convertPromotions,
  followUnion,
];
