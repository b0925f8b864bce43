import { sql } from 'kysely';
import { lockStoreAsSystem } from '../../http/scope';
import { expect, ok, openShop, test } from '../../testing';
import { sumNow } from '../../testing/sums';

test('an entry that commits after one with a later id is not passed over', async ({
  app,
  admin,
  shop: other,
}) => {
  const { database } = app;
  const shop = await openShop(admin);
  await shop.collect(shop.walkIn, 1_000);
  const waiters = sql`select 1 from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;

  let summing;
  await database.write(async (db) => {
    await lockStoreAsSystem(db, shop.store_id);
    const { id: _id, ...entry } = await db.selectFrom('cash_entries').selectAll().executeTakeFirstOrThrow();
    await db.insertInto('cash_entries').values(entry).execute();
    await other.collect(other.walkIn, 5_000);
    summing = sumNow(app);
    await expect
      .poll(async () => (await waiters.execute(database.reader)).rows, { timeout: 60_000 })
      .toHaveLength(1);
  });
  await summing;

  expect(await ok(shop.api.get('/sales-report/groups', { group_by: 'agent' }))).toMatchObject({
    collected: 2_000,
  });
});
