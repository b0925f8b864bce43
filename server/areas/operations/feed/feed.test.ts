import { ROLE } from '../../../../domain/permissions';
import { insertAll } from '../../../db/rows';
import { lockStoreAsSystem } from '../../../http/scope';
import { type Api, expect, expectInvalid, expectRefused, IS_POSTGRES, ok, test } from '../../../testing';
import { passDays } from '../../../testing/clock';
import { openBranch, transfersOf } from '../../../testing/documents';
import { purchasesOf } from '../../../testing/purchase-orders';
import { openShop } from '../../../testing/shop';

const PATH = '/changes';
const told = (changes) => changes.map(({ action, type, id }) => `${action} ${type} ${id}`);
const changed = (type: string, { id }) => `changed ${type} ${id}`;
const deleted = (type: string, { id }) => `deleted ${type} ${id}`;
const moved = ({ id }) => `stock_changed product ${id}`;

/** Has read everything so far, which is its `first`. Each call gives what is new. */
async function follower(api: Api) {
  let after = '';
  async function next(): Promise<string[]> {
    const reply = await api.get(PATH, { after, per_page: 1_000 });
    const changes = await ok(reply);
    after = reply.body.meta.cursor;
    return told(changes);
  }
  return Object.assign(next, { first: await next(), cursor: () => after });
}

/** In any order, as within one transaction. */
async function expectNews(next: () => Promise<string[]>, ...news: string[]): Promise<void> {
  expect((await next()).toSorted()).toEqual(news.toSorted());
}

test('tells each record once, in the order of its last change', async ({ shop }) => {
  const [first, second] = [await shop.addProduct(), await shop.addProduct()];
  const next = await follower(shop.api);
  expect(next.first).toEqual(
    expect.arrayContaining([changed('agent', shop.walkIn), changed('supplier', shop.supplier)]),
  );
  expect(await next()).toEqual([]);

  const draft = await shop.draftOrder(shop.walkIn, [[first, 1]]);
  await ok(shop.api.put(`/products/${first.id}`, { price: 1 }));
  const supplier = await shop.addSupplier();
  await ok(shop.api.delete(`/products/${second.id}`));
  await ok(shop.api.delete('/orders/destroy', { ids: [draft.id] }));
  expect(await next()).toEqual([
    changed('product', first),
    changed('supplier', supplier),
    deleted('product', second),
    deleted('order', draft),
  ]);
});

test("follows stock, a combo's too, and an order's payment, delivery and cancellation", async ({ shop }) => {
  const [beer, agent] = [await shop.stocked(10, 6_000), await shop.addAgent()];
  const combo = await shop.addProduct({ kind: 'combo', components: [{ product_id: beer.id, quantity: 2 }] });
  const next = await follower(shop.api);

  const order = await shop.sell(agent, [[beer, 2]]);
  const sale = [changed('order', order), changed('stock_out', order.related[0]), changed('agent', agent)];
  await expectNews(next, ...sale, moved(beer), moved(combo));

  // It names no order, and pays this one.
  const receipt = await shop.collect(agent, 5_000);
  await expectNews(
    next,
    changed('order', order),
    changed('agent', agent),
    changed('receipt_voucher', receipt),
  );

  const trip = await ok(shop.api.post('/trips', { driver: 'Anh Ba', order_ids: [order.id] }));
  await expectNews(next, changed('order', order));
  await ok(shop.api.post(`/trips/close/${trip.id}`, { stops: [{ order_id: order.id }] }));
  await expectNews(next, changed('order', order));

  await shop.cancelOrder(order);
  await expectNews(next, ...sale, moved(beer), moved(combo));
});

test('a purchase order changes as its goods come', async ({ shop }) => {
  const beer = await shop.addProduct();
  const order = await purchasesOf(shop.api).place(shop.supplier, [[beer, 10, 6_000]]);
  const next = await follower(shop.api);
  await shop.buy(shop.supplier, [[beer, 4, 6_000]], { purchase_order_id: order.id });
  expect(await next()).toContain(changed('purchase_order', order));
});

