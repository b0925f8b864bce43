import { ROLE } from '../../../../domain/permissions';
import { costFields } from '../../../../openapi/costs';
import { forgetOldDeletions } from '../../../http/changes';
import { type Api, expect, expectRefused, ok, test } from '../../../testing';
import { addBranch } from '../../../testing/branches';
import { passDays } from '../../../testing/clock';
import { pricingOf, stockBeer } from '../../../testing/price-rules';
import { openShop } from '../../../testing/shop';

const PATH = '/counter/changes';
const idsOf = (records) => records.map(({ id }) => id);

/** Has read everything so far. Each call gives the next page. */
async function follower(api: Api) {
  const first = await ok(api.get(PATH));
  let after = first.cursor;
  async function next() {
    const page = await ok(api.get(PATH, { after }));
    after = page.cursor;
    return page;
  }
  return Object.assign(next, { first });
}

test('gives each record once, with no cost, and then only what changes', async ({ shop }) => {
  const [beer, gone] = [await stockBeer(shop, { cost_price: 7_777 }), await shop.addProduct()];
  const agent = await shop.addAgent();
  const next = await follower(shop.api);
  expect(idsOf(next.first.products)).toEqual([beer.id, gone.id]);
  expect(idsOf(next.first.customers)).toEqual([shop.walkIn.id, agent.id]);
  expect(next.first.products[0].alt_units).toMatchObject([{ name: 'Thùng', factor: 24, price: 276_000 }]);
  expect(JSON.stringify(next.first)).not.toMatch(new RegExp(`"(${[...costFields].join('|')})"|:7777|:8000`));

  await shop.sell(shop.walkIn, [[beer, 1]]);
  expect(await next()).toMatchObject({ cursor: next.first.cursor, terms: null, products: [], customers: [] });

  await shop.sell(agent, [[beer, 1]]);
  await ok(shop.api.put(`/products/${beer.id}`, { price: 13_000 }));
  await ok(shop.api.delete(`/products/${gone.id}`));
  expect(await next()).toMatchObject({
    products: [{ id: beer.id, price: 13_000 }],
    customers: [{ id: agent.id, debt: 12_000 }],
    gone_product_ids: [gone.id],
  });
});

test('a product changes with its unit, its parts, its list and its promotion, in every store', async ({
  shop,
}) => {
  const [beer, { addList, giveWith }] = [await stockBeer(shop), pricingOf(shop.api)];
  const combo = await shop.addProduct({
    kind: 'combo',
    unit: 'Bộ',
    components: [{ product_id: beer.id, quantity: 2 }],
  });
  const branch = await addBranch(shop);
  const twin = await branch.product(beer);
  const [here, there] = [await follower(shop.api), await follower(branch.api)];
  expect(there.first.products.find(({ id }) => id === twin.id).twin_ids).toEqual([beer.id]);

  const list = await addList({ rows: [{ product_id: beer.id, price: 11_000 }] });
  expect(await there()).toMatchObject({
    terms: { lists: [{ id: list.id }] },
    products: [{ id: twin.id, list_rows: [{ list_id: list.id, price: 11_000 }] }],
  });
  const promotion = await giveWith(beer);
  expect(await there()).toMatchObject({
    terms: { promotions: [{ id: promotion.id, per_quantity: 10, gift_item_id: beer.item_id }] },
    products: [{ promotion_ids: [promotion.id] }],
  });
  await ok(shop.api.delete(`/promotions/${promotion.id}`));
  expect(await there()).toMatchObject({ terms: { promotions: [] }, products: [{ promotion_ids: [] }] });

  await here();
  const carton = (await ok(shop.api.get('/units', { store_id: shop.store_id, per_page: 100 }))).find(
    ({ name }) => name === 'Thùng',
  );
  await ok(shop.api.put(`/units/${carton.id}`, { name: 'Két' }));
  expect((await here()).products[0]).toMatchObject({ id: beer.id, alt_units: [{ name: 'Két' }] });
  await ok(shop.api.put(`/products/${beer.id}`, { status: 0 }));
  expect((await here()).products).toMatchObject([beer, combo].map(({ id }) => ({ id, off_sale: beer.name })));
});

