import { ROLE } from '../../../../domain/permissions';
import { daysAgo, expect, expectInvalid, expectRefused, ok, test } from '../../../testing';
import { IN_CRATES, stockCrates } from '../../../testing/containers';
import { returnsOf } from '../../../testing/documents';
import { LACKS_POPPLER, textOf } from '../../../testing/papers';
import { pricingOf } from '../../../testing/price-rules';
import { openAccount } from '../../../testing/statements';

const CARTON = { unit: 'Thùng' };

/** Two orders on one trip: 2 cartons for 480,000, and 6 cans for 60,000. */
async function loaded(shop, fields = {}) {
  const beer = await shop.stocked(100, 6_000, {
    name: 'Bia lon',
    alt_units: [{ name: 'Thùng', factor: 24 }],
  });
  const agents = [await shop.addAgent(), await shop.addAgent()];
  const orders = [
    await shop.sell(agents[0], [[beer, 2, 240_000, CARTON]]),
    await shop.sell(agents[1], [[beer, 6]]),
  ];
  const order_ids = orders.map(({ id }) => id);
  const trip = await ok(shop.api.post('/trips', { driver: 'Anh Ba', order_ids, ...fields }));
  const close = (first = {}, second = {}, api = shop.api) =>
    api.post(`/trips/close/${trip.id}`, {
      stops: [first, second].map((stop, index) => ({ order_id: order_ids[index], ...stop })),
    });
  const refusing = (quantity, more = {}) => ({
    returned: [{ order_detail_id: orders[0].details[0].id, quantity, ...more }],
  });
  return { beer, agents, orders, order_ids, trip, close, refusing };
}

const statusesOf = (shop, orders) =>
  Promise.all(orders.map(async (order) => (await shop.order(order)).delivery_status));
const loadOf = (trip) => trip.load.map((goods) => [goods.quantity, goods.delivered, goods.brought_back]);

test('closing posts the refusals and the money, all or none, and once', async ({ shop }) => {
  const { beer, agents, orders, trip, close, refusing } = await loaded(shop);
  expect([loadOf(trip), await statusesOf(shop, orders)]).toEqual([[[54, 54, 0]], ['on_road', 'on_road']]);

  await expectInvalid(close({ collected: 1_000, ...refusing(3) }), 'stops.0.returned.0.quantity');
  await expectInvalid(close({ collected: 1_000 }, { failed: true, collected: 1 }), 'stops.1.failed');
  await expectInvalid(
    shop.api.post(`/trips/close/${trip.id}`, { stops: [{ order_id: orders[0].id }] }),
    'stops',
  );
  expect(await shop.debtOf(agents[0])).toBe(480_000);

  const closed = await ok(
    close(
      { collected: 400_000, ...refusing(7, { unit: 'Lon' }) },
      { collected: 60_000, payment_method: 'banking' },
    ),
  );
  expect(closed).toMatchObject({ status: 'trip_closed', cash: 400_000, banking: 60_000 });
  expect(closed.stops[0]).toMatchObject({ returned_value: 70_000, remaining: 10_000 });
  expect(loadOf(closed)).toEqual([[54, 47, 7]]);
  expect((await shop.stockOf(beer)).quantity).toBe(53);
  expect(await statusesOf(shop, orders)).toEqual(['delivered', 'delivered']);
  await expectRefused(close(), 409);
  await expectRefused(shop.api.delete(`/trips/${trip.id}`), 409);

  await returnsOf(shop.api).post(orders[1], [[0, 2]]);
  expect(loadOf(await ok(shop.api.get(`/trips/${trip.id}`)))).toEqual([[54, 47, 7]]);
});

