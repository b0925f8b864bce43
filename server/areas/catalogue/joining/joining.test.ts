import { vi } from 'vitest';
import { addDays, today } from '../../../../domain/dates';
import { ROLE } from '../../../../domain/permissions';
import { expect, expectInvalid, expectRefused, ok, test as base } from '../../../testing';
import { STORE } from '../../../testing/accounts';
import { CARTON, openBranch, transfersOf } from '../../../testing/documents';
import { pricingOf } from '../../../testing/price-rules';
import { upload } from '../../../testing/workbooks';
import { applyDueChanges } from '../price-changes';

const BEER = { code: 'BIA', name: 'Bia Sếu', vat: 10 };
const SAU = { name: 'Quán Cô Sáu', phone: '0905550111' };

/** `south` joins `shop`. */
const test = base.extend({
  two: async ({ admin, shop }, provide) => {
    const { branch: south, both } = await openBranch(admin, shop);
    const tryJoin = (fields?: object, api = both) =>
      api.post(`/stores/${south.store_id}/join`, { store_id: shop.store_id, ...fields });
    await provide({
      south,
      both,
      tryJoin,
      join: (fields?: object) => ok(tryJoin(fields)),
      preview: (fields?: object) => ok(tryJoin({ ...fields, dry_run: true })),
      read: ({ id }) => ok(both.get(`/products/${id}`)),
    });
    expect((await south.verify()).problems).toEqual([]);
  },
});

const merging = (joining, kept, more?: object) => ({
  entity: 'product',
  id: joining.id,
  same_as: kept.id,
  ...more,
});

test('like records become one by themselves, and the rest are in both stores', async ({ shop, two }) => {
  const { south, both, read } = two;
  const [ours, theirs] = [
    await shop.stocked(2, 100, BEER),
    await south.stocked(3, 200, { ...BEER, name: 'BIA SEU', price: 12_345 }),
  ];
  const [agent, same] = [
    await shop.addAgent(SAU),
    await south.addAgent({ ...SAU, phone: '+84 905 550 111' }),
  ];
  await south.addProduct({ code: 'HAT', name: 'Hạt điều' });

  const preview = await two.preview();
  expect(preview).toMatchObject({ matched_products: 1, added_products: 1 });
  expect((await read(theirs)).item_id).toBe(theirs.item_id);
  expect(await two.join({ fingerprint: preview.fingerprint })).toEqual(preview);

  expect(await read(theirs)).toMatchObject({
    item_id: ours.item_id,
    name: BEER.name,
    price: 12_345,
    has_own_price: 1,
    stock_value: 600,
  });
  expect((await ok(both.get(`/agency/${same.id}`))).contact_id).toBe(agent.contact_id);
  expect(await ok(shop.api.get('/products', { name: 'HAT' }))).toMatchObject([{ stock_quantity: 0 }]);
  const [entry] = await ok(south.api.get('/audit-trail', { entity: 'store' }));
  expect(entry).toMatchObject({ action: 'joined' });
  await expectRefused(two.tryJoin(), 409);
});

test('an unsettled clash keeps both, and old papers keep the old code', async ({ shop, two }) => {
  const { south, read } = two;
  const beer = await shop.addProduct({ name: 'Bia', barcode: '893001' });
  await shop.addProduct({ code: 'SP000001-2' });
  const nuts = await south.stocked(5, 100, {
    name: 'Hạt',
    unit: 'Gói',
    alt_units: [{ ...CARTON, barcode: '893001' }],
  });
  const order = await south.sell(south.walkIn, [[nuts, 1]]);

  expect((await two.join()).clashes).toContainEqual(
    expect.objectContaining({
      id: nuts.id,
      new_code: 'SP000001-3',
      lost_barcodes: ['893001'],
      candidates: [expect.objectContaining({ id: beer.id, reasons: ['code', 'barcode'], can_merge: false })],
    }),
  );
  expect(await read(nuts)).toMatchObject({
    code: 'SP000001-3',
    alt_units: [{ barcode: null }],
    stock_quantity: 4,
  });
  expect(await read(beer)).toMatchObject({ code: 'SP000001', barcode: '893001' });
  expect((await south.order(order)).details[0].product_code).toBe('SP000001');
  expect((await south.addProduct()).code).toBe('SP000002');
});

