import { daysAgo, expect, expectRefused, ok, test } from '../../../testing';
import { returnsOf } from '../../../testing/documents';
import { purchasesOf } from '../../../testing/purchase-orders';

const BY_CARTON = { alt_units: [{ name: 'Thùng', factor: 24 }], purchase_unit: 'Thùng' };

const quantities = async (shop, query?) =>
  (await purchasesOf(shop.api).suggested(query)).map(({ product_id, quantity }) => [product_id, quantity]);

test('shows its working: on hand, on order and asked for by drafts, rounded up to cartons', async ({
  shop,
}) => {
  const purchases = purchasesOf(shop.api);
  const beer = await shop.stocked(30, 1_000, { ...BY_CARTON, min_stock: 50, max_stock: 200 });
  const pack = await shop.addProduct({ kind: 'combo', components: [{ product_id: beer.id, quantity: 6 }] });
  const order = await purchases.place(shop.supplier, [[beer, 34, 1_000]]);
  await shop.buy(shop.supplier, [[beer, 10, 1_000]], { purchase_order_id: order.id });
  await shop.draftOrder(shop.walkIn, [
    [beer, 18],
    [pack, 2],
  ]);

  expect(await purchases.suggested()).toMatchObject([
    {
      on_hand: 40,
      on_order: 24,
      drafted: 30,
      projected: 34,
      minimum: 50,
      target: 200,
      recently_sold: null,
      quantity: 168,
      purchase_unit: 'Thùng',
      purchase_quantity: 7,
      supplier_id: shop.supplier.id,
    },
  ]);
  await ok(purchases.close(order));
  expect(await quantities(shop)).toEqual([[beer.id, 192]]);
});

test('counts no expired lot, since no sale can take it', async ({ shop }) => {
  const milk = await shop.addProduct({ tracks_lots: 1, min_stock: 50 });
  const lots = [
    [milk, 100, 1_000, { lot: 'A', expires_on: daysAgo(1) }],
    [milk, 20, 1_000, { lot: 'B', expires_on: daysAgo(-9) }],
  ];
  await shop.buy(shop.supplier, lots, { date: daysAgo(20) });
  expect(await purchasesOf(shop.api).suggested()).toMatchObject([
    { on_hand: 120, expired: 100, projected: 20, quantity: 30 },
  ]);
});

test('buys only active goods that are below their minimum, and no pack too many', async ({ shop }) => {
  const exact = await shop.addProduct({ ...BY_CARTON, min_stock: 48 });
  const tenths = await shop.addProduct({
    min_stock: 2.1,
    alt_units: [{ name: 'Túi', factor: 0.3 }],
    purchase_unit: 'Túi',
  });
  const endless = await shop.addProduct({ min_stock: 4.5, max_stock: 999_999_999 });
  await shop.stocked(10, 1_000, { min_stock: 10, max_stock: 50 });
  await shop.addProduct({ min_stock: 10, status: 0 });
  await shop.addProduct({ min_stock: 10, kind: 'service' });
  await shop.addProduct();

  expect(await quantities(shop)).toEqual([
    [exact.id, 48],
    [tenths.id, 2.1],
    [endless.id, 5],
  ]);
});

test("without a minimum, goes by recent sales and the supplier's days to deliver", async ({ shop }) => {
  const slow = await shop.addSupplier({ shipping_delay: 3 });
  const agent = await shop.addAgent();
  const products = [];
  for (const limits of [{}, { min_stock: 0 }, { max_stock: 15 }, { min_stock: 0, max_stock: 0 }])
    products.push(await shop.addProduct(limits));
  const each = (quantity) => products.map((product) => [product, quantity, 1_000]);
  await shop.buy(slow, each(171), { date: daysAgo(90) });
  const old = await shop.sell(agent, each(5), { date: daysAgo(60) });
  await shop.sell(agent, each(100), { date: daysAgo(45) });
  const order = await shop.sell(agent, each(66), { date: daysAgo(10) });
  await returnsOf(shop.api).post(
    order,
    products.map((_, index) => [index, 6]),
  );
  await shop.cancelOrder(old);
  await shop.cancelOrder(await shop.sell(agent, each(9)));

  // Two a day: 10 days' worth is the minimum, and 17 days' the maximum.
  const working = { on_hand: 11, recently_sold: 60, lead_days: 3, minimum: 20, target: 34, quantity: 23 };
  expect(await purchasesOf(shop.api).suggested()).toMatchObject([
    working,
    working,
    { minimum: 15, target: 15, quantity: 4 },
  ]);
});

test('covers a draft order for goods that never sold', async ({ shop }) => {
  const beer = await shop.addProduct();
  await shop.draftOrder(shop.walkIn, [[beer, 3]]);
  expect(await quantities(shop)).toEqual([[beer.id, 3]]);
});

test('makes one draft for each supplier, and orders nothing twice', async ({ shop }) => {
  const purchases = purchasesOf(shop.api);
  const [brewery, gone] = [await shop.addSupplier(), await shop.addSupplier()];
  const add = (name, fields?) => shop.addProduct({ name, min_stock: 10, ...fields });
  const [beer, cider, tea] = [await add('A', BY_CARTON), await add('B'), await add('C')];
  const bought = [beer, cider].map((product) => [product, 1, 1_000, { vat: 10 }]);
  await shop.buy(brewery, bought, { date: daysAgo(5) });
  await shop.buy(gone, [[cider, 1, 2_000]]);
  await ok(shop.api.post('/supplier', { id: gone.id, status: 0 }));
  expect(await quantities(shop, { supplier_id: gone.id })).toEqual([]);
  expect(await quantities(shop, { supplier_id: gone.id, placed_products: 1 })).toEqual([[cider.id, 8]]);

  const replies = await Promise.all([purchases.orderSuggested(), purchases.orderSuggested()]);
  expect(replies.map(({ status }) => status).toSorted()).toEqual([200, 409]);
  const orders = await Promise.all(replies.flatMap(({ body }) => body.data ?? []).map(purchases.read));
  expect(orders).toMatchObject([
    {
      status: 'draft',
      supplier_id: brewery.id,
      items: [
        { product_id: beer.id, unit: 'Thùng', quantity: 1, price: 24_000, vat: 10 },
        { product_id: cider.id, quantity: 8, price: 1_000 },
      ],
    },
    { supplier_id: shop.supplier.id, items: [{ product_id: tea.id, quantity: 10 }] },
  ]);
  expect(await quantities(shop)).toEqual([]);

  await ok(shop.api.delete('/purchase-orders/destroy', { ids: orders.map(({ id }) => id) }));
  await expectRefused(purchases.orderSuggested({ filter: { name: 'không có' } }), 409);
  const chosen = await ok(purchases.orderSuggested({ product_ids: [tea.id], supplier_id: brewery.id }));
  expect(chosen).toMatchObject([{ supplier_id: brewery.id }]);
  expect((await quantities(shop)).map(([id]) => id)).toEqual([beer.id, cider.id]);
});
