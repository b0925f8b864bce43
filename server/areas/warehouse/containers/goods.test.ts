import { expect, expectInvalid, ok, openShop, test } from '../../../testing';
import { addBranch } from '../../../testing/branches';
import { containersOf, IN_CRATES, stockCrates } from '../../../testing/containers';
import { counterOf, offline } from '../../../testing/counter';
import { looseReturnsOf, openBranch, returnsOf } from '../../../testing/documents';
import { LACKS_POPPLER, printedText } from '../../../testing/papers';
import { pricingOf } from '../../../testing/price-rules';
import { daysAgo, orderBody } from '../../../testing/shop';

test('a line holds the whole crates of what has not come back', async ({ shop }) => {
  const { crates, beer, agent, ofAgent, ofSupplier } = await stockCrates(shop);
  const returns = returnsOf(shop.api);
  const order = await shop.sell(agent, [
    [beer, 4.5, undefined, IN_CRATES],
    [beer, 45],
  ]);
  const after = async (quantity: number, unit: string) => {
    const back = await returns.post(order, [[0, quantity, { unit }]]);
    return { back, held: (await crates.held(ofAgent))[0][0] };
  };
  expect(await crates.held(ofAgent)).toEqual([[4, 0]]);
  const steps = [
    await after(10, 'Chai'),
    await after(1, 'Chai'),
    await after(19, 'Chai'),
    await after(2, 'Két'),
  ];
  expect(steps.map(({ held }) => held)).toEqual([4, 3, 3, 1]);
  expect(await shop.verify()).toMatchObject({ problems: [] });

  for (const { back } of steps.toReversed()) await returns.cancel(back);
  expect(await crates.held(ofAgent)).toEqual([[4, 0]]);
  await shop.cancelOrder(order);
  expect(await crates.held(ofAgent)).toEqual([]);

  await looseReturnsOf(shop.api).post(agent, [[beer, 2, 100_000, IN_CRATES]]);
  await shop.buy(shop.supplier, [[beer, 5, 120_000, IN_CRATES]], {
    receipt_type: 1,
    reason: 'supplier_return',
  });
  expect([await crates.held(ofAgent), await crates.held(ofSupplier)]).toEqual([[[-2, 0]], [[45, 0]]]);
});

test('empties come back with an order, a part of one or a counter sale', async ({ shop }) => {
  const { crates, crate, beer, agent, ofAgent } = await stockCrates(shop);
  const back = (quantity: number) => ({ empties: [{ container_id: crate.id, quantity }] });
  const draft = await shop.draftOrder(agent, [[beer, 10, undefined, IN_CRATES]], back(2));
  const order = await shop.approveOrder(draft, { details: [{ id: draft.details[0].id, quantity: 6 }] });
  expect(order.empties).toEqual([{ container_id: crate.id, name: 'Két nhựa', quantity: 2 }]);
  expect([await crates.held(ofAgent), await crates.empties(crate)]).toEqual([[[4, 0]], 2]);

  const rest = await shop.order({ id: order.back_order_id });
  expect(rest.empties).toEqual([]);
  await shop.approveOrder(rest, back(1));
  await counterOf(shop.api).sell([[beer, 3, 200_000, IN_CRATES]], back(3));
  await shop.cancelOrder(order);
  expect([await crates.held({ party: 'agent' }), await crates.empties(crate)]).toEqual([[[3, 0]], 4]);

  const save = (empties: object[]) =>
    shop.api.post('/orders/upsert', orderBody(agent, [[beer, 1]], { empties }));
  await expectInvalid(save([...back(1).empties, ...back(2).empties]), 'empties.1.container_id');
  await expectInvalid(save(back(1.5).empties), 'empties.0.quantity');
});

test('a gift that fills whole crates is written in crates', async ({ shop }) => {
  const { crates, beer, agent, ofAgent } = await stockCrates(shop);
  await pricingOf(shop.api).giveWith(beer);
  const giftOn = async (bought: number) => {
    const { quantity, unit } = (await shop.sell(agent, [[beer, bought, undefined, IN_CRATES]])).details[1];
    return [quantity, unit];
  };
  expect([await giftOn(10), await giftOn(3)]).toEqual([
    [1, 'Két'],
    [6, 'Chai'],
  ]);
  const byHand = await shop.sell(agent, [[beer, 40, 0, { is_gift: 1 }]]);
  expect(byHand.details).toMatchObject([{ quantity: 2, unit: 'Két' }]);
  expect(await crates.held(ofAgent)).toEqual([[16, 0]]);
});

