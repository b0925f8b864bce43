import { formatDay } from '../../../../domain/dates';
import { daysAgo, expect, expectInvalid, ok, openShop, test } from '../../../testing';
import { addBranch } from '../../../testing/branches';
import { counterOf, offline } from '../../../testing/counter';
import { CARTON, countsOf, looseReturnsOf, returnsOf, transfersOf } from '../../../testing/documents';
import { lot, lotsOf, quantitiesOf, stockedInLots } from '../../../testing/lots';

const WHOLE = { OLD: 4, SOON: 5, LATE: 10 };
const WRITE_OFF = { receipt_type: 1, reason: 'internal' };

const trySale = async (shop, lines) =>
  shop.api.post(`/orders/approve/${(await shop.draftOrder(shop.walkIn, lines)).id}`);

test('a sale splits over the earliest good lots at the average cost, and its cancellation puts them back', async ({
  shop,
}) => {
  const { milk } = await stockedInLots(shop);
  await shop.buy(shop.supplier, [[milk, 1, 21_000, lot('LAST', 200)]]);
  const order = await shop.sell(shop.walkIn, [[milk, 7]]);

  expect(order.details[0].lots).toMatchObject([
    { ...lot('SOON', 10), quantity: 5 },
    { lot: 'LATE', quantity: 2 },
  ]);
  expect(await lotsOf(shop, milk)).toEqual({ OLD: 4, LATE: 8, LAST: 1 });
  expect(await shop.stockOf(milk)).toEqual({ quantity: 13, value: 26_000 });
  await shop.cancelOrder(order);
  expect(await lotsOf(shop, milk)).toEqual({ ...WHOLE, LAST: 1 });
});

test('an order that needs an expired lot is short, and part delivery sends what is good', async ({
  shop,
}) => {
  const { milk } = await stockedInLots(shop);
  const order = await shop.draftOrder(shop.walkIn, [[milk, 16]]);
  expect(await expectInvalid(shop.api.post(`/orders/approve/${order.id}`), 'details.0.quantity')).toMatch(
    /16.*15.*4/,
  );
  expect(
    await expectInvalid(trySale(shop, [[milk, 1, 1_000, { lot: 'old' }]]), 'details.0.quantity'),
  ).toContain('hết hạn');

  await shop.approveOrder(order, { details: [{ id: order.details[0].id, quantity: 15 }] });
  expect(await ok(shop.api.get(`/products/${milk.id}`))).toMatchObject({
    stock_quantity: 4,
    expired_quantity: 4,
  });
});

test('a lot is sold on its last day, and by the date of the sale', async ({ shop }) => {
  const { milk } = await stockedInLots(shop);
  await shop.sell(shop.walkIn, [[milk, 1]], { date: daysAgo(1) });
  expect(await lotsOf(shop, milk)).toEqual({ ...WHOLE, OLD: 3 });
});

test('a chosen lot is kept from the other lines, and must be enough', async ({ shop }) => {
  const { milk } = await stockedInLots(shop);
  await expectInvalid(trySale(shop, [[milk, 6, 1_000, { lot: 'SOON' }]]), 'details.0.quantity');
  await expectInvalid(trySale(shop, [[milk, 1, 1_000, { lot: 'NONE' }]]), 'details.0.quantity');
  const { details } = await shop.sell(shop.walkIn, [
    [milk, 3],
    [milk, 4, 1_000, { lot: 'soon' }],
  ]);
  expect(details.map(({ lots }) => quantitiesOf(lots))).toEqual([{ SOON: 1, LATE: 2 }, { SOON: 4 }]);

  const plain = await shop.addProduct();
  const asked = [{ product_id: plain.id, quantity: 1, lot: 'A' }];
  await expectInvalid(
    shop.api.post('/orders/upsert', { agency_id: shop.walkIn.id, details: asked }),
    'details.0.lot',
  );
});

test("gifts and a combo's parts take lots too", async ({ shop }) => {
  const { milk } = await stockedInLots(shop);
  const pack = await shop.addProduct({ kind: 'combo', components: [{ product_id: milk.id, quantity: 3 }] });
  const order = await shop.sell(shop.walkIn, [
    [pack, 2],
    [milk, 1, 0, { is_gift: true }],
  ]);
  expect(order.details.map(({ lots }) => quantitiesOf(lots))).toEqual([{ SOON: 5, LATE: 1 }, { LATE: 1 }]);
  await returnsOf(shop.api).post(order, [[0, 2]]);
  expect(await lotsOf(shop, milk)).toEqual({ ...WHOLE, LATE: 9 });
});

