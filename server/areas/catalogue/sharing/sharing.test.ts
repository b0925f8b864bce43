import { describe, vi } from 'vitest';
import { addDays, today } from '../../../../domain/dates';
import { ROLE } from '../../../../domain/permissions';
import { unitCode } from '../../../../domain/printing';
import { addStore, expect, expectInvalid, expectRefused, formOf, ok, openShop, test } from '../../../testing';
import { addBranch } from '../../../testing/branches';
import { pngFile } from '../../../testing/files';
import { applyDueChanges } from '../price-changes';

const CARTON = { name: 'Thùng', factor: 24, price: 240_000, barcode: '893024' };
const WITH_VAT = { prices_include_vat: 1 };
const pricesOf = ({ price, alt_units }) => [price, ...alt_units.map((unit) => unit.price)];

describe('products', () => {
  test('a branch starts with the catalogue, and none of the stock, costs or limits', async ({ shop }) => {
    const drinks = await ok(shop.api.post('/categories', { name: 'Đồ uống' }));
    const beers = await ok(shop.api.post('/categories', { name: 'Bia', parent_id: drinks.id }));
    const fields = { category_id: drinks.id, sub_cate_id: beers.id, alt_units: [CARTON], sale_unit: 'Thùng' };
    const beer = await shop.stocked(5, 6_000, { ...fields, cost_price: 6_000, min_stock: 2 });
    const combo = await shop.addProduct({
      kind: 'combo',
      components: [{ product_id: beer.id, quantity: 6 }],
    });
    await ok(shop.api.delete(`/products/${(await shop.addProduct()).id}`));
    const branch = await addBranch(shop);

    const twin = await branch.product(beer);
    expect(twin).toMatchObject({
      code: beer.code,
      alt_units: [CARTON],
      sale_unit: 'Thùng',
      sub_category: { name: 'Bia' },
      stock_quantity: 0,
      cost_price: 0,
      min_stock: null,
    });
    expect((await branch.product(combo)).components).toMatchObject([{ product_id: twin.id, quantity: 6 }]);
    const later = await branch.addProduct();
    expect([later.code, (await shop.addProduct()).code]).toEqual(['SP000004', 'SP000005']);
    await expectInvalid(shop.api.post('/products', { ...later, store_id: undefined }), 'code');
    expect((await ok(branch.api.get('/agency'))).map(({ contact_id }) => contact_id)).toEqual([
      shop.walkIn.contact_id,
    ]);
  });

  test("an edit reaches the other store's row, drafts, version and history, and leaves what is its own", async ({
    shop,
  }) => {
    const branch = await addBranch(shop);
    const beer = await shop.addProduct({ vat: 10, alt_units: [CARTON] });
    const twin = await ok(
      branch.api.put(`/products/${(await branch.product(beer)).id}`, { cost_price: 7_000 }),
    );
    const draft = await branch.draftOrder(await branch.agent(shop.walkIn), [
      [twin, 1, 1_000, { unit: 'Thùng' }],
    ]);

    const edit = {
      name: 'Bia Sen',
      vat: 8,
      alt_units: [{ ...CARTON, name: 'Két' }],
      status: 0,
      cost_price: 6_123,
    };
    await ok(shop.api.put(`/products/${beer.id}`, { ...edit, version: beer.version }));
    expect(await branch.product(beer)).toMatchObject({ ...edit, status: 1, cost_price: 7_000 });
    expect(await branch.order(draft)).toMatchObject({ total: 1_080, details: [{ unit: 'Két' }] });
    await expectRefused(branch.api.put(`/products/${twin.id}`, { name: 'Cũ', version: twin.version }), 409);
    const history = JSON.stringify(await ok(branch.api.get('/audit-trail', { entity: 'product' })));
    expect([history.includes('Bia Sen'), history.includes('6123')]).toEqual([true, false]);
  });

  test('what another store uses is neither deleted nor redefined, and its documents stay unnamed', async ({
    shop,
  }) => {
    const branch = await addBranch(shop);
    const [beer, spare, agent] = [await shop.addProduct(), await shop.addProduct(), await shop.addAgent()];
    const draft = await branch.draftOrder(await branch.agent(agent), [[await branch.product(beer), 1]]);
    for (const refusal of [
      await expectRefused(shop.api.delete(`/products/${beer.id}`), 409),
      await expectRefused(shop.api.delete('/agents/destroy', { ids: [agent.id] }), 409),
      await expectInvalid(shop.api.put(`/products/${beer.id}`, { unit: 'Kg' }), 'unit'),
    ]) {
      expect(refusal).toContain(branch.name);
      expect(refusal).not.toContain(draft.order_code);
    }
    await branch.buy(branch.supplier, [[await branch.product(beer), 1, 0]]);
    await expectInvalid(shop.api.put(`/products/${beer.id}`, { kind: 'service' }), 'kind');
    await ok(shop.api.delete(`/products/${spare.id}`));
    expect(await branch.product(spare)).toBeUndefined();
  });

  test('a conversion restates every store, each at its own prices', async ({ shop }) => {
    const [gross, own] = [await addBranch(shop, WITH_VAT), await addBranch(shop)];
    const beer = await shop.stocked(2, 100_000, { unit: 'Thùng', price: 240_000, vat: 10 });
    await gross.buy(gross.supplier, [[await gross.product(beer), 3, 120_000]]);
    const { id } = await own.product(beer);
    await ok(own.api.put(`/products/${id}`, { has_own_price: 1, price: 288_000, min_stock: 1 }));

    await ok(
      gross.api.post(`/products/${(await gross.product(beer)).id}/convert-unit`, {
        unit: 'Lon',
        factor: 24,
        price: 12_100,
      }),
    );
    const rows = [
      await ok(shop.api.get(`/products/${beer.id}`)),
      await gross.product(beer),
      await own.product(beer),
    ];
    expect(rows.map((row) => [row.stock_quantity, row.min_stock, ...pricesOf(row)])).toEqual([
      [48, null, 11_000, 240_000],
      [72, null, 12_100, 264_000],
      [0, 24, 12_000, 288_000],
    ]);
  });

  test('a label scans in every store of the business, and in no other', async ({ admin, shop }) => {
    const [branch, stranger] = [await addBranch(shop), await openShop(admin)];
    const beer = await shop.addProduct({ alt_units: [{ name: 'Thùng', factor: 24 }] });
    const carton = (await ok(shop.api.get('/units/all', { store_id: shop.store_id }))).find(
      ({ name }) => name === 'Thùng',
    );
    const code = unitCode(beer.id, carton.id);
    expect(await ok(branch.api.get('/agency/products', { code }))).toMatchObject([
      { id: (await branch.product(beer)).id, matched_unit: 'Thùng' },
    ]);
    expect(await ok(branch.api.get('/agency/products', { label_id: beer.id }))).toMatchObject([
      { store_id: branch.store_id },
    ]);
    for (const scan of [{ code }, { label_id: beer.id }])
      expect(await ok(stranger.api.get('/agency/products', scan))).toEqual([]);
  });

  test('a label outlives the store that printed it', async ({ admin, shop }) => {
    const { id: store_id } = await addStore(shop.api, { branch_of: shop.store_id });
    const beer = await shop.addProduct({ alt_units: [{ name: 'Thùng', factor: 24 }] });
    const [printed] = await ok(shop.api.get('/products', { store_id }));
    const units = await ok(shop.api.get('/units/all', { store_id }));
    const code = unitCode(printed.id, units.find(({ name }) => name === 'Thùng').id);
    await ok(admin.delete(`/stores/${store_id}`));

    const scan = (query) => ok(shop.api.get('/agency/products', query));
    expect(await scan({ code })).toMatchObject([{ id: beer.id, matched_unit: 'Thùng' }]);
    expect(await scan({ label_id: printed.id })).toMatchObject([{ id: beer.id }]);
  });

  test('an image outlives the store that it was added in', async ({ admin, shop }) => {
    const { id: store_id } = await addStore(admin, { branch_of: shop.store_id });
    const { id, item_id } = await shop.addProduct({ store_id });
    for (const image of [pngFile(), pngFile()])
      await ok(shop.api.put(`/products/${id}/image`, formOf({ image })));
    await ok(admin.delete(`/stores/${store_id}`));
    const [kept] = await ok(shop.api.get('/products'));
    expect([kept.item_id, (await shop.api.get(`/products/${kept.id}/image`)).status]).toEqual([item_id, 200]);
    await ok(shop.api.delete(`/products/${kept.id}`));
  });

  test('an import and its undoing reach every store', async ({ shop }) => {
    const branch = await addBranch(shop);
    const beer = await shop.addProduct({ code: 'BIA', name: 'Bia' });
    const csv = 'Mã hàng,Tên hàng,Giá bán,ĐVT,Nhóm hàng\nBIA,Bia Sen,12000,Lon,A>>B\nTRA,Trà,5000,Túi,C';
    const { import_id } = await ok(branch.api.post('/products/import', formOf({ file: new Blob([csv]) })));
    const listed = async () =>
      (await ok(shop.api.get('/products', { store_id: shop.store_id })))
        .map(({ name, price }) => [name, price])
        .toSorted();
    expect(await listed()).toEqual([
      ['Bia Sen', 12_000],
      ['Trà', 5_000],
    ]);
    await ok(branch.api.post(`/products/import/undo/${import_id}`));
    expect(await listed()).toEqual([[beer.name, 10_000]]);
    expect(await ok(shop.api.get('/categories'))).toEqual([]);
  });
});

