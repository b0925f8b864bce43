import { ROLE } from '../../../../domain/permissions';
import { expect, expectInvalid, expectRefused, ok, test } from '../../../testing';
import { LACKS_POPPLER, printedText } from '../../../testing/papers';
import { purchasesOf } from '../../../testing/purchase-orders';
import { exported } from '../../../testing/sheets';

const BY_CARTON = { name: 'Bia Sếu', alt_units: [{ name: 'Thùng', factor: 24 }] };
const CARTONS = { unit: 'Thùng' };
const on = ({ id }) => ({ purchase_order_id: id });

test('posts nothing, and follows the stock-ins that stand', async ({ shop }) => {
  const purchases = purchasesOf(shop.api);
  const [supplier, beer] = [await shop.addSupplier(), await shop.addProduct()];
  const order = await purchases.place(supplier, [[beer, 100, 1_000, { vat: 10 }]]);
  expect(order).toMatchObject({ code: 'DM000001', total: 110_000, progress: 'awaited' });
  expect([await shop.owedTo(supplier), await shop.stockOf(beer)]).toEqual([0, { quantity: 0, value: 0 }]);

  await shop.buy(supplier, [[beer, 60, 1_000]], on(order));
  const last = await shop.draftReceipt(supplier, [[beer, 40, 1_000]], on(order));
  expect(last).toMatchObject({ purchase_order_id: order.id, purchase_order_code: 'DM000001' });
  expect(await purchases.state(order)).toEqual(['part_received', [60, 40]]);
  await shop.approveReceipt(last);
  expect(await purchases.state(order)).toEqual(['all_received', [100, 0]]);
  await expectRefused(purchases.close(order), 409);

  await shop.cancelReceipt(last);
  expect(await purchases.state(order)).toEqual(['part_received', [60, 40]]);
  expect((await purchases.read(order)).receipts.map(({ status }) => status)).toEqual([
    'approved',
    'cancelled',
  ]);
});

test('a stock-in starts from what remains, in whole cartons and loose cans', async ({ shop }) => {
  const purchases = purchasesOf(shop.api);
  const [supplier, beer] = [await shop.addSupplier(), await shop.addProduct(BY_CARTON)];
  const order = await purchases.place(supplier, [[beer, 10, 240_000, { ...CARTONS, vat: 8 }]]);
  await shop.buy(supplier, [[beer, 36, 10_000]], on(order));
  await ok(shop.api.put(`/products/${beer.id}`, { alt_units: [{ name: 'Két', factor: 24 }] }));
  expect(await purchases.state(order)).toEqual(['part_received', [1.5, 8.5]]);

  const start = () => shop.api.post('/receipt/manual-create', { receipt_type: 0, ...on(order) });
  const rest = await ok(start());
  expect(rest).toMatchObject({
    supplier_id: supplier.id,
    receipt_detail: [
      { unit: 'Két', quantity: 8, price: 240_000, vat: 8 },
      { unit: 'Lon', quantity: 12, price: 10_000, vat: 8 },
    ],
  });
  await shop.approveReceipt(rest);
  expect(await purchases.state(order)).toEqual(['all_received', [10, 0]]);
  await expectInvalid(start(), 'purchase_order_id');
});

test("starts at the product's VAT from a supplier who gives invoices, and at none from one who does not", async ({
  shop,
}) => {
  const [beer, ice] = [await shop.addProduct({ vat: 10 }), await shop.addProduct()];
  const [company, market] = [await shop.addSupplier(), await shop.addSupplier()];
  await shop.buy(company, [[beer, 1, 9_000, { vat: 8 }]], { has_invoice: true });
  await shop.buy(market, [[ice, 1, 1_000]], { has_invoice: false });
  const items = [{ product_id: beer.id, quantity: 1 }];
  const rateFrom = async ({ id }) =>
    (await ok(shop.api.post('/purchase-orders', { supplier_id: id, items }))).items[0].vat;
  expect([await rateFrom(company), await rateFrom(market)]).toEqual([10, 0]);
});