test('an order is on one trip, until that fails to deliver it', async ({ shop }) => {
  const { beer, agents, orders, order_ids, close } = await loaded(shop);
  const another = (id) => shop.api.post('/trips', { driver: 'Anh Tư', order_ids: [id] });
  const setAside = async () => (await ok(shop.api.get('/trips/set-aside'))).goods.map((one) => one.quantity);
  await expectInvalid(another(order_ids[0]), 'order_ids.0');
  await expectInvalid(another((await shop.draftOrder(agents[0], [[beer, 1]])).id), 'order_ids.0');
  await expectRefused(shop.api.post(`/orders/cancel/${order_ids[0]}`, { reason: 'Nhầm' }), 409);

  expect(loadOf(await ok(close({ failed: true })))).toEqual([[54, 6, 48]]);
  expect([(await shop.stockOf(beer)).quantity, await shop.debtOf(agents[0])]).toEqual([46, 480_000]);
  expect([await statusesOf(shop, orders), await setAside()]).toEqual([['awaiting_trip', 'delivered'], [48]]);
  await expectInvalid(another(order_ids[1]), 'order_ids.0');

  await returnsOf(shop.api).post(orders[0], [[0, 1]]);
  expect(await setAside()).toEqual([24]);
  expect(loadOf(await ok(another(order_ids[0])))).toEqual([[24, 24, 0]]);
  expect(await setAside()).toEqual([]);
});

test('an order that no trip takes waits for a week', async ({ shop }) => {
  const [beer, agent] = [await shop.stocked(9, 6_000), await shop.addAgent()];
  const orders = [];
  for (const days of [8, 7]) orders.push(await shop.sell(agent, [[beer, 1]], { date: daysAgo(days) }));
  expect(await statusesOf(shop, orders)).toEqual([null, 'awaiting_trip']);
  expect(await ok(shop.api.get('/trips/waiting'))).toMatchObject([{ id: orders[1].id }]);
  expect(await ok(shop.api.get('/trips/waiting', { with_older: 1 }))).toHaveLength(2);
  expect(await ok(shop.api.get('/orders', { delivery_status: 'awaiting_trip' }))).toHaveLength(1);
});

test('a combo is loaded as its parts, and a service not at all', async ({ shop }) => {
  const beer = await shop.stocked(20, 6_000);
  const combo = await shop.addProduct({ kind: 'combo', components: [{ product_id: beer.id, quantity: 3 }] });
  const service = await shop.addProduct({ kind: 'service' });
  const { id } = await shop.sell(await shop.addAgent(), [
    [combo, 2],
    [beer, 1],
    [service, 1],
  ]);
  const trip = await ok(shop.api.post('/trips', { driver: 'Anh Ba', order_ids: [id] }));
  expect(trip.load).toMatchObject([{ product_id: beer.id, quantity: 7 }]);
});

test('a driver records their own stops, which posts nothing and is not lost', async ({ admin, shop }) => {
  const role = (await ok(admin.get('/roles', { per_page: 1_000 }))).find(({ name }) => name === 'Tài xế');
  const [driver, other] = [await shop.hire(role.id), await shop.hire(role.id)];
  await shop.hire(ROLE.salesStaff);
  const offered = (await ok(shop.api.get('/common/get-driver-options'))).data.map(({ id }) => id);
  expect(offered.toSorted()).toEqual([shop.owner.id, driver.id, other.id].toSorted());

  const { agents, order_ids, trip, close, refusing } = await loaded(shop, { driver_id: driver.id });
  const record = (api, fields) => api.post(`/trips/record/${trip.id}`, { order_id: order_ids[0], ...fields });
  expect(await ok(other.api.get('/trips'))).toEqual([]);
  await expectRefused(other.api.get(`/trips/${trip.id}`), 404);
  await expectRefused(record(other.api, {}), 404);
  await expectRefused(driver.api.get(`/order/${order_ids[0]}`), 403);
  await expectRefused(close({}, {}, driver.api), 403);
  await expectInvalid(record(driver.api, refusing(3)), 'returned.0.quantity');

  const recorded = await ok(record(driver.api, { collected: 240_000, ...refusing(1) }));
  expect(recorded).toMatchObject({ cash: 240_000, recorded_count: 1, version: trip.version + 1 });
  expect([loadOf(recorded), await shop.debtOf(agents[0])]).toEqual([[[54, 30, 24]], 480_000]);

  const stops = order_ids.map((order_id) => ({ order_id }));
  await expectRefused(shop.api.post(`/trips/close/${trip.id}`, { version: trip.version, stops }), 409);
  await expectRefused(shop.api.put(`/trips/${trip.id}`, { order_ids: [order_ids[1]] }), 409);
  await expectRefused(shop.api.delete(`/trips/${trip.id}`), 409);
  const turned = await ok(shop.api.put(`/trips/${trip.id}`, { order_ids: order_ids.toReversed() }));
  expect(turned.stops.map((stop) => stop.collected)).toEqual([0, 240_000]);
});

