import { sql } from 'kysely';
import { ROLE } from '../../../../domain/permissions';
import vouchersMigration from '../../../db/migrations/012-vouchers';
import {
  daysAgo,
  during,
  expect,
  expectInvalid,
  expectRefused,
  ok,
  type Shop,
  stepsOf,
  test,
  voucherBody,
} from '../../../testing';
import { report } from '../../../testing/documents';
import { aboutExport } from '../../../testing/sheets';

const OPENING = 'Số dư đầu kỳ';
const cash = (value: number, more?: object) => ({ payment: { value, payment_method: 'cash', ...more } });

function post(shop: Shop, type: 'receipt' | 'payment', value: number, fields: object) {
  return ok(shop.api.post('/abilities', voucherBody(type, value, fields)));
}

async function changeCategory(shop: Shop, name: string, fields: object) {
  const { id } = (await ok(shop.api.get('/voucher-categories/all'))).find((row) => row.name === name);
  await ok(shop.api.put(`/voucher-categories/${id}`, fields));
}

async function draftFor(shop: Shop, agent: { id: number }, total: number) {
  return shop.draftOrder(agent, [[await shop.addProduct({ kind: 'service' }), 1, total]]);
}

test("a voucher and its cancellation keep the category's flag that it was posted with", async ({ shop }) => {
  const category = 'Tiền thuê mặt bằng';
  const rent = await post(shop, 'payment', 8_000_000, { category, date: daysAgo(40) });
  await changeCategory(shop, category, { counts_in_profit: 0 });
  const later = await post(shop, 'payment', 500_000, { category });
  await shop.cancelVoucher(rent);

  expect([rent.counts_in_profit, later.counts_in_profit]).toEqual([1, 0]);
  const profit = async (age: number) => (await ok(shop.api.get('/month-end', during(daysAgo(age))))).profit;
  expect([await profit(40), await profit(0)]).toEqual([-8_000_000, 8_000_000]);
});

test('opening cash is the opening balance of every range that holds or follows it', async ({ shop }) => {
  await shop.collect(shop.walkIn, 100, { date: daysAgo(3) });
  await changeCategory(shop, OPENING, { name: 'Tiền mang sang', counts_in_profit: 1 });
  const opening = await post(shop, 'receipt', 5_000, { category: 'Tiền mang sang', date: daysAgo(2) });
  await shop.paySupplier(shop.supplier, 30, { date: daysAgo(1) });
  const totals = async (query?: object) => {
    const { openning_balance, total_revenue, total_expense, ending_balance } = await shop.cash(query);
    return [openning_balance, total_revenue, total_expense, ending_balance];
  };

  expect(opening).toMatchObject({ is_opening: true, counts_in_profit: 0 });
  expect(await totals()).toEqual([5_000, 100, 30, 5_070]);
  expect(await totals(during(daysAgo(3)))).toEqual([0, 100, 0, 100]);
  expect(await totals(during(daysAgo(2)))).toEqual([5_100, 0, 0, 5_100]);
  expect(await totals(during(daysAgo(1)))).toEqual([5_100, 0, 30, 5_070]);
  const { rows } = await report(shop.api, '/abilities/ledger', { sort_by: 'date' });
  expect(rows.map((row) => [row.is_opening, row.balance])).toEqual([
    [true, 5_000],
    [false, 5_100],
    [false, 5_070],
  ]);
  const receipts = { type: 'receipt_voucher' };
  expect(await report(shop.api, '/abilities', receipts)).toMatchObject({
    sub_total: 5_100,
    opening_cash: 5_000,
  });
  expect(await aboutExport(shop.api, '/abilities/export', receipts)).toMatchObject({
    'Total received': 100,
    'Opening balance': 5_000,
  });
  expect(await aboutExport(shop.api, '/abilities/export-ledger')).toMatchObject({
    'Opening balance': 5_000,
    'Closing balance': 5_070,
  });
  expect(await ok(shop.api.get('/abilities/opening-categories'))).toEqual(['Tiền mang sang', OPENING]);

  await shop.cancelVoucher(opening);
  expect(await totals(during(daysAgo(0)))).toEqual([70, 0, 0, 70]);
});

