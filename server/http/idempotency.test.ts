import { ROLE } from '../../domain/permissions';
import { type Api, expect, expectRefused, ok, test, voucherBody } from '../testing';

const keyed = (api: Api, key = 'one-key') => api.with({ 'idempotency-key': key });

test('a receipt sent twice is posted once, and both get the first reply', async ({ shop }) => {
  const agent = await shop.addAgent();
  await shop.sell(agent, [[await shop.stocked(1, 0), 1, 500_000]]);
  const send = () =>
    keyed(shop.api).post('/abilities', voucherBody('receipt', 200_000, { agency_id: agent.id }));

  const [first, second] = [await send(), await send()];
  expect([second.status, second.body]).toEqual([first.status, first.body]);
  expect(await shop.debtOf(agent)).toBe(300_000);
});

test('a repeated approval gets its first reply rather than a conflict', async ({ shop }) => {
  const draft = await shop.draftOrder(shop.walkIn, [[await shop.stocked(5, 0), 1]]);
  const approve = () => ok(keyed(shop.api).post(`/orders/approve/${draft.id}`));
  const first = await approve();
  await shop.cancelOrder(draft);
  expect(await approve()).toEqual(first);
});

test('a key is refused with another body or path', async ({ shop }) => {
  const api = keyed(shop.api);
  const beer = await shop.stocked(5, 0);
  const [first, second] = [
    await shop.draftOrder(shop.walkIn, [[beer, 1]]),
    await shop.draftOrder(shop.walkIn, [[beer, 1]]),
  ];
  await ok(api.post(`/orders/approve/${first.id}`, {}));

  await expectRefused(api.post(`/orders/approve/${second.id}`, {}), 422);
  await expectRefused(api.post(`/orders/approve/${first.id}`, { over_limit: true }), 422);
  expect((await shop.stockOf(beer)).quantity).toBe(4);
});

test('a refusal does not use the key up', async ({ shop }) => {
  const beer = await shop.addProduct();
  const draft = await shop.draftOrder(shop.walkIn, [[beer, 1]]);
  const approve = () => keyed(shop.api).post(`/orders/approve/${draft.id}`);
  await expectRefused(approve(), 422);
  await shop.buy(shop.supplier, [[beer, 1, 0]]);
  expect((await ok(approve())).status).toBe('approved');
});

test('a key belongs to one account', async ({ shop }) => {
  const partner = await shop.hire(ROLE.owner);
  for (const api of [shop.api, partner.api])
    await ok(keyed(api).post('/abilities', voucherBody('receipt', 100, { category: 'Khác' })));
  expect((await shop.cash()).ending_balance).toBe(200);
});

test('a repeat must still pass the permission check', async ({ shop, admin }) => {
  const cashier = await shop.hire(['abilities-create']);
  const send = () =>
    keyed(cashier.api).post('/abilities', voucherBody('receipt', 100, { agency_id: shop.walkIn.id }));
  await ok(send());
  await ok(admin.put(`/roles/${cashier.role}`, { permissions: ['order-list'] }));
  await expectRefused(send(), 403);
});

test('signing in ignores the header', async ({ app, shop }) => {
  const [first, second] = [
    await keyed(app.guest).signIn(shop.owner),
    await keyed(app.guest).signIn(shop.owner),
  ];
  expect(first.headers.authorization).not.toBe(second.headers.authorization);
});