test('closing takes goods back without the warehouse permissions, but money only with cash', async ({
  shop,
}) => {
  const { close, refusing } = await loaded(shop);
  const { api } = await shop.hire(['trip-update']);
  await expectRefused(close({ collected: 1_000 }, {}, api), 403);
  expect((await ok(close(refusing(1), {}, api))).stops[0].documents).toMatchObject([{ kind: 'return' }]);
});

test('empties leave the agent when the trip is closed, not when they are recorded', async ({ shop }) => {
  const { crates, crate, beer, agent, ofAgent } = await stockCrates(shop);
  const { id: order_id } = await shop.sell(agent, [[beer, 5, 200_000, IN_CRATES]]);
  const { id } = await ok(shop.api.post('/trips', { driver: 'Anh Ba', order_ids: [order_id] }));
  const stop = { order_id, empties: [{ container_id: crate.id, quantity: 3 }] };
  await expectInvalid(shop.api.post(`/trips/record/${id}`, { ...stop, failed: true }), 'failed');
  await ok(shop.api.post(`/trips/record/${id}`, stop));
  expect(await crates.held(ofAgent)).toEqual([[5, 0]]);

  const { stops } = await ok(shop.api.post(`/trips/close/${id}`, { stops: [stop] }));
  expect(stops).toMatchObject([
    { empties: [{ name: 'Két nhựa', quantity: 3 }], documents: [{ kind: 'container_move' }] },
  ]);
  expect([await crates.held(ofAgent), await crates.empties(crate)]).toEqual([[[2, 0]], 3]);
});

test('a transfer that the bank has booked is not posted again', async ({ shop }) => {
  const { agents, orders, close } = await loaded(shop);
  const bank = await openAccount(shop.api);
  await bank.bring([['FT1', 480_000, orders[0].payment_code]]);
  const closed = await ok(close({ collected: 480_000, fund_id: bank.fund_id }));
  expect(closed).toMatchObject({
    cash: 0,
    banking: 480_000,
    stops: [{ booked: 480_000, documents: [] }, {}],
  });
  expect(await shop.debtOf(agents[0])).toBe(0);
});

test('a stop may pay in cash and by transfer, on the day that it happened', async ({ shop }) => {
  const [beer, agent] = [await shop.stocked(9, 6_000), await shop.addAgent()];
  const order = await shop.sell(agent, [[beer, 5]], { date: daysAgo(1) });
  const { id } = await ok(shop.api.post('/trips', { driver: 'Anh Ba', order_ids: [order.id] }));
  const returned = [{ order_detail_id: order.details[0].id, quantity: 1 }];
  const stop = { order_id: order.id, collected: 10_000, transferred: 25_000, returned };
  const close = (date) => shop.api.post(`/trips/close/${id}`, { date, stops: [stop] });
  expect((await ok(shop.api.post(`/trips/record/${id}`, stop))).stops[0].left_to_pay).toBe(5_000);
  await expectInvalid(close(daysAgo(2)), 'date');
  await expectInvalid(close(daysAgo(-1)), 'date');

  const { cash, banking, stops } = await ok(close(daysAgo(1)));
  expect([cash, banking, stops[0].left_to_pay, await shop.debtOf(agent)]).toEqual([
    10_000, 25_000, 5_000, 5_000,
  ]);
  const [back, ...receipts] = stops[0].documents;
  const paths = [`/warranty_refund/${back.id}`, ...receipts.map((one) => `/abilities/${one.id}`)];
  const posted = await Promise.all(paths.map((path) => ok(shop.api.get(path))));
  expect(posted.map(({ date }) => date)).toEqual(Array(3).fill(daysAgo(1)));
  await ok(shop.api.post(`/abilities/cancel/${receipts[0].id}`, { reason: 'Nhầm' }));
});

test.for([
  [200_000, 280_000],
  [280_000, 0],
  [480_000, 0],
])(
  'after the office has typed a transfer of 200,000, one of %i leaves %i',
  async ([transferred, debt], { shop }) => {
    const { agents, order_ids, close } = await loaded(shop);
    await shop.collect(agents[0], 200_000, { order_id: order_ids[0], payment_method: 'banking' });
    await ok(close({ transferred }));
    expect(await shop.debtOf(agents[0])).toBe(debt);
  },
);

