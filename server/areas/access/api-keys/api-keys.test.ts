import { KEY_PERMISSIONS } from '../../../../domain/api-keys';
import { PERMISSIONS, ROLE } from '../../../../domain/permissions';
import { recordChange } from '../../../http/audit';
import { Nothing, writeRoute } from '../../../http/route';
import {
  addKey,
  addStore,
  expect,
  expectInvalid,
  expectRefused,
  ok,
  orderBody,
  stepsOf,
  test,
} from '../../../testing';
import { addBranch } from '../../../testing/branches';
import { passMinutes, stopClockOnTheMinute } from '../../../testing/clock';
import { sheetXml } from '../../../testing/files';
import { serveRoutes } from '../../../testing/own-routes';

const READ = ['product-list'];
const lastUse = async (shop, { id }) => (await ok(shop.api.get(`/api-keys/${id}`))).last_used_at;

test('a key does what it was given until it is ended, and the trail names it also then', async ({ shop }) => {
  const key = await addKey(shop.api, ['product-create'], { name: 'Trang web' });
  expect(key).toMatchObject({
    token: expect.stringMatching(/^sokho_key_[\w-]{43}$/),
    permissions: ['product-list', 'product-create'],
    status: 'active',
  });
  const product = await stepsOf(key.api).addProduct();
  await expectRefused(key.api.get('/orders'), 403);
  expect(await expectRefused(key.api.post('/auth/logout'), 403)).toContain('Khoá API');

  await ok(shop.api.delete(`/api-keys/${key.id}`));
  expect(await expectRefused(key.api.get('/products'), 401)).toContain('Khoá API');
  expect(await ok(shop.api.get('/api-keys'))).toEqual([]);
  const made = { account_name: shop.owner.name, api_key_name: 'Trang web', action: 'created' };
  const history = shop.api.get('/audit-trail/record', { entity: 'product', entity_id: product.id });
  expect(await ok(history)).toMatchObject([made]);
  const trail = await ok(shop.api.get('/audit-trail', { keyword: 'trang web' }));
  expect(trail.at(0)).toMatchObject({ entity: 'api_key', action: 'deleted', api_key_name: null });
  expect(trail).toContainEqual(expect.objectContaining({ ...made, entity: 'product' }));
});

test('the token is answered once, and is in no table or export', async ({ app, shop }) => {
  const { reader } = app.database;
  const send = () =>
    ok(shop.api.with({ 'idempotency-key': 'once' }).post('/api-keys', { name: 'Web', permissions: READ }));
  const first = await send();
  expect(await send()).toEqual({ ...first, token: null });
  await ok(app.guest.with({ authorization: `Bearer ${first.token}` }).get('/products'));

  let kept = sheetXml(await ok(shop.api.get('/api-keys/export')));
  expect(kept).toContain(first.token_hint);
  for (const { name } of await reader.introspection.getTables())
    kept += JSON.stringify(await reader.selectFrom(name).selectAll().execute());
  expect(kept).not.toContain(first.token.slice(10, 30));
});

test("a key that asks for every permission writes no account, role or store, and reads no key's history", async ({
  shop,
}) => {
  const key = await addKey(shop.api, PERMISSIONS);
  expect(key.permissions).toEqual(KEY_PERMISSIONS);
  await expectRefused(key.api.put(`/accounts/${shop.owner.id}`, { name: 'Khác' }), 403);
  await expectRefused(key.api.post('/roles', { name: 'Khác', permissions: READ }), 403);
  await expectRefused(key.api.put(`/stores/${shop.store_id}`, { name: 'Khác' }), 403);
  for (const { api } of [key, await shop.hire(['account-list'])])
    await expectRefused(api.get('/audit-trail/record', { entity: 'api_key', entity_id: key.id }), 403);
});

test('a key with nothing that it may hold, and a misspelt limit, are refused', async ({ admin, shop }) => {
  const make = (fields) => shop.api.post('/api-keys', { name: 'Web', permissions: READ, ...fields });
  expect(await expectInvalid(make({ permissions: ['locking-update'] }), 'permissions')).toContain('locking');
  await expectInvalid(make({ permissions: [] }), 'permissions');
  await expectInvalid(make({ store_ids: [] }), 'store_ids');
  expect(await expectInvalid(make({ stores: [shop.store_id] }), 'data')).toContain('stores');
  await expectInvalid(
    admin.post('/api-keys', { name: 'Web', permissions: READ, store_ids: [999_999] }),
    'store_ids',
  );
});

