import { dayOf, today } from '../../../../domain/dates';
import { ROLE } from '../../../../domain/permissions';
import {
  type Api,
  daysAgo,
  expect,
  expectInvalid,
  expectRefused,
  ok,
  stepsOf,
  test as base,
  voucherBody,
} from '../../../testing';
import { passDays, passMinutes } from '../../../testing/clock';
import { cash, counterOf } from '../../../testing/counter';
import { returnsOf } from '../../../testing/documents';
import { LACKS_POPPLER, textOf } from '../../../testing/papers';
import { exported } from '../../../testing/sheets';

const CASHIER = ['product-list', 'order-create', 'order-update', 'takings-create'];

function shiftsOf(api: Api) {
  const step = (verb: string, { id }, body: object) => api.post(`/shifts/${verb}/${id}`, body);
  return {
    step,
    open: (opening_cash = 0, fields?: object) => ok(api.post('/shifts', { opening_cash, ...fields })),
    close: (shift, counted_cash: number) => ok(step('close', shift, { counted_cash })),
    read: ({ id }) => ok(api.get(`/shifts/${id}`)),
  };
}

const person = (account) => ({ ...account, ...shiftsOf(account.api), ...counterOf(account.api) });

const test = base.extend({
  owner: ({ shop }, provide) => provide(person(shop.owner)),
  cashier: async ({ shop }, provide) => provide(person(await shop.hire(CASHIER))),
  item: async ({ shop }, provide) => provide(await shop.addProduct({ kind: 'service' })),
});

const inBooks = async (shop, query?: object) =>
  (await shop.cash({ payment_method: 'cash', ...query })).ending_balance;
const voucherOf = (shop, { voucher_id }) => ok(shop.api.get(`/abilities/${voucher_id}`));
const categoryId = async (api: Api, name: string) =>
  (await ok(api.get('/voucher-categories/all'))).find((one) => one.name === name).id;

/** What a device says of a sale that it makes now and sends later. */
function madeNowBy({ id }) {
  passMinutes(1);
  const made = { offline: true, sold_at: new Date().toISOString(), sold_by: id };
  passMinutes(1);
  return made;
}

test("expects the opening cash and the account's own cash, and posts the difference", async ({
  shop,
  owner,
  cashier,
  item,
}) => {
  await cashier.sell([[item, 7]]);
  const shift = await cashier.open(500_000);
  await cashier.sell([[item, 4]]);
  await cashier.sell([[item, 9]], { payments: [cash(30_000), { value: 60_000, payment_method: 'banking' }] });
  await cashier.sell([[item, 2, 9_500]], { discount_amount: 4_000, payments: [cash(15_000)] });
  await owner.sell([[item, 1]]);
  const voucher_category_id = await categoryId(cashier.api, 'Chi phí khác');
  await ok(cashier.step('cash-out', shift, { value: 15_000, reason: 'Mua đá', voucher_category_id }));
  await ok(cashier.step('cash-in', shift, { value: 50_000, reason: 'Tiền lẻ' }));
  await ok(owner.step('cash-out', shift, { value: 200_000, reason: 'Cất két' }));
  expect(await inBooks(shop)).toBe(150_000);

  const closed = await cashier.close(shift, 418_000);
  expect(closed).toMatchObject({ status: 'closed', expected_cash: 420_000, difference: -2_000 });
  expect(closed.summary).toMatchObject({
    order_count: 3,
    sold: 145_000,
    discounts: 5_000,
    cash_taken: 85_000,
    transfers_taken: 60_000,
    cash_in: 50_000,
    cash_out: 215_000,
  });
  expect(closed.events.map(({ reason, amount }) => [reason, amount])).toEqual([
    ['Mua đá', -15_000],
    ['Tiền lẻ', 50_000],
    ['Cất két', -200_000],
  ]);
  expect(await voucherOf(shop, closed)).toMatchObject({
    type: 'payment_voucher',
    value: 2_000,
    counts_in_profit: 1,
  });
  expect(await inBooks(shop)).toBe(148_000);
  if (!LACKS_POPPLER)
    expect(textOf(await ok(cashier.api.post('/shifts/export-pdf', { id: shift.id })))).toMatch(
      /Mua đá[^]*420[.,]000[^]*Thiếu\s+2[.,]000/,
    );
});

