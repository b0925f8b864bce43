import { ROLE } from '../../../../domain/permissions';
import { unitCode } from '../../../../domain/printing';
import { BASE_QUANTITIES } from '../../../ledgers/rescale';
import { daysAgo, expect, expectInvalid, expectRefused, ok, test } from '../../../testing';
import { countsOf, openBranch, returnsOf, transfersOf } from '../../../testing/documents';
import { upload } from '../../../testing/workbooks';

const BY_CARTON = { unit: 'Thùng', price: 240_000 };
const edit = ({ api }, { id }, fields) => api.put(`/products/${id}`, fields);
const read = ({ api }, { id }) => ok(api.get(`/products/${id}`));
const convert = ({ api }, { id }, fields) =>
  api.post(`/products/${id}/convert-unit`, { unit: 'Lon', factor: 24, ...fields });
const comboOf = (shop, { id }, quantity, fields) =>
  shop.addProduct({ kind: 'combo', unit: 'Bộ', components: [{ product_id: id, quantity }], ...fields });

async function rename({ api }, from, name) {
  const { id } = (await ok(api.get('/units/all'))).find((unit) => unit.name === from);
  return api.put(`/units/${id}`, { name });
}

test('is fixed once the product has moved: bought, sold, inside a combo or by transfer', async ({
  shop,
  admin,
}) => {
  const { branch, both } = await openBranch(admin, shop);
  const beer = await shop.stocked(216, 8_000, { code: 'BIA' });
  const [sold, part] = [
    await shop.addProduct({ kind: 'service' }),
    await shop.addProduct({ kind: 'service' }),
  ];
  const combo = await comboOf(shop, part, 1);
  await shop.sell(await shop.addAgent(), [
    [sold, 1],
    [combo, 1],
  ]);
  await ok(edit(shop, combo, { components: [{ product_id: sold.id, quantity: 1 }] }));
  await transfersOf(both).post(branch, [[beer, 1]]);
  const [arrived] = await ok(branch.api.get('/products'));

  for (const product of [beer, sold, part, combo])
    await expectInvalid(edit(shop, product, { unit: 'Thùng' }), 'unit');
  await expectInvalid(edit(branch, arrived, { unit: 'Lốc' }), 'unit');
  await expectInvalid(rename(shop, 'Lon', 'Két'), 'name');
  const { body } = await upload(shop.api, '/products', 'Mã hàng,Tên hàng,ĐVT,Giá bán\nBIA,Bia,Thùng');
  expect(body.rows).toMatchObject([{ row: 2 }]);
  expect(await read(shop, beer)).toMatchObject({ unit: 'Lon', stock_quantity: 215 });
});

test('its spelling can be corrected by form, import and list, and drafts follow', async ({ shop }) => {
  const beer = await shop.stocked(10, 8_000, {
    code: 'BIA',
    unit: 'Lom',
    alt_units: [{ name: 'Ket', factor: 2 }],
  });
  const draft = await shop.draftOrder(shop.walkIn, [
    [beer, 1],
    [beer, 1, undefined, { unit: 'Ket' }],
  ]);
  const drafted = async () => (await shop.order(draft)).details.map(({ unit }) => unit);

  await ok(edit(shop, beer, { unit: 'Lon', alt_units: [{ name: 'Két', factor: 2 }] }));
  expect(await drafted()).toEqual(['Lon', 'Két']);
  await ok(upload(shop.api, '/products', 'Mã hàng,Tên hàng,ĐVT,Giá bán\nBIA,Bia,Lonn'));
  await ok(rename(shop, 'Két', 'Khay'));
  await ok(rename(shop, 'Lonn', 'Lon 330ml'));

  expect(await drafted()).toEqual(['Lon 330ml', 'Khay']);
  expect(await read(shop, beer)).toMatchObject({ unit: 'Lon 330ml', stock_quantity: 10 });
});

