import { expect } from 'vitest';
import { type Api, ok, type Reply } from '../api';
import { CARTON, openBranch } from '../documents';
import { daysAgo, openShop } from '../shop';
import { Books, type DraftOrder, type OpenSheet } from './books';
import type { PriceList, Promotion } from './price-rules';
import { COST_PRICE } from './stock';

export const MAX_STEPS = 60;

export type World = Awaited<ReturnType<typeof openWorld>>;

/** Has every approval and cancellation give the model's answer to whether it was already counted. */
function answerFrom(books: Books, api: Api): void {
  const { post } = api;
  api.post = (path, body, ...rest) =>
    post(
      path,
      /approve|cancel|receive\//.test(path) ? { ...body, already_counted: books.answer } : body,
      ...rest,
    );
}

/** A store with a few of everything, a branch with the same goods, and the model of their books. */
export async function openWorld(admin: Api, store: { is_company: number; prices_include_vat: number }) {
  const shop = await openShop(admin, store);
  const { branch, both } = await openBranch(admin, shop);
  const addContainer = async (name: string): Promise<number> =>
    (await ok(shop.api.post('/containers', { name }))).id;
  const containers = { crate: await addContainer('Két'), keg: await addContainer('Keg') };
  const [goods, branchGoods]: number[][] = [[], []];
  for (const code of ['A', 'B', 'C']) {
    const product = {
      code,
      name: code,
      cost_price: COST_PRICE,
      alt_units: [CARTON],
      tracks_lots: code !== 'C',
    };
    const packed = {
      container_id: code === 'C' ? containers.keg : null,
      alt_units: [{ ...CARTON, container_id: containers.crate }],
    };
    goods.push((await shop.addProduct({ ...product, ...packed })).id);
    branchGoods.push((await branch.addProduct(product)).id);
  }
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

  const addFund = (kind: string) => ok(shop.api.post('/funds', { name: kind, kind }));
  const [cash, banking] = await ok(shop.api.get('/funds/all', { store_id: shop.store_id }));
  const funds = { cash, banking, till: await addFund('cash'), account: await addFund('banking') };

  const books = new Books();
  for (const api of [shop.api, both]) answerFrom(books, api);

  let age = 2 * MAX_STEPS;
  return {
    ...store,
    shop,
    branch,
    both,
    goods,
    branchGoods,
    sellable,
    funds,
    containers,
    agents: [shop.walkIn, await shop.addAgent({ payment_days: 45 }), await shop.addAgent()],
    suppliers: [shop.supplier, await shop.addSupplier({ payment_days: 20 })],
    refusesOverdue: false,
    books,
    rules: { lists: new Map<number, PriceList>(), listCount: 0, promotions: [] as Promotion[] },
    backOrders: [] as DraftOrder[],
    openSheets: [] as OpenSheet[],
    /** The paths at which a document has been cancelled. */
    cancelled: new Set<string>(),
    today: daysAgo(0),
    /** The story's own today, less `backdating` days. It moves on from the past and never reaches the real one. */
    day: (backdating = 0) => daysAgo(Math.ceil(age / 2) + backdating),
    moveOn: () => age--,
  };
}

/** The app must accept exactly what the model accepts. */
export function expectVerdict({ status, body }: Reply, isAllowed: boolean, refusal = 422): boolean {
  expect(status < 300 ? 'posted' : status, JSON.stringify(body)).toBe(isAllowed ? 'posted' : refusal);
  return isAllowed;
}
