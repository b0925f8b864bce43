import { daysAgo, expect, expectInvalid, expectRefused, ok, test } from '../../../testing';
import { addBranch } from '../../../testing/branches';
import { returnsOf } from '../../../testing/documents';
import { CARTON, linesOf, pricingOf, stockBeer } from '../../../testing/price-rules';

async function opened(shop) {
  return { ...pricingOf(shop.api), beer: await stockBeer(shop), agent: await shop.addAgent() };
}
const giftsOn = (order) => order.details.filter((line) => line.promotion_id).map((line) => line.quantity);
const deliver = (shop, order, quantities) =>
  shop.approveOrder(order, {
    details: quantities.map((quantity, index) => ({ id: order.details[index].id, quantity })),
  });
const unearned = (goods) => goods.unearned_gifts.map((gift) => gift.quantity);

test('gifts are whole, summed over lines, units and products, and all apply', async ({ shop }) => {
  const { beer, agent, giveWith, quote } = await opened(shop);
  const stout = await stockBeer(shop);
  await giveWith(beer, { product_ids: [beer.id, stout.id] });
  await giveWith(beer, { per_quantity: 24, gift_product_id: stout.id, gift_quantity: 3 });

  expect(giftsOn(await quote(agent, [[beer, 15]]))).toEqual([1]);
  expect(
    giftsOn(
      await quote(agent, [
        [beer, 9],
        [beer, 5, 0, { is_gift: true }],
      ]),
    ),
  ).toEqual([]);
  const order = await shop.sell(agent, [
    [beer, 1, undefined, CARTON],
    [beer, 3, 1],
    [stout, 3],
  ]);
  expect(giftsOn(order)).toEqual([3, 3]);
  expect((await shop.stockOf(stout)).quantity).toBe(1_994);
});

test('an order that is sent back whole is the same, and no gift doubles or goes stale', async ({ shop }) => {
  const { beer, agent, giveWith, percentOff, promote, save } = await opened(shop);
  await giveWith(beer);
  const sale = await percentOff(beer, 5, { min_quantity: 20 });
  await promote({ kind: 'order', min_amount: 200_000, amount: 5_000 });
  const draft = await shop.draftOrder(agent, [
    [beer, 20],
    [beer, 2, 0, { is_gift: true }],
  ]);
  expect(linesOf(draft)).toEqual([
    [20, 11_400, 'product'],
    [2, 0, 'gift'],
    [2, 0, 'gift'],
  ]);
  expect(draft.details[0]).toMatchObject({
    default_price: 12_000,
    price_promotion_id: sale.id,
    rule_name: sale.name,
  });

  const again = await ok(shop.api.post('/orders/upsert', draft));
  const unnumbered = (order) => ({
    ...order,
    version: 0,
    details: order.details.map((line) => ({ ...line, id: 0 })),
  });
  expect(unnumbered(again)).toEqual(unnumbered(draft));
  // An older program knows none of the new fields. Its price holds, and takes no second discount.
  const details = again.details.map(({ product_id, quantity, unit, unit_price, is_gift }) => ({
    product_id,
    quantity,
    unit,
    unit_price,
    is_gift,
  }));
  const older = await save(draft, { details, discount_amount: 5_000 });
  expect([linesOf(older), older.total]).toEqual([
    [
      [20, 11_400, 'typed'],
      [2, 0, 'gift'],
      [2, 0, 'gift'],
    ],
    223_000,
  ]);

  const fewer = await save(draft, {
    details: [{ ...draft.details[0], quantity: 9 }, draft.details[2]],
    discount_amount: 5_000,
  });
  expect([linesOf(fewer), fewer.discount_amount]).toEqual([[[9, 11_400, 'typed']], 0]);
});

test('a declined gift stays away until it is taken again', async ({ shop }) => {
  const { beer, agent, giveWith, save } = await opened(shop);
  const { id } = await giveWith(beer);
  const draft = await shop.draftOrder(agent, [[beer, 10]]);
  const declined = await ok(shop.api.post('/order/remove-details', { ids: [draft.details[1].id] }));
  expect([giftsOn(declined), declined.declined_promotion_ids]).toEqual([[], [id]]);
  expect(giftsOn(await save(draft, { details: [{ product_id: beer.id, quantity: 20 }] }))).toEqual([]);
  expect(giftsOn(await save(draft, { declined_promotion_ids: [] }))).toEqual([2]);
  await save(draft, { declined_promotion_ids: [id] });
  expect(giftsOn(await shop.approveOrder(draft))).toEqual([]);
});