test('an unmoved product changes it freely, but not under a draft, a combo or a waiting price', async ({
  shop,
}) => {
  const fresh = () => shop.addProduct({ alt_units: [{ name: 'Thùng', factor: 24, price: 230_000 }] });
  const [drafted, part, waiting, free] = [await fresh(), await fresh(), await fresh(), await fresh()];
  await shop.draftOrder(shop.walkIn, [[drafted, 24]]);
  await comboOf(shop, part, 6);
  await ok(shop.api.post('/price-changes', { ids: [waiting.id], price: 11_000, date: daysAgo(-3) }));
  const seller = await shop.hire(ROLE.salesStaff);
  await ok(
    shop.api.post('/assign-products', {
      sales_id: seller.id,
      selected_prods: [{ id: free.id, price: 9_000 }],
    }),
  );
  const byCarton = { unit: 'Thùng', price: 230_000, alt_units: [] };

  for (const product of [drafted, part, waiting]) await expectInvalid(edit(shop, product, byCarton), 'unit');
  await ok(edit(shop, free, byCarton));

  expect(await read(seller, free)).toMatchObject({
    unit: 'Thùng',
    sales_product_by_sale: { price: 216_000 },
  });
});

test('8 cartons become 192 cans of the same value, and every price per carton stays', async ({ shop }) => {
  const beer = await shop.stocked(8, 192_000, {
    ...BY_CARTON,
    barcode: '893024',
    market_price: 250_000,
    cost_price: 192_000,
    min_stock: 2,
    max_stock: 10.5,
    alt_units: [{ name: 'Kiện', factor: 2 }],
  });
  const combo = await comboOf(shop, beer, 0.5);
  const seller = await shop.hire(ROLE.salesStaff);
  await ok(
    shop.api.post('/assign-products', {
      sales_id: seller.id,
      selected_prods: [{ id: beer.id, price: 228_000 }],
    }),
  );

  expect(await ok(convert(shop, beer, { price: 12_000 }))).toMatchObject({
    unit: 'Lon',
    stock_quantity: 192,
    stock_value: 1_536_000,
    price: 12_000,
    market_price: 10_417,
    cost_price: 8_000,
    barcode: null,
    min_stock: 48,
    max_stock: 252,
    sale_unit: 'Thùng',
    purchase_unit: 'Thùng',
    alt_units: [
      { name: 'Thùng', factor: 24, price: 240_000, barcode: '893024' },
      { name: 'Kiện', factor: 48, price: 480_000 },
    ],
  });
  expect(await read(shop, combo)).toMatchObject({ can_make: 16, components: [{ quantity: 12 }], version: 2 });
  expect((await read(seller, beer)).sales_product_by_sale).toMatchObject({
    price: 11_400,
    unit_prices: [
      { unit: 'Thùng', price: 228_000 },
      { unit: 'Kiện', price: 456_000 },
    ],
  });
  const [entry] = await ok(shop.api.get('/audit-trail/record', { entity: 'product', entity_id: beer.id }));
  expect(entry.changes).toContainEqual(expect.objectContaining({ field: 'unit', old: 'Thùng', new: 'Lon' }));
});

test('older documents keep their papers, and are returned, approved and cancelled in the new unit', async ({
  shop,
}) => {
  const [returns, counts, agent] = [returnsOf(shop.api), countsOf(shop.api), await shop.addAgent()];
  const beer = await shop.stocked(20, 192_000, BY_CARTON);
  const combo = await comboOf(shop, beer, 0.5);
  const receipt = await shop.buy(shop.supplier, [[beer, 1, 192_000]]);
  const order = await shop.sell(agent, [
    [beer, 3],
    [combo, 2],
  ]);
  const earlier = await returns.post(order, [[0, 1]]);
  const sheet = await counts.post([[beer, 17]]);
  const drafts = {
    order: await shop.draftOrder(agent, [
      [beer, 1],
      [combo, 1],
    ]),
    back: await returns.draft(order, [[1, 1]]),
    sheet: await counts.draft([[beer, 16]]),
  };
  const cans = async () => (await shop.stockOf(beer)).quantity;

  await ok(convert(shop, beer));

  expect(await shop.verify()).toMatchObject({ ok: true });
  expect((await shop.order(order)).details[0]).toMatchObject({
    unit: 'Thùng',
    quantity: 3,
    unit_price: 240_000,
  });
  expect((await counts.read(sheet)).details).toMatchObject([
    { unit: 'Thùng', actual_quantity: 17, difference: -1 },
  ]);
  expect(await ok(shop.api.get('/agents/products', { agency_id: agent.id, name: beer.name }))).toContainEqual(
    expect.objectContaining({ id: beer.id, quantity: 48 }),
  );
  expect((await counts.approve(drafts.sheet)).details).toMatchObject([
    { unit: 'Lon', actual_quantity: 384, difference: -24 },
  ]);
  await counts.cancel(drafts.sheet);
  await counts.cancel(sheet);
  expect(await cans()).toBe(18 * 24);

  await expectRefused(
    shop.api.post(`/orders/approve/${drafts.order.id}`, { version: drafts.order.version }),
    409,
  );
  await shop.approveOrder(drafts.order);
  await returns.approve(drafts.back);
  const five = await returns.post(order, [[0, 5, { unit: 'Lon' }]]);
  expect([five.total, await cans()]).toEqual([50_000, 18 * 24 - 36 + 12 + 5]);
  await expectInvalid(returns.trySave(order, [[0, 44, { unit: 'Lon' }]]), 'details.0.quantity');

  for (const back of [five, drafts.back, earlier]) await returns.cancel(back);
  for (const sale of [drafts.order, order]) await shop.cancelOrder(sale);
  await shop.cancelReceipt(receipt);
  expect(await shop.stockOf(beer)).toEqual({ quantity: 480, value: 3_840_000 });
});

