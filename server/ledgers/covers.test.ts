import { sql } from 'kysely';
import { daysAgo, during, expect, expectInvalid, ok, type Shop, test } from '../testing';
import { counterOf, offline } from '../testing/counter';
import { countsOf, looseReturnsOf, openBranch, report, returnsOf, transfersOf } from '../testing/documents';

/** Two bought at 8,000 and five sold: −3, worth −24,000. */
async function soldShort(shop: Shop, fields?: object) {
  const beer = await shop.stocked(2, 8_000, fields);
  return { beer, order: await counterOf(shop.api).sell([[beer, 5]], offline(3)) };
}

/** The stock's quantity and value, the cost of sales on which every report agrees, and other gains. */
async function figures(shop: Shop, product, range?: object) {
  const { cost, stock_gain } = await report(shop.api, '/inventory/in-out-balance', range);
  expect((await shop.sales(range)).total_expenses).toBe(cost);
  expect(await ok(shop.api.get('/month-end', range))).toMatchObject({ total_expenses: cost, stock_gain });
  return [...Object.values(await shop.stockOf(product)), cost, stock_gain];
}

test("a stock-in puts the cost right on its own date, and the dashboard's item goes", async ({ shop }) => {
  const { beer } = await soldShort(shop);
  const shown = async () => (await ok(shop.api.get('/dashboard/attention'))).below_zero;
  expect(await figures(shop, beer)).toEqual([-3, -24_000, 40_000, 0]);
  expect(await shown()).toMatchObject({ count: 1, products: [{ id: beer.id, stock_quantity: -3 }] });
  expect((await report(shop.api, '/inventory', { stock_status: 5 })).rows).toMatchObject([
    { average_cost: 8_000 },
  ]);

  await shop.buy(shop.supplier, [[beer, 1, 10_000]], { date: daysAgo(2) });
  expect(await figures(shop, beer)).toEqual([-2, -16_000, 42_000, 0]);
  const receipt = await shop.buy(shop.supplier, [[beer, 10, 9_000]], { date: daysAgo(1) });
  expect(await figures(shop, beer)).toEqual([8, 72_000, 44_000, 0]);
  expect(await figures(shop, beer, during(daysAgo(1), daysAgo(1)))).toEqual([8, 72_000, 2_000, 0]);
  expect([receipt.cost, (await shown()).count]).toEqual([90_000, 0]);
  expect((await ok(shop.api.get('/month-end', during(daysAgo(1), daysAgo(1))))).vat_on_sales).toEqual([]);
});

test('nothing else takes stock below zero, or further below it', async ({ admin, shop }) => {
  const { beer } = await soldShort(shop);
  const { branch, both } = await openBranch(admin, shop);
  const approve = (path: string, { id }) => both.post(`${path}/approve/${id}`);
  await expectInvalid(
    approve('/orders', await shop.draftOrder(shop.walkIn, [[beer, 1]])),
    'details.0.quantity',
  );
  const used = await shop.draftReceipt(null, [[beer, 1]], { receipt_type: 1, reason: 'internal' });
  await expectInvalid(approve('/receipt', used), 'items.0.quantity');
  await expectInvalid(
    approve('/transfers', await transfersOf(both).draft(branch, [[beer, 1]])),
    'items.0.quantity',
  );
  const receipt = await shop.buy(shop.supplier, [[beer, 4, 9_000]]);
  await expectInvalid(shop.api.post(`/receipt/cancel/${receipt.id}`, { reason: 'Nhầm' }), 'details');

  await shop.changeStore({ sells_short: 0 });
  await expectInvalid(counterOf(shop.api).trySell([[beer, 2]]), 'details.0.quantity');
});

test('cancelling a stock-in at a wrong price takes its cover back', async ({ shop }) => {
  const { beer } = await soldShort(shop);
  const wrong = await shop.buy(shop.supplier, [[beer, 10, 90_000]]);
  await shop.buy(shop.supplier, [[beer, 10, 9_000]]);
  await shop.cancelReceipt(wrong);
  expect(await figures(shop, beer)).toEqual([7, 66_000, 40_000, 0]);
});