test('gives nothing away before the count, to a cashier who sees no fund', async ({
  shop,
  owner,
  cashier,
  item,
}) => {
  const others = await owner.open();
  const shift = await cashier.open(1_000);
  await cashier.sell([[item, 1, 777_000]]);
  const replies = [
    await ok(cashier.step('cash-in', shift, { value: 1_000, reason: 'Tiền lẻ' })),
    await cashier.read(shift),
    await ok(cashier.api.get('/shifts/current')),
    (await cashier.api.get('/shifts')).body,
    await exported(cashier.api, '/shifts/export'),
    await owner.read(shift),
  ];
  expect(JSON.stringify(replies)).not.toMatch(/77\d000/);
  expect(replies[3].data.map(({ id }) => id)).toEqual([shift.id]);
  await expectRefused(cashier.api.post('/shifts/export-pdf', { id: shift.id }), 409);
  await expectRefused(cashier.api.get(`/shifts/${others.id}`), 404);
  for (const path of [
    '/funds',
    '/abilities',
    '/abilities/ledger',
    '/abilities/ability-report',
    '/shifts/cashiers',
  ])
    await expectRefused(cashier.api.get(path), 403);

  const steps = stepsOf(cashier.api);
  await steps.approveOrder(await steps.draftOrder(shop.walkIn, [[item, 1]]), { payment: cash(10_000) });
  await expectRefused(cashier.api.post('/abilities', voucherBody('payment', 1, { category: 'Khác' })), 403);
  const colleague = person(await shop.hire(['abilities-create']));
  await colleague.open();
  await expectRefused(colleague.step('close', shift, { counted_cash: 0 }), 403);
  expect(await cashier.close(shift, 789_000)).toMatchObject({ difference: 0, voucher_id: null });
});

test('opens once and closes once', async ({ shop, owner }) => {
  const twice = async (send) => (await Promise.all([send(), send()])).map(({ status }) => status).toSorted();
  expect(await twice(() => owner.api.post('/shifts', { opening_cash: 0 }))).toEqual([200, 409]);
  const shift = await ok(owner.api.get('/shifts/current'));
  const voucher_category_id = await categoryId(owner.api, 'Số dư đầu kỳ');
  await expectInvalid(
    owner.step('cash-in', shift, { value: 1, reason: 'Vốn', voucher_category_id }),
    'voucher_category_id',
  );
  await expectInvalid(owner.step('cash-out', shift, { value: 1, reason: ' ' }), 'reason');
  expect(await twice(() => owner.step('close', shift, { counted_cash: 3_000 }))).toEqual([200, 409]);
  await expectRefused(owner.step('cash-in', shift, { value: 1, reason: 'Muộn' }), 409);
  expect([await inBooks(shop), (await owner.api.get('/shifts/current')).body.data]).toEqual([3_000, null]);
});

test('a sale counts where it was made, and a late one corrects that shift', async ({
  shop,
  owner,
  cashier,
  item,
}) => {
  const beforeAny = madeNowBy(cashier);
  const shift = await cashier.open();
  const senders = await owner.open();
  const [first, second, third] = [madeNowBy(cashier), madeNowBy(cashier), madeNowBy(cashier)];
  await owner.sell([[item, 5]], beforeAny);
  await owner.sell([[item, 1]], first);
  const closed = await cashier.close(shift, 59_000);
  expect(closed.difference).toBe(49_000);

  const next = await cashier.open();
  await cashier.sell([[item, 2]], second);
  await ok(shop.api.put(`/accounts/${cashier.id}`, { status: 0 }));
  await owner.sell([[item, 3]], third);
  const corrected = await owner.read(shift);
  expect(corrected).toMatchObject({
    expected_cash: 60_000,
    difference: -1_000,
    summary: { order_count: 3, late_count: 2 },
  });
  expect((await voucherOf(shop, closed)).status).toBe('cancelled');
  expect(await inBooks(shop)).toBe(50_000 + 59_000);
  for (const other of [senders, next]) expect((await owner.close(other, 0)).expected_cash).toBe(0);
  const history = await ok(shop.api.get('/audit-trail/record', { entity: 'shift', entity_id: shift.id }));
  expect(history).toHaveLength(4);
});

