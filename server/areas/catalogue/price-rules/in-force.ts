import { sql } from 'kysely';
import { distinct, groupBy } from '../../../../domain/collections';
import type { Day } from '../../../../domain/dates';
import { isOfferedTo, isRunning, type PriceRules, type ProductRules } from '../../../../domain/price-rules';
import { includesVat } from '../../../../domain/shared-prices';
import { type PricedUnit, pricesOf, type StoredPrices, toPromotion } from '../../../../domain/stored-prices';
import { compiledOnce, type Slots } from '../../../db/compiled-once';
import { flagOf, lookUp } from '../../../db/expressions';
import type { Flag } from '../../../db/flag';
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
  units: PricedUnit[];
}

export interface RulesInForce extends PriceRules {
  products: Map<number, PricedProduct>;
}

const HAS_PROMOTIONS = sql<boolean>`exists (select 1 from promotions where business_id = s.business_id)`;

const selectUse = compiledOnce((db, storeId: Slots<number>) =>
  db
    .selectFrom('stores as s')
    .select(
      flagOf(
        sql`exists (select 1 from price_lists where business_id = s.business_id) or ${HAS_PROMOTIONS}`,
      ).as('has_rules'),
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
    .select(flagOf(HAS_PROMOTIONS).as('has_promotions'))
    .where('s.id', '=', sale.store_id),
);

const selectList = compiledOnce((db, id: Slots<number>) =>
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
  const assigned = new Map<number, StoredPrices['assigned']>();
  for (const [salesId, own] of groupBy(wanted, (line) => line.seller_id)) {
    if (salesId === null) continue;
    const ids = distinct(own.map((line) => line.product_id));
    const units = await loadAssignedUnitPrices(db, salesId, ids);
    const prices = db.selectFrom('assigned_products').selectAll().where('sales_id', '=', salesId);
    for (const { product_id, price } of await prices.where('product_id', 'in', ids).execute())
      assigned.set(product_id, { price, unit_prices: units.get(product_id) ?? [] });
  }
  return assigned;
}

/** The rules for a sale of these products, which the caller has checked that it may see. */
export async function loadPriceRules(scopedDb: Db, sale: Sale, wanted: Wanted): Promise<RulesInForce> {
  const db = unscoped(scopedDb);
  const { store_id, agency_id, date } = sale;
  const ids = distinct(wanted.map((line) => line.product_id));
  const [buyers, products, altUnits] = await Promise.all([
    selectBuyer(db, { store_id, agency_id }),
    selectProducts(db, ids),
    loadAltUnits(db, ids),
  ]);
  const buyer = found(buyers[0]);
  const { price_list_id: listId, business_id, has_promotions } = buyer;
  const items = products.map((product) => product.item_id);
  const [lists, listed, promotions, promotedItems] = await Promise.all([
    listId === null ? [] : selectList(db, listId),
    listId === null ? [] : selectRows(db, { listId, items }),
    has_promotions ? selectPromotions(db, { store_id, business_id, date }) : [],
    has_promotions ? selectPromoted(db, items) : [],
  ]);
  const assigned = await loadAssigned(db, wanted);

  const to = includesVat({
    ...buyer,
    prices_include_vat: sale.prices_include_vat ?? buyer.prices_include_vat,
  });
  const list = lists.find((own) => isRunning(own, date)) ?? null;
  const offered = promotions
    .filter((row) => isRunning(row, date) && isOfferedTo(audienceOf(row), buyer))
    .flatMap(toPromotion);
  const rules: RulesInForce = { includes_vat: to, list, promotions: offered, products: new Map() };
  const rowsOf = groupBy(list ? listed : [], (row) => row.item_id);
  const offeredIds = new Set(offered.map(({ id }) => id));
  const promoted = groupBy(
    promotedItems.filter((row) => offeredIds.has(row.promotion_id)),
    (row) => row.item_id,
  );
  const bases = { store: includesVat(buyer), list: list?.prices_include_vat === 1, order: to };

  for (const { id, item_id, ...product } of products) {
    const parts = {
      alt_units: altUnits.get(id) ?? [],
      assigned: assigned.get(id),
      rows: rowsOf.get(item_id) ?? [],
    };
    const promotion_ids = promoted.get(item_id)?.map((row) => row.promotion_id) ?? [];
    rules.products.set(id, { id, promotion_ids, ...pricesOf({ ...product, ...parts }, bases) });
  }
  return rules;
}