test.for([
  ['name', { name: 'Bia Cò' }],
  ['code_unit', { barcode: null, alt_units: [{ ...CARTON, barcode: '893001' }] }],
])(
  'a difference in %s waits for a choice, which may take the joining side',
  async ([field, differing], { shop, two }) => {
    const beer = { ...BEER, barcode: '893001', alt_units: [CARTON] };
    const [ours, theirs] = [
      await shop.addProduct(beer),
      await two.south.addProduct({ ...beer, ...differing }),
    ];
    const { clashes } = await two.preview();
    expect(clashes.filter(({ entity }) => entity === 'product')).toMatchObject([
      { same_as: null, new_code: 'BIA-2', candidates: [{ can_merge: true, differences: [{ field }] }] },
    ]);
    await two.join({ settlements: [merging(theirs, ours, { use_joining: true })] });
    for (const product of [ours, theirs])
      expect(await two.read(product)).toMatchObject({ code: 'BIA', item_id: ours.item_id, ...differing });
  },
);

test("a code goes on scanning as the joining side's unit, if that is chosen", async ({ shop, two }) => {
  const [ours, theirs] = [
    await shop.addProduct(BEER),
    await two.south.addProduct({ ...BEER, unit: 'Thùng' }),
  ];
  await ok(two.south.api.post(`/products/${theirs.id}/convert-unit`, { unit: 'Lon', factor: 24 }));
  await two.join({ settlements: [merging(theirs, ours, { use_joining: true })] });
  expect(await two.read(theirs)).toMatchObject({ item_id: ours.item_id, code_unit: 'Thùng' });
});

test('like products match whatever their rates, and a barcode that goes is counted', async ({
  shop,
  two,
}) => {
  const ours = await shop.addProduct({ ...BEER, barcode: '893001' });
  const theirs = await two.south.addProduct({ ...BEER, vat: 8, barcode: '893002' });
  const { clashes, removed_barcodes } = await two.join();
  expect(removed_barcodes).toBe(1);
  expect(clashes.find(({ entity }) => entity === 'product').candidates[0].differences).toContainEqual({
    field: 'vat',
    joining: 8,
    kept: 10,
  });
  expect(await two.read(theirs)).toMatchObject({ item_id: ours.item_id, vat: 10, price: theirs.price });
});

test.for([false, true])(
  'cartons of two sizes both stay, each as it was (%s)',
  async (use_joining, { shop, two }) => {
    const { south } = two;
    const large = { ...CARTON, price: 240_000, barcode: '893024' };
    const small = { ...CARTON, factor: 12, price: 125_000, barcode: '893012' };
    const ours = await shop.addProduct({ ...BEER, alt_units: [large] });
    const theirs = await south.addProduct({ ...BEER, alt_units: [small] });
    const draft = await south.draftOrder(south.walkIn, [[theirs, 1, 125_000, { unit: CARTON.name }]]);
    await two.join({ settlements: use_joining ? [merging(theirs, ours, { use_joining })] : [] });
    for (const product of [ours, theirs])
      expect((await two.read(product)).alt_units).toMatchObject([
        { ...small, name: 'Thùng (12)' },
        { ...large, name: 'Thùng (24)' },
      ]);
    expect((await south.order(draft)).details).toMatchObject([{ unit: 'Thùng (12)', unit_price: 125_000 }]);
  },
);

test('a waiting price change comes once, in the stores that it was meant for', async ({ app, shop, two }) => {
  const { south, both } = two;
  const third = await ok(both.post('/stores', { ...STORE, name: 'Kho ba', branch_of: south.store_id }));
  const [ours, theirs] = [await shop.addProduct(BEER), await south.addProduct(BEER)];
  const date = addDays(today(), 2);
  for (const [{ id }, percent] of [
    [ours, 10],
    [theirs, 20],
  ])
    await ok(both.post('/price-changes', { ids: [id], percent, date }));
  await two.join();
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(`${date}T03:00:00Z`) });
  await applyDueChanges(app.database).finally(() => vi.useRealTimers());
  const [inThird] = await ok(both.get('/products', { store_id: third.id }));
  expect([await two.read(ours), await two.read(theirs), inThird].map(({ price }) => price)).toEqual([
    11_000, 12_000, 12_000,
  ]);
});

test('a form that was opened before its price became its own is stale', async ({ shop, two }) => {
  await shop.addProduct(BEER);
  const theirs = await two.south.addProduct({ ...BEER, price: 12_000 });
  await two.join();
  await expectRefused(two.south.api.put(`/products/${theirs.id}`, theirs), 409);
});