test('write-offs, supplier returns and counts take an expired lot', async ({ shop }) => {
  const { milk } = await stockedInLots(shop);
  await shop.buy(null, [[milk, 1, undefined, { lot: 'OLD' }]], WRITE_OFF);
  await shop.buy(shop.supplier, [[milk, 1, 1_000]], { receipt_type: 1, reason: 'supplier_return' });
  await countsOf(shop.api).post([[milk, 16]]);
  expect(await lotsOf(shop, milk)).toEqual({ ...WHOLE, OLD: 1 });
});

test("a warranty's replacement is never expired", async ({ shop }) => {
  const { milk } = await stockedInLots(shop);
  const order = await shop.sell(shop.walkIn, [[milk, 1]]);
  const ticket = {
    order_detail_id: order.details[0].id,
    quantity: 1,
    problem: 'Hỏng',
    out_of_warranty: true,
  };
  const { id } = await ok(shop.api.post('/warranty', ticket));
  await ok(shop.api.post(`/warranty/step/${id}`, { status: 'returned', exchange: true }));
  expect(await lotsOf(shop, milk)).toEqual({ ...WHOLE, SOON: 3 });

  const [soon] = await ok(shop.api.get('/inventory/lots', { keyword: 'soon' }));
  const buyers = await ok(shop.api.get('/inventory/lot-buyers', { lot_id: soon.id }));
  expect(buyers.map((row) => [row.document_kind, row.agency_id])).toEqual([
    ['stock_out', shop.walkIn.id],
    ['order', shop.walkIn.id],
  ]);
});

test('returns go back to the lots that they left, each lot at most what it gave', async ({ shop }) => {
  const { milk } = await stockedInLots(shop);
  const returns = returnsOf(shop.api);
  const order = await shop.sell(shop.walkIn, [[milk, 9]]);
  await returns.post(order, [
    [0, 1, { lot: 'LATE' }],
    [0, 1, { restock: false }],
    [0, 3],
  ]);
  expect(await lotsOf(shop, milk)).toEqual({ OLD: 4, SOON: 3, LATE: 7 });
  const last = await returns.post(order, [
    [0, 1],
    [0, 3],
  ]);
  expect(await lotsOf(shop, milk)).toEqual({ OLD: 4, SOON: 5, LATE: 9 });
  await returns.cancel(last);
  expect(await lotsOf(shop, milk)).toEqual({ OLD: 4, SOON: 3, LATE: 7 });
});

test('a name alone finds its lot, also one that has run out, and another date makes another', async ({
  shop,
}) => {
  const { milk } = await stockedInLots(shop);
  await shop.buy(null, [[milk, 4]], WRITE_OFF);
  await looseReturnsOf(shop.api).post(shop.walkIn, [
    [milk, 1, 1_000, { lot: 'old' }],
    [milk, 2, 1_000],
  ]);
  await shop.buy(shop.supplier, [
    [milk, 6, 1_000, lot('SOON', 11)],
    [milk, 7, 1_000, lot(null, 12)],
    [milk, 8, 1_000, { lot: 'EVER' }],
  ]);
  const rows = await ok(shop.api.get('/inventory/lots', { sort_by: 'expires_on' }));
  expect(rows.map((row) => [row.lot, row.days_to_expiry, row.quantity])).toEqual([
    [null, null, 2],
    ['OLD', -1, 1],
    ['SOON', 10, 5],
    ['SOON', 11, 6],
    [null, 12, 7],
    ['LATE', 90, 10],
    ['EVER', null, 8],
  ]);
});

test('a stock-in is cancelled only while its lots are there', async ({ shop }) => {
  const { milk, receipt } = await stockedInLots(shop);
  await shop.buy(shop.supplier, [[milk, 50, 1_000, lot('LAST', 200)]]);
  await shop.sell(shop.walkIn, [[milk, 2]]);
  const refusal = shop.api.post(`/receipt/cancel/${receipt.id}`, { reason: 'Sai giá' });
  expect(await expectInvalid(refusal, 'details')).toContain(`SOON (${formatDay(daysAgo(-10))})`);
  await shop.buy(shop.supplier, [[milk, 5, 900, { lot: 'SOON' }]]);
  await shop.cancelReceipt(receipt);
  expect(await lotsOf(shop, milk)).toEqual({ SOON: 3, LAST: 50 });
});

