import { formatDay } from '../../../../domain/dates';
import { ROLE } from '../../../../domain/permissions';
import { daysAgo, expect, expectInvalid, expectRefused, ok, test as base } from '../../../testing';
import { addAccount, STORE } from '../../../testing/accounts';
import { during } from '../../../testing/api';
import { counterOf } from '../../../testing/counter';
import { CARTON, countsOf, openBranch, report, transfersOf } from '../../../testing/documents';
import { LACKS_POPPLER, textOf } from '../../../testing/papers';

const BEER = { code: 'BIA-1', name: 'Bia Sếu', alt_units: [CARTON] };

/** Two of the shop's three cartons left 8 days ago, at 1,000 a can. The branch has 10 cans at 4,000. */
const test = base.extend({
  road: async ({ admin, shop }, provide) => {
    const { branch, both } = await openBranch(admin, shop);
    const [here, there] = [await shop.addProduct(BEER), await branch.addProduct(BEER)];
    await shop.buy(shop.supplier, [[here, 72, 1_000]], { date: daysAgo(20) });
    await branch.buy(branch.supplier, [[there, 10, 4_000]], { date: daysAgo(20) });
    const lines = [[here, 2, undefined, { unit: CARTON.name }]];
    const sent = await transfersOf(both).send(branch, lines, { date: daysAgo(8) });
    const arriving = (quantity, unit = 'Lon') => ({ items: [{ id: sent.items[0].id, quantity, unit }] });
    const [sender, receiver] = [transfersOf(shop.api), transfersOf(branch.api)];
    await provide({ branch, both, here, there, sent, arriving, sender, receiver });
    expect((await branch.verify()).problems).toEqual([]);
  },
});

test('sent goods are in neither stock, and both stores see them on the road', async ({ shop, road }) => {
  const { branch, here, there, sent } = road;
  expect(sent).toMatchObject({ status: 'approved', is_on_road: true, cost: 48_000, receipt: null });
  expect((await report(shop.api, '/inventory')).rows).toMatchObject([
    { id: here.id, stock_quantity: 24, outgoing_quantity: 48, incoming_quantity: 0 },
  ]);
  expect((await report(branch.api, '/inventory')).rows).toMatchObject([
    { id: there.id, stock_quantity: 10, outgoing_quantity: 0, incoming_quantity: 48 },
  ]);
  for (const { api } of [shop, branch]) {
    expect(await ok(api.get('/transfers', { on_road: 1 }))).toMatchObject([{ id: sent.id }]);
    expect((await ok(api.get('/dashboard/attention'))).on_road).toMatchObject([{ code: sent.code }]);
  }
});

test('the receiver learns no cost before the goods arrive', async ({ shop, road }) => {
  const { branch, sent, receiver } = road;
  const seenBy = async ({ api }) => {
    const paths = [`/transfers/${sent.id}`, '/transfers?sort_by=cost', '/inventory/on-road', '/month-end'];
    const texts = await Promise.all(paths.map(async (path) => JSON.stringify(await ok(api.get(path)))));
    if (!LACKS_POPPLER) texts.push(textOf(await ok(api.post('/transfers/export-pdf', { id: sent.id }))));
    return texts.map((text) => /48[,.]?000/.test(text));
  };
  expect(await seenBy(shop)).not.toContain(false);
  expect(await seenBy(branch)).not.toContain(true);
  expect((await receiver.receive(sent)).cost).toBe(48_000);
});

test("a shortfall is the receiver's loss at the value sent, and each period still adds up", async ({
  shop,
  road,
}) => {
  const { branch, both, there, sent, receiver, arriving } = road;
  const received = await receiver.receive(sent, { date: daysAgo(3), ...arriving(45) });
  expect(received).toMatchObject({
    is_on_road: false,
    received_on: daysAgo(3),
    receipt: { code: 'NC000001', loss_value: 3_000 },
    items: [{ missing_quantity: 3, base_unit: 'Lon' }],
  });
  expect(await branch.stockOf(there)).toEqual({ quantity: 55, value: 85_000 });
  expect((await report(branch.api, '/inventory/gains')).rows).toMatchObject([
    { movement: 'transfer_loss', quantity: -3, stock_gain: -3_000, party_name: sent.store_name },
  ]);

  const until = async (days: number) => {
    const period = during(daysAgo(30), daysAgo(days));
    const { closing_value, on_road_value } = await report(both, '/inventory/in-out-balance', period);
    const month = await ok(both.get('/month-end', period));
    expect(month.on_road_value).toBe(on_road_value);
    return [closing_value, on_road_value, month.stock_gain];
  };
  expect([await until(9), await until(4), await until(3)]).toEqual([
    [112_000, 0, 0],
    [64_000, 48_000, 0],
    [109_000, 0, -3_000],
  ]);
  expect((await ok(shop.api.get('/month-end', during(daysAgo(30), daysAgo(0))))).stock_gain).toBe(0);
});

