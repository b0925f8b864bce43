import { expect, formOf, ok, orderBody, type Reply, test } from '../testing';

async function ignoredIn(reply: Promise<Reply>, status = 200): Promise<string | undefined> {
  expect((await reply).status).toBe(status);
  return (await reply).headers['x-ignored-fields'];
}

test('names what a query sent in vain, on a list, an export and a route without one', async ({
  app,
  shop,
}) => {
  const query = { name: 'bia', updated_since: '2026-01-01', 'date[from]': '' };
  for (const path of ['/products', '/products/export'])
    expect(await ignoredIn(shop.api.get(path, query))).toBe('updated_since, date[from]');
  expect(await ignoredIn(app.guest.get('/health', { full: 1 }))).toBe('full');
  expect(await ignoredIn(shop.api.get('/products', { name: 'bia', page: 1 }))).toBeUndefined();
});

test("names a body's fields once for all its lines, on a replay and a refusal too", async ({ shop }) => {
  const beer = await shop.stocked(5, 6_000);
  const line = [beer, 1, 10_000, { colour: { red: 1 } }];
  const body = orderBody(shop.walkIn, [line, line], { status: 'approved', constructor: 1 });
  const once = shop.api.with({ 'idempotency-key': 'ignored' });
  const names = 'details.*.colour, status, constructor';
  expect(await ignoredIn(once.post('/orders/upsert', body))).toBe(names);
  expect(await ignoredIn(once.post('/orders/upsert', body))).toBe(names);

  const [draft] = await ok(shop.api.get('/orders'));
  const approval = shop.api.post(`/orders/approve/${draft.id}?force=1`, { payment: { amount: 1 } });
  expect(await ignoredIn(approval, 422)).toBe('force, payment.amount');
  const keyed = { agency: shop.walkIn.id, products: { [beer.id]: { quantity: 1, price: 1 } } };
  expect(await ignoredIn(shop.api.post('/order/create', keyed))).toBe('products.*.price');
});

test('an order that is sent back whole has each field that only a reply has named', async ({ shop }) => {
  const order = await shop.draftOrder(shop.walkIn, [[await shop.addProduct(), 1]]);
  const names = (await ignoredIn(shop.api.post('/orders/upsert', { ...order, notes: 'Gấp' }))).split(', ');
  expect(names).toEqual(expect.arrayContaining(['total', 'details.*.product_code', 'notes']));
  expect(names).not.toContain('note');
});

test("names a form's fields, or the whole of one that is not read", async ({ shop }) => {
  const form = formOf({ phone: '0905550199', fax: '1', photo: new File(['x'], 'x.png') });
  expect(await ignoredIn(shop.api.put(`/stores/${shop.store_id}`, form))).toBe('fax, photo');
  const product = await shop.addProduct();
  expect(await ignoredIn(shop.api.put(`/products/${product.id}`, formOf({ price: 1 })))).toBe('*');
});

test('any name stays text, and the header stays short', async ({ shop }) => {
  const { id } = await shop.addProduct();
  const send = (fields: object) => ignoredIn(shop.api.put(`/products/${id}`, fields));
  expect(await send({ 'a\r\nb: c, d': 1, giá: 1, '\ud800': 1 })).toBe(
    'a%0D%0Ab%3A%20c%2C%20d, gi%C3%A1, %EF%BF%BD',
  );
  const many = await send(
    Object.fromEntries(Array.from({ length: 5_000 }, (_, n) => [`${n}${'ế'.repeat(n % 120)}`, 1])),
  );
  expect(many).toMatch(/^0, .*, 1%E1%BA%BF, .*, \.\.\.$/);
  expect(many.length).toBeLessThanOrEqual(2_000);
});