test('terms of credit, price lists and roles survive, and namesakes are told apart', async ({
  shop,
  two,
}) => {
  const { south, both } = two;
  const made = [];
  for (const [store, payment_days] of [
    [shop, 7],
    [south, 30],
  ]) {
    const list = await ok(store.api.post('/price-lists', { name: 'Giá sỉ', percent_off: 5 }));
    const role = await ok(store.api.post('/roles', { name: 'Giao hàng', permissions: ['order-list'] }));
    made.push({ list, role, agent: await store.addAgent({ ...SAU, payment_days, price_list_id: list.id }) });
  }
  const [ours, theirs] = made;
  const businessOf = async ({ store_id }) =>
    `/businesses/${(await ok(both.get(`/stores/${store_id}`))).business_id}`;
  await ok(both.put(await businessOf(south), { refuses_overdue: true }));

  const { clashes } = await two.join({
    settlements: [{ entity: 'agent', id: theirs.agent.id, same_as: ours.agent.id, use_joining: true }],
  });
  const { differences } = clashes.find(({ name }) => name === SAU.name).candidates[0];
  expect(differences.map(({ field }) => field)).toEqual(['payment_days', 'price_list_id']);
  expect(await ok(both.get(`/agency/${ours.agent.id}`))).toMatchObject({
    payment_days: 30,
    price_list_name: 'Giá sỉ (2)',
  });
  expect((await ok(both.get(`/roles/${theirs.role.id}`))).name).toBe('Giao hàng (2)');
  expect((await ok(both.get(await businessOf(shop)))).refuses_overdue).toBe(true);
});

test('products whose automatic codes cross are settled by name, and combos follow their parts', async ({
  shop,
  two,
}) => {
  const combo = (parts) => ({
    code: 'MAM',
    name: 'Mâm',
    kind: 'combo',
    components: parts.map(({ id }) => ({ product_id: id, quantity: 1 })),
  });
  const ours = [await shop.addProduct({ name: 'Bia' }), await shop.addProduct({ name: 'Hạt' })];
  const theirs = [await two.south.addProduct({ name: 'Hạt' }), await two.south.addProduct({ name: 'Bia' })];
  const combos = [await shop.addProduct(combo(ours)), await two.south.addProduct(combo(theirs))];
  expect(await two.preview()).toMatchObject({ matched_products: 0, added_products: 3 });

  const settlements = [merging(theirs[0], ours[1]), merging(theirs[1], ours[0])];
  expect(await two.join({ settlements })).toMatchObject({ matched_products: 3, added_products: 0 });
  expect(await two.read(theirs[0])).toMatchObject({ name: 'Hạt', code: ours[1].code });
  expect((await two.read(combos[1])).item_id).toBe(combos[0].item_id);
});

test('parties and list entries that differ are listed and settled', async ({ shop, two }) => {
  const { south, both } = two;
  const [agent, same] = [
    await shop.addAgent({ ...SAU, credit_limit: 100 }),
    await south.addAgent({ ...SAU, credit_limit: 900 }),
  ];
  await shop.addAgent({ name: 'Anh Ba', phone: '0905550222' });
  const namesake = await south.addAgent({ name: 'Anh Ba', phone: '0905550333' });
  await ok(shop.api.post('/quarranty', { name: 'Dài hạn', months: 24 }));
  const period = await ok(south.api.post('/quarranty', { name: 'Dài hạn', months: 36 }));

  const { clashes } = await two.join({
    settlements: [{ entity: 'agent', id: same.id, same_as: agent.id, use_joining: true }],
  });
  expect(
    clashes.find(({ id, entity }) => entity === 'agent' && id === same.id).candidates[0].differences,
  ).toEqual([{ field: 'credit_limit', joining: 900, kept: 100 }]);
  expect((await ok(both.get(`/agency/${agent.id}`))).credit_limit).toBe(900);
  expect((await ok(both.get(`/agency/${namesake.id}`))).agency_code).toBe('ANHBA-2');
  expect(await ok(south.api.get('/quarranty', { name: 'Dài hạn' }))).toMatchObject([
    { name: 'Dài hạn', months: 24 },
    { id: period.id, name: 'Dài hạn (2)', months: 36 },
  ]);
});

test("a household's products take the rates of a company that joins it", async ({ shop, two }) => {
  await shop.changeStore({ is_company: 0 });
  const [ours, theirs] = [await shop.addProduct({ ...BEER, vat: 0 }), await two.south.addProduct(BEER)];
  await two.join();
  for (const product of [ours, theirs])
    expect(await two.read(product)).toMatchObject({ item_id: ours.item_id, vat: 10, price: product.price });
});

