import type { Dong } from '../../../domain/money';
import { CASE, EXTRAS, GOODS, type GoodsPlan } from '../cast/catalogue';
import type { StorePlan } from '../cast/stores';
import type { Client, Saved } from '../client';
import { caseCost, share } from '../prices';
import type { Extra, Goods, Shop } from '../shop';
import { idsByName, nameList } from './names';
import { barcode } from './numbers';

/** The cases that a store fills its shelves to: about two delivery cycles' worth. */
export function fullCases(store: StorePlan, goods: GoodsPlan): number {
  return Math.round((goods.popularity * store.casesPerLine * store.orders.agents * store.deliveryCycle) / 8);
}

function pricesOf(plan: GoodsPlan, casePrice: Dong) {
  const alt_units = [
    { name: CASE, factor: plan.perCase, price: casePrice, barcode: barcode(2e3 + GOODS.indexOf(plan)) },
  ];
  return { price: share(Math.round(casePrice / plan.perCase), 108, 500), alt_units };
}

/** What each store sets for itself. */
function shelfOf(store: StorePlan, plan: GoodsPlan) {
  return {
    cost_price: Math.round(caseCost(plan, 0) / plan.perCase),
    min_stock: Math.round(fullCases(store, plan) / 4) * plan.perCase,
    max_stock: Math.round(fullCases(store, plan) * 1.25) * plan.perCase,
  };
}

async function addGoods(owner: Client, store: StorePlan & Saved): Promise<Goods[]> {
  const categoryId = nameList(owner, '/categories', store.id);
  const brandId = nameList(owner, '/brands', store.id);
  const goods: Goods[] = [];
  for (const [index, plan] of GOODS.entries()) {
    const { code, name, unit, vat } = plan;
    const { price, alt_units } = pricesOf(plan, plan.casePrice);
    const category_id = await categoryId(plan.category);
    const { id } = await owner.post('/products', {
      store_id: store.id,
      code,
      name,
      unit,
      vat,
      price,
      market_price: share(price, 110, 500),
      category_id,
      sub_cate_id: await categoryId(plan.subCategory, { parent_id: category_id }),
      brand_id: await brandId(plan.brand),
      barcode: barcode(1e3 + index),
      ...shelfOf(store, plan),
      sale_unit: CASE,
      purchase_unit: CASE,
      alt_units,
    });
    goods.push({ ...plan, id, stock: 0 });
  }
  return goods;
}

function partsOf(goods: Goods[], quantities: (typeof EXTRAS)[number]['parts']): Extra['parts'] {
  return goods
    .map((item) => ({ goods: item, quantity: quantities?.[item.code] ?? 0 }))
    .filter((part) => part.quantity > 0);
}

export async function addCatalogue(
  owner: Client,
  store: StorePlan & Saved,
): Promise<Pick<Shop, 'goods' | 'extras'>> {
  const goods = await addGoods(owner, store);
  const extras: Extra[] = [];
  for (const { parts: quantities, ...fields } of EXTRAS) {
    const parts = partsOf(goods, quantities);
    const { id } = await owner.post('/products', {
      ...fields,
      store_id: store.id,
      kind: quantities ? 'combo' : 'service',
      components: parts.map((part) => ({ product_id: part.goods.id, quantity: part.quantity })),
    });
    extras.push({ id, parts });
  }
  return { goods, extras };
}

/** The branch asks more for beer, VAT included. All else sells at the shared prices. */
const OWN_PRICES = { category: 'Bia', percent: 116 };

/** A branch finds the catalogue there, and sets its own stock levels and some prices. */
export async function adoptCatalogue(
  owner: Client,
  store: StorePlan & Saved,
): Promise<Pick<Shop, 'goods' | 'extras'>> {
  const idOf = await idsByName(owner, '/products', store.id);
  const goods = GOODS.map((plan) => ({ ...plan, id: idOf(plan.name), stock: 0 }));
  for (const plan of GOODS) {
    const own = plan.category === OWN_PRICES.category && {
      has_own_price: 1,
      ...pricesOf(plan, share(plan.casePrice, OWN_PRICES.percent, 1_000)),
    };
    await owner.put(`/products/${idOf(plan.name)}`, { ...shelfOf(store, plan), ...own });
  }
  return {
    goods,
    extras: EXTRAS.map(({ name, parts }) => ({ id: idOf(name), parts: partsOf(goods, parts) })),
  };
}