test('stock from before tracking leaves first, and a count splits it as of its moment', async ({ shop }) => {
  const counts = countsOf(shop.api);
  const milk = await shop.stocked(12, 1_000);
  await ok(shop.api.put(`/products/${milk.id}`, { tracks_lots: 1 }));
  await shop.buy(shop.supplier, [[milk, 5, 1_000, lot('NEW', 50)]]);
  await shop.sell(shop.walkIn, [[milk, 2]]);
  expect(await lotsOf(shop, milk)).toEqual({ '-': 10, NEW: 5 });

  const sheet = await counts.draft([
    [milk, 4, undefined, lot('OLD', -3)],
    [milk, 6, undefined, lot('A', 20)],
    [milk, 5, undefined, { lot: 'NEW' }],
  ]);
  await shop.sell(shop.walkIn, [
    [milk, 3],
    [milk, 1, 1_000, { lot: 'NEW' }],
  ]);
  await shop.buy(shop.supplier, [[milk, 7, 1_000, lot('NEXT', 70)]]);
  const { details } = await counts.approve(sheet);
  expect(details).toMatchObject([
    { difference: 0, lots: [{ quantity: 4 }, { quantity: 6 }, { quantity: 5 }] },
  ]);
  expect(await lotsOf(shop, milk)).toEqual({ OLD: 4, A: 3, NEW: 4, NEXT: 7 });
});

test('a count by lot empties the lots that it leaves out, and can be cancelled', async ({ shop }) => {
  const counts = countsOf(shop.api);
  const { milk } = await stockedInLots(shop);
  const sheet = await counts.post([
    [milk, 17, undefined, { lot: 'LATE' }],
    [milk, 2],
  ]);
  expect(await lotsOf(shop, milk)).toEqual({ LATE: 17, '-': 2 });
  await counts.cancel(sheet);
  expect(await lotsOf(shop, milk)).toEqual(WHOLE);
});

test('goods that a count had already seen leave its lots as they were counted', async ({ shop }) => {
  const counts = countsOf(shop.api);
  const milk = await shop.addProduct({ tracks_lots: 1 });
  await shop.buy(shop.supplier, [[milk, 10, 1_000, lot('A', 10)]], { date: daysAgo(9) });
  const sheet = await counts.post([
    [milk, 10, undefined, { lot: 'A' }],
    [milk, 5, undefined, lot('B', 20)],
  ]);
  const forgotten = await shop.draftReceipt(shop.supplier, [[milk, 5, 1_000, lot('B', 20)]], {
    date: daysAgo(2),
  });
  await shop.approveReceipt(forgotten, { already_counted: true });
  expect(await lotsOf(shop, milk)).toEqual({ A: 10, B: 5 });
  await counts.cancel(sheet);
  expect(await lotsOf(shop, milk)).toEqual({ A: 10, B: 5 });
});

test('a counter sale past the good stock leaves a deficit, which the next arrival covers', async ({
  shop,
}) => {
  const { milk } = await stockedInLots(shop);
  const counter = counterOf(shop.api);
  const first = await counter.sell([
    [milk, 14],
    [milk, 3],
  ]);
  expect(await lotsOf(shop, milk)).toEqual({ OLD: 4, '-': -2 });
  await shop.cancelOrder(first);
  expect(await lotsOf(shop, milk)).toEqual(WHOLE);

  await counter.sell([[milk, 21]]);
  const receipt = await shop.buy(shop.supplier, [[milk, 10, 1_000, lot('NEW', 30)]]);
  expect(receipt.receipt_detail[0].lots).toMatchObject([{ lot: 'NEW', quantity: 10 }]);
  expect(await lotsOf(shop, milk)).toEqual({ OLD: 4, NEW: 4 });
});

test('a store that does not sell short refuses expired stock online, and lists an offline sale of it', async ({
  shop,
}) => {
  const { milk } = await stockedInLots(shop);
  const counter = counterOf(shop.api);
  await shop.changeStore({ sells_short: 0 });
  await expectInvalid(counter.trySell([[milk, 16]]), 'details.0.quantity');
  await counter.sell([[milk, 16]], { ...offline(0), sold_at: new Date().toISOString() });
  expect(await lotsOf(shop, milk)).toEqual({ OLD: 4, '-': -1 });
  expect(await counter.listed()).toMatchObject([{ status: 'to_review' }]);
});