test('takes the last price and VAT, and leaves a price that nobody knows to the stock-in', async ({
  shop,
}) => {
  const purchases = purchasesOf(shop.api);
  const [supplier, beer, fresh] = [
    await shop.addSupplier(),
    await shop.addProduct(BY_CARTON),
    await shop.addProduct(),
  ];
  await shop.buy(supplier, [[beer, 1, 9_000, { vat: 10 }]]);
  await shop.buy(shop.supplier, [[beer, 1, 9_900]]);
  const order = await purchases.place(supplier, [
    [beer, 2, undefined, CARTONS],
    [fresh, 5],
  ]);
  expect(order.to_receive).toMatchObject([{ price: 216_000, vat: 10 }, { price: null }]);
  await expectInvalid(
    shop.api.post('/receipt/manual-create', { receipt_type: 0, ...on(order) }),
    'items.1.price',
  );
});

test('free goods fill their own line, whichever comes first', async ({ shop }) => {
  const purchases = purchasesOf(shop.api);
  const beer = await shop.addProduct();
  const order = await purchases.place(shop.supplier, [
    [beer, 10, 1_000],
    [beer, 2, 0],
  ]);
  await shop.buy(shop.supplier, [[beer, 1, 0]], on(order));
  await shop.buy(shop.supplier, [[beer, 4, 1_100]], on(order));
  expect(await purchases.state(order)).toEqual(['part_received', [4, 6], [1, 1]]);
  expect((await purchases.read(order)).to_receive.map(({ price }) => price)).toEqual([1_000, 0]);

  await ok(purchases.close(order, [order.items[0]]));
  await shop.buy(shop.supplier, [[beer, 1, 1_000]], on(order));
  expect(await purchases.state(order)).toEqual(['closed_short', [4, 0], [2, 0]]);
});

test('more than was ordered asks first, and no limit bars it', async ({ shop }) => {
  const purchases = purchasesOf(shop.api);
  const [beer, tea] = [await shop.addProduct(BY_CARTON), await shop.addProduct()];
  const order = await purchases.place(shop.supplier, [[beer, 2, 240_000, CARTONS]]);
  const draft = (...lines) => shop.draftReceipt(shop.supplier, lines, on(order));
  const approve = ({ id }) => shop.api.post(`/receipt/approve/${id}`);
  // Each fits by itself.
  const [first, second] = [await draft([beer, 30, 10_000]), await draft([beer, 1, 240_000, CARTONS])];
  await ok(approve(first));

  const refusal = await approve(second);
  expect(refusal.body.errors.over_order[0]).toContain('Bia Sếu +6 Lon');
  await expectInvalid(approve(await draft([tea, 1, 1_000])), 'over_order');
  expect((await shop.stockOf(beer)).quantity).toBe(30);
  await shop.approveReceipt(second, { over_order: true });
  expect(await purchases.state(order)).toEqual(['all_received', [2.25, 0]]);
});

test('closes one line or all, for good, and goods can still go back', async ({ shop }) => {
  const purchases = purchasesOf(shop.api);
  const [beer, tea] = [await shop.addProduct({ name: 'Bia' }), await shop.addProduct({ name: 'Trà' })];
  const lines = [beer, tea].map((product) => [product, 10, 1_000]);
  const [order, other] = [
    await purchases.place(shop.supplier, lines),
    await purchases.draft(shop.supplier, lines),
  ];
  const receipt = await shop.buy(shop.supplier, [[beer, 6, 1_000]], on(order));
  await expectRefused(purchases.close(other), 409);
  await expectInvalid(purchases.close(order, [other.items[0]]), 'items.0.id');

  await ok(purchases.close(order, [order.items[0]]));
  expect(await purchases.state(order)).toEqual(['part_received', [6, 0], [0, 10]]);
  await expectRefused(purchases.close(order, [order.items[0]]), 409);
  await ok(purchases.close(order));
  await shop.buy(shop.supplier, [[beer, 2, 1_000]], { receipt_type: 1, reason: 'supplier_return' });
  expect(await purchases.state(order)).toEqual(['closed_short', [6, 0], [0, 0]]);
  const history = await ok(
    shop.api.get('/audit-trail/record', { entity: 'purchase_order', entity_id: order.id }),
  );
  expect(JSON.stringify(history)).toContain('Bia: 6 / 10 Lon');

  await shop.buy(shop.supplier, [[beer, 2, 1_000]]);
  await shop.cancelReceipt(receipt);
  expect(await purchases.state(order)).toEqual(['closed_short', [0, 0], [0, 0]]);
});

