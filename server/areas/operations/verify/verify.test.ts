import { sql } from 'kysely';
import { vi } from 'vitest';
import { filterBy } from '../../../db/expressions';
import { expect, openShop, test } from '../../../testing';
import { verifyBooks } from './verify';

const DAMAGE = [
  ['a stock quantity', 'update stock_balances set quantity = quantity + 1', 'Bia Sếu'],
  ['a stock value', 'update stock_balances set value = value + 1', 'Bia Sếu'],
  ['a debt', 'update debt_balances set debt = debt + 1', 'Cô Sáu'],
  ['what an order still owes', 'update debits set owed = 1', 'Cô Sáu'],
  ['a fund', 'update cash_balances set balance = balance + 1', 'Sông Xanh'],
  ["a day's cash", 'update cash_days set amount = amount + 1', 'Sông Xanh'],
  ["a day's sales", 'update sales_days set net = net + 1', 'Sông Xanh'],
  ["a list's total", 'update document_tallies set total = total + 1', 'Sông Xanh'],
  ["a line's price", 'update document_lines set unit_price = unit_price + 1', 'DH000001'],
  ["a document's total", 'update documents set total = total + 1', 'PT000001'],
  ['a missing stock entry', 'delete from stock_entries', 'PN000001'],
  ['a missing cash entry', 'delete from cash_entries', 'PT000001'],
  ['a missing sales entry', 'delete from sales_entries', 'DH000001'],
  ["a voucher's fund", 'update vouchers set fund_id = fund_id + 1', 'PT000001'],
  ['a debt on another party', 'update debt_entries set party_id = party_id - 1', 'DH000001'],
  ["a sale's rate", 'update sales_entries set vat = 5', 'DH000001'],
  ['a wrong debt entry', 'update debt_entries set amount = amount + 1', 'DH000001'],
] as const;

test.for(DAMAGE)(
  'verification finds %s and names its subject',
  async ([, statement, subject], { app, admin, shop: neighbour }) => {
    const shop = await openShop(admin, { name: 'Sông Xanh' });
    const agent = await shop.addAgent({ name: 'Cô Sáu' });
    await shop.sell(agent, [[await shop.stocked(10, 8_000, { name: 'Bia Sếu' }), 4]]);
    await shop.collect(agent, 15_000);
    expect(await shop.verify()).toEqual({ ok: true, problems: [] });

    await app.database.write((db) =>
      sql`${sql.raw(statement)} where store_id = ${shop.store_id}`.execute(db),
    );
    const { ok, problems } = await shop.verify();
    expect(ok).toBe(false);
    expect(problems.map((problem) => problem.message)).toContainEqual(expect.stringContaining(subject));
    expect((await neighbour.verify()).ok).toBe(true);
  },
);

test('verification finds a lost entry even when its balance was made to agree', async ({ app, admin }) => {
  const shop = await openShop(admin);
  await shop.collect(shop.walkIn, 15_000);
  await app.database.write(async (db) => {
    for (const table of ['cash_entries', 'cash_days', 'cash_balances'] as const)
      await db.deleteFrom(table).where('store_id', '=', shop.store_id).execute();
  });
  expect((await shop.verify()).problems).toMatchObject([
    { subject: 'PT000001', stored: 0, expected: 15_000 },
  ]);
});

test('a long verification tells its progress, finds the same on two connections, and can be stopped', async ({
  app,
  admin,
}) => {
  const shop = await openShop(admin);
  await shop.collect(shop.walkIn, 15_000);
  await app.database.write(async (db) => {
    await db
      .updateTable('document_tallies')
      .set({ row_count: 50_000 })
      .where('store_id', '=', shop.store_id)
      .execute();
    await db.updateTable('cash_entries').set({ sales_id: 1 }).where('store_id', '=', shop.store_id).execute();
  });
  const verify = (onProgress) =>
    verifyBooks(app.database, (column) => filterBy(column, shop.store_id), onProgress);

  const heard = [];
  const found = await verify((percent) => heard.push(percent));
  expect(found.map(({ check }) => check.split(' ')[0])).toEqual([
    'document_tallies.row_count',
    'cash_entries.amount',
    'cash_entries.amount',
  ]);
  expect(heard).toEqual(heard.toSorted((a, b) => a - b));
  expect([heard[0] < 10, heard.at(-1)]).toEqual([true, 100]);

  const stop = vi.fn(() => {
    throw new Error('Stopped');
  });
  await expect(verify(stop)).rejects.toThrow('Stopped');
  expect(stop.mock.calls.length).toBeLessThanOrEqual(2);
});