test('a wrong settlement or a stale preview joins nothing', async ({ shop, two }) => {
  const { south, tryJoin } = two;
  const [ours, bottle] = [await shop.addProduct(BEER), await shop.addProduct({ code: 'CHAI', unit: 'Chai' })];
  const [twin, other] = [await south.addProduct(BEER), await south.addProduct({ code: 'KHAC' })];
  for (const kept of [ours, bottle, twin])
    await expectInvalid(tryJoin({ settlements: [merging(other, kept)] }), 'settlements.0.same_as');
  await expectInvalid(tryJoin({ settlements: [merging(ours, ours)] }), 'settlements.0.id');

  const { fingerprint } = await two.preview();
  await shop.buy(shop.supplier, [[ours, 1, 100]]);
  await two.preview({ fingerprint });
  await ok(south.api.put(`/products/${twin.id}`, { name: 'Bia Cò' }));
  await expectRefused(tryJoin({ fingerprint }), 409);
  expect(await ok(shop.api.get('/products'))).toHaveLength(2);
});

test('it takes an owner of every store of both, and room under the cap', async ({ admin, shop, two }) => {
  const { south, both, tryJoin } = two;
  await expectRefused(tryJoin({}, south.api), 403);
  await expectRefused(tryJoin({}, shop.api), 404);
  const third = await ok(both.post('/stores', { ...STORE, name: 'Kho ba', branch_of: south.store_id }));
  const partial = await shop.hire(ROLE.owner, { store_ids: [shop.store_id, south.store_id] });
  for (const dry_run of [true, false]) await expectRefused(tryJoin({ dry_run }, partial.api), 403);

  const { business_id } = await ok(both.get(`/stores/${shop.store_id}`));
  await ok(admin.put(`/businesses/${business_id}`, { max_stores: 2 }));
  await expectInvalid(tryJoin(), 'store_id');
  await ok(admin.put(`/businesses/${business_id}`, { max_stores: 3 }));
  await shop.addProduct({ name: 'Bia' });
  await south.addProduct({ name: 'Hạt' });
  const replies = await Promise.all([tryJoin(), tryJoin()]);
  expect(replies.map(({ status }) => status).toSorted()).toEqual([200, 409]);
  expect((await ok(both.get(`/stores/${third.id}`))).business_id).toBe(business_id);
  const inThird = await ok(both.get('/products', { store_id: third.id, sort_by: 'code' }));
  expect(inThird.map(({ code }) => code)).toEqual(['SP000001', 'SP000001-2']);
  expect((await ok(both.get('/books/verify'))).problems).toEqual([]);
});

test('goods on the road arrive after a join, and a rename blocks no transfer', async ({ shop, two }) => {
  const transfers = transfersOf(two.both);
  const [ours, theirs] = [await shop.stocked(5, 100, BEER), await two.south.addProduct(BEER)];
  const sent = await transfers.send(two.south, [[ours, 2]]);
  await two.join();
  await ok(two.south.api.put(`/products/${theirs.id}`, { name: 'Bia Cò', code: 'CO' }));
  await transfers.receive(sent);
  await transfers.post(two.south, [[ours, 1]]);
  expect(await two.south.stockOf(theirs)).toEqual({ quantity: 3, value: 300 });
});

test("undoing an earlier import spares a product that is now the other store's too", async ({
  shop,
  two,
}) => {
  const ours = await shop.addProduct({ code: 'BIA', name: 'Bia' });
  const { import_id } = await ok(
    upload(two.south.api, '/products', 'Mã,Tên,Đơn vị,Giá bán\nBIA,Bia,Lon,1000\nHAT,Hạt,Lon,1000'),
  );
  expect(await two.join()).toMatchObject({ matched_products: 1 });
  await ok(two.south.api.post(`/products/import/undo/${import_id}`));
  expect(await ok(shop.api.get('/products'))).toMatchObject([{ id: ours.id }]);
});

test.for([
  [10, 0],
  [0, 20],
  [10, 20],
])('walk-in customers keep their %i and %i percent off', async (percents, { shop, two }) => {
  const quotes = [];
  for (const [at, store] of [shop, two.south].entries()) {
    const { addList, prices } = pricingOf(store.api);
    const beer = await store.addProduct({ ...BEER, price: 10_000 });
    const [walkIn] = await ok(store.api.get('/agency'));
    const list = percents[at] ? await addList({ percent_off: percents[at] }) : null;
    await ok(store.api.post('/agency/upsert', { id: walkIn.id, price_list_id: list?.id }));
    quotes.push(() => prices(walkIn, [[beer, 1]]));
  }
  await two.join();
  await ok(shop.api.post('/agency/upsert', { id: shop.walkIn.id, description: 'Tại quầy' }));
  expect(await Promise.all(quotes.map((quote) => quote()))).toEqual(
    percents.map((percent) => [10_000 - 100 * percent]),
  );
});
