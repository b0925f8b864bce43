import { lockStoreAsSystem } from '../../../http/scope';
import { expect, expectRefused, ok, test } from '../../../testing';
import { addCatalogue, allProducts, MANY } from '../../../testing/catalogue';

const rise = ({ api }) => api.post('/price-changes', { filter: {}, percent: 10 });

/** Starts a rise while another write has the business, and runs `meanwhile` in that write once the rise is worked out. */
async function riseBehind(app, shop, meanwhile) {
  const tasks = async () => (await ok(shop.api.get('/tasks'))).filter(({ state }) => state === 'running');
  let reply;
  await app.database.write(async (db) => {
    await lockStoreAsSystem(db, shop.store_id);
    reply = rise(shop);
    await expect.poll(tasks, { timeout: 20_000 }).toMatchObject([{ kind: 'price_change', done: MANY }]);
    await meanwhile(db, (await tasks())[0]);
  });
  return reply;
}

test('a change of many prices is whole or absent, and builds on an edit that came first', async ({
  app,
  shop,
}) => {
  const before = await addCatalogue(shop);
  const { cursor: after } = (await shop.api.get('/changes', { per_page: 1_000 })).body.meta;
  const news = () => ok(shop.api.get('/changes', { after, per_page: 1_000 }));
  const entries = async () =>
    (await ok(shop.api.get('/audit-trail', { entity: 'product', per_page: 1_000 }))).filter(
      ({ action }) => action === 'changed',
    );

  const stopped = await riseBehind(app, shop, (_, { id }) => ok(shop.api.post('/tasks/stop', { task: id })));
  await expectRefused(stopped, 409);
  expect([await allProducts(shop), await news(), await entries()]).toEqual([before, [], []]);

  const edited = before[0].id;
  const done = await riseBehind(app, shop, (db) =>
    db.updateTable('products').set({ price: 50_000 }).where('id', '=', edited).execute(),
  );
  expect(await ok(done)).toEqual({ count: MANY, is_scheduled: false });
  expect(await allProducts(shop)).toMatchObject(
    before.map(({ id, version }) => ({ id, price: id === edited ? 55_000 : 11_000, version: version + 1 })),
  );
  expect([(await news()).length, (await entries()).length]).toEqual([MANY, MANY]);
});
