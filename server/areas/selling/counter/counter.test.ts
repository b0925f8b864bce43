import { randomUUID } from 'node:crypto';
import { receiptBars } from '../../../../domain/barcodes';
import { counterCode } from '../../../../domain/payment-codes';
import { ROLE } from '../../../../domain/permissions';
import { daysAgo, expect, expectInvalid, expectRefused, ok, test } from '../../../testing';
import { cash, counterOf, offline, saleBody } from '../../../testing/counter';
import { openBranch } from '../../../testing/documents';
import { codesIn, LACKS_POPPLER, pictureOf, sizesToTry, textOf } from '../../../testing/papers';
import { linesOf, pricingOf } from '../../../testing/price-rules';
import { openAccount } from '../../../testing/statements';

const SELLING = ['order-create', 'order-update', 'abilities-create'];

test('one call makes the approved order and a receipt for each payment', async ({ shop }) => {
  const beer = await shop.stocked(10, 6_000);
  const payments = [
    { value: 20_000, payment_method: 'banking' },
    { ...cash(10_000), tendered: 50_000 },
  ];
  const client_id = '0f8fad5b-d9cb-469f-a165-70867728950e';
  const order = await counterOf(shop.api).sell([[beer, 3]], { client_id, payments });

  expect(order).toMatchObject({
    status: 'approved',
    date: daysAgo(0),
    agency_id: shop.walkIn.id,
    paid: 30_000,
    change: 40_000,
    payment_code: counterCode(order.client_id),
  });
  expect(order.related.map(({ kind }) => kind)).toEqual(['stock_out', 'receipt_voucher', 'receipt_voucher']);
  expect(await shop.order(order)).toEqual(order);
  expect(await shop.stockOf(beer)).toEqual({ quantity: 7, value: 42_000 });
  expect(await ok(shop.api.get('/orders', { keyword: order.payment_code }))).toMatchObject([
    { id: order.id },
  ]);
  const offered = await ok(
    shop.api.get('/common/get-order-options', { search: receiptBars(order.payment_code) }),
  );
  expect(offered.data).toMatchObject([{ id: order.id }]);

  if (LACKS_POPPLER) return;
  for (const format of sizesToTry(['tp80', 'a5'])) {
    const pdf = await ok(shop.api.post('/orders/export-pdf', { id: order.id, format }));
    expect(await codesIn(pictureOf(pdf))).toEqual([receiptBars(order.payment_code)]);
    expect(textOf(pdf)).toMatch(/Chuyển khoản 20,000 Tiền mặt 10,000 .*40,000 Đã trả 30,000 Còn nợ 0/);
  }
});

test('it leaves the trail of an order that was saved, approved and then paid', async ({ shop }) => {
  const [beer, agent] = [await shop.stocked(10, 6_000), await shop.addAgent({ payment_days: 7 })];
  const sale = await counterOf(shop.api).sell([[beer, 3]], { agency_id: agent.id, payments: [cash(10_000)] });
  const order = await shop.sell(agent, [[beer, 3]]);
  const receipt = await shop.collect(agent, 10_000, { name: agent.name, order_id: order.id });
  const trailOf = async (entity, { id }) =>
    (await ok(shop.api.get('/audit-trail/record', { entity, entity_id: id }))).map(({ action, changes }) => [
      action,
      changes.filter(({ field }) => field !== 'date'),
    ]);

  expect(await shop.order(sale)).toEqual(sale);
  expect(await trailOf('order', sale)).toEqual(await trailOf('order', order));
  expect(await trailOf('voucher', sale.related[1])).toEqual(await trailOf('voucher', receipt));
});

test('a refused sale leaves nothing, and its client_id unused', async ({ shop }) => {
  const [beer, agent] = [await shop.stocked(10, 6_000), await shop.addAgent({ credit_limit: 5_000 })];
  const client_id = randomUUID();
  const send = (fields: object, price?: number, api = shop.api) =>
    counterOf(api).trySell([[beer, 1, price]], { client_id, ...fields });

  await expectInvalid(send({ payments: [cash(9_999)] }), 'payments');
  await expectInvalid(send({ payments: [cash(10_001)] }), 'payments');
  await expectInvalid(send({ payments: [cash(1), { ...cash(9_999), tendered: 5 }] }), 'payments.1.tendered');
  await expectInvalid(send({ total: 9_000 }), 'total');
  await expectInvalid(send({ client_id: '12' }), 'client_id');
  await expectInvalid(send({ sold_at: 'yesterday' }), 'sold_at');
  await expectInvalid(send({ agency_id: agent.id, payments: [] }), 'over_limit');
  const cashier = await shop.hire(SELLING);
  await expectInvalid(send({}, 5_000, cashier.api), 'details.0.unit_price');
  await expectRefused(send({ over_limit: true }, undefined, cashier.api), 403);
  for (const lacking of SELLING) {
    const { api } = await shop.hire(SELLING.filter((name) => name !== lacking));
    await expectRefused(send({ offline: true }, undefined, api), 403);
  }
  await ok(shop.api.put(`/products/${beer.id}`, { status: 0 }));
  await expectInvalid(send({}), 'details.0.product_id');
  await ok(shop.api.put(`/products/${beer.id}`, { status: 1 }));

  expect(await ok(send({ agency_id: agent.id, payments: [cash(6_000)] }))).toMatchObject({
    code: 'DH000001',
    remaining: 4_000,
  });
});