test('the best percent and the best discount apply, unless one is typed', async ({ shop }) => {
  const { beer, agent, percentOff, promote, quote } = await opened(shop);
  for (const [min_quantity, percent] of [
    [10, 3],
    [20, 5],
    [20, 5],
    [500, 9],
  ])
    await percentOff(beer, percent, { min_quantity });
  await promote({ kind: 'order', min_amount: 228_000, amount: 5_000 });
  await promote({ kind: 'order', min_amount: 228_000, percent: 2 });
  const figures = async (...order) => {
    const { details, discount_amount } = await quote(agent, ...order);
    return [...details.map((line) => line.unit_price), discount_amount];
  };
  expect(await figures([[beer, 19]])).toEqual([11_640, 0]);
  expect(await figures([[beer, 20]], { discount_amount: 0 })).toEqual([11_400, 5_000]);
  expect(
    await figures([
      [beer, 15],
      [beer, 15, 12_000],
    ]),
  ).toEqual([11_400, 12_000, 7_020]);
  expect(await figures([[beer, 30]], { discount_percent: 1 })).toEqual([11_400, 3_420]);
});

test('a promotion keeps to its days, stores, lists and agents, also once those are deleted', async ({
  shop,
}) => {
  const branch = await addBranch(shop);
  const { beer, agent, percentOff, addList, prices } = await opened(shop);
  const list = await addList();
  const [listed, gone] = [await shop.addAgent({ price_list_id: list.id }), await shop.addAgent()];
  for (const limit of [
    { ends_on: daysAgo(1) },
    { starts_on: daysAgo(-1) },
    { status: 0 },
    { store_ids: [branch.store_id] },
  ])
    await percentOff(beer, 50, limit);
  await percentOff(beer, 10, { price_list_ids: [list.id], agency_ids: [agent.id] });
  const { id } = await percentOff(beer, 20, { agency_ids: [gone.id] });
  await ok(shop.api.delete('/agents/destroy', { ids: [gone.id] }));
  const orphan = await ok(shop.api.get(`/promotions/${id}`));
  expect(await ok(shop.api.put(`/promotions/${id}`, orphan))).toMatchObject({
    agency_ids: [],
    is_orphaned: true,
  });

  const priceFor = async (buyer) => (await prices(buyer, [[beer, 1]]))[0];
  expect(await Promise.all([agent, listed, shop.walkIn].map(priceFor))).toEqual([10_800, 10_800, 12_000]);
  const there = [await branch.agent(agent), [[await branch.product(beer), 1]]];
  expect(await pricingOf(branch.api).prices(...there)).toEqual([6_000]);
});

test('refuses a promotion that lacks its terms or has wrong ones', async ({ shop }) => {
  const { beer } = await opened(shop);
  const post = (fields) => shop.api.post('/promotions', { name: 'Sai', ...fields });
  await expectInvalid(
    post({ kind: 'gift', product_ids: [] }),
    'product_ids',
    'per_quantity',
    'gift_product_id',
    'gift_quantity',
  );
  await expectInvalid(post({ kind: 'gift', per_quantity: 0 }), 'per_quantity');
  await expectInvalid(post({ kind: 'percent', product_ids: [beer.id], percent: 101 }), 'percent');
  await expectInvalid(post({ kind: 'order' }), 'amount');
  await expectInvalid(post({ kind: 'order', amount: 1, percent: 1 }), 'amount');
  await expectInvalid(
    post({ kind: 'order', amount: 1, starts_on: daysAgo(0), ends_on: daysAgo(1) }),
    'ends_on',
  );
});

test('approval prices untyped lines for its day, shows a change first, and freezes', async ({ shop }) => {
  const { beer, agent, giveWith, percentOff, save } = await opened(shop);
  const gift = await giveWith(beer);
  const lines = [
    [beer, 10],
    [beer, 1, 9_000],
  ];
  const [seen, unseen] = [await shop.draftOrder(agent, lines), await shop.draftOrder(agent, lines)];
  await ok(shop.api.put(`/promotions/${gift.id}`, { ends_on: daysAgo(1) }));
  const sale = await percentOff(beer, 10);

  const refusal = await shop.api.post(`/orders/approve/${seen.id}`, { version: seen.version });
  const changes = [
    { kind: 'price', before: 12_000, after: 10_800 },
    { kind: 'gift', before: 1, after: 0 },
  ];
  expect(refusal).toMatchObject({ status: 409, body: { changes } });
  expect(await ok(shop.api.post('/orders/quote', { id: seen.id }))).toMatchObject({
    changes,
    total: 117_000,
  });
  await shop.approveOrder(seen, { version: (await save(seen)).version });
  await shop.approveOrder(unseen);

  await ok(shop.api.put(`/promotions/${sale.id}`, { percent: 50, name: 'Tên khác' }));
  await expectRefused(shop.api.delete(`/promotions/${sale.id}`), 409);
  await ok(shop.api.delete(`/promotions/${gift.id}`));
  for (const order of [seen, unseen])
    expect(await shop.order(order)).toMatchObject({
      total: 117_000,
      details: [{ unit_price: 10_800, rule_name: sale.name }, { unit_price: 9_000 }],
    });
});

test('with no list or promotion, approval follows the catalogue, except for prices that were sent', async ({
  shop,
}) => {
  const { beer, agent } = await opened(shop);
  const draft = await shop.draftOrder(agent, [
    [beer, 1],
    [beer, 1, 12_000],
  ]);
  await ok(shop.api.put(`/products/${beer.id}`, { price: 13_000 }));
  expect(await shop.api.post(`/orders/approve/${draft.id}`, { version: draft.version })).toMatchObject({
    status: 409,
    body: { changes: [{ before: 12_000, after: 13_000 }] },
  });
  expect(linesOf(await shop.approveOrder(draft))).toEqual([
    [1, 13_000, 'product'],
    [1, 12_000, 'typed'],
  ]);
});

