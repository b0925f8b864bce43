import { randomUUID } from 'node:crypto';
import { daysAgo, expect, expectInvalid, expectRefused, ok, test } from '../../../testing';
import { passMinutes } from '../../../testing/clock';
import { cash, counterOf, offline, saleBody } from '../../../testing/counter';
import { countsOf, returnsOf } from '../../../testing/documents';
import { exported } from '../../../testing/sheets';

const LIST = '/counter/offline-sales';
const SELLING = ['order-create', 'order-update', 'abilities-create'];
const kindsOf = (listed) => listed.map(({ findings }) => findings.map(({ kind }) => kind));

test('posts as it was charged, and lists each rule that it departed from', async ({ admin, shop }) => {
  const [beer, gone] = [await shop.stocked(100, 9_500), await shop.stocked(1, 1_000)];
  const agent = await shop.addAgent({ credit_limit: 0 });
  const cashier = await shop.hire(SELLING);
  await ok(admin.put(`/roles/${cashier.role}`, { max_discount: 2 }));
  await ok(shop.api.put(`/products/${gone.id}`, { status: 0 }));
  await shop.changeStore({ sells_short: 0, books_locked_until: daysAgo(3) });
  const { sell } = counterOf(cashier.api);
  const typed = { price_source: 'typed' };

  const orders = [
    await sell([[beer, 1]], offline(1)),
    await sell([[beer, 1, 9_900, typed]], offline(1)),
    await sell([[beer, 1, 9_900]], offline(1)),
    await sell([[beer, 1, 10_000, { vat: 10 }]], { ...offline(1), payments: [cash(11_000)] }),
    await sell([[beer, 1]], { ...offline(1), discount_amount: 400, payments: [cash(9_600)] }),
    await sell([[beer, 1, 0, { is_gift: true, promotion_id: 999_999 }]], { ...offline(1), payments: [] }),
    await sell([[beer, 1]], { ...offline(1), agency_id: agent.id, payments: [], over_limit: true }),
    await sell([[gone, 2]], offline(1)),
    await sell([[beer, 1]], offline(5)),
    await sell([[beer, 1]], offline(-9)),
  ];
  expect(orders.map(({ total }) => total)).toEqual([
    10_000, 9_900, 9_900, 11_000, 9_600, 0, 10_000, 20_000, 10_000, 10_000,
  ]);
  expect(orders.slice(-3).map(({ date }) => date)).toEqual([1, 2, 0].map(daysAgo));
  expect(orders[0].sold_at).toBe(`${daysAgo(1)}T03:00:00.000Z`);

  const { listed } = counterOf(shop.api);
  const all = await listed({ status: 'open' });
  expect(kindsOf(all)).toEqual([
    ['price'],
    ['price'],
    ['discount'],
    ['price', 'discount'],
    ['limit'],
    ['status', 'stock'],
    ['date'],
    ['date'],
  ]);
  expect(all[0].findings[0].text).toContain('9,900/Lon, giá quy định là 10,000');
  expect(await listed({ departure: 'limit' })).toMatchObject([{ order_id: orders[6].id }]);
  expect(await exported(shop.api, `${LIST}/export`)).toHaveLength(8);

  await expectRefused(cashier.api.post(`${LIST}/review`, { ids: [all[0].id] }), 403);
  await ok(shop.api.post(`${LIST}/review`, { ids: all.slice(1).map(({ id }) => id) }));
  expect((await ok(shop.api.get('/dashboard/attention'))).offline_sales).toEqual({ held: 0, to_review: 1 });
});

test("is held to its seller's floor and to its sender's", async ({ shop }) => {
  const [beer, cashier] = [await shop.stocked(10, 9_500), await shop.hire(SELLING)];
  const cheap = [[beer, 1, 9_000, { price_source: 'typed' }]];
  await counterOf(shop.api).sell(cheap, offline(0));
  await counterOf(shop.api).sell(cheap, { offline: true, sold_by: cashier.id });
  await counterOf(cashier.api).sell(cheap, { offline: true, sold_by: shop.owner.id });

  const listed = await counterOf(shop.api).listed({ departure: 'floor' });
  expect(listed.map(({ sold_by_name }) => sold_by_name)).toEqual([cashier.name, shop.owner.name]);
});

test('is dated no earlier than the latest arrival of its goods', async ({ shop }) => {
  const beer = await shop.stocked(10, 8_000);
  await shop.buy(shop.supplier, [[beer, 10, 9_000]], { date: daysAgo(1) });
  const { sell, trySell, listed } = counterOf(shop.api);
  await expectInvalid(trySell([[beer, 1]], { ...offline(2), offline: false }), 'date');
  expect((await sell([[beer, 1]], offline(2))).date).toBe(daysAgo(1));
  expect(kindsOf(await listed())).toEqual([['date']]);
});

test('a count has seen the sales made before it was saved, and no others', async ({ shop }) => {
  const [beer, cola] = [await shop.stocked(10, 8_000), await shop.stocked(10, 8_000)];
  const [counts, { sell, listed }] = [countsOf(shop.api), counterOf(shop.api)];
  const instant = async () => {
    const sold_at = new Date(Date.now() + 1).toISOString();
    await expect.poll(() => new Date().toISOString() > sold_at, { interval: 1 }).toBe(true);
    return { offline: true, sold_at };
  };

  const before = await instant();
  const [approved, open] = [await counts.draft([[beer, 7]]), await counts.draft([[cola, 7]])];
  const after = await instant();
  await counts.approve(approved);
  for (const product of [beer, cola]) {
    await sell([[product, 3]], before);
    await sell([[product, 1]], after);
  }
  await counts.approve(open);

  for (const product of [beer, cola])
    expect(await shop.stockOf(product)).toEqual({ quantity: 6, value: 48_000 });
  expect((await ok(shop.api.get('/month-end'))).stock_gain).toBe(0);
  expect(kindsOf(await listed({ departure: 'stock' }))).toHaveLength(1);
});