test('a stop can say that its transfer is a second one of the same amount', async ({ shop }) => {
  const { agents, order_ids, trip, close } = await loaded(shop);
  await shop.collect(agents[0], 240_000, { order_id: order_ids[0], payment_method: 'banking' });
  const second = { transferred: 240_000, is_further_transfer: true };
  const recorded = await ok(shop.api.post(`/trips/record/${trip.id}`, { order_id: order_ids[0], ...second }));
  expect(recorded.stops[0]).toMatchObject({ ...second, left_to_pay: 0 });
  await ok(close(second));
  expect(await shop.debtOf(agents[0])).toBe(0);
});

test('an open trip follows what the office does, and a count leaves out what it brings back', async ({
  shop,
}) => {
  const { agents, orders, order_ids, trip, refusing } = await loaded(shop);
  await returnsOf(shop.api).post(orders[0], [[0, 1]]);
  await shop.collect(agents[1], 5_000, { payment_method: 'cash' });
  await ok(shop.api.post('/agency/upsert', { id: agents[0].id, address: '9 Hẻm Mới' }));
  await ok(shop.api.post(`/trips/record/${trip.id}`, { order_id: order_ids[1], failed: true }));
  const { stops } = await ok(
    shop.api.post(`/trips/record/${trip.id}`, { order_id: order_ids[0], ...refusing(2, { unit: 'Lon' }) }),
  );
  expect(stops).toMatchObject([
    { agency: { address: '9 Hẻm Mới' }, meanwhile: [{ kind: 'return', total: 240_000 }] },
    { meanwhile: [{ kind: 'receipt_voucher', total: 5_000 }] },
  ]);
  expect((await ok(shop.api.get('/trips/set-aside'))).goods).toMatchObject([{ quantity: 8 }]);
});

test('a refusal tells of the gift that it leaves unearned, until that comes back too', async ({ shop }) => {
  const beer = await shop.stocked(30, 6_000);
  await pricingOf(shop.api).giveWith(beer);
  const { id: order_id, details } = await shop.sell(await shop.addAgent(), [[beer, 20]]);
  const { id } = await ok(shop.api.post('/trips', { driver: 'Anh Ba', order_ids: [order_id] }));
  async function unearnedAfter(lines) {
    const returned = lines.map((line) => ({ order_detail_id: line.id, quantity: 1 }));
    return (await ok(shop.api.post(`/trips/record/${id}`, { order_id, returned }))).stops[0].unearned_details;
  }
  expect(await unearnedAfter([details[0]])).toMatchObject([{ name: beer.name, quantity: 1 }]);
  expect(await unearnedAfter(details)).toEqual([]);
});

test('verify finds a stop that differs from its receipt', async ({ app, shop }) => {
  const { trip, close } = await loaded(shop);
  await ok(close({ collected: 5_000 }));
  const shift = (by) =>
    app.database.write((db) =>
      db
        .updateTable('trip_stops')
        .set((eb) => ({ collected: eb('collected', '+', by) }))
        .where((eb) => eb.and({ trip_id: trip.id, position: 0 }))
        .execute(),
    );
  await shift(1);
  expect((await shop.verify()).ok).toBe(false);
  await shift(-1);
});

test.skipIf(LACKS_POPPLER)('one PDF holds the load, the stops and each slip', async ({ shop }) => {
  const { beer, orders, trip, close } = await loaded(shop);
  const print = async (path, body) => textOf(await ok(shop.api.post(`${path}/export-pdf`, body)));
  const text = await print('/trips', { id: trip.id, slips: {} });
  for (const part of [
    '2 Thùng 6 Lon',
    '540,000',
    `${orders[0].code} · Trang 1`,
    `${orders[1].code} · Trang 1`,
  ])
    expect(text).toContain(part);

  await ok(close({ failed: true }));
  const details = [{ product_id: beer.id, actual_quantity: null }];
  const { id } = await ok(shop.api.post('/inventory-check-sheet', { details }));
  expect(await print('/inventory-check-sheet', { id })).toContain('Bia lon 2 Thùng');
});
