import { sql } from 'kysely';
import { distinct, groupBy } from '../../../../domain/collections';
import type { Day } from '../../../../domain/dates';
import type { Dong } from '../../../../domain/money';
import {
  isOfferedTo,
  isRunning,
  type PriceRules,
  type ProductRules,
  type Promotion,
} from '../../../../domain/price-rules';
import { defaultPrice } from '../../../../domain/pricing';
import { ONE, type Unit } from '../../../../domain/quantity';
import { convertedPrice, includesVat } from '../../../../domain/shared-prices';
import { uniqueKey } from '../../../../domain/text';
import { compiledOnce, type Slots } from '../../../db/compiled-once';
import { lookUp } from '../../../db/expressions';
import type { Flag } from '../../../db/flag';
import type { SelectedBy } from '../../../db/rows';
import type { Db } from '../../../db/types';
import { unscoped } from '../../../http/row-scope';
import { found } from '../../../messages/refusals';
import { loadAltUnits, loadAssignedUnitPrices } from '../products';
import { audienceOf } from './promotion-queries';

export interface Sale {
  store_id: number;
  agency_id: number | null;
  date: Day;
  /** The order's own, which may be older than the store's. */
  prices_include_vat?: Flag;
}

/** The products to price, each with the sales person whose assigned price counts. */
export type Wanted = readonly { product_id: number; seller_id: number | null }[];

export interface PricedProduct extends ProductRules {
  id: number;
  units: (Unit & { list_price: Dong; assigned_price: Dong | null })[];
}

export interface RulesInForce extends PriceRules {
  products: Map<number, PricedProduct>;
}

const selectUse = compiledOnce((db, storeId: Slots<number>) =>
  db
    .selectFrom('stores as s')
    .select(
      sql<Flag>`case when exists (select 1 from price_lists where business_id = s.business_id)
        or exists (select 1 from promotions where business_id = s.business_id) then 1 else 0 end`.as(
        'has_rules',
      ),
    )
    .where('s.id', '=', storeId),
);

/** Whether the store's business has any price list or promotion. It is all that a sale asks of one that has none. */
export async function hasPriceRules(db: Db, storeId: number): Promise<boolean> {
  return (await selectUse(unscoped(db), storeId))[0]?.has_rules === 1;
}

const selectBuyer = compiledOnce((db, sale: Slots<Pick<Sale, 'store_id' | 'agency_id'>>) =>
  db
    .selectFrom('stores as s')
    .leftJoin('parties as a', (join) => join.on('a.id', '=', sale.agency_id))
    .select(['s.id as store_id', 's.business_id', 's.is_company', 's.prices_include_vat', 'a.contact_id'])
    .select(sql<number | null>`coalesce(a.price_list_id, s.price_list_id)`.as('price_list_id'))
    .where('s.id', '=', sale.store_id),
);

const selectList = compiledOnce((db, id: Slots<number | null>) =>
  db.selectFrom('price_lists').selectAll().where('id', '=', id),
);

/** A gift that the store has taken off sale, or a part of which, is not given. */
function promotionsIn(db: Db, buyer: Slots<{ store_id: number; business_id: number; date: Day }>) {
  return db
    .selectFrom('promotions as r')
    .leftJoin('products as g', (join) =>
      join
        .onRef('g.item_id', '=', 'r.gift_item_id')
        .on('g.store_id', '=', buyer.store_id)
        .on(
          sql<boolean>`g.status = 1 and not exists (select 1 from combo_components c
          join products part on part.id = c.product_id where c.combo_id = g.id and part.status = 0)`,
        ),
    )
    .selectAll('r')
    .select(['g.id as gift_product_id', 'g.name as gift_name'])
    .select(lookUp('units', 'name', 'g.unit_id').as('gift_unit'))
    .where('r.business_id', '=', buyer.business_id)
    .where('r.status', '=', 1)
    .where(sql<boolean>`(r.ends_on is null or r.ends_on >= ${buyer.date})`)
    .orderBy('r.id');
}
const selectPromotions = compiledOnce(promotionsIn);

function toPromotion(row: SelectedBy<typeof promotionsIn>): Promotion | [] {
  const { id, name, kind, per_quantity, gift_product_id, gift_name, gift_unit, gift_quantity, percent } = row;
  if (kind === 'percent')
    return { id, name, kind, min_quantity: row.min_quantity ?? 0, percent: percent ?? 0 };
  if (kind === 'order') {
    const includes_vat = row.prices_include_vat === 1;
    return { id, name, kind, min_amount: row.min_amount ?? 0, amount: row.amount, percent, includes_vat };
  }
  return per_quantity && gift_quantity && gift_product_id && gift_name && gift_unit
    ? { id, name, kind, per_quantity, gift_product_id, gift_name, gift_unit, gift_quantity }
    : [];
}