test("the owner is told of a sale that is kept out of its sender's drawer", async ({
  shop,
  owner,
  cashier,
  item,
}) => {
  const colleague = await shop.hire(CASHIER);
  const { sold_at } = madeNowBy(cashier);
  const shift = await cashier.open();
  await cashier.sell([[item, 1]], madeNowBy(cashier));
  await cashier.sell([[item, 2]], { sold_at, offline: true });
  await cashier.sell([[item, 3]], { sold_at });
  await cashier.sell([[item, 4]], madeNowBy(colleague));
  await owner.sell([[item, 5]], madeNowBy(colleague));
  await ok(shop.api.put(`/accounts/${colleague.id}`, { status: 0 }));
  await owner.sell([[item, 6]], madeNowBy(colleague));

  expect((await cashier.close(shift, 10_000)).difference).toBe(0);
  const listed = await owner.listed({ departure: 'seller' });
  expect(listed.map(({ total, findings }) => [total, findings.at(-1).text])).toEqual([
    [20_000, expect.stringContaining(shift.code)],
    [30_000, expect.stringContaining(shift.code)],
    [40_000, expect.stringContaining(cashier.name)],
    [60_000, expect.stringContaining('không còn làm')],
  ]);
});

test('a discount counts, whatever the request calls the usual price', async ({ cashier, item }) => {
  const shift = await cashier.open();
  await cashier.sell([[item, 2, 9_500, { default_price: 9_500 }]]);
  expect((await cashier.close(shift, 19_000)).summary.discounts).toBe(1_000);
});

test('a late sale leaves a locked period alone, and a cancelled voucher cancelled', async ({
  shop,
  owner,
  item,
}) => {
  const shift = await owner.open();
  const [first, second] = [madeNowBy(owner), madeNowBy(owner)];
  const closed = await owner.close(shift, 30_000);
  passDays(3);
  await shop.changeStore({ books_locked_until: daysAgo(2) });
  await owner.sell([[item, 1]], first);
  const corrected = await owner.read(shift);
  expect(await voucherOf(shop, corrected)).toMatchObject({ value: 20_000, date: daysAgo(1) });
  expect([await inBooks(shop, { 'date[endDate]': dayOf(closed.closed_at) }), await inBooks(shop)]).toEqual([
    30_000, 30_000,
  ]);

  await shop.cancelVoucher({ id: corrected.voucher_id });
  await owner.sell([[item, 2]], second);
  expect(await owner.read(shift)).toMatchObject({ difference: 0, voucher_id: null });
  expect(await inBooks(shop)).toBe(30_000);
});

test('late sales do not post again a shortage that was made good', async ({ shop, owner, item }) => {
  const shift = await owner.open();
  await owner.sell([[item, 5]]);
  const late = [madeNowBy(owner), madeNowBy(owner)];
  const closed = await owner.close(shift, 45_000);
  await shop.cancelVoucher({ id: closed.voucher_id });
  for (const made of late) {
    await owner.sell([[item, 1]], made);
    expect(await inBooks(shop)).toBe(45_000 + 5_000);
  }
  expect((await owner.read(shift)).difference).toBe(-25_000);
  expect((await shop.verify()).problems).toEqual([]);
});

test('a mistyped shortage that is cancelled and then corrected leaves no surplus', async ({
  shop,
  owner,
  item,
}) => {
  const shift = await owner.open();
  await owner.sell([[item, 5]]);
  const closed = await owner.close(shift, 5_000);
  await shop.cancelVoucher({ id: closed.voucher_id });
  await ok(shop.api.post(`/shifts/correct/${shift.id}`, { counted_cash: 50_000, reason: 'Gõ thiếu số 0' }));
  expect(await inBooks(shop)).toBe(50_000);
});

test('a held sale corrects its shift once it is posted', async ({ owner, cashier, item }) => {
  const shift = await cashier.open();
  await cashier.sell([[item, 1]], { ...madeNowBy(cashier), agency_id: 999_999_999 });
  expect((await cashier.close(shift, 10_000)).difference).toBe(10_000);
  const [held] = await owner.listed();
  await ok(owner.api.post(`/counter/offline-sales/post/${held.id}`, { agency_id: null }));
  expect((await owner.read(shift)).difference).toBe(0);
});