test("a combo goes in its parts' containers, through a draft, a conversion and returns", async ({ shop }) => {
  const { crates, beer, agent, ofAgent } = await stockCrates(shop);
  const water = await shop.stocked(30, 20_000, { unit: 'Bình' });
  const components = [
    { product_id: beer.id, quantity: 40 },
    { product_id: water.id, quantity: 3 },
  ];
  const party = await shop.addProduct({ kind: 'combo', unit: 'Bộ', price: 900_000, components });
  const draft = await shop.draftOrder(agent, [[party, 3]]);
  await ok(shop.api.put(`/products/${water.id}`, { container_id: (await crates.add()).id }));
  const order = await shop.approveOrder(draft);
  const held = async () => (await crates.held(ofAgent)).map(([quantity]) => quantity);
  expect(await held()).toEqual([6, 9]);

  await ok(shop.api.post(`/products/${water.id}/convert-unit`, { unit: 'Lít', factor: 20 }));
  await returnsOf(shop.api).post(order, [[0, 0.5]]);
  expect(await held()).toEqual([5, 7]);
  await returnsOf(shop.api).post(order, [[0, 0.5]]);
  expect(await held()).toEqual([4, 6]);
  expect(await shop.verify()).toMatchObject({ problems: [] });
});

test('a draft in a unit that its product has lost still counts its crates', async ({ shop }) => {
  const { crates, beer, agent, ofAgent } = await stockCrates(shop);
  const draft = await shop.draftOrder(agent, [[beer, 5, undefined, IN_CRATES]]);
  await ok(shop.api.put(`/products/${beer.id}`, { alt_units: [] }));
  await shop.approveOrder(draft);
  expect(await crates.held(ofAgent)).toEqual([[5, 0]]);
});

test('a gift of small kegs stays in them', async ({ shop }) => {
  const crates = containersOf(shop.api);
  const keg = async (factor: number) => ({
    name: `Keg ${factor}`,
    factor,
    container_id: (await crates.add()).id,
  });
  const draught = await shop.stocked(500, 20_000, { unit: 'Lít', alt_units: [await keg(20), await keg(50)] });
  const order = await shop.sell(await shop.addAgent(), [[draught, 5, 0, { is_gift: 1, unit: 'Keg 20' }]]);
  expect(order.details).toMatchObject([{ quantity: 5, unit: 'Keg 20' }]);
});

test('a deleted container holds up no draft or offline sale that named it', async ({ shop }) => {
  const { crates, beer, agent } = await stockCrates(shop);
  const { id } = await crates.add();
  const empties = [{ container_id: id, quantity: 2 }];
  const draft = await shop.draftOrder(agent, [[beer, 1]], { empties });
  await ok(shop.api.delete(`/containers/${id}`));
  expect(await shop.approveOrder(draft)).toMatchObject({ empties: [] });
  const sale = await counterOf(shop.api).sell([[beer, 1]], { ...offline(0), empties });
  expect(sale).toMatchObject({ status: 'approved', empties: [] });
});

test("a counter sale tells its receipt a named customer's balance", async ({ shop }) => {
  const { crate, beer, ofAgent } = await stockCrates(shop);
  const empties = [{ container_id: crate.id, quantity: 1 }];
  const sale = await counterOf(shop.api).sell([[beer, 3, 200_000, IN_CRATES]], { ...ofAgent, empties });
  expect(sale.container_remarks).toEqual([
    { label: 'Két nhựa', value: 'nợ vỏ cũ 0; giao 3; trả 1; còn nợ vỏ 2' },
  ]);
});

test('a draft follows its unit to a container, and an approved order keeps its own', async ({ shop }) => {
  const { crates, crate, beer, agent, ofAgent } = await stockCrates(shop);
  const edit = (unit: object) =>
    shop.api.put(`/products/${beer.id}`, { alt_units: [{ name: 'Két', factor: 20, ...unit }] });
  const sold = await shop.sell(agent, [[beer, 3, undefined, IN_CRATES]]);
  const draft = await shop.draftOrder(agent, [[beer, 5, undefined, IN_CRATES]]);
  expect((await ok(edit({ price: 190_000 }))).alt_units).toMatchObject([{ container_id: crate.id }]);

  const other = await crates.add();
  await ok(edit({ container_id: other.id }));
  await shop.approveOrder(draft);
  await returnsOf(shop.api).post(sold, [[0, 1]]);
  expect(await crates.held(ofAgent)).toEqual([
    [2, 0],
    [5, 0],
  ]);
  await expectInvalid(edit({ container_id: other.id + 1_000 }), 'alt_units.0.container_id');
  expect((await ok(edit({ container_id: null }))).alt_units).toMatchObject([{ container_id: null }]);
  expect(await shop.api.delete(`/containers/${crate.id}`)).toMatchObject({ status: 409 });
});

test('a keg keeps its container when its product comes to be counted in litres', async ({ shop }) => {
  const crates = containersOf(shop.api);
  const keg = await crates.add();
  const draught = await shop.stocked(10, 400_000, { unit: 'Keg', container_id: keg.id });
  const agent = await shop.addAgent();
  const order = await shop.sell(agent, [[draught, 3]]);
  expect(
    await ok(shop.api.post(`/products/${draught.id}/convert-unit`, { unit: 'Lít', factor: 20 })),
  ).toMatchObject({
    container_id: null,
    alt_units: [{ name: 'Keg', container_id: keg.id }],
  });
  await shop.sell(agent, [
    [draught, 2, undefined, { unit: 'Keg' }],
    [draught, 25],
  ]);
  await returnsOf(shop.api).post(order, [[0, 21, { unit: 'Lít' }]]);
  expect(await crates.held({ agency_id: agent.id })).toEqual([[3, 0]]);
});

