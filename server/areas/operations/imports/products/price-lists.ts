import { distinct, groupBy } from '../../../../../domain/collections';
import { DEFAULT_LANGUAGE } from '../../../../../domain/languages';
import type { Dong } from '../../../../../domain/money';
import { uniqueKey } from '../../../../../domain/text';
import { chunked } from '../../../../db/rows';
import type { Db } from '../../../../db/types';
import { note, type Notes } from '../../../../intake/notes';
import { found } from '../../../../messages/refusals';
import { label } from '../../../../messages/translate';
import { changeListRows, createPriceList, loadRowsOf, lockList, placeOf, restater } from '../../../catalogue';
import { type Job, listsOfBusiness, type Plan, type WritingJob } from '../plan';
import type { ProductRow } from './fields';
import { isUnitRow, type Item } from './items';
import type { Changes } from '../undoing/journal';

// A product file's further price columns, each of which is a price list.

interface Price {
  list: string;
  item: Item;
  unit: string;
  price: Dong;
}

interface ListPlan {
  name: string;
  id?: number;
  prices: Price[];
}

function pricesIn(row: ProductRow, item: Item, unit: string, { problems }: Notes): Price[] {
  // Other programs write 0 for a product that a list does not price.
  const prices = (row.price_list ?? [])
    .filter(({ value }) => value > 0)
    .map(({ heading, letter, value: price }) => ({
      list:
        heading.replace(/^PL_|\(?\*\)?$/g, '').trim() || `${label(DEFAULT_LANGUAGE, 'price_list')} ${letter}`,
      item,
      unit,
      price,
    }));
  if (distinct(prices.map(({ list }) => uniqueKey(list))).length < prices.length)
    problems.push(note(row.row, 'listed_twice', 'price_list'));
  return prices;
}

async function ratesOf(db: Db, productIds: number[]): Promise<Map<number, number>> {
  const rates = new Map<number, number>();
  for (const ids of chunked(productIds))
    for (const { id, vat } of await db
      .selectFrom('products')
      .select(['id', 'vat'])
      .where('id', 'in', ids)
      .execute())
      rates.set(id, vat);
  return rates;
}

async function writeList(
  { context, store, journal }: WritingJob,
  { name, id, prices }: ListPlan,
): Promise<void> {
  const place = { store_id: store.id };
  const list = await (id ? lockList(context, id, place) : createPriceList(context, { ...place, name }));
  const ids = distinct(prices.map(({ item }) => found(item.id)));
  const [restated, rates] = [await restater(context.db, list), await ratesOf(context.db, ids)];
  const held = new Map((await loadRowsOf(context.db, list, ids)).map((row) => [placeOf(row), row.price]));
  const changes: Changes = {};
  const rows = prices.flatMap(({ item: { id: product_id = 0 }, unit, price }) => {
    const row = { product_id, unit, price: restated(price, rates.get(product_id) ?? 0) };
    const before = held.get(placeOf(row)) ?? null;
    if (before === row.price) return [];
    changes[placeOf(row)] = [before, row.price];
    return row;
  });
  await changeListRows(context, list, rows);
  await journal.saved('price_list_rows', [{ id: list.id, changes }]);
  if (!id) await journal.saved('price_lists', [{ id: list.id }]);
}

/** Its `write` comes after the products', whose ids it needs. */
export async function planPriceLists(
  job: Job,
  rows: readonly ProductRow[],
  items: readonly Item[],
  notes: Notes,
): Promise<Required<Pick<Plan, 'price_lists' | 'needs' | 'write'>>> {
  const unitRows = new Map(rows.filter(isUnitRow).map((row) => [row.row, row]));
  const prices = items.flatMap((item) => [
    ...pricesIn(item.row, item, item.unit, notes),
    ...item.units.flatMap(({ row, name }) => pricesIn(unitRows.get(row) ?? { row }, item, name, notes)),
  ]);
  const stored = await listsOfBusiness(job);
  const lists = [...groupBy(prices, ({ list }) => uniqueKey(list))].map(([key, own]): ListPlan => ({
    ...(stored.find(({ name }) => uniqueKey(name) === key) ?? { name: found(own[0]).list }),
    prices: own,
  }));
  return {
    price_lists: lists.map(({ name, id, prices: own }) => ({ name, is_new: !id, row_count: own.length })),
    needs: lists.map(({ id }) => [id ? 'product-update' : 'product-create', 'price_list']),
    async write(locked) {
      for (const list of lists) await writeList(locked, list);
    },
  };
}