test.for(['sender', 'receiver'])(
  'a transfer is cancelled after only its %s has converted',
  async (side, { shop, admin }) => {
    const { branch, both } = await openBranch(admin, shop);
    const transfers = transfersOf(both);
    const beer = await shop.stocked(8, 192_000, BY_CARTON);
    const transfer = await transfers.post(branch, [[beer, 2]]);
    const [arrived] = await ok(branch.api.get('/products'));

    await ok(side === 'sender' ? convert(shop, beer) : convert(branch, arrived));

    await expectInvalid(
      transfers.tryApprove(await transfers.draft(branch, [[beer, 1]])),
      'items.0.product_id',
    );
    expect(await ok(both.get('/books/verify'))).toMatchObject({ ok: true });
    await transfers.cancel(transfer);
    expect(await shop.stockOf(beer)).toEqual({ quantity: side === 'sender' ? 192 : 8, value: 1_536_000 });
    expect(await branch.stockOf(arrived)).toEqual({ quantity: 0, value: 0 });
    expect(await ok(both.get('/books/verify'))).toMatchObject({ ok: true });
  },
);

test('a unit that was a fraction becomes the base unit with its price and barcode', async ({ shop }) => {
  const can = { name: 'Lon', factor: 0.042, price: 11_000, barcode: '893001' };
  const beer = await shop.stocked(2, 192_000, { ...BY_CARTON, alt_units: [can], sale_unit: 'Lon' });
  const draft = await shop.draftOrder(await shop.addAgent(), [[beer, 24, undefined, { unit: 'Lon' }]]);

  await expectInvalid(convert(shop, beer, { factor: 12 }), 'factor');
  expect(await ok(convert(shop, beer))).toMatchObject({
    price: 11_000,
    barcode: '893001',
    sale_unit: null,
    alt_units: [{ name: 'Thùng', factor: 24 }],
  });
  const order = await shop.approveOrder(draft);
  expect(await shop.stockOf(beer)).toEqual({ quantity: 24, value: 192_000 });
  await returnsOf(shop.api).post(order, [[0, 1, { unit: 'Thùng' }]]);
  expect(await shop.stockOf(beer)).toEqual({ quantity: 48, value: 384_000 });
});

test('labels that were printed before a conversion still scan as what they say', async ({ shop }) => {
  const beer = await shop.stocked(8, 192_000, { ...BY_CARTON, alt_units: [{ name: 'Lốc', factor: 0.25 }] });
  const pack = (await ok(shop.api.get('/units/all'))).find(({ name }) => name === 'Lốc');
  const scans = async () => {
    const units = [];
    for (const code of [beer.code, unitCode(beer.id, pack.id)]) {
      const [{ matched_unit, unit }] = await ok(shop.api.get('/agency/products', { code }));
      units.push(matched_unit ?? unit);
    }
    return units;
  };
  await ok(convert(shop, beer, { unit: 'Lốc', factor: 4 }));
  expect(await scans()).toEqual(['Thùng', 'Lốc']);
  const { alt_units } = await ok(convert(shop, beer, { factor: 6 }));
  expect(await scans()).toEqual(['Thùng', 'Lốc']);

  const renamed = alt_units.map((unit) => (unit.name === 'Thùng' ? { ...unit, name: 'Két' } : unit));
  await ok(edit(shop, beer, { alt_units: renamed }));
  expect(await scans()).toEqual(['Két', 'Lốc']);
});

