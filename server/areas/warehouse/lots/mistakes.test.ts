import { daysAgo, expect, expectInvalid, ok, test } from '../../../testing';
import { addBranch } from '../../../testing/branches';
import { counterOf, offline } from '../../../testing/counter';
import { countsOf, returnsOf, transfersOf } from '../../../testing/documents';
import { lot, lotsOf, stockedInLots } from '../../../testing/lots';

const rowsOf = async (shop, query) =>
  (await ok(shop.api.get('/inventory/lots', { sort_by: 'expires_on', ...query }))).map((row) => [
    row.lot,
    row.days_to_expiry,
    row.quantity,
  ]);

test('case and spaces make no other lot', async ({ shop }) => {
  const milk = await shop.addProduct({ tracks_lots: 1 });
  await shop.buy(shop.supplier, [
    [milk, 3, 1_000, lot('AB 12', 9)],
    [milk, 4, 1_000, lot(' ab12', 9)],
  ]);
  await shop.sell(shop.walkIn, [[milk, 5, 1_000, { lot: 'Ab  12' }]]);
  expect(await lotsOf(shop, milk)).toEqual({ 'AB 12': 2 });
});

test('a name with two dates needs one, and a lot without a date is counted apart', async ({ shop }) => {
  const counts = countsOf(shop.api);
  const milk = await shop.addProduct({ tracks_lots: 1 });
  await shop.buy(shop.supplier, [
    [milk, 3, 1_000, lot('A', 5)],
    [milk, 4, 1_000, lot('A', 9)],
    [milk, 5, 1_000, { lot: 'B' }],
    [milk, 6, 1_000, lot('B', 7)],
  ]);
  const vague = await shop.draftReceipt(shop.supplier, [[milk, 1, 1_000, { lot: 'A' }]]);
  await expectInvalid(shop.api.post(`/receipt/approve/${vague.id}`), 'items.0.expires_on');
  await counts.post([
    [milk, 3, undefined, lot('A', 5)],
    [milk, 2, undefined, { lot: 'B' }],
    [milk, 6, undefined, lot('B', 7)],
  ]);
  expect(await rowsOf(shop, {})).toEqual([
    ['A', 5, 3],
    ['B', 7, 6],
    ['B', null, 2],
  ]);
});

test('a return names only a lot that left, up to what it gave', async ({ shop }) => {
  const { milk } = await stockedInLots(shop);
  const returns = returnsOf(shop.api);
  const order = await shop.sell(shop.walkIn, [[milk, 7]]);
  for (const name of ['LATE', 'MISTYPED']) {
    const { id } = await returns.draft(order, [[0, 3, { lot: name }]]);
    await expectInvalid(shop.api.post(`/warranty_refund/approve/${id}`), 'details.0.quantity');
  }
  await returns.post(order, [
    [0, 2],
    [0, 5, { lot: 'SOON' }],
  ]);
  expect(await lotsOf(shop, milk)).toEqual({ OLD: 4, SOON: 5, LATE: 10 });
});

test('a lot that is not counted yet is not written off', async ({ shop }) => {
  const { milk } = await stockedInLots(shop);
  const details = [
    { product_id: milk.id, lot: 'OLD', actual_quantity: 4 },
    { product_id: milk.id, lot: 'LATE', actual_quantity: null },
  ];
  await expectInvalid(shop.api.post('/inventory-check-sheet', { details }), 'details.1.actual_quantity');
});

test('a total of 0 clears an expired lot that the counter has sold past', async ({ shop }) => {
  const counts = countsOf(shop.api);
  const { milk } = await stockedInLots(shop);
  await counterOf(shop.api).sell([[milk, 19]]);
  expect(await lotsOf(shop, milk)).toEqual({ OLD: 4, '-': -4 });
  await counts.post([[milk, 0]]);
  expect(await lotsOf(shop, milk)).toEqual({});
});

test('a forgotten stock-in gives its lot to the surplus of a count of the total', async ({ shop }) => {
  const counts = countsOf(shop.api);
  const milk = await shop.addProduct({ tracks_lots: 1 });
  await shop.buy(shop.supplier, [[milk, 10, 1_000, lot('A', 10)]], { date: daysAgo(9) });
  const sheet = await counts.post([[milk, 15]]);
  const forgotten = await shop.draftReceipt(shop.supplier, [[milk, 7, 1_000, lot('B', 20)]], {
    date: daysAgo(2),
  });
  await shop.approveReceipt(forgotten, { already_counted: true });
  expect(await lotsOf(shop, milk)).toEqual({ A: 8, B: 7 });
  await shop.cancelReceipt(forgotten);
  expect(await lotsOf(shop, milk)).toEqual({ A: 8, B: 7 });
  await counts.cancel(sheet);
  expect(await lotsOf(shop, milk)).toEqual({ A: 10 });
});

