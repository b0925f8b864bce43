import { onTestFinished } from 'vitest';
import {
  createApi,
  daysAgo,
  expect,
  expectInvalid,
  expectRefused,
  formOf,
  ok,
  overHttp,
} from '../../../testing';
import { setClockToNoon } from '../../../testing/clock';
import { counterOf, offline } from '../../../testing/counter';
import { returnsOf } from '../../../testing/documents';
import { spawnServer } from '../../../testing/process';
import { INVOICES, loseLookUps, openGate, test as base } from '../../../testing/seller';
import { CLOSED_TAX_CODE } from '../../../viettel/mock';

const REGISTER = { template_code: '1/002', invoice_series: 'C26MAA' };

function tillOf(app, seller) {
  const idle = () => app.services.background.idle();
  const lines = [[seller.beer, 1, 10_000]];
  const paid = { payments: [{ value: 11_000, payment_method: 'cash' }] };
  const start = (fields = {}, api = seller.api) => counterOf(api).sell(lines, { ...paid, ...fields });
  return {
    idle,
    start,
    async sell(fields = {}) {
      const order = await start(fields);
      await idle();
      return order;
    },
    read: ({ id }) => ok(seller.api.get(`/order/${id}`)),
    waiting: async () =>
      (await ok(seller.api.get(`${INVOICES}/waiting`, { sort_by: 'id' }))).paginate_data.data,
    sends: () => seller.account.calls.filter((name) => name === 'create').length,
  };
}

const test = base.extend<{ till: ReturnType<typeof tillOf> }>({
  till: async ({ app, seller, shop }, provide) => {
    await shop.changeStore({ ...REGISTER, invoices_counter: 1 });
    await provide(tillOf(app, seller));
  },
});

test('needs a cash-register series, and invoices nothing until it is turned on', async ({
  app,
  seller,
  shop,
}) => {
  const change = (fields) => shop.api.put(`/stores/${shop.store_id}`, formOf(fields));
  await expectInvalid(change({ invoices_counter: 1 }), 'invoice_series');
  await ok(change(REGISTER));
  await tillOf(app, seller).sell();
  await ok(change({ invoices_counter: 1 }));
  await expectInvalid(change({ invoice_series: 'C26TAA' }), 'invoice_series');
  await seller.sell();
  await seller.runJobAfter(1);
  expect(seller.account.invoices).toEqual([]);
});

test('a sale is answered before the provider, and then gets one invoice and its code', async ({
  seller,
  till,
}) => {
  const gate = openGate();
  seller.account.beforeIssue = gate.hold;
  const first = await till.start();
  await gate.reached;
  const second = await till.start();
  await till.start({ client_id: first.client_id });
  expect(await till.read(first)).toMatchObject({ invoice_status: 'pending', reservation_code: null });
  await expectRefused(seller.api.post(`/orders/cancel/${first.id}`, { reason: 'Nhầm' }), 409);
  gate.release();
  await till.idle();
  await seller.runJobAfter(10);

  expect(till.sends()).toBe(2);
  for (const [index, order] of [first, second].entries()) {
    const { invoiceNo, reservationCode, totals } = seller.account.invoices[index];
    expect(totals.total).toBe(11_000);
    expect(await till.read(order)).toMatchObject({
      invoice_no: invoiceNo,
      reservation_code: reservationCode,
    });
  }
});

test('what was sold, cancelled and returned while the provider was down is settled later', async ({
  seller,
  shop,
  till,
}) => {
  seller.account.down = ['lookUp'];
  const [kept, cancelled, returned] = [await till.sell(), await till.sell(), await till.sell()];
  expect(seller.account.calls.filter((name) => name === 'lookUp')).toHaveLength(1);
  expect(await till.waiting()).toMatchObject([{ id: kept.id, reason: expect.stringContaining('Time-out') }]);
  await ok(shop.api.post(`/orders/cancel/${cancelled.id}`, { reason: 'Nhầm' }));
  await returnsOf(shop.api).post(returned, [[0, 1]]);

  await seller.runJobAfter(24 * 60);
  expect(await seller.attention()).toMatchObject({ waiting: 2, returns_due: 0 });
  seller.account.down = [];
  await seller.runJobAfter(2);
  expect(await seller.attention()).toMatchObject({ waiting: 0, returns_due: 1 });
  const invoiced = (await ok(seller.api.get(INVOICES))).map(({ order_id }) => order_id);
  expect(invoiced.toSorted()).toEqual([kept.id, returned.id].toSorted());
});

test('a refused password waits until it is changed, or a test of the connection passes', async ({
  seller,
  shop,
  till,
}) => {
  setClockToNoon();
  const { account } = seller;
  const signIns = () => account.calls.filter((name) => name === 'login').length;
  await till.sell();
  await shop.changeStore({ invoice_password: 'mistyped' });
  const before = signIns();
  await till.sell();
  await till.sell();
  for (const minutes of [2, 10, 60]) await seller.runJobAfter(minutes);
  expect(signIns()).toBe(before + 1);
  expect(await till.waiting()).toMatchObject([{ reason: expect.stringContaining('password') }]);
  await shop.changeStore({ invoice_password: account.password });
  await seller.runJobAfter(1);
  expect(account.invoices).toHaveLength(3);

  const { password } = account;
  account.password = 'locked';
  await seller.runJobAfter(10);
  await till.sell();
  account.password = password;
  await ok(seller.api.post(`${INVOICES}/test-connection`, { store_id: shop.store_id }));
  await seller.runJobAfter(1);
  expect(account.invoices).toHaveLength(4);
});