test('a smaller combo holds its share of each part', async ({ shop }) => {
  const beer = await shop.stocked(100, 8_000);
  const [combo, agent] = [await comboOf(shop, beer, 24), await shop.addAgent()];
  const order = await shop.sell(agent, [[combo, 1]]);

  await expectInvalid(convert(shop, combo, { unit: 'Lốc', factor: 7 }), 'factor');
  expect(await ok(convert(shop, combo, { unit: 'Lốc', factor: 4 }))).toMatchObject({
    components: [{ quantity: 6 }],
  });
  await shop.sell(agent, [
    [combo, 1],
    [combo, 1, undefined, { unit: 'Bộ' }],
  ]);
  await returnsOf(shop.api).post(order, [[0, 1, { unit: 'Lốc' }]]);

  expect((await shop.stockOf(beer)).quantity).toBe(100 - 24 - 6 - 24 + 6);
});

test('a waiting price is restated where the carton can follow it exactly', async ({ shop }) => {
  const beer = await shop.addProduct(BY_CARTON);
  await ok(shop.api.post('/price-changes', { ids: [beer.id], price: 264_000, date: daysAgo(-3) }));

  await expectInvalid(convert(shop, beer, { price: 12_000 }), 'unit');
  expect(await ok(convert(shop, beer))).toMatchObject({ price: 10_000, alt_units: [{ price: null }] });
  expect(await ok(shop.api.get('/price-changes'))).toMatchObject([{ price: 11_000 }]);
});

test('a conversion is refused if unsound, too large, stale, repeated or not permitted', async ({ shop }) => {
  const beer = await shop.stocked(50_000_000, 1, BY_CARTON);
  const clerk = await shop.hire(['product-list', 'product-update']);

  for (const factor of [1, 2.5, 24]) await expectInvalid(convert(shop, beer, { factor }), 'factor');
  await expectRefused(convert(clerk, beer, { factor: 2 }), 403);
  await expectRefused(convert(shop, beer, { factor: 2, version: 0 }), 409);
  await ok(convert(shop, beer, { factor: 2 }));
  await expectInvalid(convert(shop, beer, { factor: 2 }), 'unit');

  expect(await shop.stockOf(beer)).toEqual({ quantity: 100_000_000, value: 50_000_000 });
});

const QUANTITY_LIKE = /quantit|qty|factor|(^|_)stock$/;
const NOT_RESCALED = {
  'container_balances.quantity': 'in containers',
  'container_entries.quantity': 'in containers',
  'container_moves.quantity': 'in containers',
  'price_list_rows.min_quantity': "the business's, restated once for all its stores",
  'promotions.per_quantity': "the business's, restated once for all its stores",
  'promotions.gift_quantity': "the business's, restated once for all its stores",
  'promotions.min_quantity': "the business's, restated once for all its stores",
  'document_lines.quantity': "in the line's unit",
  'document_lines.book_quantity': "in the line's unit",
  'document_lines.received_quantity': "the receiver's, restated by itself",
  'warranty_tickets.quantity': "in the ticket's unit",
};

test('a conversion knows every column that holds a quantity', async ({ app }) => {
  const columns = (await app.database.reader.introspection.getTables()).flatMap((table) =>
    table.columns.filter(({ name }) => QUANTITY_LIKE.test(name)).map(({ name }) => `${table.name}.${name}`),
  );
  const rescaled = Object.entries(BASE_QUANTITIES).flatMap(([table, counted]) =>
    counted.columns.map((name) => `${table}.${name}`),
  );

  expect(columns.toSorted(), 'Add it to BASE_QUANTITIES, or say here why not').toEqual(
    [...rescaled, ...Object.keys(NOT_RESCALED)].toSorted(),
  );
});