test('a route that forgets about keys still lets none change a store', async ({ app, shop }) => {
  const id = shop.store_id;
  const spec = {
    method: 'POST',
    path: '/lax',
    name: 'lax',
    summary: '',
    permission: 'product-update',
  } as const;
  const clientOf = serveRoutes(app, [
    writeRoute({ ...spec, data: Nothing }, (context) =>
      recordChange(context, { entity: 'store', id, storeId: id, label: 'Quán', action: 'changed' }),
    ),
  ]);
  await ok(clientOf(shop).post('/lax'));
  await expectRefused(clientOf(await addKey(shop.api, ['product-update'])).post('/lax'), 403);
});

test("two programs and their maker do not share an Idempotency-Key's reply", async ({ shop }) => {
  const body = orderBody(shop.walkIn, [[await shop.addProduct(), 1]]);
  const send = async (api) =>
    (await ok(api.with({ 'idempotency-key': '1' }).post('/orders/upsert', body))).id;
  const [one, other] = [await addKey(shop.api, ['order-create']), await addKey(shop.api, ['order-create'])];
  const ids = [await send(shop.api), await send(one.api), await send(other.api)];
  expect(new Set(ids).size).toBe(3);
  expect(await send(one.api)).toBe(ids[1]);
});

test('use is marked once a minute, and a read waits for no write', async ({ app, shop }) => {
  stopClockOnTheMinute();
  const key = await addKey(shop.api, READ);
  const use = async () => {
    await ok(key.api.get('/products'));
    await app.services.background.idle();
    return lastUse(shop, key);
  };
  expect(await lastUse(shop, key)).toBeNull();
  await app.database.write(async (db) => {
    await db.updateTable('api_keys').set({ name: 'Held' }).where('id', '=', key.id).execute();
    await ok(key.api.get('/products'));
    expect(await lastUse(shop, key)).toEqual(expect.any(String));
  });
  const first = await use();
  const stored = app.database.reader.selectFrom('api_keys').select('last_used_at').where('id', '=', key.id);
  expect(await stored.execute()).toEqual([{ last_used_at: first }]);
  expect(await use()).toBe(first);
  passMinutes(2);
  expect((await use()) > first).toBe(true);
});

test('an owner sees the keys that reach its stores, and ends those that reach no other', async ({
  admin,
  shop,
}) => {
  const branch = await addBranch(shop);
  const store_ids = [branch.store_id];
  await addKey(shop.api, READ, { store_ids: [shop.store_id] });
  const both = await addKey(shop.api, READ);
  const operators = await addKey(admin, READ, { store_ids });

  const stores = [{ id: branch.store_id, name: branch.name }];
  expect(await ok(branch.api.get('/api-keys'))).toMatchObject([
    { id: operators.id, stores, is_editable: true },
    { id: both.id, stores, is_editable: false },
  ]);
  await expectRefused(branch.api.delete(`/api-keys/${both.id}`), 403);
  await ok(branch.api.delete(`/api-keys/${operators.id}`));
  await ok(admin.delete(`/api-keys/${both.id}`));
  await expectRefused(
    branch.api.post('/api-keys', { name: 'Web', permissions: READ, store_ids: [shop.store_id] }),
    403,
  );
});

test("a locked branch does not keep an owner from ending a partner's key", async ({ admin, shop }) => {
  const partner = await shop.hire(ROLE.owner);
  const branch = await addStore(shop.api, { branch_of: shop.store_id });
  const key = await addKey(partner.api, READ);
  expect(key.stores).toHaveLength(2);
  await ok(admin.put(`/stores/${branch.id}`, { status: 0 }));
  await ok(shop.api.delete(`/api-keys/${key.id}`));
  await expectRefused(key.api.get('/products'), 401);
});

