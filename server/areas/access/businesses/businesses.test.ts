import { FEATURES } from '../../../../domain/features';
import { ROLE } from '../../../../domain/permissions';
import {
  addStore,
  expect,
  expectInvalid,
  expectRefused,
  ok,
  openShop,
  orderBody,
  test,
} from '../../../testing';
import { exported } from '../../../testing/sheets';
import { upload } from '../../../testing/workbooks';

const businessOf = async ({ api }) => (await ok(api.get('/auth/get-user'))).businesses[0];
const pathOf = async (shop) => `/businesses/${(await businessOf(shop)).id}`;

test("a new store starts a business with its kind's features", async ({ admin, shop }) => {
  const grocer = await openShop(admin, { name: 'Tạp hoá Lan', business_kind: 'shop' });

  expect(await businessOf(shop)).toMatchObject({ kind: 'distributor', has_news: false, is_editable: true });
  expect((await businessOf(shop)).features).toContain('sales_staff');
  const { features, ...business } = await businessOf(grocer);
  expect(business).toMatchObject({ name: 'Tạp hoá Lan', kind: 'shop' });
  expect(features).toContain('combos');
  expect(features).not.toContain('sales_staff');
  expect(await businessOf(await grocer.hire(ROLE.salesStaff))).toMatchObject({
    features,
    is_editable: false,
  });
});

test('a shop gets transfers with its second store, unless it has switched them off', async ({ admin }) => {
  const grocer = await openShop(admin, { business_kind: 'shop' });
  const { features } = await businessOf(grocer);
  expect(features).not.toContain('transfers');
  await ok(grocer.api.put(await pathOf(grocer), { features }));

  await addStore(grocer.api, { branch_of: grocer.store_id });
  expect((await businessOf(grocer)).features).toContain('transfers');
  await ok(grocer.api.put(await pathOf(grocer), { features }));
  expect((await businessOf(grocer)).features).toEqual(features);
});

test('switching a feature off is audited, and leaves the API alone', async ({ shop }) => {
  const path = await pathOf(shop);
  const before = await ok(shop.api.get(path));
  const features = before.features.filter((feature) => feature !== 'warranty');

  const saved = await ok(shop.api.put(path, { version: before.version, features, kind: 'shop' }));
  expect(saved).toMatchObject({ features, version: before.version + 1 });
  await expectRefused(shop.api.put(path, { version: before.version, features: FEATURES }), 409);
  await ok(shop.api.get('/warranty'));
  const [entry] = await ok(shop.api.get('/audit-trail', { entity: 'business' }));
  expect(entry.details).toMatchObject([
    { label: 'Kiểu kinh doanh', removed: ['Nhà phân phối'], added: ['Cửa hàng bán lẻ'] },
    { label: 'Tính năng', removed: ['Bảo hành'], added: [] },
  ]);
  const bad = { features: ['trucks'], name: ' ', max_stores: 0 };
  await expectInvalid(shop.api.put(path, bad), 'features.0', 'name', 'max_stores');
});

test('only an owner of every store changes the business, and only the Super Admin its cap', async ({
  admin,
  shop,
}) => {
  const path = await pathOf(shop);
  const branch = await addStore(shop.api, { branch_of: shop.store_id });
  const partOwner = await shop.hire(ROLE.owner, { store_id: branch.id });

  expect(await ok(partOwner.api.get(path))).toMatchObject({ is_editable: false, store_count: 2 });
  await expectRefused(partOwner.api.put(path, { name: 'Của tôi' }), 403);
  await expectRefused(shop.api.put(path, { max_stores: 9 }), 403);
  await ok(admin.put(path, { max_stores: 2 }));
  await expectRefused(shop.api.put(path, { max_stores: null }), 403);
  await ok(shop.api.put(path, { name: 'Sông Xanh', max_stores: 2 }));
});

test("a shop reads 'customer' in refusals and exports, and imports its own export", async ({
  admin,
  shop,
}) => {
  const grocer = await openShop(admin, { business_kind: 'shop' });
  const agent = await grocer.addAgent({ name: 'Đại lý Minh' });
  const refusal = (api) =>
    expectInvalid(api.post('/orders/upsert', orderBody({ id: 'x' }, [[agent, 1]])), 'agency_id');

  expect(await refusal(shop.api)).toMatch(/đại lý/i);
  expect(await refusal(grocer.api)).toMatch(/khách hàng/i);
  const inGerman = grocer.api.with({ 'accept-language': 'de' });
  expect(await refusal(inGerman)).toContain('Kunde');
  const cells = JSON.stringify(await exported(grocer.api, '/agents/export'));
  expect(cells).toContain('Customer code');
  expect(cells.match(/(agent|đại lý)[^"]*/gi)).toEqual(['Đại lý Minh']);

  await ok(upload(shop.api, '/agents', await ok(inGerman.get('/agents/export'))));
  expect(await ok(shop.api.get('/agency', { name: 'Minh' }))).toMatchObject([
    { agency_code: agent.agency_code },
  ]);
});