test('a sale paid in full passes a limit that it does not worsen', async ({ shop }) => {
  const agent = await shop.addAgent({ credit_limit: 1 });
  await shop.approveOrder(await draftFor(shop, agent, 50_000), { over_limit: true });
  const order = await draftFor(shop, agent, 10_000);

  await expectInvalid(shop.api.post(`/orders/approve/${order.id}`, cash(9_999)), 'over_limit');
  await shop.approveOrder(order, cash(10_000));
  await shop.approveOrder(await draftFor(shop, agent, 0));
  expect(await shop.debtOf(agent)).toBe(50_000);
});

test('the cash handed over and its change are kept with the payment', async ({ shop }) => {
  const draft = await draftFor(shop, shop.walkIn, 110_000);
  for (const wrong of [{ tendered: 109_999 }, { tendered: 200_000, payment_method: 'banking' }])
    await expectInvalid(
      shop.api.post(`/orders/approve/${draft.id}`, cash(110_000, wrong)),
      'payment.tendered',
    );

  const order = await shop.approveOrder(draft, cash(110_000, { tendered: 200_000 }));
  const [voucher] = (await report(shop.api, '/abilities')).rows;
  expect([order, voucher]).toMatchObject(Array(2).fill({ tendered: 200_000, change: 90_000 }));
  expect((await shop.cash()).ending_balance).toBe(110_000);
  await shop.cancelVoucher(voucher);
  expect(await shop.order(order)).toMatchObject({ tendered: null, change: null });
});

test('cancelling a paid order gives back at most what was paid, for one who may pay', async ({ shop }) => {
  const paid = { payment: { value: 308_000, payment_method: 'banking' } };
  const order = await shop.approveOrder(await draftFor(shop, shop.walkIn, 308_000), paid);
  const unpaid = await shop.approveOrder(await draftFor(shop, shop.walkIn, 220_000));
  const cancel = (api, fields) => api.post(`/orders/cancel/${order.id}`, { reason: 'Khách trả', ...fields });

  expect(await ok(shop.api.get(`/abilities/refundable/${order.id}`))).toMatchObject({
    value: 308_000,
    funds: { cash: 0, banking: 308_000 },
  });
  await expectRefused(cancel((await shop.hire(['order-list', 'order-delete'])).api, paid), 403);
  await expectInvalid(cancel(shop.api, cash(308_001)), 'payment.value');
  const cancelled = await ok(cancel(shop.api, paid));
  await expectRefused(cancel(shop.api, paid), 409);

  expect(cancelled.related.at(-1)).toMatchObject({ kind: 'payment_voucher', total: 308_000 });
  expect((await shop.cash()).funds).toEqual({ cash: 0, banking: 0 });
  expect([await shop.debtOf(shop.walkIn), await shop.paidOn(unpaid)]).toEqual([220_000, [0]]);
});

test("cancelling a supplier's paid goods, coming or going, gives the money back", async ({ shop }) => {
  const [supplier, product] = [await shop.addSupplier(), await shop.addProduct({ vat: 0 })];
  await post(shop, 'receipt', 50_000, { category: OPENING });
  const paid = async (quantity: number, fields?: object) =>
    shop.approveReceipt(
      await shop.draftReceipt(supplier, [[product, quantity, 1_000]], fields),
      cash(quantity * 1_000),
    );
  const bought = await paid(10);
  const sentBack = await paid(4, { receipt_type: 1, reason: 'supplier_return' });
  const books = async () => [(await shop.cash()).ending_balance, await shop.owedTo(supplier)];

  await shop.cancelReceipt(sentBack, cash(4_000));
  expect(await books()).toEqual([40_000, 0]);
  await shop.cancelReceipt(bought, cash(10_000));
  expect(await books()).toEqual([50_000, 0]);
});