test("a key follows its maker's role, down to sales staff", async ({ admin, shop }) => {
  await shop.addProduct();
  const key = await addKey(shop.api, ['product-create', 'supplier-list']);
  const becomes = (role) => ok(admin.put(`/accounts/${shop.owner.id}`, { role }));
  await becomes((await shop.hire(['product-list', 'order-list'])).role);
  expect(await ok(key.api.get('/products'))).toHaveLength(1);
  await expectRefused(key.api.post('/products', { name: 'Bia', unit: 'Lon' }), 403);
  await expectRefused(key.api.get('/supplier'), 403);
  await expectRefused(key.api.get('/orders'), 403);

  await becomes(ROLE.salesStaff);
  expect(await ok(key.api.get('/products'))).toEqual([]);
  await ok(shop.api.get('/commission-rates'));
  await expectRefused(key.api.get('/commission-rates'), 403);
});

test('a key keeps to the stores of its first day that its maker still has', async ({ admin, shop }) => {
  const [second, third] = [await addStore(admin), await addStore(admin)];
  const has = (...stores) =>
    ok(admin.put(`/accounts/${shop.owner.id}`, { store_ids: stores.map(({ id }) => id) }));
  const reach = async ({ api }) =>
    (await ok(api.get('/common/get-store-options'))).data.map(({ id }) => id).toSorted((a, b) => a - b);
  await has(second, third);
  const all = await addKey(shop.api, READ);
  const one = await addKey(shop.api, ['product-create'], { store_ids: [third.id] });
  expect((await stepsOf(one.api).addProduct()).store_id).toBe(third.id);
  await expectRefused(one.api.get('/products', { store_id: shop.store_id }), 403);

  const branch = await addStore(shop.api, { branch_of: shop.store_id });
  await has(branch, third);
  expect(await reach(all)).toEqual([shop.store_id, third.id]);
  await ok(admin.delete(`/stores/${third.id}`));
  expect(await reach(all)).toEqual([shop.store_id]);
  await expectRefused(one.api.get('/products'), 401);
  expect((await ok(shop.api.get(`/api-keys/${one.id}`))).status).toBe('paused');
  await ok(shop.api.delete(`/api-keys/${one.id}`));
});

test("the Super Admin's key has one business unless told, and is bound by expiry and locks", async ({
  admin,
  shop,
}) => {
  expect((await addKey(admin, READ)).stores.map(({ id }) => id)).toEqual([1]);
  const key = await addKey(admin, ['product-create'], { store_ids: [shop.store_id] });
  await stepsOf(key.api).addProduct();
  await shop.changeStore({ expired_at: '2020-01-01' });
  await ok(key.api.get('/products'));
  await expectRefused(key.api.post('/products', { name: 'Bia', unit: 'Lon', price: 1 }), 403);
  await shop.changeStore({ status: 0 });
  await expectRefused(key.api.get('/products'), 401);
  await shop.changeStore({ status: 1 });
  await ok(shop.api.delete(`/api-keys/${key.id}`));
});

test("changing one's own password keeps one's keys", async ({ shop }) => {
  const key = await addKey(shop.api, READ);
  await ok(shop.api.put('/auth/password', { password: 'another-secret', old_password: shop.owner.password }));
  expect(await ok(key.api.get('/products'))).toEqual([]);
});

test.for([
  ['by_password_reset', { password: 'another-secret' }],
  ['by_deactivation', { status: 0 }],
])('a key is ended for good %s', async ([ended_by, change], { shop }) => {
  const partner = await shop.hire(ROLE.owner);
  const [key, kept] = [await addKey(partner.api, READ), await addKey(shop.api, READ)];
  await ok(shop.api.put(`/accounts/${partner.id}`, change));
  await ok(shop.api.put(`/accounts/${partner.id}`, { status: 1 }));
  await expectRefused(key.api.get('/products'), 401);
  await ok(kept.api.get('/products'));
  expect(await ok(shop.api.get(`/api-keys/${key.id}`))).toMatchObject({ status: 'ended', ended_by });
  const [entry] = await ok(shop.api.get('/audit-trail/record', { entity: 'api_key', entity_id: key.id }));
  expect(entry.changes).toEqual([{ field: 'ended_by', old: null, new: ended_by }]);
});

test("an account's deletion names its keys, and takes them along", async ({ shop }) => {
  const partner = await shop.hire(ROLE.owner);
  const key = await addKey(partner.api, READ);
  const { effects } = await ok(shop.api.get(`/accounts/${partner.id}/deletion`));
  expect(effects).toMatchObject([{ kind: 'deleted_api_keys', names: [key.name] }]);
  await ok(shop.api.delete(`/accounts/${partner.id}`));
  await expectRefused(key.api.get('/products'), 401);
});