test('only the receiving store receives, once, and no more than was sent', async ({ road }) => {
  const { sent, sender, receiver, arriving } = road;
  await expectRefused(sender.tryReceive(sent), 403);
  await expectInvalid(receiver.tryReceive(sent, arriving(49)), 'items.0.quantity');
  await expectInvalid(receiver.tryReceive(sent, arriving(3, CARTON.name)), 'items.0.quantity');
  await expectInvalid(receiver.tryReceive(sent, arriving(1, 'Két')), 'items.0.unit');
  await expectInvalid(receiver.tryReceive(sent, { items: [{ id: 0, quantity: 1 }] }), 'items.0.id');
  const replies = await Promise.all([0, 1].map(() => receiver.tryReceive(sent, arriving(1.5, CARTON.name))));
  expect(replies.map(({ status }) => status).toSorted()).toEqual([200, 409]);
  expect((await sender.read(sent)).items[0].missing_quantity).toBe(12);
});

test('a draft or a transfer that arrived at once is not received', async ({ road }) => {
  const { branch, both, here, receiver } = road;
  const draft = await transfersOf(both).draft(branch, [[here, 1]]);
  await expectRefused(receiver.tryReceive(draft), 409);
  await expectRefused(receiver.tryReceive(await transfersOf(both).approve(draft)), 409);
});

test('each store undoes its own step, the receipt first', async ({ shop, road }) => {
  const { branch, here, there, sent, sender, receiver, arriving } = road;
  const { receipt } = await receiver.receive(sent, { date: daysAgo(6), ...arriving(0) });
  await expectRefused(sender.tryCancel(sent), 409);
  await expectRefused(sender.receipts.tryCancel(receipt), 404);
  await receiver.receipts.cancel(receipt, { date: daysAgo(4) });
  expect(await branch.stockOf(there)).toEqual({ quantity: 10, value: 40_000 });
  expect((await sender.read(sent)).is_on_road).toBe(true);

  await expectInvalid(receiver.tryReceive(sent, { date: daysAgo(5) }), 'date');
  await expectInvalid(sender.tryCancel(sent, { date: daysAgo(5) }), 'date');
  await expectRefused(receiver.tryCancel(sent), 403);
  await sender.cancel(sent);
  expect(await shop.stockOf(here)).toEqual({ quantity: 72, value: 72_000 });
  await expectRefused(receiver.tryReceive(sent), 409);
});

test('a receipt and a cancellation at once do not both post', async ({
  road: { sent, sender, receiver },
}) => {
  const replies = await Promise.all([receiver.tryReceive(sent), sender.tryCancel(sent)]);
  expect(replies.map(({ status }) => status).toSorted()).toEqual([200, 409]);
});

test("each step needs only its own store's period open", async ({ shop, road }) => {
  const { branch, both, here, sent, receiver } = road;
  await expectInvalid(receiver.tryReceive(sent, { date: daysAgo(9) }), 'date');
  await branch.changeStore({ books_locked_until: daysAgo(5) });
  await transfersOf(both).send(branch, [[here, 1]], { date: daysAgo(7) });
  await shop.changeStore({ books_locked_until: daysAgo(1) });
  const refusal = await expectInvalid(receiver.tryReceive(sent, { date: daysAgo(5) }), 'date');
  expect(refusal).toContain(formatDay(daysAgo(4)));
  await receiver.receive(sent, { date: daysAgo(4) });
});