test('a payment that a cancellation gave back is cancelled only after that refund', async ({ shop }) => {
  const order = await shop.approveOrder(await draftFor(shop, shop.walkIn, 308_000), cash(300_000));
  const loose = await shop.collect(shop.walkIn, 8_000);
  const refund = (await shop.cancelOrder(order, cash(308_000))).related.at(-1);
  const receipts = [order.related.at(-1), loose];

  for (const { id } of receipts)
    expect(await expectRefused(shop.api.post(`/abilities/cancel/${id}`, { reason: 'Nhầm' }), 409)).toContain(
      refund.code,
    );
  for (const voucher of [refund, ...receipts]) await shop.cancelVoucher(voucher);
  expect([(await shop.cash()).ending_balance, await shop.debtOf(shop.walkIn)]).toEqual([0, 0]);
});

test("an agent's loose payments can be given back with its order, and a write-off cannot", async ({
  shop,
}) => {
  const agent = await shop.addAgent();
  const order = await shop.approveOrder(await draftFor(shop, agent, 100));
  await shop.collect(agent, 60, { payment_method: 'banking' });
  await ok(
    shop.api.post('/debt-adjustments', { agency_id: agent.id, kind: 'write_off', value: -40, note: 'Lẻ' }),
  );

  expect(await ok(shop.api.get(`/abilities/refundable/${order.id}`))).toMatchObject({
    value: 60,
    funds: { cash: 0, banking: 60 },
  });
});

test('money that is not handed in stays with its collector when the agent is handed over', async ({
  shop,
}) => {
  const [khoa, yen] = [await shop.hire(ROLE.salesStaff), await shop.hire(ROLE.salesStaff)];
  const agent = await shop.addAgent({ sales_id: khoa.id });
  const receipt = await stepsOf(khoa.api).collect(agent, 700_000);
  await shop.addAgent({ id: agent.id, sales_id: yen.id });
  const held = async ({ api }) => [
    (await ok(api.get('/abilities/not-handed-in'))).map(({ id, total }) => [id, total]),
    (await report(api, '/abilities', { not_handed_in: 1 })).sub_total,
  ];

  for (const viewer of [shop, khoa]) expect(await held(viewer)).toEqual([[[khoa.id, 700_000]], 700_000]);
  expect(await held(yen)).toEqual([[], 0]);
  for (const { api } of [khoa, yen]) await ok(api.get(`/abilities/${receipt.id}`));

  await ok(shop.api.post('/abilities/hand-in', { ids: [receipt.id] }));
  await expectRefused(khoa.api.get(`/abilities/${receipt.id}`), 404);
});

test('the upgrade finds renamed opening cash, and lets loose walk-in money pay its orders', async ({
  app,
  shop,
}) => {
  // Money that is there before the orders leaves them unpaid, as any loose receipt once did.
  await shop.collect(shop.walkIn, 150_000);
  const second = await shop.collect(shop.walkIn, 100_000);
  const sell = async (payment?: object) =>
    shop.approveOrder(await draftFor(shop, shop.walkIn, 110_000), payment);
  const orders = [await sell(), await sell()];
  await shop.cancelOrder(await sell(cash(110_000)));
  await post(shop, 'receipt', 5_000, { category: OPENING });
  await changeCategory(shop, OPENING, { name: 'Tiền mang sang' });
  const asReleased = ['vouchers', 'voucher_categories'].map((table) => `update ${table} set is_opening = 0`);
  await app.database.write(async (db) => {
    await sql`update cash_entries set flow = 'revenue' where flow = 'opening'`.execute(db);
    for (const statement of [
      ...asReleased,
      ...vouchersMigration()
        .replace(/^.*?(?=update voucher_categories)/s, '')
        .replaceAll('source_id', 'paid_document_id')
        .replaceAll('payment_method', 'fund_id')
        .split(/;\s*$/m)
        .filter((text) => text.trim()),
    ])
      await sql.raw(statement).execute(db);
  });

  expect(await shop.cash()).toMatchObject({ openning_balance: 5_000, total_revenue: 360_000 });
  expect([await shop.debtOf(shop.walkIn), await shop.paidOn(...orders)]).toEqual([
    -140_000,
    [110_000, 110_000],
  ]);
  expect(await shop.verify()).toMatchObject({ ok: true });
  await shop.cancelVoucher(second);
  expect(await shop.paidOn(...orders)).toEqual([110_000, 40_000]);
});