test('lots on the road follow a smaller base unit, and a receipt that is made again', async ({ shop }) => {
  const branch = await addBranch(shop);
  const { milk } = await stockedInLots(shop);
  const [transfers, theirs] = [transfersOf(shop.api), await branch.product(milk)];
  const sent = await transfers.send(branch, [[milk, 7]]);
  const { receipt } = await transfers.receive(sent, { items: [{ id: sent.items[0].id, quantity: 6 }] });
  await ok(shop.api.post(`/transfer-receipts/cancel/${receipt.id}`, { reason: 'Đếm sai' }));
  await ok(shop.api.post(`/products/${milk.id}/convert-unit`, { unit: 'Ly', factor: 10 }));
  await transfers.receive(sent);
  expect([await lotsOf(shop, milk), await lotsOf(branch, theirs)]).toEqual([
    { OLD: 40, LATE: 80 },
    { SOON: 50, LATE: 20 },
  ]);
});

test('a recall finds a lot that has sold out, and what came back damaged', async ({ shop }) => {
  const { milk } = await stockedInLots(shop);
  const order = await shop.sell(shop.walkIn, [
    [milk, 3],
    [milk, 6],
  ]);
  await returnsOf(shop.api).post(order, [
    [0, 3, { restock: false }],
    [1, 1, { restock: false, ...lot('SOON', 10) }],
    [1, 2, { restock: false }],
  ]);
  expect(await rowsOf(shop, { keyword: 'soon', expiry: 'near' })).toEqual([]);
  const [soon] = await ok(shop.api.get('/inventory/lots', { keyword: 'soon' }));
  expect(await ok(shop.api.get('/inventory/lot-buyers', { lot_id: soon.id, sort_by: 'id' }))).toMatchObject([
    { quantity: 3, returned_damaged: 3 },
    { quantity: 2, returned_damaged: 1 },
  ]);
});

test('the cashier is warned of a sale that only expired goods could fill', async ({ shop }) => {
  const { milk } = await stockedInLots(shop);
  const counter = counterOf(shop.api);
  expect((await counter.sell([[milk, 15]])).warning).toBeUndefined();
  expect((await counter.sell([[milk, 1]])).warning).toContain('hết hạn');
  expect(await counter.listed()).toEqual([]);
});

test('an offline sale takes the lot that was good on its day, though it is dated later', async ({ shop }) => {
  const { milk } = await stockedInLots(shop);
  await shop.buy(shop.supplier, [[milk, 1, 1_000, { lot: 'LATE' }]]);
  expect(await counterOf(shop.api).sell([[milk, 3]], offline(1))).toMatchObject({ date: daysAgo(0) });
  expect(await lotsOf(shop, milk)).toEqual({ OLD: 1, SOON: 5, LATE: 11 });
});

async function buyersOf(shop, keyword) {
  const [{ id }] = await ok(shop.api.get('/inventory/lots', { keyword }));
  const rows = await ok(shop.api.get('/inventory/lot-buyers', { lot_id: id }));
  return Object.fromEntries(rows.map((row) => [row.document_id, row.quantity]));
}

test('a recall finds what was sold before its lot was entered, also once lots are switched off', async ({
  shop,
}) => {
  const milk = await shop.addProduct({ tracks_lots: 1 });
  await shop.buy(shop.supplier, [[milk, 1, 1_000]]);
  const sell = (quantity: number) => counterOf(shop.api).sell([[milk, quantity]]);
  const [first, mistaken, second, refunded] = [await sell(3), await sell(9), await sell(4), await sell(1)];
  await shop.cancelOrder(mistaken);
  await returnsOf(shop.api).post(refunded, [[0, 1]]);
  await shop.buy(shop.supplier, [[milk, 3, 1_000, lot('EARLY', 9)]]);
  const wrong = await shop.buy(shop.supplier, [[milk, 10, 1_000, lot('WRONG', 9)]]);
  expect(await buyersOf(shop, 'early')).toEqual({ [first.id]: 2, [second.id]: 1 });
  expect(await buyersOf(shop, 'wrong')).toEqual({ [second.id]: 3 });

  await shop.buy(shop.supplier, [[milk, 10, 1_000, lot('RIGHT', 20)]]);
  await shop.cancelReceipt(wrong);
  const back = await returnsOf(shop.api).post(first, [[0, 1]]);
  expect(await lotsOf(shop, milk)).toEqual({ EARLY: 1, RIGHT: 7 });
  expect(await buyersOf(shop, 'wrong')).toEqual({});
  await ok(shop.api.put(`/products/${milk.id}`, { tracks_lots: 0 }));
  expect(await buyersOf(shop, 'right')).toEqual({ [second.id]: 3 });
  expect(await buyersOf(shop, 'early')).toEqual({ [first.id]: 2, [second.id]: 1, [back.id]: -1 });
  expect([await lotsOf(shop, milk), (await shop.verify()).problems]).toEqual([{}, []]);
});

test('a back-order keeps its chosen lot only while some of it is left', async ({ shop }) => {
  const { milk } = await stockedInLots(shop);
  const order = await shop.draftOrder(shop.walkIn, [
    [milk, 7, 1_000, { lot: 'soon' }],
    [milk, 3, 1_000, { lot: 'LATE' }],
  ]);
  const details = order.details.map(({ id }, index) => ({ id, quantity: [5, 1][index] }));
  const { back_order_id: id } = await ok(shop.api.post(`/orders/approve/${order.id}`, { details }));
  expect((await shop.order({ id })).details).toMatchObject([{ lot: null }, { lot: 'LATE' }]);
  await ok(shop.api.post(`/orders/approve/${id}`));
  expect(await lotsOf(shop, milk)).toEqual({ OLD: 4, LATE: 5 });
});
