import { ROLE } from '../../../../domain/permissions';
import {
  addStore,
  daysAgo,
  expect,
  expectInvalid,
  expectRefused,
  formOf,
  invoicingFields,
  ok,
  openShop,
  STORE,
  test,
} from '../../../testing';
import { pngFile } from '../../../testing/files';

const open = (api, branch_of, fields = {}) =>
  api.post('/stores', formOf({ name: 'Chi nhánh', ...STORE, branch_of, ...fields }));
const storeIdsOf = async ({ api }) =>
  (await ok(api.get('/auth/get-user'))).stores.map(({ id }) => id).toSorted((a, b) => a - b);

test("a branch takes its store's terms and VAT settings, and not its lock or credentials", async ({
  admin,
}) => {
  const terms = { expired_at: daysAgo(-30), default_vat: 8, prices_include_vat: 1 };
  const own = { books_locked_until: daysAgo(9), logo: pngFile(), ...invoicingFields() };
  const shop = await openShop(admin, { ...terms, ...own });
  const { business_id } = await ok(shop.api.get(`/stores/${shop.store_id}`));

  const branch = await ok(open(shop.api, shop.store_id));
  expect(branch).toMatchObject({
    ...terms,
    business_id,
    status: 1,
    books_locked_until: null,
    has_invoicing: false,
  });
  await ok(shop.api.get(branch.logo));
  expect(await ok(open(shop.api, shop.store_id, { default_vat: 5 }))).toMatchObject({ default_vat: 5 });
  await expectRefused(open(shop.api, shop.store_id, { expired_at: '' }), 403);
  expect(await ok(shop.api.get('/audit-trail', { store_id: branch.id, entity: 'store' }))).toMatchObject([
    { action: 'created' },
  ]);
});

test('opening a branch is no way round an expiry or a lock, before or after', async ({ admin, shop }) => {
  const set = (id, terms) => ok(admin.put(`/stores/${id}`, formOf(terms)));
  const between = await ok(open(shop.api, shop.store_id));
  const [branch, apart] = [await ok(open(shop.api, between.id)), await ok(open(shop.api, shop.store_id))];
  await set(apart.id, { expired_at: daysAgo(-9) });

  await set(shop.store_id, { expired_at: daysAgo(1) });
  for (const from of [shop.store_id, branch.id]) await expectRefused(open(shop.api, from), 403);
  await ok(admin.delete(`/stores/${between.id}`));
  await set(shop.store_id, { expired_at: daysAgo(-365) });
  expect((await ok(admin.get(`/stores/${branch.id}`))).expired_at).toBe(daysAgo(-365));
  expect((await ok(admin.get(`/stores/${apart.id}`))).expired_at).toBe(daysAgo(-9));
  expect(await ok(admin.get('/audit-trail', { store_id: branch.id, entity: 'store' }))).toHaveLength(3);

  await set(shop.store_id, { status: 0 });
  await expectRefused(shop.api.get('/auth/get-user'), 401);
  await set(branch.id, { status: 1 });
  expect((await ok(admin.get(`/stores/${shop.store_id}`))).status).toBe(0);
  expect((await ok(admin.get(`/stores/${branch.id}`))).status).toBe(1);
});

test('unlocking a store opens the branches that were locked with it, and no other', async ({
  admin,
  shop,
}) => {
  const [follower, closed, closedSince] = [
    await ok(open(shop.api, shop.store_id)),
    await ok(open(shop.api, shop.store_id)),
    await ok(open(shop.api, shop.store_id)),
  ];
  await ok(admin.put(`/stores/${closed.id}`, { status: 0 }));

  await ok(admin.put(`/stores/${shop.store_id}`, { status: 0 }));
  await ok(admin.put(`/stores/${closedSince.id}`, { status: 0 }));
  await ok(admin.put(`/stores/${shop.store_id}`, { status: 1 }));

  const statusOf = async ({ id }) => (await ok(admin.get(`/stores/${id}`))).status;
  expect([await statusOf(follower), await statusOf(closed), await statusOf(closedSince)]).toEqual([1, 0, 0]);
});