test('sales staff get their own products, prices and agents, and hear when they lose one', async ({
  shop,
}) => {
  const seller = await shop.hire(ROLE.salesStaff);
  const [own, { addList }] = [await shop.addProduct(), pricingOf(shop.api)];
  await shop.addProduct();
  await shop.addAgent({ price_list_id: (await addList({ rows: [{ product_id: own.id, price: 1 }] })).id });
  const agent = await shop.addAgent({ sales_id: seller.id });
  const next = await follower(seller.api);
  expect(next.first).toMatchObject({ products: [], customers: [{ id: agent.id }], terms: { lists: [] } });

  await ok(
    shop.api.post('/assign-products', {
      sales_id: seller.id,
      selected_prods: [{ id: own.id, price: 9_000 }],
    }),
  );
  expect((await next()).products).toMatchObject([{ id: own.id, assigned: { price: 9_000 }, list_rows: [] }]);
  await ok(
    shop.api.post('/agents/hand-over', { ids: [agent.id], sales_id: (await shop.hire(ROLE.salesStaff)).id }),
  );
  expect(await next()).toMatchObject({ customers: [], gone_customer_ids: [agent.id] });
});

test('pages through an import, and misses nothing that is written meanwhile', async ({ shop }) => {
  const rows = Array.from({ length: 1_100 }, (_, index) => `M${index},Hàng ${index},Lon,1000`);
  const body = new FormData();
  body.set('file', new File([['Mã,Tên,Đơn vị,Giá bán', ...rows].join('\n')], 'hang.csv'));
  await ok(shop.api.post('/products/import', body));
  const next = await follower(shop.api);
  expect(next.first.has_more).toBe(true);

  const prices = new Map(next.first.products.map(({ id, price }) => [id, price]));
  const changed = idsOf(next.first.products.slice(0, 12));
  async function read(times: number): Promise<void> {
    for (let time = 0; time < times; time++)
      for (const { id, price } of (await next()).products) prices.set(id, price);
  }
  await Promise.all([
    read(20),
    ...changed.map((id) => ok(shop.api.put(`/products/${id}`, { price: 2_000 }))),
  ]);
  await read(1);
  expect(prices.size).toBe(1_100);
  expect([...prices.keys()].filter((id) => prices.get(id) === 2_000)).toEqual(changed);
});

test("a cursor from before a join or a restore, or another store's, must start again", async ({
  app,
  admin,
  shop,
}) => {
  const cursor = async (): Promise<string> => (await ok(shop.api.get(PATH))).cursor;
  const expectGone = (after: string, api = shop.api) => expectRefused(api.get(PATH, { after }), 410);
  const other = await openShop(admin);
  const beforeJoin = await cursor();
  await expectGone(beforeJoin, other.api);
  await expectGone('nonsense');
  await ok(admin.post(`/stores/${other.store_id}/join`, { store_id: shop.store_id }));
  await expectGone(beforeJoin);

  const beforeRestore = await cursor();
  const now = new Date().toISOString();
  await app.database.write((db) =>
    db.insertInto('restores').values({ restored_at: now, lost_from: now }).execute(),
  );
  await expectGone(beforeRestore);
});

test('a deletion is kept for longer than a cursor lasts, and no more', async ({ app, admin }) => {
  const shop = await openShop(admin);
  const gone = await shop.addProduct();
  const { cursor: after } = await ok(shop.api.get(PATH));
  await ok(shop.api.delete(`/products/${gone.id}`));
  async function readAfterDays(days: number, query?: object) {
    passDays(days);
    await app.database.write(forgetOldDeletions);
    return (await app.guest.signIn(shop.owner)).get(PATH, query);
  }
  await readAfterDays(0);
  expect((await ok(readAfterDays(29, { after }))).gone_product_ids).toEqual([gone.id]);
  await expectRefused(readAfterDays(3, { after }), 410);
  expect((await ok(readAfterDays(15))).gone_product_ids).toEqual([]);
});