test('the stores of a business share containers, and each keeps its own balances', async ({ shop }) => {
  const { crates, crate, beer, agent } = await stockCrates(shop);
  const branch = await addBranch(shop);
  const [twin] = await ok(branch.api.get('/containers/all'));
  expect((await branch.product(beer)).alt_units).toMatchObject([{ container_id: twin.id }]);

  const items = [{ product_id: beer.id, quantity: 4, ...IN_CRATES }];
  const transfer = await ok(shop.api.post('/transfers', { to_store_id: branch.store_id, items }));
  await ok(shop.api.post(`/transfers/approve/${transfer.id}`));
  const there = containersOf(branch.api);
  await branch.sell(await branch.agent(agent), [[await branch.product(beer), 4, undefined, IN_CRATES]], {
    empties: [{ container_id: twin.id, quantity: 3 }],
  });
  const sent = await there.move(twin, { type: 'transfer', quantity: -2, to_store_id: shop.store_id });
  expect([await there.held({}), await there.empties(twin), await crates.empties(crate)]).toEqual([
    [[1, 0]],
    1,
    2,
  ]);

  const given = await crates.move(crate, { type: 'transfer', quantity: -1, to_store_id: branch.store_id });
  await ok(branch.api.get(`/container-moves/${given.id}`));
  expect(await there.tryCancel(given)).toMatchObject({ status: 404 });
  await crates.cancel(given);

  await shop.changeStore({ books_locked_until: daysAgo(1) });
  await expectInvalid(
    there.tryMove(twin, { type: 'transfer', quantity: -1, to_store_id: shop.store_id, date: daysAgo(1) }),
    'date',
  );
  await there.cancel(sent);
  expect([await there.empties(twin), await crates.empties(crate)]).toEqual([3, 0]);
});

test('a product takes its container to another business, by a transfer or a join', async ({
  shop,
  admin,
}) => {
  const { crates, crate, beer } = await stockCrates(shop);
  const { branch, both } = await openBranch(admin, shop);
  const items = [{ product_id: beer.id, quantity: 1 }];
  const transfer = await ok(
    both.post('/transfers', { store_id: shop.store_id, to_store_id: branch.store_id, items }),
  );
  await ok(both.post(`/transfers/approve/${transfer.id}`));
  expect(await ok(branch.api.get('/products'))).toMatchObject([
    { alt_units: [{ container_name: 'Két nhựa' }] },
  ]);
  await expectInvalid(
    crates.tryMove(crate, { type: 'transfer', quantity: -1, to_store_id: branch.store_id }),
    'to_store_id',
  );

  const kept = await openShop(admin);
  const plain = await kept.addProduct({
    name: 'Bia chai',
    code: 'BIA',
    unit: 'Chai',
    vat: 0,
    alt_units: [{ name: 'Két', factor: 20 }],
  });
  await ok(admin.post(`/stores/${kept.store_id}/join`, { store_id: shop.store_id }));
  const [twin] = await ok(kept.api.get('/containers/all'));
  expect((await ok(kept.api.get(`/products/${plain.id}`))).alt_units).toMatchObject([
    { container_id: twin.id },
  ]);
  expect(await kept.verify()).toMatchObject({ problems: [] });
});

test.skipIf(LACKS_POPPLER)('the slip and the statement print the balance', async ({ shop }) => {
  const { crates, crate, beer, agent, ofAgent } = await stockCrates(shop);
  await crates.move(crate, { ...ofAgent, type: 'opening', quantity: 7, deposit: 300_000, date: daysAgo(9) });
  const order = await shop.sell(agent, [[beer, 4, undefined, IN_CRATES]], {
    empties: [{ container_id: crate.id, quantity: 2 }],
  });
  const move = await crates.move(crate, { ...ofAgent, quantity: -1, deposit: -50_000 });
  await ok(shop.api.put(`/containers/${crate.id}`, { name: 'Két đỏ' }));

  expect(await printedText(shop.api, '/orders', { id: order.id, paper: 'delivery' })).toContain(
    'Két nhựa: nợ vỏ cũ 7; giao 4; trả 2; còn nợ vỏ 9; tiền cược 300,000 VNĐ',
  );
  expect(await printedText(shop.api, '/container-moves', { id: move.id })).toMatch(
    /Số vỏ trả lại: 1 .*còn nợ vỏ 8/,
  );
  expect(await printedText(shop.api, '/debt', { ...ofAgent, date: { startDate: daysAgo(2) } })).toContain(
    'Két đỏ: đầu kỳ 7; tăng 4; giảm 3; bên A còn nợ vỏ 8; tiền cược 250,000 VNĐ',
  );
});