test('a back-dated count has seen a sale of its day that was dated later', async ({ shop }) => {
  const [beer, cola] = [await shop.addProduct(), await shop.addProduct()];
  const [counts, { sell }] = [countsOf(shop.api), counterOf(shop.api)];
  const both = (quantity: number, price?: number) => [beer, cola].map((one) => [one, quantity, price]);
  const supplier = await shop.addSupplier();
  await shop.buy(supplier, both(10, 8_000), { date: daysAgo(5) });
  await counts.post([[cola, 7]], { date: daysAgo(3) });
  const open = await counts.draft([[beer, 7]], { date: daysAgo(3) });
  await shop.buy(supplier, both(5, 8_000), { date: daysAgo(1) });
  expect((await sell(both(3), offline(3))).date).toBe(daysAgo(1));
  await sell([[beer, 1]], offline(2));
  await counts.approve(open);
  await counts.post([[cola, 7]], { date: daysAgo(2) });
  expect([(await shop.stockOf(beer)).quantity, (await shop.stockOf(cola)).quantity]).toEqual([11, 12]);
});

test('an online sale that is timed before a count is listed too', async ({ shop }) => {
  const beer = await shop.stocked(10, 8_000);
  const sold_at = new Date().toISOString();
  passMinutes(1);
  await countsOf(shop.api).post([[beer, 7]]);
  const { sell, listed } = counterOf(shop.api);
  await sell([[beer, 3]], { sold_at });
  expect((await shop.stockOf(beer)).quantity).toBe(7);
  expect(kindsOf(await listed())).toEqual([['stock']]);
});

test('keeps the VAT that it charged, in a store that has since become a household', async ({ shop }) => {
  const beer = await shop.stocked(10, 8_000);
  await shop.changeStore({ is_company: 0 });
  const { sell, listed } = counterOf(shop.api);
  const order = await sell([[beer, 2, 10_000, { vat: 10 }]], { ...offline(0), payments: [cash(22_000)] });
  expect(kindsOf(await listed({ departure: 'price' }))).toHaveLength(1);
  expect((await returnsOf(shop.api).post(order, [[0, 1]])).total).toBe(11_000);
});

test('one that cannot post waits, blocks no other, and is mended once', async ({ shop }) => {
  const [beer, deleted] = [await shop.stocked(10, 8_000), await shop.addProduct()];
  await ok(shop.api.delete('/products/destroy', { ids: [deleted.id] }));
  const body = saleBody(
    [
      [beer, 1],
      [deleted, 2, 10_000, { name: 'Bia cũ', price_source: 'typed' }],
    ],
    offline(1),
  );
  const send = () => ok(shop.api.post('/counter/sales', body));
  const { sell, listed } = counterOf(shop.api);

  const held = await send();
  expect(held).toEqual({
    status: 'held',
    client_id: body.client_id,
    reason: expect.stringContaining('Bia cũ: Sản phẩm'),
  });
  expect(await send()).toEqual(held);
  expect((await sell([[beer, 1]], offline(1))).code).toBe('DH000001');

  const [{ id, total }, ...others] = await listed();
  expect([total, others]).toEqual([30_000, []]);
  await expectRefused(shop.api.post(`${LIST}/review`, { ids: [id] }), 409);
  await expectInvalid(shop.api.post(`${LIST}/post/${id}`, {}), 'details.1.product_id');
  const { sent } = await ok(shop.api.get(`${LIST}/${id}`));
  expect(sent.details[1].price_source).toBe('typed');
  const details = sent.details.map((line) => ({ ...line, product_id: beer.id }));
  const { order_id, status } = await ok(shop.api.post(`${LIST}/post/${id}`, { details }));
  await expectRefused(shop.api.post(`${LIST}/post/${id}`, { details }), 409);

  expect(status).toBe('reviewed');
  expect(await send()).toMatchObject({ id: order_id, date: daysAgo(1), paid: 30_000 });
  expect((await shop.stockOf(beer)).quantity).toBe(6);
});

test('one that is refused halfway leaves nothing, and stays dismissed', async ({ shop }) => {
  const beer = await shop.stocked(10, 8_000);
  const fields = {
    ...offline(1),
    client_id: randomUUID(),
    payments: [cash(1), { value: 9_999, fund_id: 999_999 }],
  };
  const { sell, listed } = counterOf(shop.api);
  expect((await sell([[beer, 1]], fields)).status).toBe('held');
  expect([await shop.stockOf(beer), await ok(shop.api.get('/orders'))]).toEqual([
    { quantity: 10, value: 80_000 },
    [],
  ]);

  const [{ id }] = await listed();
  await ok(shop.api.post(`${LIST}/dismiss/${id}`, { reason: 'Bán thử' }));
  await expectRefused(shop.api.post(`${LIST}/post/${id}`, {}), 409);
  expect((await sell([[beer, 1]], fields)).status).toBe('dismissed');
  expect(await listed({ status: 'open' })).toEqual([]);
});

test('waits while today is locked', async ({ shop }) => {
  const beer = await shop.stocked(10, 8_000);
  await shop.changeStore({ books_locked_until: daysAgo(0) });
  const { sell, listed } = counterOf(shop.api);
  expect((await sell([[beer, 1]], offline(1))).status).toBe('held');
  await shop.changeStore({ books_locked_until: daysAgo(1) });
  const posted = await ok(shop.api.post(`${LIST}/post/${(await listed())[0].id}`, {}));
  expect([posted.status, ...kindsOf([posted])]).toEqual(['to_review', ['date']]);
});
