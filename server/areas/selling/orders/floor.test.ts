import { expect, expectInvalid, expectRefused, ok, orderBody, stepsOf, test } from '../../../testing';
import { pricingOf, stockBeer } from '../../../testing/price-rules';

const SELLING = ['order-create', 'order-update'];

/** Saving and quoting always succeed. */
async function approval({ api }, ...order: Parameters<typeof orderBody>) {
  await ok(api.post('/orders/quote', orderBody(...order)));
  return api.post(`/orders/approve/${(await stepsOf(api).draftOrder(...order)).id}`);
}

test("a new installation's cashier gives at most 10% off what the rules give", async ({ shop }) => {
  const role = (await ok(shop.api.get('/roles'))).find(({ name }) => name === 'Thu ngân');
  const [cashier, beer] = [await shop.hire(role.id), await stockBeer(shop)];
  const sale = (line, fields?) => approval(cashier, shop.walkIn, [[beer, ...line]], fields);
  const refuses = (line, fields?) => expectInvalid(sale(line, fields), 'details.0.unit_price');

  await ok(sale([1, 10_800]));
  await ok(sale([7], { discount_percent: 10 }));
  expect(await refuses([1, 10_799])).toContain('10,800');
  await refuses([1, 9_000, { default_price: 9_000 }]);
  await refuses([1, 11_000], { discount_amount: 500 });
  await refuses([1, 0, { is_gift: true }]);
  expect((await shop.stockOf(beer)).quantity).toBe(1_992);

  const { percentOff, giveWith, promote } = pricingOf(shop.api);
  await percentOff(beer, 15);
  await giveWith(beer);
  await promote({ kind: 'order', percent: 11 });
  expect(await ok(sale([10, 9_180]))).toMatchObject({
    discount_amount: 10_098,
    details: [{}, { is_gift: true }],
  });
});

test('selling below cost needs its permission, and the refusal shows a cost only with cost-list', async ({
  shop,
}) => {
  const beer = await stockBeer(shop);
  const sale = async (more, price) =>
    approval(await shop.hire([...SELLING, ...more]), shop.walkIn, [[beer, 2, price]]);
  await ok(sale([], 8_000));
  expect(await expectInvalid(sale([], 7_999), 'details.0.unit_price')).not.toMatch(/8,000|16,000/);
  expect(await expectInvalid(sale(['cost-list'], 7_999), 'details.0.unit_price')).toContain('8,000');
  await ok(sale(['underprice-create'], 100));
});

test('nobody makes a role with a larger discount than their own', async ({ shop }) => {
  const permissions = [...SELLING, 'account-create'];
  const { id } = await ok(shop.api.post('/roles', { name: 'Ca trưởng', permissions, max_discount: 5 }));
  const { api } = await shop.hire(id);
  const create = (max_discount) => api.post('/roles', { name: 'Ca phó', permissions: SELLING, max_discount });
  for (const limit of [null, 5.5]) await expectRefused(create(limit), 403);
  expect(await ok(create(5))).toMatchObject({ max_discount: 5 });
});