test('both stores hear of a transfer as it is sent and received', async ({ admin, shop }) => {
  const beer = await shop.stocked(10, 6_000);
  const { branch, both } = await openBranch(admin, shop);
  const keeper = async (store_id: number) => (await shop.hire(['inventory-list'], { store_id })).api;
  const sender = await follower(await keeper(shop.store_id));
  const receiver = await follower(await keeper(branch.store_id));
  const transfers = transfersOf(both);

  const transfer = await transfers.send(branch, [[beer, 2]]);
  for (const next of [sender, receiver]) await expectNews(next, changed('transfer', transfer));
  await transfers.receive(transfer);
  await expectNews(sender, changed('transfer', transfer));
  expect(await receiver()).toEqual(
    expect.arrayContaining([changed('transfer', transfer), expect.stringContaining('transfer_receipt')]),
  );
});

test('a caller hears only of what it may list, and of everything again when that grows', async ({
  admin,
  shop,
}) => {
  const clerk = await shop.hire(['product-list']);
  const next = await follower(clerk.api);
  const beer = await shop.stocked(5, 6_000);
  const order = await shop.sell(await shop.addAgent(), [[beer, 1]]);
  await (await openShop(admin)).addProduct();
  expect([next.first, await next()]).toEqual([[], [changed('product', beer), moved(beer)]]);

  await ok(admin.put(`/roles/${clerk.role}`, { permissions: ['product-list', 'order-list'] }));
  await expectNews(next, changed('product', beer), moved(beer), changed('order', order));
  expect(await next()).toEqual([]);
});

test("a caller that may list less goes on from the same place, as a key does from its owner's", async ({
  shop,
}) => {
  await shop.addProduct();
  const after = (await follower(shop.api)).cursor();
  const [beer, clerk] = [await shop.addProduct(), await shop.hire(['product-list'])];
  await shop.addAgent();
  const { data, meta } = (await clerk.api.get(PATH, { after })).body;
  expect([told(data), meta.types]).toEqual([[changed('product', beer)], ['product']]);
});

test('a store that does not exist has no changes', async ({ admin }) => {
  expect(await ok(admin.get(PATH, { store_id: 2_000_000_000 }))).toEqual([]);
});

test('the Super Admin follows hundreds of stores with a cursor that fits in an address', async ({
  app,
  admin,
  shop,
}) => {
  const chain = await openShop(admin);
  await app.database.write(async (db) => {
    const stores = db.selectFrom('stores').selectAll().where('id', '=', chain.store_id);
    const { id: _id, ...store } = await stores.executeTakeFirstOrThrow();
    const copies = Array.from({ length: 250 }, (_, n) => ({ ...store, name: `Chi nhánh ${n}` }));
    await insertAll(db, 'stores', copies);
  });
  const next = await follower(admin);
  const beer = await shop.addProduct();
  expect(await next()).toContain(changed('product', beer));
  expect(await next()).toEqual([]);
  expect(next.cursor().length).toBeLessThan(2_000);
});

test('sales staff hear of their own records, and of those that they gain or lose', async ({ shop }) => {
  const [an, binh] = [await shop.hire(ROLE.salesStaff), await shop.hire(ROLE.salesStaff)];
  const [ofAn, ofBinh] = [await follower(an.api), await follower(binh.api)];
  const beer = await shop.stocked(10, 6_000);
  const agent = await shop.addAgent({ sales_id: an.id });
  await ok(
    shop.api.post('/assign-products', { sales_id: an.id, selected_prods: [{ id: beer.id, price: 1 }] }),
  );
  const order = await shop.sell(agent, [[beer, 1]]);
  const [gone, given] = [
    await shop.draftOrder(agent, [[beer, 1]]),
    await shop.draftOrder(agent, [[beer, 1]]),
  ];
  const own = [order, gone, given].map((one) => changed('order', one));
  await expectNews(ofAn, ...own, changed('agent', agent), changed('product', beer), moved(beer));

  await ok(shop.api.delete('/orders/destroy', { ids: [gone.id] }));
  await ok(shop.api.post('/orders/upsert', { id: given.id, agency_id: shop.walkIn.id }));
  await ok(shop.api.post('/remove-products', { sales_id: an.id, products: [beer.id] }));
  expect(await ofAn()).toEqual([deleted('order', gone), deleted('order', given), deleted('product', beer)]);
  expect(await ofBinh()).toEqual([]);

  const handTo = ({ id }) => ok(shop.api.post('/agents/hand-over', { ids: [agent.id], sales_id: id }));
  for (const [seller, gains, loses] of [
    [binh, ofBinh, ofAn],
    [an, ofAn, ofBinh],
  ]) {
    await handTo(seller);
    await expectNews(gains, changed('agent', agent), changed('order', order));
    await expectNews(loses, deleted('agent', agent), deleted('order', order));
  }
});

