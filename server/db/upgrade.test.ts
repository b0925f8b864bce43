import { onTestFinished, vi } from 'vitest';
import { KINDS } from '../../domain/documents';
import { ADMIN, during, expect, ok, startApp, stepsOf, test } from '../testing';
import { countsOf, returnsOf } from '../testing/documents';
import { FORMAT_1, releasedStorage } from '../testing/released';

async function upgraded(release) {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2027-01-04T03:00:00Z'), shouldAdvanceTime: true });
  const storage = await releasedStorage(release);
  const app = await startApp(storage.env);
  onTestFinished(async () => {
    vi.useRealTimers();
    await app.close();
    await storage.remove();
  });
  return app.guest.signIn(ADMIN);
}

test('a database of format 1 opens whole, and trade goes on from it', async () => {
  const api = await upgraded(FORMAT_1);
  const [shop, counts] = [stepsOf(api), countsOf(api)];
  const [inStore, beer, nuts] = [{ store_id: 2 }, { id: 1 }, { id: 2 }];

  expect(await shop.verify()).toEqual({ ok: true, problems: [] });
  for (const [address, reply] of Object.entries(FORMAT_1.replies)) {
    const [path, query] = address.split('?');
    expect((await api.get(path, Object.fromEntries(new URLSearchParams(query)))).body, address).toMatchObject(
      reply,
    );
  }

  const changes = await ok(api.get('/changes', { per_page: 1_000 }));
  const told = changes.filter(({ type }) => type in KINDS).map(({ id }) => id);
  expect(new Set(told)).toEqual(new Set(FORMAT_1.tables.documents.slice(1).map(([id]) => id)));

  const { stores, businesses } = await ok(api.get('/auth/get-user'));
  expect(businesses.map(({ name }) => name).toSorted()).toEqual(stores.map(({ name }) => name).toSorted());
  const features = expect.arrayContaining(['sales_staff', 'transfers', 'warranty', 'combos', 'e_invoices']);
  expect(businesses[1]).toMatchObject({ kind: 'distributor', store_count: 1, has_news: true, features });
  expect((await ok(api.put(`/businesses/${businesses[1].id}`, { has_news: 0 }))).has_news).toBe(false);

  const cashier = (await ok(api.get('/roles'))).find(({ name }) => name === 'Thu ngân');
  expect(cashier.max_discount).toBeNull();
  expect(cashier.permissions.map(({ name }) => name)).toContain('underprice-create');
  const accountant = (await ok(api.get('/roles'))).find(({ name }) => name === 'Kế toán');
  expect(accountant.permissions.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['invoicing-create', 'locking-update']),
  );

  // What the upgrade puts right.
  expect(await shop.cash({ ...inStore, ...during('2026-11-01', '2026-11-30') })).toMatchObject({
    openning_balance: 5_000_000,
    total_revenue: 220_000,
  });
  expect((await ok(api.get('/orders', { agency_id: 3 }))).map((order) => order.remaining)).toEqual([
    11_600, 0,
  ]);
  expect(await shop.order({ id: 24 })).toMatchObject({ total: 20_000, total_before_vat_change: 22_000 });
  expect((await ok(api.get('/stores/2'))).bank_name).toBe('LPBank');

  const { funds } = await shop.cash(inStore);
  expect(await ok(api.get('/funds', inStore))).toMatchObject([
    { kind: 'banking', is_default: 1, bank_name: 'LPBank', balance: funds.banking },
    { kind: 'cash', is_default: 1, balance: funds.cash },
  ]);

  await counts.approve({ id: 21 });
  await counts.post([[nuts, 8]], inStore);
  const sold = await shop.order({ id: 5 });
  expect((await returnsOf(api).post(sold, [[0, 3, { unit: 'Lon' }]], inStore)).sub_total).toBe(26_817);
  await ok(api.post('/agency/upsert', { id: sold.agency_id, name: 'Quán Mới' }));
  expect([
    (await shop.stockOf(beer)).quantity,
    await shop.stockOf(nuts),
    (await shop.order(sold)).agency.name,
  ]).toEqual([60, { quantity: 8, value: 24_002 }, 'Quán Cô Sáu']);
  expect(await shop.verify()).toEqual({ ok: true, problems: [] });
});

test("the upgrade gives each meaning of a document's source its own link", async () => {
  const [columns, ...rows] = FORMAT_1.tables.documents;
  // The stock-in was bought for the draft order, which is the rest of another.
  const sources = { 3: 24, 24: 22 };
  const source = columns.indexOf('source_id');
  const documents = [columns, ...rows.map((row) => row.with(source, sources[row[0]] ?? row[source]))];
  const api = await upgraded({ ...FORMAT_1, tables: { ...FORMAT_1.tables, documents } });
  const read = (path: string) => ok(api.get(path));

  const shown = {
    '/order/24': { source_id: 22 },
    '/order/22': { source_id: null, back_order_id: 24 },
    '/order/5': { related: [6, 7, 16, 17].map((id) => ({ id })) },
    '/receipt/3': { order_id: 24, reason: null },
    '/receipt/6': { order_id: 5, reason: 'sale' },
    '/warranty_refund/16': { order_id: 5 },
    '/debt-adjustments/17': { order_id: 5, kind: 'price' },
    '/abilities/4': { source_id: 3, source_kind: 'stock_in', order_id: null },
    '/abilities/7': { source_id: 5, order_id: 5 },
  };
  for (const [path, reply] of Object.entries(shown)) expect(await read(path), path).toMatchObject(reply);

  await ok(api.send('DELETE', '/orders/destroy', { ids: [24] }));
  expect(await read('/receipt/3')).toMatchObject({ order_id: null, order_code: null });
  expect(await stepsOf(api).verify()).toEqual({ ok: true, problems: [] });
});

test("joining a released database's two stores changes no id, entry or total", async () => {
  const api = await upgraded(FORMAT_1);
  const PATHS = [
    '/inventory',
    '/inventory/in-out-balance',
    '/abilities/ability-report',
    '/sales-report',
    '/month-end',
    '/agency/debt-balances',
    '/supplier/debt-balances',
    '/orders',
    '/receipt',
    '/transfers',
    '/abilities',
  ];
  async function books() {
    const read = {};
    for (const store_id of [2, 3])
      for (const path of PATHS) {
        const query = { store_id, per_page: 100, ...during('2026-01-01', '2027-01-04') };
        const { paginate_data, data, ...totals } = (await api.get(path, query)).body;
        // These lists gain the other store's records, with nothing in them.
        const rows = /inventory|balances/.test(path) ? undefined : (paginate_data ?? data);
        read[`${store_id} ${path}`] = { rows, ...totals, out_of_stock: undefined };
      }
    for (const product_id of [1, 2, 4])
      read[product_id] = (await api.get('/inventory/stock-card', { product_id })).body.paginate_data;
    return read;
  }
  const before = await books();
  expect(before['3 /inventory'].stock_value).toBeGreaterThan(0);
  expect(before['2 /month-end'].rows.revenue).toBeGreaterThan(0);

  expect(await ok(api.post('/stores/3/join', { store_id: 2 }))).toMatchObject({ matched_products: 1 });
  expect(await books()).toEqual(before);
  const [ours, theirs] = [await ok(api.get('/products/1')), await ok(api.get('/products/4'))];
  expect(theirs).toMatchObject({ store_id: 3, item_id: ours.item_id });
  expect(await stepsOf(api).verify()).toEqual({ ok: true, problems: [] });
});