test("a back-order's untyped line does not take the price of a typed one beside it", async ({ shop }) => {
  const { beer, agent, save } = await opened(shop);
  const first = await deliver(
    shop,
    await shop.draftOrder(agent, [
      [beer, 3, 9_000],
      [beer, 5],
    ]),
    [1, 1],
  );
  await ok(shop.api.put(`/products/${beer.id}`, { price: 13_000 }));
  const details = [
    { product_id: beer.id, quantity: 2, unit_price: 9_000, price_source: 'typed' },
    { product_id: beer.id, quantity: 4, price_source: 'product' },
  ];
  expect(linesOf(await save({ id: first.back_order_id }, { details }))).toEqual([
    [2, 9_000, 'typed'],
    [4, 12_000, 'product'],
  ]);
});

test('an order and its back-orders together keep what the original earned', async ({ shop }) => {
  const { beer, agent, giveWith, percentOff, promote, save } = await opened(shop);
  const promotions = [
    await giveWith(beer),
    await percentOff(beer, 5, { min_quantity: 30 }),
    await promote({ kind: 'order', min_amount: 300_000, amount: 6_000 }),
  ];
  const first = await deliver(shop, await shop.draftOrder(agent, [[beer, 30]]), [5, 1]);
  await ok(shop.api.put(`/promotions/${promotions[1].id}`, { status: 0 }));
  await giveWith(beer, { per_quantity: 1 });
  const rest = await shop.order({ id: first.back_order_id });
  const second = await deliver(shop, await ok(shop.api.post('/orders/upsert', rest)), [10, 0]);
  const last = await shop.order({ id: second.back_order_id });

  const figures = (order) => [order.details[0].unit_price, giftsOn(order), order.discount_amount];
  expect([first, second, last].map(figures)).toEqual([
    [11_400, [1], 1_000],
    [11_400, [], 2_000],
    [11_400, [2], 3_000],
  ]);
  expect(unearned(await returnsOf(shop.api).draft(second, [[0, 1]]))).toEqual([1]);
  // Goods that are taken off take their gift and their share with them.
  await save(last, { details: [{ product_id: beer.id, quantity: 5 }] });
  expect(figures(await shop.approveOrder(last))).toEqual([11_400, [1], 1_000]);
});

test('a return reruns the original rule on what is kept, until the gift is back or waived', async ({
  shop,
}) => {
  const { beer, agent, giveWith } = await opened(shop);
  const returns = returnsOf(shop.api);
  const { id } = await giveWith(beer);
  const order = await shop.sell(agent, [[beer, 32]]);
  await ok(shop.api.put(`/promotions/${id}`, { per_quantity: 1 }));

  expect(unearned(await returns.post(order, [[0, 2]]))).toEqual([]);
  const left = await returns.post(order, [[0, 1]]);
  expect(left.unearned_gifts).toEqual([{ product_id: beer.id, quantity: 1 }]);
  expect(
    unearned(
      await returns.post(order, [
        [0, 1],
        [1, 1],
      ]),
    ),
  ).toEqual([]);
  expect(await returns.post(order, [[0, 9]], { waives_gifts: true })).toMatchObject({
    waives_gifts: true,
    unearned_gifts: [{ quantity: 1 }],
  });
  expect(unearned(await returns.post(order, [[0, 1]]))).toEqual([]);
  await ok(shop.api.post(`/products/${beer.id}/convert-unit`, { unit: 'Ly', factor: 2 }));
  expect(unearned(await returns.draft(order, [[0, 9]]))).toEqual([2]);
  expect(unearned(await ok(shop.api.get(`/warranty_refund/${left.id}`)))).toEqual([2]);
});

test('a promotion follows a conversion, and gives nothing that is off sale or deleted', async ({ shop }) => {
  const { beer, agent, giveWith, quote } = await opened(shop);
  const glass = await shop.addProduct();
  const convert = ({ id }) => shop.api.post(`/products/${id}/convert-unit`, { unit: 'Ly', factor: 2 });
  const gifts = async () => giftsOn(await quote(agent, [[beer, 19, undefined, { unit: 'Lon' }]]));
  const shared = await giveWith(beer, { product_ids: [beer.id, glass.id] });
  expect(await expectInvalid(convert(beer), 'unit')).toContain(shared.name);
  await ok(shop.api.delete(`/promotions/${shared.id}`));

  await giveWith(beer, { gift_product_id: glass.id });
  for (const product of [beer, glass]) await ok(convert(product));
  expect(await gifts()).toEqual([2]);
  await ok(shop.api.put(`/products/${glass.id}`, { status: 0 }));
  expect(await gifts()).toEqual([]);
  await ok(shop.api.delete('/products/destroy', { ids: [glass.id] }));
  expect(await gifts()).toEqual([]);
});