test('a branch goes to every owner of the whole business, and to nobody else', async ({ admin, shop }) => {
  const [partner, clerk] = [await shop.hire(ROLE.owner), await shop.hire(['store-create'])];
  const second = await ok(open(shop.api, shop.store_id));
  const partOwner = await shop.hire(ROLE.owner, { store_id: second.id });
  const third = await ok(open(admin, second.id));

  for (const owner of [shop, partner])
    expect(await storeIdsOf(owner)).toEqual([shop.store_id, second.id, third.id]);
  expect([await storeIdsOf(clerk), await storeIdsOf(partOwner)]).toEqual([[shop.store_id], [second.id]]);
  await expectRefused(open(partOwner.api, second.id), 403);
  await expectRefused(open(clerk.api, shop.store_id), 403);
  await expectRefused(open(shop.api, ''), 403);
  await expectInvalid(open((await openShop(admin)).api, shop.store_id), 'branch_of');
});

test('the cap on stores holds against branches opened at once, and a repeat opens one', async ({
  admin,
  shop,
}) => {
  const send = () => open(shop.api.with({ 'idempotency-key': 'branch' }), shop.store_id);
  const first = await ok(send());
  expect((await ok(send())).id).toBe(first.id);
  await ok(admin.put(`/businesses/${first.business_id}`, { max_stores: 3 }));

  const replies = await Promise.all([1, 2, 3].map(() => open(shop.api, shop.store_id)));
  expect(replies.map(({ status }) => status).toSorted()).toEqual([200, 422, 422]);
  expect(await expectInvalid(open(admin, first.id), 'branch_of')).toContain('tối đa 3');
});

test("an owner gives staff the business's stores and roles, and no others", async ({ admin, shop }) => {
  const [branch, outside] = [await ok(open(shop.api, shop.store_id)), await addStore(admin)];
  const { store_ids } = await ok(
    admin.put(`/accounts/${shop.owner.id}`, { store_ids: [branch.id, outside.id] }),
  );
  const role = await ok(shop.api.post('/roles', { name: 'Ca tối', permissions: ['account-update'] }));
  const [clerk, manager] = [await shop.hire(role.id), await shop.hire(role.id, { store_ids: [branch.id] })];
  const change = (api, fields) => api.put(`/accounts/${clerk.id}`, fields);

  await expectRefused(change(manager.api, { store_ids: [branch.id] }), 403);
  await ok(change(shop.api, { store_ids: [branch.id] }));
  expect(await storeIdsOf(clerk)).toEqual([shop.store_id, branch.id]);
  expect(await expectRefused(change(shop.api, { store_ids: [outside.id] }), 403)).toContain(
    'cùng doanh nghiệp',
  );
  await ok(change(shop.api, { store_id: branch.id, store_ids: [] }));
  expect(await storeIdsOf(clerk)).toEqual([branch.id]);
  await expectInvalid(change(shop.api, { store_id: outside.id }), 'role');
  await expectInvalid(shop.api.post('/roles', { name: 'ca tối', store_id: branch.id }), 'name');

  await expectRefused(shop.api.put(`/accounts/${shop.owner.id}`, { store_ids: [outside.id] }), 403);
  expect(await storeIdsOf(shop)).toEqual(store_ids);
  const partOwner = await shop.hire(ROLE.owner, { store_id: branch.id });
  await expectRefused(change(partOwner.api, { store_ids: [shop.store_id] }), 403);
  await expectRefused(partOwner.api.put(`/roles/${role.id}`, { permissions: [] }), 403);
});

test("a deleted store leaves its roles to the business's others, and the last takes the business", async ({
  admin,
  shop,
}) => {
  const branch = await ok(open(shop.api, shop.store_id));
  const role = await ok(shop.api.post('/roles', { name: 'Ca đêm', store_id: branch.id }));
  const clerk = await shop.hire(role.id);

  expect(JSON.stringify(await ok(admin.get(`/stores/${branch.id}/deletion`)))).not.toContain('Ca đêm');
  await ok(admin.delete(`/stores/${branch.id}`));
  expect(await ok(shop.api.get(`/roles/${role.id}`))).toMatchObject({
    store_id: shop.store_id,
    users: [clerk.user_name],
  });
  expect(await ok(shop.api.get(`/businesses/${branch.business_id}`))).toMatchObject({ store_count: 1 });

  const alone = await addStore(admin);
  await ok(admin.delete(`/stores/${alone.id}`));
  await expectRefused(admin.get(`/businesses/${alone.business_id}`), 404);
});
