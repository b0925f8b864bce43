import { sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import { distinct, groupBy } from '../../../../domain/collections';
import type { Dong } from '../../../../domain/money';
import { defaultPrice } from '../../../../domain/pricing';
import { amountOf, type Milli, multiplyQuantity, ONE } from '../../../../domain/quantity';
import { convertedPrice, includesVat } from '../../../../domain/shared-prices';
import { allOf, ALWAYS, type Condition, lookUp } from '../../../db/expressions';
import type { Db } from '../../../db/types';
import type { Context } from '../../../http/context';
import { FlagField, IdText } from '../../../http/fields';
import { defineList, type Filters, IdFilter, Keyword } from '../../../http/list';
import { out } from '../../../http/replies';
import { loadAltUnits, matchesProduct, presentWithCost, selectProducts, UNIT_FIELDS } from '../products';
import { loadRowsOf, PriceListRow } from './list-rows';
import { seenFrom } from './records';

// A list beside the catalogue: each product with its rows, if it has any.

export const GRID_FILTERS = {
  name: Keyword,
  category_id: IdFilter,
  brand_id: IdFilter,
  is_listed: FlagField.optional().meta({ description: 'Whether the list has a row for it' }),
};
const FILTERS = { ...GRID_FILTERS, price_list_id: IdText };
type GridFilters = Filters<typeof FILTERS>;

const SORTING = { id: 'p.id', name: 'p.name_sort', code: 'p.code_key' };

/** The products `p` of the store that the list is seen through. One that is off sale shows while it has a row. */
export function isInGrid(context: Context, { price_list_id, is_listed, ...filters }: GridFilters): Condition {
  const hasRows = sql<SqlBool>`exists (select 1 from price_list_rows
    where list_id = ${price_list_id} and item_id = p.item_id)`;
  return allOf([
    sql<SqlBool>`p.store_id = (select ${seenFrom(context.actor, filters.store_id)} from price_lists r
      where r.id = ${price_list_id})`,
    sql<SqlBool>`(p.status = 1 or ${hasRows})`,
    is_listed === undefined ? ALWAYS : is_listed ? hasRows : sql<SqlBool>`not ${hasRows}`,
    matchesProduct(context, filters),
  ]);
}

/** Turns a store's price into a list's, which may be stated the other way about VAT. */
export async function restater(
  db: Db,
  list: { id: number; store_id: number },
): Promise<(price: Dong, vat: number) => Dong> {
  const store = await db
    .selectFrom('stores')
    .select(['is_company', 'prices_include_vat'])
    .select(lookUp<number>('price_lists', 'prices_include_vat', sql`${list.id}`).as('of_list'))
    .where('id', '=', list.store_id)
    .executeTakeFirstOrThrow();
  return (price, vat) => convertedPrice(price, vat, { from: includesVat(store), to: store.of_list === 1 });
}

const GridProduct = z
  .object({
    id: out.id,
    code: out.text,
    name: out.text,
    vat: out.count,
    ...UNIT_FIELDS,
    units: z
      .array(z.object({ name: out.text, factor: out.quantity, list_price: out.money, unit_cost: out.cost }))
      .meta({ description: 'The base unit first. `list_price` is with or without VAT, as the list is' }),
    rows: z.array(PriceListRow.pick({ unit: true, min_quantity: true, price: true })),
  })
  .meta({ id: 'PriceListProduct' });

export const gridList = defineList({
  filters: FILTERS,
  item: GridProduct,
  select: (context, filters) => selectProducts(context, filters.store_id).where(isInGrid(context, filters)),
  sortable: SORTING,
  async present(context, stored, { price_list_id }) {
    if (!stored[0]) return [];
    const list = { id: price_list_id, store_id: stored[0].store_id };
    const restated = await restater(context.db, list);
    const ids = stored.map(({ id }) => id);
    const rows = groupBy(await loadRowsOf(context.db, list, ids), (row) => row.product_id);
    return (await presentWithCost(context, stored)).map((product) => ({
      ...product,
      rows: rows.get(product.id) ?? [],
      units: [{ name: product.unit, factor: ONE, price: null }, ...product.alt_units].map(
        ({ name, factor, price: unitPrice }) => ({
          name,
          factor,
          list_price: restated(defaultPrice({ price: product.price, factor, unitPrice }), product.vat),
          unit_cost: amountOf(factor, product.unit_cost ?? 0),
        }),
      ),
    }));
  },
});

const SheetRow = z.object({
  product_code: out.text,
  product_name: out.text,
  unit: out.text,
  min_quantity: out.quantity.nullable(),
  min_unit: out.maybeText,
  price: out.money.nullable(),
  sale_price: out.money,
});

/** A minimum in its row's unit, where that says exactly the same. */
function counted(minimum: Milli, factor: Milli): Milli | undefined {
  const quantity = Math.round((minimum * ONE) / factor);
  return multiplyQuantity(quantity, factor) === minimum ? quantity : undefined;
}

/** A product without a row gets a line without a price, for someone to fill in. */
export const gridSheet = defineList({
  filters: FILTERS,
  item: SheetRow,
  select: (context, filters) =>
    context.db
      .selectFrom('products as p')
      .leftJoin('price_list_rows as w', (join) =>
        join.onRef('w.item_id', '=', 'p.item_id').on('w.list_id', '=', filters.price_list_id),
      )
      .leftJoin('units as u', (join) =>
        join.onRef('u.name_key', '=', 'w.unit_key').onRef('u.store_id', '=', 'p.store_id'),
      )
      .select(['p.id', 'p.store_id', 'p.code as product_code', 'p.name as product_name', 'p.vat'])
      .select(['p.price as base_price', lookUp<string>('units', 'name', 'p.unit_id').as('base_unit')])
      .select(['u.name as unit', 'w.min_quantity', 'w.price'])
      .where(isInGrid(context, filters))
      .orderBy('p.name_sort')
      .orderBy('p.id')
      .orderBy(sql`u.id <> p.unit_id`)
      .orderBy('w.unit_key')
      .orderBy('w.min_quantity'),
  sortable: SORTING,
  async present({ db }, rows, { price_list_id }) {
    if (!rows[0]) return [];
    const restated = await restater(db, { id: price_list_id, store_id: rows[0].store_id });
    const altUnits = await loadAltUnits(db, distinct(rows.map(({ id }) => id)));
    return rows.map(({ base_price, base_unit, min_quantity, ...row }) => {
      const unit = row.unit ?? base_unit;
      const { factor = ONE, price: unitPrice } =
        altUnits.get(row.id)?.find(({ name }) => name === unit) ?? {};
      const inUnit = min_quantity ? counted(min_quantity, factor) : undefined;
      return {
        ...row,
        unit,
        min_quantity: inUnit ?? (min_quantity || null),
        min_unit: min_quantity ? (inUnit ? unit : base_unit) : null,
        sale_price: restated(defaultPrice({ price: base_price, factor, unitPrice }), row.vat),
      };
    });
  },
});