test('sales that outlast the numbers, and the setting, get one invoice each', async ({
  seller,
  shop,
  till,
}) => {
  const { account } = seller;
  await shop.changeStore({ invoice_series: 'C25MAA' });
  account.totalInv = 0;
  const [first] = [await till.sell(), await till.sell({ agency_id: (await shop.addAgent()).id })];
  await counterOf(seller.api).sell([[seller.beer, 1, 0, { is_gift: 1 }]], { payments: [] });
  await till.idle();
  expect(await till.waiting()).toMatchObject([{ id: first.id, reason: expect.stringContaining('numbers') }]);
  await shop.changeStore({ invoices_counter: 0 });
  account.totalInv = 500;
  await seller.runJobAfter(5);
  expect(account.invoices).toEqual([]);

  await shop.changeStore({ invoices_counter: 1 });
  await Promise.all([seller.act('create', first), seller.runJobAfter(1)]);
  await seller.runJobAfter(5);
  expect(account.invoices.map(({ totals }) => totals.total).toSorted()).toEqual([0, 11_000, 11_000]);
});

test.for(['lost_reply', 'lost_request'] as const)(
  'a %s ends in one invoice',
  async (trap, { seller, till }) => {
    seller.account.traps.push(trap);
    loseLookUps(seller.account);
    const order = await till.sell();
    await seller.runJobAfter(5);
    expect(await till.waiting()).toHaveLength(1);
    seller.account.down = [];
    await seller.runJobAfter(10);
    expect(seller.account.invoices).toHaveLength(1);
    expect(await till.read(order)).toMatchObject({ invoice_status: 'issued' });
    expect(await till.waiting()).toEqual([]);
  },
);

test('a sale that needs a person holds up no other, and is listed until it is invoiced', async ({
  seller,
  shop,
  till,
}) => {
  const rice = await shop.stocked(5, 8_000, { name: 'Gạo', vat: 0 });
  const doubtful = await counterOf(seller.api).sell([[rice, 1, 10_000]]);
  const next = await till.sell();
  expect(await till.read(next)).toMatchObject({ invoice_status: 'issued' });
  expect(await till.waiting()).toMatchObject([{ id: doubtful.id, reason: expect.stringContaining('Gạo') }]);

  await ok(seller.act('create', doubtful, { confirm_zero_vat: true }));
  expect(await till.waiting()).toEqual([]);
  await seller.runJobAfter(5);
  expect(till.sends()).toBe(2);
});

test('an invoice that the tax authority rejects is not issued again by itself', async ({
  seller,
  shop,
  till,
}) => {
  const closed = await shop.addAgent({ tax: CLOSED_TAX_CODE });
  seller.account.traps.push('lost_reply');
  loseLookUps(seller.account);
  await till.sell({ agency_id: closed.id });
  seller.account.down = [];
  await seller.runJobAfter(10);
  expect(till.sends()).toBe(1);
  expect(await seller.attention()).toMatchObject({ waiting: 0, rejected: 1 });
});

test('an offline sale is invoiced when it arrives, and a held one once it is posted', async ({
  seller,
  shop,
  till,
}) => {
  expect(await till.read(await till.sell(offline(0)))).toMatchObject({ invoice_status: 'issued' });
  expect(await till.sell({ ...offline(0), agency_id: 999_999 })).toMatchObject({ status: 'held' });
  const [held] = await counterOf(shop.api).listed({ status: 'held' });
  await ok(shop.api.post(`/counter/offline-sales/post/${held.id}`, { agency_id: shop.walkIn.id }));
  await seller.runJobAfter(1);
  expect(seller.account.invoices).toHaveLength(2);
});

test("a locked month's offline sale is invoiced, even once the store has expired", async ({
  seller,
  shop,
  till,
}) => {
  await shop.changeStore({ books_locked_until: daysAgo(1) });
  seller.account.down = ['lookUp'];
  const order = await till.sell(offline(2));
  await shop.changeStore({ expired_at: daysAgo(1) });
  seller.account.down = [];
  await seller.runJobAfter(5);
  expect(await till.read(order)).toMatchObject({ invoice_status: 'issued' });
});

test('another process takes over from one that dies in mid-call, and issues nothing twice', async ({
  app,
  seller,
  till,
}) => {
  const server = spawnServer(app.env);
  onTestFinished(async () => void (await server.stop('SIGKILL')));
  const other = createApi(overHttp(await server.address()), seller.api.headers);
  const gate = openGate();
  seller.account.beforeIssue = gate.hold;
  const first = await till.start({}, other);
  await gate.reached;
  const second = await till.sell();
  expect(till.sends()).toBe(1);
  await server.stop('SIGKILL');
  gate.release();
  await expect.poll(() => seller.account.invoices.length).toBe(1);

  await seller.runJobAfter(4);
  expect(till.sends()).toBe(2);
  for (const order of [first, second])
    expect(await till.read(order)).toMatchObject({ invoice_status: 'issued' });
});
