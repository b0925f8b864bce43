import { sql } from 'kysely';
import { lockStoreAsSystem } from '../http/scope';
import { expect, ok, openShop, startApp, test, type TestApp } from '../testing';
import { upload } from '../testing/workbooks';

/** More than the pools have connections. */
const CROWD = 25;

const crowd = (send) => Promise.all(Array.from({ length: CROWD }, send));

/** Runs `meanwhile` while another server holds a store's lock, as it would for a large import. */
async function whileLocked(app: TestApp, storeId: number, meanwhile: (waiting) => Promise<void>) {
  const { database, close } = await startApp(app.env);
  const waiting = async () =>
    (
      await sql`select pid from pg_stat_activity
        where datname = current_database() and wait_event_type = 'Lock'`.execute(database.reader)
    ).rows.length;
  await database
    .write(async (db) => {
      await lockStoreAsSystem(db, storeId);
      await meanwhile(waiting);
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

test('long reads leave connections for short ones', async ({ app, shop }) => {
  let finish;
  const finished = new Promise((resolve) => (finish = resolve));
  const longReads = crowd(() => app.database.snapshot(() => finished));

  expect((await shop.cash().finally(finish)).ending_balance).toBe(0);
  await longReads;
});