test('a client_id answers with its order for ever, to any account of the store', async ({ admin, shop }) => {
  const beer = await shop.stocked(10, 6_000);
  const body = saleBody([[beer, 2]]);
  const order = await ok(shop.api.post('/counter/sales', body));
  await shop.cancelOrder(order);

  const { branch } = await openBranch(admin, shop);
  const visitor = await branch.hire(ROLE.owner, { store_ids: [branch.store_id, shop.store_id] });
  const again = { ...saleBody([[beer, 9]], offline(1)), client_id: body.client_id.toUpperCase() };
  expect(await ok(visitor.api.post('/counter/sales', again))).toMatchObject({
    id: order.id,
    status: 'cancelled',
  });
  expect(await shop.stockOf(beer)).toEqual({ quantity: 10, value: 60_000 });

  const theirs = await counterOf(branch.api).sell([[await branch.addProduct(), 1]], {
    client_id: body.client_id,
  });
  expect(theirs.store_id).toBe(branch.store_id);
});

test('prices as an order does, online and offline alike', async ({ shop }) => {
  const beer = await shop.stocked(100, 6_000);
  const { giveWith, promote } = pricingOf(shop.api);
  const [gift, off] = [
    await giveWith(beer),
    await promote({ kind: 'order', min_amount: 50_000, percent: 20 }),
  ];
  const counter = counterOf((await shop.hire(SELLING)).api);

  for (const more of [{}, { offline: true }]) {
    const order = await counter.sell(
      [
        [beer, 10, 10_000, { price_source: 'product' }],
        [beer, 1, 0, { is_gift: true, promotion_id: gift.id }],
      ],
      { discount_amount: 20_000, payments: [cash(80_000)], total: 80_000, ...more },
    );
    expect(linesOf(order)).toEqual([
      [10, 10_000, 'product'],
      [1, 0, 'gift'],
    ]);
    expect([order.details[1].promotion_id, order.discount_promotion_id]).toEqual([gift.id, off.id]);
  }
  expect(await counterOf(shop.api).listed()).toEqual([]);
});

test('a transfer links to its sale whichever comes first, and never makes a second receipt', async ({
  shop,
}) => {
  const [beer, agent, bank] = [
    await shop.stocked(10, 6_000),
    await shop.addAgent(),
    await openAccount(shop.api),
  ];
  const { fund_id } = bank;
  const [first, second, other, credit] = [0, 1, 2, 3].map(() => randomUUID());
  const sell = (client_id: string, fields?: object) =>
    counterOf(shop.api).sell([[beer, 1]], { client_id, payments: [{ value: 10_000, fund_id }], ...fields });

  const early = await bank.bring([
    ['FT1', 10_000, `ck ${counterCode(first)}`],
    ['FT2', 9_000, counterCode(other)],
    ['FT3', 10_000, counterCode(credit)],
  ]);
  expect(early).toEqual([3, 0, 0]);
  for (const id of [first, second, other]) await sell(id);
  expect(await sell(credit, { agency_id: agent.id, payments: [] })).toMatchObject({ paid: 10_000 });
  await bank.bring([['FT4', 10_000, counterCode(second)]]);
  await ok(shop.api.post('/bank-lines/retry', { fund_id }));

  expect((await bank.lines()).map(({ status, reason }) => reason ?? status)).toEqual([
    'matched',
    'sale_is_paid',
    'matched',
    'matched',
  ]);
  expect(await bank.balance()).toBe(40_000);
});

test("a sales person's queued draft is made once, also after it is deleted", async ({ shop }) => {
  const seller = await shop.hire(ROLE.salesStaff);
  const [beer, agent] = [await shop.addProduct(), await shop.addAgent({ sales_id: seller.id })];
  const body = {
    client_id: randomUUID(),
    agency_id: agent.id,
    details: [{ product_id: beer.id, quantity: 2 }],
  };
  const send = (api = seller.api) => api.post('/counter/drafts', body);
  await expectInvalid(send(), 'details.0.product_id');
  await ok(
    shop.api.post('/assign-products', {
      sales_id: seller.id,
      selected_prods: [{ id: beer.id, price: 9_000 }],
    }),
  );

  const [draft, again] = await Promise.all([ok(send()), ok(send())]);
  expect([draft.status, draft.total, again.id]).toEqual(['draft', 18_000, draft.id]);
  const gone = { status: 'gone', client_id: body.client_id };
  expect(await ok(send((await shop.hire(ROLE.salesStaff)).api))).toEqual(gone);
  await ok(shop.api.delete('/orders/destroy', { ids: [draft.id] }));
  expect(await ok(send())).toEqual(gone);
  expect(await ok(shop.api.get('/orders'))).toEqual([]);
});
