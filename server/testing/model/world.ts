import { expect } from 'vitest';
import { type Api, ok, type Reply } from '../api';
import { daysAgo, openShop } from '../shop';
import { Books } from './books';

export const CARTON = { name: 'Thùng', factor: 24 };
export const MAX_STEPS = 60;

export type World = Awaited<ReturnType<typeof openWorld>>;

/** A store with a few of everything, and the model of its books. */
export async function openWorld(admin: Api, store: { is_company: number; prices_include_vat: number }) {
  const shop = await openShop(admin, store);
  const goods: number[] = [];
  while (goods.length < 3) goods.push((await shop.addProduct({ alt_units: [CARTON] })).id);
  const parts = [
    { product: goods[0], quantity: 2_000 },
    { product: goods[1], quantity: 1_500 },
  ];
  const components = parts.map(({ product, quantity }) => ({
    product_id: product,
    quantity: quantity / 1_000,
  }));
  const sellable = [
    ...goods.map((id) => ({ id, isGoods: true, parts: [{ product: id, quantity: 1_000 }] })),
    { id: (await shop.addProduct({ kind: 'combo', components })).id, isGoods: false, parts },
    { id: (await shop.addProduct({ kind: 'service' })).id, isGoods: false, parts: [] },
  ];

  let age = 2 * MAX_STEPS;
  return {
    ...store,
    shop,
    goods,
    sellable,
    agents: [shop.walkIn, await shop.addAgent(), await shop.addAgent()],
    suppliers: [shop.supplier, await shop.addSupplier()],
    books: new Books(),
    /** The story's own today, less `backdating` days. It moves on from the past and never reaches the real one. */
    day: (backdating = 0) => daysAgo(Math.ceil(age / 2) + backdating),
    moveOn: () => age--,
  };
}

/** The app must accept exactly what the model accepts. */
export async function expectVerdict(pending: Promise<Reply>, isAllowed: boolean): Promise<boolean> {
  const { status, body } = await pending;
  expect(status < 300 ? 'posted' : status, JSON.stringify(body)).toBe(isAllowed ? 'posted' : 422);
  return isAllowed;
}

export async function expectAgreement({ shop, books, goods, agents, suppliers }: World): Promise<void> {
  const list = (path: string, query?: object) =>
    ok(shop.api.get(path, { per_page: 1_000, sort_by: 'id', sort_direction: 'asc', ...query }));
  const products = await list('/products', { kind: 'goods' });
  const [{ funds }, sales] = [await shop.cash(), await shop.sales()];

  expect(products.filter((product) => product.stock_quantity < 0 || product.stock_value < 0)).toEqual([]);
  expect({
    stock: products.map((product) => [product.stock_quantity, product.stock_value]),
    debts: [...(await list('/agency')), ...(await list('/supplier'))].map((party) => party.debt),
    orders: (await list('/orders', { status: 'approved' })).map(({ total, paid }) => ({ total, paid })),
    funds,
    sales: [sales.total_sales, sales.total_expenses],
  }).toEqual({
    stock: goods.map((id) => [books.held(id).quantity / 1_000, books.held(id).value]),
    debts: [...agents, ...suppliers].map(({ id }) => books.debtOf(id)),
    orders: books
      .orders()
      .map((order) => ({ total: order.debt, paid: books.paidOn(order, order.party === shop.walkIn.id) })),
    funds: { cash: books.sum('cash'), banking: books.sum('banking') },
    sales: [books.sum('net'), books.sum('cost')],
  });
}
