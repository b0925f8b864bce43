import { expect, expectInvalid, expectRefused, ok, openShop, orderBody, test, voucherBody } from '../testing';

test('a wrong value is refused under its own field, never rounded', async ({ shop }) => {
  const beer = await shop.addProduct();
  const wrong = {
    quantity: [0, -1, 0.0001, 1_000_000_001, '2', null],
    unit_price: [-1, 10.5, 1e13, '5'],
    vat: [-3, 101, 8.5],
    unit: ['Két'],
    product_id: [999_999_999_999, 1.5, 1e30],
  };
  for (const [field, values] of Object.entries(wrong)) {
    for (const value of values) {
      const body = orderBody(shop.walkIn, [
        [beer, 1],
        [beer, 1, 1, { [field]: value }],
      ]);
      await expectInvalid(shop.api.post('/orders/upsert', body), `details.1.${field}`);
    }
  }
  expect(await ok(shop.api.get('/orders'))).toEqual([]);
});

test('an order needs an agent and lines, and its discount is within its sub-total', async ({ shop }) => {
  const beer = await shop.addProduct();
  const save = (fields) => shop.api.post('/orders/upsert', orderBody(shop.walkIn, [[beer, 1]], fields));
  await expectInvalid(save({ agency_id: undefined }), 'agency_id');
  await expectInvalid(save({ details: [] }), 'details');
  for (const discount_amount of [-1, 0.5, 10_001])
    await expectInvalid(save({ discount_amount }), 'discount_amount');
  expect(await ok(save({ discount_amount: 10_000 }))).toMatchObject({ total: 0, order_code: 'DH000001' });
});

test("an id in the body that is not this store's is invalid", async ({ shop, admin }) => {
  const other = await openShop(admin);
  const save = (agent, product) => shop.api.post('/orders/upsert', orderBody(agent, [[product, 1]]));
  await expectInvalid(save(other.walkIn, await shop.addProduct()), 'agency_id');
  await expectInvalid(save(shop.walkIn, await other.addProduct()), 'details.0.product_id');
});

test("a voucher's value is whole, above 0 and below the limit", async ({ shop }) => {
  const save = (value) => shop.api.post('/abilities', voucherBody('receipt', value, { category: 'Khác' }));
  for (const value of [0, -5, 0.5, 1e13]) await expectInvalid(save(value), 'value');
  await ok(save(1e13 - 1));
  expect((await shop.cash()).ending_balance).toBe(1e13 - 1);
});

test('the largest amounts stay exact, and a larger total is refused with the limit', async ({ shop }) => {
  const rice = await shop.stocked(1_000_000_000, 9_999);
  await shop.sell(shop.walkIn, [[rice, 999_999_999.999, 9_999]]);
  expect(await shop.stockOf(rice)).toEqual({ quantity: 0.001, value: 10 });
  expect(await shop.debtOf(shop.walkIn)).toBe(9_998_999_999_990);

  for (const price of [10_000, 1e13 - 1]) {
    const { status, body } = await shop.api.post(
      '/orders/upsert',
      orderBody(shop.walkIn, [[rice, 1_000_000_000, price]]),
    );
    expect([status, JSON.stringify(body.errors)]).toEqual([422, expect.stringMatching(/9.999.999.999.999/)]);
  }
});

test('text is trimmed and composed, and otherwise kept as typed', async ({ shop }) => {
  const name = `Nước <b>"ngọt"</b> 100% 'Đảnh' \\ 🍺`;
  expect((await shop.addProduct({ name: `  ${name.normalize('NFD')} ` })).name).toBe(name);
  expect((await shop.addProduct({ name: 'Bia\0' })).name).toBe('Bia');
});

test('all the errors of a form come at once, in the language asked for', async ({ shop }) => {
  const errorsIn = (language) =>
    expectInvalid(
      shop.api.with({ 'accept-language': language }).post('/supplier', { name: ' ', email: 'x' }),
      'name',
      'phone',
      'address',
      'email',
    );
  expect(await errorsIn('en-GB,en;q=0.9')).toContain('Please enter');
  expect(await errorsIn('tlh')).toContain('Vui lòng nhập');
});

test('a request that cannot be read gets a status and a message', async ({ shop }) => {
  await expectRefused(shop.api.post('/products', '{"name":'), 400);
  for (const body of ['null', '[]', '7']) await expectRefused(shop.api.post('/products', body), 422);
  expect(
    await expectRefused(shop.api.post('/products', { name: 'x'.repeat(2 * 1024 * 1024) }), 413),
  ).toContain('2 MB');
  for (const path of ['/no-such-thing', '/order/999999', '/order/abc', `/order/${'9'.repeat(30)}`])
    await expectRefused(shop.api.get(path), 404);
});