test('cancellations and returns count when they happen', async ({ shop, owner, cashier, item }) => {
  const receiptOf = async ({ id }) =>
    (await shop.api.get('/abilities', { source_id: id })).body.paginate_data.data[0];
  const shift = await cashier.open();
  const owners = await owner.open(100_000);
  const [mistaken, cancelled, returned] = [
    await cashier.sell([[item, 1]]),
    await cashier.sell([[item, 2]]),
    await cashier.sell([[item, 4]]),
  ];
  await shop.cancelVoucher(await receiptOf(mistaken));
  await shop.cancelOrder(mistaken);
  const closed = await cashier.close(shift, 60_000);
  expect(closed).toMatchObject({ difference: 0, summary: { cancelled_count: 1, cancelled_value: 10_000 } });

  await shop.cancelOrder(cancelled, { payment: cash(20_000) });
  const draft = await returnsOf(shop.api).draft(returned, [[0, 1]]);
  await ok(shop.api.post(`/warranty_refund/approve/${draft.id}`, { payment: cash(10_000) }));
  expect(await owner.read(shift)).toEqual(closed);
  expect(await owner.close(owners, 70_000)).toMatchObject({
    difference: 0,
    summary: { order_count: 0, cash_refunded: 30_000, returned_value: 10_000, cancelled_value: 20_000 },
  });

  await owner.sell([[item, 1, 9_000]], madeNowBy(cashier));
  const period = { 'date[startDate]': daysAgo(1), 'date[endDate]': today() };
  const { body } = await shop.api.get('/shifts/cashiers', period);
  expect(body).toMatchObject({
    sold: 79_000,
    cash: 39_000,
    data: [
      {
        id: cashier.id,
        order_count: 4,
        sold: 79_000,
        discounts: 1_000,
        cancelled_count: 2,
        cancelled_value: 30_000,
        cash: 69_000,
        shift_count: 1,
      },
      { id: owner.id, sold: 0, return_count: 1, returned_value: 10_000, cash: -30_000 },
    ],
  });
  expect(await exported(shop.api, '/shifts/cashiers/export')).toHaveLength(2);
  expect(await ok(shop.api.get('/shifts/cashiers', { 'date[endDate]': daysAgo(2) }))).toEqual([]);
});

test('a shift in one till counts only that one, and posts there', async ({ shop, owner, item }) => {
  const { id: fund_id } = await ok(shop.api.post('/funds', { name: 'Quầy 2', kind: 'cash' }));
  const shift = await owner.open(0, { fund_id });
  await expectRefused(shop.api.delete(`/funds/${fund_id}`), 409);
  await owner.sell([[item, 5]], { payments: [{ value: 50_000, fund_id }] });
  await owner.sell([[item, 1]]);
  await ok(shop.api.post('/abilities/move', { from_fund_id: fund_id, value: 20_000 }));
  await ok(
    shop.api.post('/abilities', voucherBody('receipt', 900_000, { fund_id, category: 'Số dư đầu kỳ' })),
  );
  await ok(shop.api.put(`/funds/${fund_id}`, { status: 0 }));
  const closed = await owner.close(shift, 31_000);
  expect(closed).toMatchObject({
    expected_cash: 30_000,
    summary: { cash_out: 20_000, in_other_tills: 10_000 },
  });
  expect(await voucherOf(shop, closed)).toMatchObject({ fund_id, type: 'receipt_voucher', value: 1_000 });
});

test('an owner is told of a shift left open, closes it, and mends the count', async ({
  shop,
  owner,
  cashier,
  item,
}) => {
  const leftOpen = async () =>
    (await ok(shop.api.get('/dashboard/attention'))).long_shifts.map(({ id }) => id);
  const shift = await cashier.open(100_000);
  await cashier.sell([[item, 2]]);
  expect(await leftOpen()).toEqual([]);
  passDays(1);
  const owners = await owner.open();
  expect(await leftOpen()).toEqual([shift.id]);
  const closed = await owner.close(shift, 119);
  expect(closed.closed_by_name).not.toBe(closed.cashier);
  expect([(await voucherOf(shop, closed)).date, await leftOpen()]).toEqual([today(), []]);

  const mending = { counted_cash: 119_000, reason: 'Gõ thiếu số 0' };
  await expectRefused(cashier.step('correct', shift, mending), 403);
  expect((await ok(owner.step('correct', shift, mending))).difference).toBe(-1_000);
  expect([await inBooks(shop), (await owner.close(owners, 0)).difference]).toEqual([19_000, 0]);
});

test('verify finds a shift whose figures were changed, and its account stays', async ({ app, shop }) => {
  const colleague = person(await shop.hire(ROLE.owner));
  const { id, code } = await colleague.close(await colleague.open(5_000), 5_000);
  await expectRefused(shop.api.delete(`/accounts/${colleague.id}`), 409);
  const setOpening = (opening_cash: number) =>
    app.database.write((db) => db.updateTable('shifts').set({ opening_cash }).where('id', '=', id).execute());
  await setOpening(6_000);
  expect(JSON.stringify((await shop.verify()).problems)).toMatch(
    new RegExp(`${code}.*expected_cash.*voucher_id`),
  );
  await setOpening(5_000);
});
