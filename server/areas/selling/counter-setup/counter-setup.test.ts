import { USUAL_SCALE_LAYOUT } from '../../../../domain/scale-codes';
import { expect, expectInvalid, ok, test } from '../../../testing';
import { addBranch } from '../../../testing/branches';

test('gives a counter its letterhead, walk-in customer and accounts', async ({ shop }) => {
  await shop.changeStore({ bank_bin: '970415', bank_account_number: '0000000002', address: '5 Lê Lợi' });
  const cashier = await shop.hire(['order-create']);
  expect(await ok(cashier.api.get('/counter/setup'))).toMatchObject({
    letterhead: { details: expect.arrayContaining(['Địa chỉ: 5 Lê Lợi']) },
    walk_in_id: shop.walkIn.id,
    funds: [{ kind: 'cash' }, { bank_bin: '970415', account_number: '0000000002' }],
    favourites: [],
    scale_layout: null,
  });
});

test('keeps favourites in their order, and forgets a deleted product', async ({ shop }) => {
  const [beer, ice] = [await shop.addProduct(), await shop.addProduct({ name: 'Đá viên' })];
  await ok(shop.api.put('/counter/setup', { favourite_ids: [ice.id, beer.id, ice.id] }));
  const saved = await ok(shop.api.put('/counter/setup', { scale_layout: USUAL_SCALE_LAYOUT }));
  expect(saved).toMatchObject({
    favourites: [{ id: ice.id, name: 'Đá viên' }, { id: beer.id }],
    scale_layout: USUAL_SCALE_LAYOUT,
  });
  expect(JSON.stringify(await ok(shop.api.get('/audit-trail', { entity: 'store' })))).toContain('Đá viên');

  await ok(shop.api.delete('/products/destroy', { ids: [ice.id] }));
  expect(await ok(shop.api.put('/counter/setup', { scale_layout: null }))).toMatchObject({
    favourites: [{ id: beer.id }],
    scale_layout: null,
  });
});

test('refuses a layout that no label holds, and one from who only edits products', async ({ shop }) => {
  const scale_layout = { item_digits: 6, weight_digits: 5, decimals: 3 };
  await expectInvalid(shop.api.put('/counter/setup', { scale_layout }), 'scale_layout');
  const keeper = await shop.hire(['product-update']);
  expect((await keeper.api.put('/counter/setup', { scale_layout: USUAL_SCALE_LAYOUT })).status).toBe(403);
});

test('adds a customer with a name and a number, once however the number is written', async ({ shop }) => {
  const add = (phone, name = 'Chị Lan') => shop.api.post('/counter/customers', { name, phone });
  const lan = await ok(add('+84 912 345 678'));
  expect(lan).toMatchObject({ name: 'Chị Lan', phone: '0912345678', debt: 0 });
  expect((await ok(add('0912.345.678', 'Lan'))).id).toBe(lan.id);
  const known = await shop.addAgent({ phone: '+84 905 550 111' });
  expect((await ok(add('0905550111'))).id).toBe(known.id);

  await expectInvalid(add('12345'), 'phone');
  await ok(shop.api.post('/agency/upsert', { id: lan.id, status: 0 }));
  await expectInvalid(add('0912345678'), 'phone');
});

test("a branch starts with its store's favourites and scale", async ({ shop }) => {
  const [beer, ice] = [await shop.addProduct(), await shop.addProduct()];
  await ok(
    shop.api.put('/counter/setup', { favourite_ids: [ice.id, beer.id], scale_layout: USUAL_SCALE_LAYOUT }),
  );
  const branch = await addBranch(shop);
  expect(await ok(branch.api.get('/counter/setup'))).toMatchObject({
    favourites: [{ id: (await branch.product(ice)).id }, { id: (await branch.product(beer)).id }],
    scale_layout: USUAL_SCALE_LAYOUT,
  });
});