test("any entry's cursor goes on after it, and a store that is gained is told whole", async ({
  admin,
  shop,
}) => {
  const other = await openShop(admin);
  const earlier = await other.addProduct();
  const clerk = await shop.hire(['product-list']);
  const products = [await shop.addProduct()];
  const before = await follower(clerk.api);
  await ok(admin.put(`/accounts/${clerk.id}`, { store_ids: [shop.store_id, other.store_id] }));
  for (const store of [other, shop, shop, other]) products.push(await store.addProduct());
  const news = [earlier, ...products.slice(1)].map((product) => changed('product', product));

  const { data, meta } = (await clerk.api.get(PATH, { after: before.cursor(), per_page: 4 })).body;
  expect(told(data)).toEqual(news.slice(0, 4));
  expect(meta).toEqual({
    cursor: data[3].cursor,
    has_more: true,
    store_ids: [shop.store_id, other.store_id],
    types: ['product'],
  });
  for (const [index, { cursor }] of data.entries())
    expect(told(await ok(clerk.api.get(PATH, { after: cursor })))).toEqual(news.slice(index + 1));
});

test('a quiet cursor lasts, and one that is old, malformed or from before a restore does not', async ({
  app,
  admin,
}) => {
  const { owner, api } = await openShop(admin);
  const old = (await follower(api)).cursor();
  for (const after of ['nonsense', '7', `${old}.`]) await expectInvalid(api.get(PATH, { after }), 'after');

  async function readAfterDays(days: number, after: string) {
    passDays(days);
    return (await app.guest.signIn(owner)).get(PATH, { after });
  }
  const { data, meta } = (await readAfterDays(20, old)).body;
  expect([data, meta.has_more]).toEqual([[], false]);
  await expectRefused(readAfterDays(20, old), 410);
  expect(await ok(readAfterDays(0, meta.cursor))).toEqual([]);

  const now = new Date().toISOString();
  await app.database.write((db) =>
    db.insertInto('restores').values({ restored_at: now, lost_from: now }).execute(),
  );
  await expectRefused(readAfterDays(0, meta.cursor), 410);
});

if (IS_POSTGRES)
  test('misses no change that is committed after a later one', async ({ app, admin, shop }) => {
    const other = await openShop(admin);
    const [early, late] = [await shop.addProduct(), await other.addProduct()];
    const clerk = await shop.hire(['product-list'], { store_ids: [shop.store_id, other.store_id] });
    const next = await follower(clerk.api);

    /** Writes to a product, and gives what commits it. */
    const begin = ({ id, store_id }) =>
      new Promise<() => Promise<void>>((written, failed) => {
        const transaction = app.database.write(async (db) => {
          await lockStoreAsSystem(db, store_id);
          await db.updateTable('products').set({ price: 1 }).where('id', '=', id).execute();
          await new Promise<void>((commit) => written(() => (commit(), transaction)));
        });
        transaction.catch(failed);
      });
    const [commitEarly, commitLate] = [await begin(early), await begin(late)];
    const heard = [await next()];
    for (const commit of [commitLate, commitEarly]) {
      await commit();
      heard.push(await next());
    }
    expect(heard).toEqual([[], [changed('product', late)], [changed('product', early)]]);
  });
