import { sql } from 'kysely';
import { expect, test } from '../testing';

test('a read is answered during a transaction that never waits', async ({ app, shop }) => {
  let reply;
  await app.database.write(async (db) => {
    void shop.api.get('/products').then((answer) => (reply = answer));
    for (let left = 5_000_000; left > 0; left--) {
      if (reply) break;
      await sql`select 1`.execute(db);
    }
    expect(reply?.status).toBe(200);
  });
});