test("cancelling a sale takes back its part of a cover, once, and leaves another sale's", async ({
  shop,
}) => {
  const beer = await shop.addProduct({ tracks_lots: 1 });
  await shop.buy(shop.supplier, [[beer, 2, 8_000, { lot: 'A' }]]);
  const { sell } = counterOf(shop.api);
  const order = await sell([[beer, 5]]);
  const [second, third] = [await sell([[beer, 2]]), await sell([[beer, 4]])];
  await shop.cancelOrder(second);
  const receipt = await shop.buy(shop.supplier, [[beer, 10, 9_000]]);
  expect(await figures(shop, beer)).toEqual([3, 27_000, 79_000, 0]);
  await shop.cancelOrder(order);
  expect(await figures(shop, beer)).toEqual([8, 70_000, 36_000, 0]);
  await shop.cancelOrder(third);
  expect(await figures(shop, beer)).toEqual([12, 106_000, 0, 0]);
  await shop.cancelReceipt(receipt);
  expect(await figures(shop, beer)).toEqual([2, 16_000, 0, 0]);
  expect((await shop.verify()).problems).toEqual([]);
});

test('a return takes back its part of a cover, until it or the arrival is cancelled', async ({ shop }) => {
  const { beer, order } = await soldShort(shop);
  const returns = returnsOf(shop.api);
  await returns.post(order, [[0, 1]]);
  const receipt = await shop.buy(shop.supplier, [[beer, 10, 9_000]]);
  expect(await figures(shop, beer)).toEqual([8, 72_000, 34_000, 0]);
  await returns.post(order, [[0, 1]]);
  expect(await figures(shop, beer)).toEqual([9, 80_500, 25_500, 0]);
  await returns.cancel(await returns.post(order, [[0, 3]]));
  expect(await figures(shop, beer)).toEqual([9, 80_500, 25_500, 0]);
  const rest = await returns.post(order, [[0, 3]]);
  expect(await figures(shop, beer)).toEqual([12, 106_000, 0, 0]);
  await shop.buy(shop.supplier, [[beer, 1, 8_000]]);
  await shop.cancelReceipt(receipt);
  expect(await figures(shop, beer)).toEqual([3, 24_000, 0, 0]);
  await returns.cancel(rest);
  expect(await figures(shop, beer)).toEqual([0, 0, 24_000, 0]);
  expect((await shop.verify()).problems).toEqual([]);
});

test('a cover is released in part, never before its date, and not once its arrival is cancelled', async ({
  shop,
}) => {
  const { beer, order } = await soldShort(shop);
  await shop.buy(shop.supplier, [[beer, 1, 5_000]], { date: daysAgo(1) });
  await ok(shop.api.post(`/orders/cancel/${order.id}`, { reason: 'Nhầm', date: daysAgo(2) }));
  expect(await figures(shop, beer)).toEqual([3, 21_000, 0, 0]);
  expect((await shop.sales(during(daysAgo(1), daysAgo(1)))).total_expenses).toBe(0);

  const again = await counterOf(shop.api).sell([[beer, 5]]);
  const wrong = await shop.buy(shop.supplier, [[beer, 10, 70_000]]);
  await shop.buy(shop.supplier, [[beer, 10, 7_000]]);
  await shop.cancelReceipt(wrong);
  await shop.cancelOrder(again);
  expect(await figures(shop, beer)).toEqual([13, 91_000, 0, 0]);
});

test("a transfer's cover is released too, and its cancellation gives back what was sent", async ({
  admin,
  shop,
}) => {
  const same = { code: 'BIA', name: 'Bia' };
  const beer = await shop.addProduct(same);
  const order = await counterOf(shop.api).sell([[beer, 5]]);
  const { branch, both } = await openBranch(admin, shop);
  const theirs = await branch.stocked(10, 9_000, same);
  const sent = await transfersOf(both).post(shop, [[theirs, 10]], { store_id: branch.store_id });
  await shop.cancelOrder(order);
  expect(await figures(shop, beer)).toEqual([10, 90_000, 0, 0]);
  await transfersOf(both).cancel(sent);
  expect(await figures(shop, beer)).toEqual([0, 0, 0, 0]);
  expect(await figures(branch, theirs)).toEqual([10, 90_000, 0, 0]);
});