test('either store may convert its unit while the goods are on the road', async ({ shop, road }) => {
  const { branch, here, there, sent, receiver, arriving } = road;
  await ok(shop.api.post(`/products/${here.id}/convert-unit`, { unit: 'Ly', factor: 3 }));
  await ok(branch.api.post(`/products/${there.id}/convert-unit`, { unit: 'Cốc', factor: 2 }));
  await receiver.receive(sent, arriving(95, 'Cốc'));
  expect(await branch.stockOf(there)).toEqual({ quantity: 115, value: 87_500 });
  await ok(branch.api.post(`/products/${there.id}/convert-unit`, { unit: 'Ngụm', factor: 5 }));
  expect((await receiver.read(sent)).items).toMatchObject([{ base_quantity_sent: 480, missing_quantity: 5 }]);
});

test('a product that is awaited keeps its kind, and is not deleted', async ({
  shop,
  road: { branch, both },
}) => {
  await transfersOf(both).send(branch, [[await shop.stocked(5, 100, { name: 'Hạt điều' }), 5]]);
  const [{ id }] = await ok(branch.api.get('/products', { name: 'Hạt điều' }));
  await expectInvalid(branch.api.put(`/products/${id}`, { kind: 'service' }), 'kind');
  await expectRefused(branch.api.delete(`/products/${id}`), 409);
});

test('goods that a count has already seen are not received twice', async ({ road }) => {
  const { branch, there, sent, receiver } = road;
  await countsOf(branch.api).post([[there, 58]]);
  await expectInvalid(receiver.tryReceive(sent, { already_counted: null }), 'already_counted');
  await receiver.receive(sent, { already_counted: true });
  expect((await branch.stockOf(there)).quantity).toBe(58);
});

test('a mismatch between businesses names its products, and takes the one picked', async ({ shop, road }) => {
  const { branch, both, there } = road;
  const transfers = transfersOf(both);
  const nuts = await shop.stocked(5, 100, { code: 'HAT', name: 'Hạt điều' });
  const bottle = await branch.addProduct({ code: 'HAT', name: 'Hạt tiêu', unit: 'Chai' });
  const draft = await transfers.draft(branch, [[nuts, 2]]);
  const picking = ({ id }) =>
    transfers.tryApprove(draft, { matches: [{ product_id: nuts.id, to_product_id: id }] });

  expect((await transfers.tryApprove(draft)).body.mismatches).toMatchObject([{ product_id: nuts.id }]);
  for (const wrong of [bottle, nuts]) await expectInvalid(picking(wrong), 'matches.0.to_product_id');
  await ok(picking(there));
  expect((await branch.stockOf(there)).quantity).toBe(12);
});

test('inside a business, keepers of one store each send and receive', async ({ admin, shop }) => {
  const { id: store_id } = await ok(
    shop.api.post('/stores', { ...STORE, name: 'Chi nhánh', branch_of: shop.store_id }),
  );
  const keeping = ['inventory-list', 'inventory-create', 'inventory-update'];
  const [sender, receiver] = [
    await shop.hire(keeping),
    await addAccount(admin, { store_id, role: ROLE.owner }),
  ];
  const beer = await shop.stocked(5, 100, BEER);
  const transfers = transfersOf(sender.api);
  expect((await ok(sender.api.get('/common/get-receiver-options'))).data).toEqual([
    { id: store_id, name: 'Chi nhánh' },
  ]);
  expect((await ok(receiver.api.get('/common/get-receiver-options', { id: store_id }))).data).toHaveLength(1);
  const draft = await transfers.draft({ store_id }, [[beer, 1]]);
  await transfers.change(draft, { store_id }, [[beer, 2]]);
  await expectRefused(transfers.tryApprove(draft), 403);
  await transfersOf(receiver.api).receive(await transfers.approve(draft, { receive_later: true }));
  expect(await ok(receiver.api.get('/products'))).toMatchObject([{ stock_quantity: 2, stock_value: 200 }]);
});

test.for([
  [45, -13],
  [0, -58],
])('%i cans arrive at a counter that has sold ahead of them', async ([arrived, left], { road }) => {
  const { branch, there, sent, receiver, arriving } = road;
  await branch.changeStore({ prices_include_vat: 1 });
  await counterOf(branch.api).sell([[there, 68]]);
  const { receipt } = await receiver.receive(sent, arriving(arrived));
  expect(receipt.loss_value).toBe((48 - arrived) * 1_000);
  expect((await branch.stockOf(there)).quantity).toBe(left);
});
