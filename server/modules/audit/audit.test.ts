import { sql } from 'kysely';
import { today } from '../../../domain/dates';
import { daysAgo, during, expect, expectRefused, formOf, ok, test } from '../../testing';
import { exported } from '../../testing/sheets';

const historyOf = (api, entity: string, { id }) =>
  ok(api.get('/audit-trail/record', { entity, entity_id: id }));
const actionsOf = (entries) => entries.map(({ action }) => action).toReversed();

test('it says who changed what, from what to what, and outlives the record', async ({ shop }) => {
  const { id, phone } = await shop.addSupplier({ name: 'Bia Huế' });
  const clerk = await shop.hire(['supplier-update']);
  await ok(clerk.api.post('/supplier', { id, name: 'Bia Huế', phone: '0905550177' }));
  await ok(clerk.api.post('/supplier', { id, phone: '0905550177' }));
  await ok(shop.api.delete('/supplier/destroy', { ids: [id] }));

  expect(await historyOf(shop.api, 'supplier', { id })).toMatchObject([
    { action: 'deleted', account_name: shop.owner.name, label: 'Bia Huế' },
    {
      action: 'changed',
      account_name: clerk.name,
      changes: [{ field: 'phone', old: phone, new: '0905550177' }],
    },
    { action: 'created', account_name: shop.owner.name },
  ]);
});

test("a store's bank is recorded by its name", async ({ shop }) => {
  await shop.changeStore({ bank_bin: '970415', bank_account_number: '0000000002' });
  await shop.changeStore({ bank_bin: '970436' });

  const [latest] = await historyOf(shop.api, 'store', { id: shop.store_id });
  expect(latest.changes).toEqual([{ field: 'bank_bin', old: 'VietinBank', new: 'Vietcombank' }]);
});

test("a document's approval and cancellation are recorded, and a refused step is not", async ({ shop }) => {
  const product = await shop.stocked(1, 500);
  const order = await shop.sell(shop.walkIn, [[product, 1]]);
  const short = await shop.draftOrder(shop.walkIn, [[product, 1]]);
  await expectRefused(shop.api.post(`/orders/approve/${short.id}`), 422);
  await shop.cancelOrder(order);

  const entries = await historyOf(shop.api, 'order', order);
  expect(actionsOf(entries)).toEqual(['created', 'approved', 'cancelled']);
  expect(entries[0].changes).toContainEqual({ field: 'cancel_reason', old: null, new: 'Nhập nhầm' });
  expect(actionsOf(await historyOf(shop.api, 'order', short))).toEqual(['created']);
});

test('a deletion that the database refuses takes its entry with it', async ({ shop }) => {
  const brand = await ok(shop.api.post('/brands', { name: 'Huda' }));
  await shop.addProduct({ brand_id: brand.id });
  await expectRefused(shop.api.delete(`/brands/${brand.id}`), 409);
  expect(actionsOf(await historyOf(shop.api, 'brand', brand))).toEqual(['created']);
});

test('a change that cannot be recorded is not made', async ({ app, shop }) => {
  const rename = (from: string, to: string) =>
    app.database.write((db) => sql`alter table ${sql.table(from)} rename to ${sql.table(to)}`.execute(db));
  await rename('audit_trail', 'mislaid');
  const reply = await shop.api.post('/brands', { name: 'Huda' });
  await rename('mislaid', 'audit_trail');
  expect(reply.status).toBe(500);
  expect(await ok(shop.api.get('/brands'))).toEqual([]);
});

test('a secret that changed is named, and its value is never stored', async ({ app, shop }) => {
  const clerk = await shop.hire([]);
  await ok(shop.api.put(`/accounts/${clerk.id}`, { password: 'another-secret' }));
  await ok(
    shop.api.put(
      `/stores/${shop.store_id}`,
      formOf({ invoice_username: 'shop', invoice_password: 'provider-secret' }),
    ),
  );

  expect((await historyOf(shop.api, 'account', clerk))[0].changes).toEqual([
    { field: 'password', old: null, new: null },
  ]);
  expect((await historyOf(shop.api, 'store', { id: shop.store_id }))[0].changes).toContainEqual({
    field: 'invoice_password',
    old: null,
    new: null,
  });
  const rows = await app.database.reader.selectFrom('audit_trail').selectAll().execute();
  expect(JSON.stringify(rows)).not.toMatch(/-secret|argon2/);
});

test("a record's history needs the right to list that kind of record", async ({ shop }) => {
  const { api } = await shop.hire(['product-list']);
  expect(await historyOf(api, 'product', await shop.addProduct())).toHaveLength(1);
  await expectRefused(api.get('/audit-trail/record', { entity: 'account', entity_id: shop.owner.id }), 403);
});

test('an owner filters the trail by words, kind, action, author and day', async ({ shop }) => {
  const clerk = await shop.hire(['product-create']);
  await ok(clerk.api.post('/brands', { name: 'Đảnh Thạnh' }));
  const { id } = await ok(shop.api.post('/brands', { name: 'Vĩnh Hảo' }));
  await ok(shop.api.delete(`/brands/${id}`));
  const labels = async (filters: object) =>
    (await ok(shop.api.get('/audit-trail', { entity: 'brand', ...filters }))).map(({ label }) => label);

  expect(await labels(during(today()))).toEqual(['Vĩnh Hảo', 'Vĩnh Hảo', 'Đảnh Thạnh']);
  expect(await labels(during(daysAgo(1)))).toEqual([]);
  expect(await labels({ keyword: 'danh' })).toEqual(['Đảnh Thạnh']);
  expect(await labels({ account_id: clerk.id })).toEqual(['Đảnh Thạnh']);
  expect(await labels({ action: 'deleted' })).toEqual(['Vĩnh Hảo']);
});

test('the export names what changed in words, not by its field', async ({ shop }) => {
  const beer = await shop.stocked(5, 8_000);
  await shop.sell(await shop.addAgent(), [[beer, 1, 10_000]]);

  const details = (await exported(shop.api, '/audit-trail/export')).map((row) => row.Details).join('\n');
  expect(details).toContain(beer.name);
  expect(details.match(/^[a-z_]+(?=:)/gm)).toBeNull();
});