test("a stock-in names only its own supplier's standing order, which is cancelled only after it", async ({
  shop,
}) => {
  const purchases = purchasesOf(shop.api);
  const [supplier, beer] = [await shop.addSupplier(), await shop.addProduct()];
  const lines = [[beer, 10, 1_000]];
  const [order, draft] = [await purchases.place(supplier, lines), await purchases.draft(supplier, lines)];
  const waiting = await shop.draftReceipt(supplier, lines, on(order));
  const change = (fields) => shop.api.put(`/receipt/${waiting.id}`, fields);
  await expectInvalid(change(on(draft)), 'purchase_order_id');
  await expectInvalid(change(on(waiting)), 'purchase_order_id');
  await expectInvalid(change({ supplier_id: shop.supplier.id }), 'purchase_order_id');

  const receipt = await shop.buy(supplier, [[beer, 1, 1_000]], on(order));
  await expectRefused(purchases.cancel(order), 409);
  await shop.cancelReceipt(receipt);
  await ok(purchases.cancel(order));
  expect(await purchases.state(order)).toEqual([null, [0, 0]]);
  await expectInvalid(shop.api.post(`/receipt/approve/${waiting.id}`), 'purchase_order_id');
  await ok(change({ purchase_order_id: null }));
  await shop.approveReceipt(waiting);
});

test('follows a change of the base unit', async ({ shop }) => {
  const purchases = purchasesOf(shop.api);
  const beer = await shop.addProduct(CARTONS);
  const order = await purchases.place(shop.supplier, [[beer, 10, 240_000]]);
  await shop.buy(shop.supplier, [[beer, 4, 240_000]], on(order));
  await ok(shop.api.post(`/products/${beer.id}/convert-unit`, { unit: 'Lon', factor: 24 }));

  expect((await purchases.read(order)).to_receive).toMatchObject([
    { ...CARTONS, quantity: 6, price: 240_000 },
  ]);
  await shop.buy(shop.supplier, [[beer, 48, 10_000]], on(order));
  expect(await purchases.state(order)).toEqual(['part_received', [6, 4]]);
});

test('lists and exports by progress, for those who may see the warehouse', async ({ shop }) => {
  const purchases = purchasesOf(shop.api);
  const lines = [[await shop.addProduct(), 10, 1_000]];
  const [open, closed] = [
    await purchases.place(shop.supplier, lines),
    await purchases.place(shop.supplier, lines),
  ];
  await ok(purchases.close(closed));
  await purchases.draft(shop.supplier, lines);
  const codes = async (query) => (await ok(shop.api.get('/purchase-orders', query))).map(({ code }) => code);

  expect(await codes({ is_open: 1 })).toEqual([open.code]);
  expect(await codes({ progress: 'closed_short' })).toEqual([closed.code]);
  const rows = await exported(shop.api, '/purchase-orders/export');
  expect(rows.map((row) => row.Progress)).toEqual([null, 'Closed short', 'Awaited']);
  await expectRefused((await shop.hire(ROLE.salesStaff)).api.get('/purchase-orders'), 403);
});

test('verify finds a quantity that the stock-ins do not bear out', async ({ app, shop }) => {
  const order = await purchasesOf(shop.api).place(shop.supplier, [[await shop.addProduct(), 10, 1_000]]);
  const store = (remaining_quantity) =>
    app.database.write((db) =>
      db
        .updateTable('purchase_progress')
        .set({ remaining_quantity })
        .where('document_id', '=', order.id)
        .execute(),
    );
  await store(9_000);
  expect(JSON.stringify(await shop.verify())).toContain('purchase_progress.remaining_quantity');
  await store(10_000);
});

test.skipIf(LACKS_POPPLER)('prints for the supplier, with prices only if it has any', async ({ shop }) => {
  const [supplier, beer] = [await shop.addSupplier(), await shop.addProduct(BY_CARTON)];
  const printed = async (price) => {
    const { id } = await purchasesOf(shop.api).place(supplier, [[beer, 3, price, CARTONS]]);
    return printedText(shop.api, '/purchase-orders', { id });
  };
  const priced = await printed(240_000);
  for (const part of ['ĐƠN ĐẶT HÀNG', `Nhà cung cấp: ${supplier.name}`, 'Thùng 3 240,000 720,000'])
    expect(priced).toContain(part);
  expect(await printed(0)).not.toContain('Đơn giá');
});