test('a transfer carries its lots, at once or on the road, and they lead to buyers in both stores', async ({
  shop,
}) => {
  const branch = await addBranch(shop);
  const { milk } = await stockedInLots(shop);
  const [transfers, theirs] = [transfersOf(shop.api), await branch.product(milk)];
  const moved = await transfers.post(branch, [[milk, 16]]);
  expect(await lotsOf(branch, theirs)).toEqual({ OLD: 1, SOON: 5, LATE: 10 });
  await transfers.cancel(moved);
  expect([await lotsOf(shop, milk), await lotsOf(branch, theirs)]).toEqual([WHOLE, {}]);

  const sent = await transfers.send(branch, [
    [milk, 2, undefined, { lot: 'SOON' }],
    [milk, 6, undefined, { lot: 'LATE' }],
  ]);
  expect(await lotsOf(branch, theirs)).toEqual({});
  await transfers.receive(sent, { items: [{ id: sent.items[1].id, quantity: 5 }] });
  expect(await lotsOf(branch, theirs)).toEqual({ SOON: 2, LATE: 5 });

  const agent = await shop.addAgent({ name: 'Chị Hoa' });
  const order = await shop.sell(agent, [[milk, 3]]);
  await returnsOf(shop.api).post(order, [[0, 1]]);
  await shop.cancelOrder(await shop.sell(agent, [[milk, 1]]));
  await branch.sell(await branch.agent(agent), [[theirs, 4]]);
  const lotIn = async ({ api, store_id }) =>
    (await ok(api.get('/inventory/lots', { keyword: 'soon', include_empty: 1, store_id })))[0].id;
  const buyers = async ({ api }, lot_id) =>
    (await ok(api.get('/inventory/lot-buyers', { lot_id, sort_by: 'id' }))).map((row) => [
      row.agency_name,
      row.quantity,
    ]);
  expect(await buyers(shop, await lotIn(shop))).toEqual([
    ['Chị Hoa', 3],
    ['Chị Hoa', -1],
    ['Chị Hoa', 2],
  ]);
  expect(await buyers(branch, await lotIn(branch))).toEqual([['Chị Hoa', 2]]);
  expect(await buyers(branch, await lotIn(shop))).toEqual([]);
});

test('lots, a draft count and a sale to return follow a smaller base unit', async ({ shop }) => {
  const counts = countsOf(shop.api);
  const { milk } = await stockedInLots(shop, { alt_units: [CARTON] });
  const order = await shop.sell(shop.walkIn, [[milk, 6]]);
  const sheet = await counts.draft([
    [milk, 3, undefined, { lot: 'OLD' }],
    [milk, 9, undefined, { lot: 'LATE' }],
  ]);
  await ok(shop.api.post(`/products/${milk.id}/convert-unit`, { unit: 'Ly', factor: 10 }));
  await counts.approve(sheet);
  await returnsOf(shop.api).post(order, [[0, 6]]);
  expect(await lotsOf(shop, milk)).toEqual({ OLD: 30, SOON: 50, LATE: 100 });
});

test('switched off, lots bar no sale and run out, and what is left shows again', async ({ shop }) => {
  const { milk } = await stockedInLots(shop);
  const track = (tracks_lots: number) => ok(shop.api.put(`/products/${milk.id}`, { tracks_lots }));
  await track(0);
  await shop.buy(shop.supplier, [[milk, 2, 1_000]]);
  await shop.sell(shop.walkIn, [[milk, 16]]);
  expect(await lotsOf(shop, milk)).toEqual({});
  await track(1);
  expect(await lotsOf(shop, milk)).toEqual({ LATE: 3, '-': 2 });
});

test('opening stock names its lot', async ({ shop }) => {
  const milk = await shop.addProduct({ tracks_lots: 1 });
  const open = (quantity: number, fields: object) =>
    ok(
      shop.api.post('/opening-stock', {
        note: 'Đầu kỳ',
        details: [{ product_id: milk.id, quantity, stock_value: 9_000, ...fields }],
      }),
    );
  await open(9, lot('A', 10));
  await open(7, {});
  expect(await lotsOf(shop, milk)).toEqual({ A: 7 });
});

test('a join keeps the lots of a product whose twin had none', async ({ admin, shop }) => {
  const south = await openShop(admin);
  const same = { code: 'SUA', name: 'Sữa tươi' };
  const [ours, { milk }] = [await shop.stocked(3, 1_000, same), await stockedInLots(south, same)];
  await ok(admin.post(`/stores/${south.store_id}/join`, { store_id: shop.store_id }));
  expect([await lotsOf(shop, ours), await lotsOf(south, milk)]).toEqual([{ '-': 3 }, WHOLE]);
});