describe('prices', () => {
  test('a store of the other kind converts them, and saving them unchanged moves none', async ({ shop }) => {
    await shop.changeStore(WITH_VAT);
    const beer = await shop.addProduct({
      price: 10_005,
      vat: 10,
      alt_units: [{ ...CARTON, price: 240_003 }],
    });
    const net = await addBranch(shop, { prices_include_vat: 0 });
    const twin = await net.product(beer);
    const here = async () => pricesOf(await ok(shop.api.get(`/products/${beer.id}`)));
    expect(pricesOf(twin)).toEqual([9_095, 218_185]);

    await ok(net.api.put(`/products/${twin.id}`, twin));
    expect(await here()).toEqual([10_005, 240_003]);
    await ok(net.api.put(`/products/${twin.id}`, { price: 10_000, alt_units: twin.alt_units }));
    expect(await here()).toEqual([11_000, 240_003]);
    await ok(shop.api.put(`/products/${beer.id}`, { vat: 8 }));
    expect([await here(), pricesOf(await net.product(beer))]).toEqual([
      [10_800, 240_003],
      [10_000, 222_225],
    ]);
  });

  test("a store's own prices stay apart until it returns to the shared ones", async ({ shop }) => {
    const branch = await addBranch(shop);
    const beer = await shop.addProduct({ alt_units: [CARTON] });
    const edit = async (fields) => ok(branch.api.put(`/products/${(await branch.product(beer)).id}`, fields));
    await edit({ has_own_price: 1, price: 12_000, alt_units: [{ ...CARTON, price: 250_000 }] });
    const pack = { name: 'Lốc', factor: 6, price: 61_000 };
    const first = await ok(
      shop.api.put(`/products/${beer.id}`, { price: 10_500, alt_units: [pack, { ...CARTON, name: 'Két' }] }),
    );
    expect(pricesOf(first)).toEqual([10_500, 61_000, 240_000]);
    const own = await branch.product(beer);
    expect([own.shared_price, ...pricesOf(own)]).toEqual([10_500, 12_000, 61_000, 250_000]);

    const [unit] = await ok(branch.api.get('/units', { name: 'Két' }));
    await ok(branch.api.put(`/units/${unit.id}`, { name: 'Khay' }));
    const back = await edit({ has_own_price: 0, price: own.price });
    expect([back.shared_price, ...pricesOf(back)]).toEqual([null, 10_500, 61_000, 240_000]);
    await edit({ name: 'Bia', version: back.version });
  });

  test('a change of basis converts them in a business of several stores, and not in one of one', async ({
    admin,
    shop,
  }) => {
    const beer = await shop.addProduct({ vat: 10 });
    const priceAfter = async (fields) => {
      await shop.changeStore(fields);
      return (await ok(shop.api.get(`/products/${beer.id}`))).price;
    };
    expect(await priceAfter(WITH_VAT)).toBe(10_000);
    const { id } = await addStore(admin, { branch_of: shop.store_id });
    expect([await priceAfter({ prices_include_vat: 0 }), await priceAfter({ is_company: 0 })]).toEqual([
      9_091, 10_000,
    ]);
    await ok(admin.delete(`/stores/${id}`));
    expect(await priceAfter({ is_company: 1 })).toBe(10_000);
  });

  test('a bulk change moves a shared price once, and a waiting one shows in every store', async ({
    app,
    shop,
  }) => {
    const branch = await addBranch(shop, WITH_VAT);
    const beer = await shop.addProduct({ vat: 10 });
    const ids = [beer.id, (await branch.product(beer)).id];
    await ok(shop.api.post('/price-changes', { ids, percent: 10 }));
    expect((await branch.product(beer)).price).toBe(12_100);

    const date = addDays(today(), 2);
    await ok(shop.api.post('/price-changes', { ids: [beer.id], price: 20_000, vat: 8, date }));
    const [{ steps }] = await ok(
      branch.api.get('/price-changes/preview', { ids: ids[1], new_price: 13_000 }),
    );
    expect(steps.map(({ prices }) => prices)).toEqual([[13_000], [21_600]]);
    vi.useFakeTimers({ toFake: ['Date'], now: new Date(`${date}T03:00:00Z`) });
    await applyDueChanges(app.database).finally(() => vi.useRealTimers());
    expect(await branch.product(beer)).toMatchObject({ price: 21_600, vat: 8 });
  });
});

