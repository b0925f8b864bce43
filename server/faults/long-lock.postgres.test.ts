import { sql } from 'kysely';
import { today } from '../../domain/dates';
import { lockStoreAsSystem } from '../http/scope';
import {
  addStore,
  expect,
  expectInvalid,
  ok,
  openShop,
  startApp,
  test,
  type TestApp,
  voucherBody,
} from '../testing';
import { upload } from '../testing/workbooks';

/** More than the pools have connections. */
const CROWD = 25;

const crowd = (send) => Promise.all(Array.from({ length: CROWD }, send));

/** Runs `meanwhile` while another server holds a store's lock, as it would for a large import. */
async function whileLocked(app: TestApp, storeId: number, meanwhile: (waiting, db) => Promise<void>) {
  const { database, close } = await startApp(app.env);
  const waiting = async () =>
    (
      await sql`select pid from pg_stat_activity
        where datname = current_database() and wait_event_type = 'Lock'`.execute(database.reader)
    ).rows.length;
  await database
    .write(async (db) => {
      await lockStoreAsSystem(db, storeId);
      await meanwhile(waiting, db);
    })
    .finally(close);
}

test("writers who wait for one store's lock hold up neither reads nor other stores", async ({
  app,
  admin,
  shop,
}) => {
  const neighbour = await openShop(admin);
  let writes;

  await whileLocked(app, shop.store_id, async (waiting) => {
    writes = Promise.all([
      crowd(() => shop.collect(shop.walkIn, 100)),
      crowd((_, row) => ok(upload(shop.api, '/products', `Tên,Giá bán\nHàng ${row},1000`))),
    ]);
    await expect.poll(waiting).toBeGreaterThan(1);

    expect((await shop.cash()).ending_balance).toBe(0);
    await neighbour.sell(neighbour.walkIn, [[await neighbour.stocked(5, 8_000), 1]]);
    await app.guest.signIn(shop.owner);
  });

  await writes;
  expect((await shop.cash()).ending_balance).toBe(CROWD * 100);
});

test('a write waits for its whole business, and then sees its store as it has become', async ({
  app,
  shop,
}) => {
  const branch = await addStore(shop.api, { branch_of: shop.store_id });
  let write;

  await whileLocked(app, branch.id, async (waiting, db) => {
    write = shop.api.post('/abilities', voucherBody('receipt', 100, { agency_id: shop.walkIn.id }));
    await expect.poll(waiting).toBe(1);
    await db
      .updateTable('stores')
      .set({ books_locked_until: today() })
      .where('id', '=', shop.store_id)
      .execute();
  });

  await expectInvalid(write, 'date');
});

test('a write whose store joins another business meanwhile waits for that one too', async ({
  app,
  admin,
}) => {
  // Not the fixture, whose books would not verify after so bare a join.
  const shop = await openShop(admin);
  const { business_id: former } = await ok(admin.get(`/stores/${shop.store_id}`));
  const other = await addStore(admin);
  let write;

  await whileLocked(app, other.id, async (stillWaiting) => {
    await whileLocked(app, shop.store_id, async (waiting, db) => {
      write = shop.api.put(`/stores/${shop.store_id}`, { name: 'Tên mới' });
      await expect.poll(waiting).toBe(1);
      await db
        .updateTable('stores')
        .set({ business_id: other.business_id })
        .where('id', '=', shop.store_id)
        .execute();
      await db.deleteFrom('businesses').where('id', '=', former).execute();
    });
    await expect.poll(stillWaiting).toBe(1);
    expect((await ok(admin.get(`/stores/${shop.store_id}`))).name).not.toBe('Tên mới');
  });

  expect(await ok(write)).toMatchObject({ name: 'Tên mới', business_id: other.business_id });
});

test('long reads leave connections for short ones', async ({ app, shop }) => {
  let finish;
  const finished = new Promise((resolve) => (finish = resolve));
  const longReads = crowd(() => app.database.snapshot(() => finished));

  expect((await shop.cash().finally(finish)).ending_balance).toBe(0);
  await longReads;
});
