import { z } from 'zod';
import { distinct, groupBy } from '../../../../domain/collections';
import { today } from '../../../../domain/dates';
import { type LineToPrice, listedPrice, priceByRules } from '../../../../domain/order-pricing';
import { RULE_STATES, stateOn } from '../../../../domain/price-rules';
import { ONE } from '../../../../domain/quantity';
import { includesVat } from '../../../../domain/shared-prices';
import { type PricedUnit, pricesOf } from '../../../../domain/stored-prices';
import type { Context } from '../../../http/context';
import { out } from '../../../http/replies';
import { readRoute, type Route } from '../../../http/route';
import { loadAssignedUnitPrices, type Product, products } from '../products';
import { loadPriceRules, type Sale } from './in-force';

// What one of each unit would cost on an order, by the rules that price orders.

function oneOf(product_id: number, { name, ...unit }: PricedUnit): LineToPrice {
  return { ...unit, product_id, unit: name, quantity: ONE, is_gift: false, typed_price: null };
}

export const OfferedPrice = z
  .object({
    unit: out.text,
    price: out.money,
    rule_name: out.maybeText.meta({ description: 'The promotion or the price list that gives it' }),
  })
  .meta({ id: 'OfferedPrice' });

/** What an agent would pay today. Sales staff get only the products that are assigned to them. */
export async function offeredPrices(
  { db, actor }: Context,
  buyer: Pick<Sale, 'store_id' | 'agency_id'>,
  productIds: number[],
): Promise<Map<number, z.input<typeof OfferedPrice>[]>> {
  const seller_id = actor.isSalesStaff ? actor.id : null;
  const wanted = productIds.map((product_id) => ({ product_id, seller_id }));
  const rules = await loadPriceRules(db, { ...buyer, date: today() }, wanted);
  const offersOf = (id: number, unit: PricedUnit): z.input<typeof OfferedPrice>[] =>
    priceByRules(rules, [oneOf(id, unit)]).lines.map(({ price: { unit_price, promotion, source } }) => {
      const list = source === 'price_list' || source === 'list_percent' ? rules.list : null;
      return { unit: unit.name, price: unit_price, rule_name: (promotion ?? list)?.name ?? null };
    });
  return new Map(
    [...rules.products.values()].map(({ id, units }) => [
      id,
      units.flatMap((unit) => (seller_id && unit.assigned_price === null ? [] : offersOf(id, unit))),
    ]),
  );
}

const PRICES = { id: out.id, name: out.text, prices: z.array(out.money) };

const ProductPrices = z
  .object({
    units: z.array(out.text),
    prices: z.array(out.money).meta({ description: 'One for each of `units`, here and below' }),
    price_lists: z
      .array(z.object({ ...PRICES, state: z.enum(RULE_STATES), min_quantity: out.quantity }))
      .meta({ description: 'Each list that has not ended, once for each of its quantity breaks' }),
    sellers: z.array(z.object(PRICES)),
  })
  .meta({ id: 'ProductPrices', description: "With or without VAT, as the store's prices are" });

async function productPrices({ db }: Context, product: Product): Promise<z.input<typeof ProductPrices>> {
  const { id, item_id, store_id } = product;
  const store = await db
    .selectFrom('stores')
    .select(['business_id', 'is_company', 'prices_include_vat'])
    .where('id', '=', store_id)
    .executeTakeFirstOrThrow();
  const bases = { store: includesVat(store), order: includesVat(store), list: false };
  const { units } = pricesOf({ ...product, rows: [] }, bases);

  const lists = await db
    .selectFrom('price_lists')
    .selectAll()
    .where('business_id', '=', store.business_id)
    .orderBy('name_sort')
    .execute();
  const stored = await db.selectFrom('price_list_rows').selectAll().where('item_id', '=', item_id).execute();
  const rowsOf = groupBy(stored, (row) => row.list_id);
  const price_lists = lists.flatMap((list) => {
    const state = stateOn(list, today());
    if (state === 'ended') return [];
    const rows = rowsOf.get(list.id) ?? [];
    const listed = pricesOf({ ...product, rows }, { ...bases, list: list.prices_include_vat === 1 });
    const own = new Map([[id, { ...listed, promotion_ids: [] }]]);
    const rules = { includes_vat: bases.order, list, promotions: [], products: own };
    const breaks = distinct([0, ...rows.map((row) => row.min_quantity)]).toSorted((a, b) => a - b);
    return breaks.map((min_quantity) => {
      const priceOf = (unit: PricedUnit): number =>
        listedPrice(rules, oneOf(id, unit), Math.max(min_quantity, unit.factor)).default_price;
      return { ...list, state, min_quantity, prices: units.map(priceOf) };
    });
  });

  const assigned = await db
    .selectFrom('assigned_products as w')
    .innerJoin('accounts as a', 'a.id', 'w.sales_id')
    .select(['a.id', 'a.name', 'w.price'])
    .where((eb) => eb.and({ 'w.product_id': id, 'a.status': 1 }))
    .orderBy('a.name_sort')
    .execute();
  const sellers = [];
  for (const { price, ...seller } of assigned) {
    const unit_prices = (await loadAssignedUnitPrices(db, seller.id, [id])).get(id) ?? [];
    const theirs = pricesOf({ ...product, rows: [], assigned: { price, unit_prices } }, bases);
    sellers.push({ ...seller, prices: theirs.units.map((unit) => unit.assigned_price ?? unit.list_price) });
  }
  const prices = units.map((unit) => unit.list_price);
  return { units: units.map(({ name }) => name), prices, price_lists, sellers };
}

export const productPricesRoute: Route = readRoute(
  {
    path: '/products/:id/prices',
    name: 'getProductPrices',
    summary: "A product's price in each unit: its own, in each price list and for each sales person",
    permission: 'product-list',
    data: ProductPrices,
  },
  async (context, { id }) => productPrices(context, await products.load(context, id)),
);