describe('parties and lists', () => {
  test("a party's details are shared, and its sales person and status are not", async ({ shop }) => {
    const branch = await addBranch(shop);
    const seller = await shop.hire(ROLE.salesStaff);
    const agent = await ok(
      seller.api.post('/agency/upsert', { name: 'Cô Ba', phone: '0905', address: 'Huế' }),
    );
    await ok(shop.api.post('/agency/upsert', { id: agent.id, name: 'Cô Tư', credit_limit: 5, status: 0 }));
    expect(await branch.agent(agent)).toMatchObject({
      agency_code: 'COTU',
      credit_limit: 5,
      status: 1,
      sales_id: null,
    });
    expect(await ok(seller.api.get('/agency'))).toHaveLength(1);
    expect([(await shop.addSupplier()).supplier_code, (await branch.addSupplier()).supplier_code]).toEqual([
      'NCC000001',
      'NCC000002',
    ]);
    await ok(shop.api.delete('/agents/destroy', { ids: [agent.id] }));
    expect(await branch.agent(agent)).toBeUndefined();
  });

  test("one credit limit holds against the stores' debts together", async ({ shop }) => {
    const branch = await addBranch(shop);
    const [work, agent] = [
      await shop.addProduct({ kind: 'service', vat: 0 }),
      await shop.addAgent({ credit_limit: 50_000 }),
    ];
    const [there, twin] = [await branch.product(work), await branch.agent(agent)];
    await shop.sell(agent, [[work, 3]]);
    const draft = await branch.draftOrder(twin, [[there, 3]]);
    expect(await expectInvalid(branch.api.post(`/orders/approve/${draft.id}`), 'over_limit')).toContain(
      '60,000',
    );
    await branch.sell(twin, [[there, 2]]);
    expect(await branch.agent(agent)).toMatchObject({ debt: 20_000, debt_elsewhere: 30_000 });
  });

  test('an entry of a list is added, renamed and deleted in every store', async ({ shop }) => {
    const branch = await addBranch(shop);
    const { id } = await ok(shop.api.post('/quarranty', { name: 'Một năm', months: 12 }));
    await ok(shop.api.put(`/quarranty/${id}`, { name: 'Hai năm', months: 24 }));
    const [twin] = await ok(branch.api.get('/quarranty'));
    expect(twin).toMatchObject({ name: 'Hai năm', months: 24 });
    await ok(branch.api.delete(`/quarranty/${twin.id}`));
    expect(await ok(shop.api.get('/quarranty'))).toEqual([]);
  });
});

test('verify finds a row that has left its twins', async ({ app, shop }) => {
  const [branch, beer] = [await addBranch(shop), await shop.addProduct()];
  const setPrice = (price: number) =>
    app.database.write((db) => db.updateTable('products').set({ price }).where('id', '=', beer.id).execute());
  await setPrice(1);
  expect((await shop.verify()).problems).toMatchObject([
    { check: 'products.price', stored: 1, expected: 10_000 },
  ]);
  await setPrice(10_000);
  expect((await branch.verify()).ok).toBe(true);
});