test('at zero, goods go at the last cost, or else the cost price, or else at nothing', async ({ shop }) => {
  const { sell } = counterOf(shop.api);
  const { beer } = await soldShort(shop);
  await shop.buy(shop.supplier, [[beer, 3, 9_000]]);
  const [priced, unknown] = [await shop.addProduct({ cost_price: 700 }), await shop.addProduct()];
  const components = [beer, priced, unknown].map(({ id }) => ({ product_id: id, quantity: 2 }));
  const combo = await shop.addProduct({ kind: 'combo', components });
  await sell([[combo, 1]]);
  const values = async () =>
    Promise.all([beer, priced, unknown].map(async (one) => (await shop.stockOf(one)).value));
  expect(await values()).toEqual([-18_000, -1_400, 0]);
  expect((await ok(shop.api.get(`/products/${combo.id}`))).can_make).toBe(0);

  const counts = countsOf(shop.api);
  await expectInvalid(counts.tryApprove(await counts.draft([[unknown, 1]])), 'details.0.unit_cost');
  await counts.post([[unknown, 1, undefined, { unit_cost: 500 }]]);
  expect(await figures(shop, unknown)).toEqual([1, 500, 43_000 + 19_400 + 1_000, 1_500]);
});

test('a return, a cancelled sale, a count and opening stock cover too', async ({ shop }) => {
  const { beer, order } = await soldShort(shop);
  const counts = countsOf(shop.api);
  await shop.buy(shop.supplier, [[beer, 3, 11_000]]);
  await counterOf(shop.api).sell([[beer, 9]]);
  expect(await figures(shop, beer)).toEqual([-9, -99_000, 148_000, 0]);

  const returned = await returnsOf(shop.api).post(order, [[0, 1]]);
  expect(await figures(shop, beer)).toEqual([-8, -88_000, 137_000, 0]);
  await expectInvalid(returnsOf(shop.api).tryCancel(returned), 'details');
  await looseReturnsOf(shop.api).post(shop.walkIn, [[beer, 1, 10_000]]);
  await shop.cancelOrder(await counterOf(shop.api).sell([[beer, 2]]));
  expect(await figures(shop, beer)).toEqual([-7, -77_000, 126_000, 0]);

  const details = [{ product_id: beer.id, quantity: 2, stock_value: 10_000 }];
  await ok(shop.api.post('/opening-stock', { note: 'Đầu kỳ', details }));
  expect(await figures(shop, beer)).toEqual([-5, -55_000, 114_000, 0]);
  await ok(shop.api.post(`/products/${beer.id}/convert-unit`, { unit: 'Ly', factor: 2 }));
  expect(await counts.post([[beer, 2]])).toMatchObject({ difference_value: 66_000 });
  expect(await figures(shop, beer)).toEqual([2, 11_000, 114_000, 66_000]);
});

test("a transfer covers in the receiver's books, at the value that left", async ({ admin, shop }) => {
  const same = { code: 'BIA', name: 'Bia' };
  const { beer } = await soldShort(shop, same);
  const { branch, both } = await openBranch(admin, shop);
  const theirs = await branch.stocked(10, 9_000, same);
  const transfers = transfersOf(both);
  const from = { store_id: branch.store_id };
  await transfers.post(shop, [[theirs, 1]], from);
  const sent = await transfers.send(shop, [[theirs, 2]], from);
  await transfers.receive(sent, { items: [{ id: sent.items[0].id, quantity: 1 }] });
  expect(await figures(shop, beer)).toEqual([-1, -9_000, 43_000, -9_000]);
  expect(await figures(branch, theirs)).toEqual([7, 63_000, 0, 0]);
});

test('verify finds a cover that the ledgers disagree on', async ({ app, shop }) => {
  const { beer } = await soldShort(shop);
  const { id, code } = await shop.buy(shop.supplier, [[beer, 10, 9_000]]);
  const shift = (by: number) =>
    app.database.write((db) =>
      sql`update stock_entries set gain = gain + ${by} where document_id = ${id} and movement = 'cover'`.execute(
        db,
      ),
    );
  await shift(1);
  expect((await shop.verify()).problems.map(({ subject }) => subject)).toEqual([code, code]);
  await shift(-1);
});