const selectProducts = compiledOnce((db, ids: Slots<number[]>) =>
  db
    .selectFrom('products as p')
    .select([
      'p.id',
      'p.item_id',
      'p.price',
      'p.vat',
      lookUp<string>('units', 'name', 'p.unit_id').as('unit'),
    ])
    .where('p.id', 'in', ids),
);

const selectRows = compiledOnce((db, { listId, items }: Slots<{ listId: number; items: number[] }>) =>
  db.selectFrom('price_list_rows').selectAll().where('list_id', '=', listId).where('item_id', 'in', items),
);

const selectPromoted = compiledOnce((db, items: Slots<number[]>) =>
  db.selectFrom('promotion_items').selectAll().where('item_id', 'in', items),
);

async function loadAssigned(db: Db, wanted: Wanted) {
  const assigned = new Map<number, { price: Dong; units: { unit: string; price: Dong }[] }>();
  for (const [salesId, own] of groupBy(wanted, (line) => line.seller_id)) {
    if (salesId === null) continue;
    const ids = distinct(own.map((line) => line.product_id));
    const units = await loadAssignedUnitPrices(db, salesId, ids);
    const prices = db.selectFrom('assigned_products').selectAll().where('sales_id', '=', salesId);
    for (const { product_id, price } of await prices.where('product_id', 'in', ids).execute())
      assigned.set(product_id, { price, units: units.get(product_id) ?? [] });
  }
  return assigned;
}

/** The rules for a sale of these products, which the caller has checked that it may see. */
export async function loadPriceRules(scopedDb: Db, sale: Sale, wanted: Wanted): Promise<RulesInForce> {
  const db = unscoped(scopedDb);
  const { store_id, agency_id, date } = sale;
  const buyer = found((await selectBuyer(db, { store_id, agency_id }))[0]);
  const to = includesVat({
    ...buyer,
    prices_include_vat: sale.prices_include_vat ?? buyer.prices_include_vat,
  });
  const list = (await selectList(db, buyer.price_list_id)).find((own) => isRunning(own, date)) ?? null;
  const offered = (await selectPromotions(db, { store_id, business_id: buyer.business_id, date }))
    .filter((row) => isRunning(row, date) && isOfferedTo(audienceOf(row), buyer))
    .flatMap(toPromotion);
  const rules: RulesInForce = { includes_vat: to, list, promotions: offered, products: new Map() };
  if (wanted.length === 0) return rules;

  const ids = distinct(wanted.map((line) => line.product_id));
  const products = await selectProducts(db, ids);
  const items = products.map((product) => product.item_id);
  const rowsOf = groupBy(list ? await selectRows(db, { listId: list.id, items }) : [], (row) => row.item_id);
  const offeredIds = new Set(offered.map(({ id }) => id));
  const promoted = groupBy(
    (await selectPromoted(db, items)).filter((row) => offeredIds.has(row.promotion_id)),
    (row) => row.item_id,
  );
  const [altUnits, assigned] = [await loadAltUnits(db, ids), await loadAssigned(db, wanted)];

  for (const { id, item_id, price, vat, unit: base } of products) {
    const units = [{ name: base, factor: ONE, price: null }, ...(altUnits.get(id) ?? [])];
    const own = assigned.get(id);
    const inOrder = (amount: Dong): Dong => convertedPrice(amount, vat, { from: includesVat(buyer), to });
    rules.products.set(id, {
      id,
      vat,
      promotion_ids: promoted.get(item_id)?.map((row) => row.promotion_id) ?? [],
      units: units.map(({ name, factor, price: unitPrice }) => {
        const sources = { price, factor, unitPrice };
        const assignedUnitPrice = own?.units.find(({ unit }) => unit === name)?.price;
        return {
          name,
          factor,
          list_price: inOrder(defaultPrice(sources)),
          assigned_price: own
            ? inOrder(defaultPrice({ ...sources, assignedPrice: own.price, assignedUnitPrice }))
            : null,
        };
      }),
      rows: (rowsOf.get(item_id) ?? []).flatMap(({ unit_key, min_quantity, price: listed }) => {
        const unit = units.find(({ name }) => uniqueKey(name) === unit_key)?.name;
        const from = list?.prices_include_vat === 1;
        return unit
          ? {
              unit: unit === base ? null : unit,
              min_quantity,
              price: convertedPrice(listed, vat, { from, to }),
            }
          : [];
      }),
    });
  }
  return rules;
}
