import 'fake-indexeddb/auto';
import { renderHook, screen, waitFor } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ROLE } from '../../domain/permissions';
import { RoadOrderPage } from '../custom/selling/road/RoadOrderPage';
import { isOnline } from '../providers/connection';
import { setSession } from '../providers/session';
import { fakeServer, refusal } from '../testing/fakeServer';
import { renderScreen, userWith } from '../testing/render';
import { Copy } from './copy';
import { discard, isKeeping, readQueue } from './queue';
import { sendUnsent } from './sender';
import { forgetCopies } from './storedCopies';
import { UnsentChip } from './UnsentChip';
import { useUnsent } from './useUnsent';

const BEER = {
  id: 7,
  item_id: 70,
  code: 'BIA',
  barcode: '111',
  name: 'Bia Sếu',
  unit: 'Lon',
  price: 12_000,
  vat: 0,
  code_unit: null,
  sale_unit: null,
  off_sale: null,
  assigned: null,
  twin_ids: [9],
  promotion_ids: [4],
  alt_units: [{ name: 'Thùng', factor: 24, price: null, barcode: '222' }],
  list_rows: [{ list_id: 2, unit_key: 'lon', min_quantity: 10, price: 11_000 }],
};
const SAU = {
  id: 3,
  contact_id: 30,
  status: 1,
  name: 'Cô Sáu',
  phone: '0905550111',
  debt: 0,
  price_list_id: 2,
};
const GIFT = {
  id: 4,
  kind: 'gift',
  per_quantity: 10,
  gift_quantity: 1,
  gift_item_id: 70,
  ends_on: '2030-01-31',
};
const TERMS = {
  is_company: 0,
  prices_include_vat: 0,
  price_list_id: null,
  units: [{ id: 5, name: 'Thùng' }],
  lists: [{ id: 2, name: 'Sỉ', percent_off: null }],
  promotions: [{ ...GIFT, audience: { store_ids: [], price_list_ids: [2], contact_ids: [] } }],
};
const pageAt = (cursor, changes?) => ({
  data: {
    cursor,
    terms: null,
    products: [],
    customers: [],
    gone_product_ids: [],
    gone_customer_ids: [],
    ...changes,
  },
});
const STORE = {
  'GET /counter/changes': ({ query }) =>
    pageAt('a', !query.after && { terms: TERMS, products: [BEER], customers: [SAU] }),
  'GET /counter/setup': () => ({ data: { store_id: 1, prices_include_vat: 0 } }),
};
const saleOf = (client_id) => ({
  client_id,
  store_id: 1,
  sold_at: '2030-01-05T02:00:00.000Z',
  discount_amount: 0,
  total: 12_000,
  details: [{ product_id: 7, unit: 'Lon', quantity: 1, unit_price: 12_000, vat: 0, is_typed: false }],
  payments: [{ value: 12_000, payment_method: 'cash' }],
});
const cut = () => Promise.reject(new TypeError('cut'));
const signIn = (fields?) => setSession({ accessToken: 'token', user: { ...userWith(), ...fields } });
const left = async () => (await readQueue()).map(({ client_id, state }) => `${client_id} ${state}`);

async function open() {
  const copy = new Copy([1, 1], true);
  await copy.refresh();
  return { copy, device: copy.state.get().device };
}

function selling(answer) {
  const server = fakeServer({ ...STORE, 'POST /counter/sales': answer });
  return () => server.to('POST /counter/sales').map(({ body }) => body);
}

beforeEach(() => signIn());
afterEach(async () => {
  vi.restoreAllMocks();
  for (const { client_id } of await readQueue()) await discard(client_id);
  await forgetCopies();
  isOnline.set(true);
  isKeeping.set(true);
});

test('opens again with no server, and answers scans, searches and prices', async () => {
  fakeServer(STORE);
  await open();
  fakeServer({ 'GET /counter/changes': cut });
  const { device } = await open();
  const codes = ['bia', '111', '222', '9900000009000005', 'http://x/add-to-cart/9?unit=Két', '333'];
  expect(codes.map((code) => device.findByCode(code).map(({ matched_unit }) => matched_unit))).toEqual([
    [null],
    [null],
    ['Thùng'],
    ['Thùng'],
    [],
    [],
  ]);
  expect([device.search('seu bia', 5), device.searchCustomers('+84 905 550 111', 5)]).toMatchObject([
    [{ id: 7 }],
    [{ id: 3 }],
  ]);

  const rules = (agency_id, day = '2030-01-31') => device.rules({ agency_id, day, product_ids: [7] });
  expect(rules(3).promotions).toMatchObject([{ per_quantity: 10_000, gift_product_id: 7 }]);
  expect(rules(3).products.get(7)).toMatchObject({
    rows: [{ unit: null, min_quantity: 10_000, price: 11_000 }],
    units: [{ list_price: 12_000 }, { factor: 24, list_price: 288_000 }],
  });
  expect([rules(undefined).list, rules(undefined).promotions, rules(3, '2030-02-01').promotions]).toEqual([
    null,
    [],
    [],
  ]);
});

test('follows changes, and starts again when its cursor is refused', async () => {
  fakeServer(STORE);
  const { copy } = await open();
  fakeServer({ 'GET /counter/changes': () => pageAt('b', { products: [{ ...BEER, barcode: '444' }] }) });
  await copy.refresh();
  const { device } = await open();
  expect(['111', '444'].map((code) => device.findByCode(code).length)).toEqual([0, 1]);

  fakeServer({
    ...STORE,
    'GET /counter/changes': ({ query }) => (query.after ? refusal(410, {}) : pageAt('c', { terms: TERMS })),
  });
  await copy.refresh();
  fakeServer({ 'GET /counter/changes': cut });
  expect((await open()).device.search('', 5)).toEqual([]);

  await forgetCopies(2);
  expect((await open()).device).toBeUndefined();
});

test('a sale is offline only when the server gave no answer', async () => {
  const answers = {
    ok: () => ({ data: { id: 1 } }),
    no: () => refusal(422, { message: 'Không' }),
    lost: cut,
  };
  const sent = selling(({ body }) => answers[body.client_id]());
  const { device } = await open();
  expect(await device.submit(saleOf('ok'))).toEqual({ id: 1 });
  await expect(device.submit(saleOf('no'))).rejects.toThrow('Không');
  expect(await device.submit(saleOf('lost'))).toBeNull();
  expect(await device.submit(saleOf('lost'))).toBeNull();
  expect(await left()).toEqual(['lost waiting']);
  expect(sent().map(({ offline, sold_at }) => offline ?? sold_at)).toEqual([undefined, undefined, undefined]);

  const later = selling(answers.ok);
  await sendUnsent();
  expect(later()).toMatchObject([
    { offline: true, sold_by: 1, details: [{ unit_price: 12_000, name: BEER.name }] },
  ]);
  expect(await left()).toEqual([]);
});

test('a refusal in one tab does not drop the sale that another has completed', async () => {
  let answer;
  const sent = selling(() => (answer ? cut() : new Promise((resolve) => (answer = resolve))));
  const { device } = await open();
  const slow = device.submit(saleOf('both'));
  await waitFor(() => expect(sent()).toHaveLength(1));
  await device.submit(saleOf('both'));
  answer(refusal(422, {}));
  expect([await slow, await left()]).toEqual([null, ['both waiting']]);
});

test("prices by the server's day when the device's clock is wrong", async () => {
  fakeServer(STORE);
  const { device } = await open();
  vi.spyOn(Date, 'now').mockReturnValue(Date.parse('2030-01-20'));
  const offered = () => device.rules({ agency_id: 3, product_ids: [7] }).promotions.length;
  expect(offered()).toBe(1);
  localStorage.setItem('sokho.clock', String(20 * 86_400_000));
  expect(offered()).toBe(0);
});

test('a sale whose tab died while it waited is sent under the rules', async () => {
  const sent = selling(() => new Promise(() => undefined));
  void (await open()).device.submit(saleOf('died'));
  await waitFor(() => expect(sent()).toHaveLength(1));
  const later = selling(() => ({ data: { id: 1 } }));
  await sendUnsent();
  expect(later()).toEqual([]);
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 60_000);
  await sendUnsent();
  expect(later().map(({ client_id, offline }) => [client_id, offline])).toEqual([['died', undefined]]);
});

test("the queue outlives a sign-in, waits for its own store's staff, and no entry blocks another", async () => {
  selling(cut);
  const { device } = await open();
  for (const id of ['a', 'b', 'c', 'd']) await device.submit(saleOf(id));
  const expired = selling(() => refusal(401, {}));
  await sendUnsent();
  expect(expired()).toHaveLength(1);

  const statuses = { a: 422, b: 500, c: 403 };
  const sent = selling(({ body }) =>
    body.client_id === 'd' ? { data: { id: 1 } } : refusal(statuses[body.client_id], {}),
  );
  for (const stores of [[{ id: 2 }], [{ id: 1, created_at: 'another installation' }]]) {
    signIn({ id: 5, stores });
    await sendUnsent();
    expect([sent(), renderHook(useUnsent).result.current]).toEqual([[], { own: [], count: 4 }]);
  }
  signIn({ id: 6 });
  await sendUnsent();
  expect(sent().map(({ sold_by }) => sold_by)).toEqual([1, 1, 1, 1]);
  expect(await left()).toEqual(['a refused', 'b waiting', 'c waiting']);
});

test('with storage full it sells online, and says so when it cannot sell offline', async () => {
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('full', 'QuotaExceededError');
  });
  selling(({ body }) => (body.client_id === 'ok' ? { data: { id: 1 } } : cut()));
  const { device } = await open();
  expect(isKeeping.get()).toBe(false);
  expect(await device.submit(saleOf('ok'))).toEqual({ id: 1 });
  await expect(device.submit(saleOf('lost'))).rejects.toThrow('Đơn chưa xong');
});

test('sales staff write an order with no connection, and mend it when it is refused', async () => {
  let answer = cut;
  const server = fakeServer({ ...STORE, 'POST /counter/drafts': () => answer() });
  const { user } = renderScreen(
    <>
      <UnsentChip />
      <RoadOrderPage />
    </>,
    { user: userWith({ role: ROLE.salesStaff }) },
  );
  await user.click(await screen.findByText(SAU.name));
  await user.click(screen.getByText(BEER.name));
  await user.click(screen.getByRole('button', { name: 'Lưu' }));
  await user.click(await screen.findByRole('button', { name: '1 đơn chưa gửi' }));

  answer = async () => refusal(422, { message: 'Hết bán' });
  await user.click(screen.getByRole('button', { name: 'Gửi ngay' }));
  await screen.findByText('Hết bán');
  await user.click(screen.getByRole('link', { name: 'Sửa' }));
  await user.type(await screen.findByLabelText('Ghi chú'), 'Gấp');
  answer = async () => ({ data: { id: 1 } });
  await user.click(screen.getByRole('button', { name: 'Lưu' }));
  await waitFor(async () =>
    expect([server.to('POST /counter/drafts').length, await left()]).toEqual([3, []]),
  );
  const [first, , last] = server.to('POST /counter/drafts').map(({ body }) => body);
  expect(first).toMatchObject({ agency_id: 3, details: [{ product_id: 7, quantity: 1 }] });
  expect(last).toEqual({ ...first, note: 'Gấp' });
});
