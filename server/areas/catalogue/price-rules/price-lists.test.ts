import { ROLE } from '../../../../domain/permissions';
import {
  daysAgo,
  expect,
  expectInvalid,
  expectRefused,
  ok,
  openShop,
  orderBody,
  stepsOf,
  test,
} from '../../../testing';
import { addBranch } from '../../../testing/branches';
import { CARTON, linesOf, pricingOf, stockBeer } from '../../../testing/price-rules';

async function withList(shop, fields = {}) {
  const pricing = pricingOf(shop.api);
  const beer = await stockBeer(shop);
  const rows = [
    { price: 11_000 },
    { ...CARTON, price: 255_000 },
    { min_quantity: 120, price: 10_500 },
    { ...CARTON, min_quantity: 240, price: 250_000 },
  ].map((row) => ({ product_id: beer.id, ...row }));
  const list = await pricing.addList({ name: 'Cấp 1', rows, ...fields });
  const read = () => ok(shop.api.get(`/price-lists/${list.id}`));
  return {
    ...pricing,
    beer,
    list,
    read,
    agent: await shop.addAgent({ price_list_id: list.id }),
  };
}

test('a line takes the typed price, else the best row, else the percent, else the catalogue', async ({
  shop,
}) => {
  const { beer, agent, list, quote, prices } = await withList(shop, {
    percent_off: 5,
    starts_on: daysAgo(5),
  });
  const other = await shop.addProduct({ price: 10_010 });
  const cartons = (count) => [beer, count, undefined, CARTON];

  const mixed = await quote(agent, [cartons(1), [beer, 1, 9_000], [other, 1]]);
  expect(linesOf(mixed)).toEqual([
    [1, 255_000, 'price_list'],
    [1, 9_000, 'typed'],
    [1, 9_510, 'list_percent'],
  ]);
  expect(mixed.details[0]).toMatchObject({
    price_list_id: list.id,
    rule_name: 'Cấp 1',
  });
  // The base unit's row has the higher minimum, and two lines reach it together.
  expect(await prices(agent, [cartons(4), [beer, 24]])).toEqual([252_000, 10_500]);
  expect(await prices(agent, [cartons(4), [beer, 24, 0, { is_gift: true }]])).toEqual([255_000, 0]);
  expect(await prices(agent, [cartons(10)])).toEqual([250_000]);
  expect(await prices(agent, [[beer, 1]], { date: daysAgo(5) })).toEqual([11_000]);
  expect(await prices(agent, [[beer, 1]], { date: daysAgo(6) })).toEqual([12_000]);
  expect(await prices(shop.walkIn, [[beer, 1]])).toEqual([12_000]);
  await shop.changeStore({ price_list_id: list.id });
  expect(await prices(shop.walkIn, [[beer, 1]])).toEqual([11_000]);
  expect(await ok(shop.api.get('/orders'))).toEqual([]);
});

test('refuses bad input under its field, and keeps the list as it was', async ({ shop }) => {
  const { beer, list, read } = await withList(shop);
  const row = { product_id: beer.id, price: 1 };
  const put = (fields) => shop.api.put(`/price-lists/${list.id}`, fields);

  await expectInvalid(put({ rows: [row, { ...row, unit: 'lon', min_quantity: 0 }] }), 'rows.1.product_id');
  await expectInvalid(put({ rows: [{ ...row, unit: 'Két' }] }), 'rows.0.unit');
  await expectInvalid(put({ starts_on: daysAgo(1), ends_on: daysAgo(2) }), 'ends_on');
  for (const percent_off of [-1, 100.5]) await expectInvalid(put({ percent_off }), 'percent_off');
  await expectInvalid(shop.api.post('/price-lists', { name: 'cấp 1' }), 'name');
  await expectRefused(put({ version: 0 }), 409);
  expect(await read()).toEqual({ ...list, agent_count: 1 });
});

test('changes some rows, and puts just those on the audit trail', async ({ shop }) => {
  const { beer, list, read } = await withList(shop);
  const rows = [
    { product_id: beer.id, price: 10_900 },
    { product_id: beer.id, ...CARTON, price: null },
  ];
  const saved = await ok(shop.api.put(`/price-lists/${list.id}/rows`, { rows }));
  expect(saved).toMatchObject({ version: 2, row_count: 3 });
  expect((await read()).rows.map((row) => row.price)).toEqual([10_900, 10_500, 250_000]);
  const trail = await shop.api.get('/audit-trail', { entity: 'price_list' });
  expect(JSON.stringify(trail.body.data[0])).toMatch(/10,900/);
  expect(JSON.stringify(trail.body.data[0])).not.toMatch(/250,000/);
});

test('rows follow a unit that is renamed, converted or removed, and go with their product', async ({
  shop,
}) => {
  await addBranch(shop);
  const { beer, agent, prices, read, addList } = await withList(shop);
  const edit = (alt_units) => ok(shop.api.put(`/products/${beer.id}`, { alt_units }));
  const priceOf = async (quantity, unit) => (await prices(agent, [[beer, quantity, undefined, { unit }]]))[0];

  await edit([{ name: 'Két', factor: 24 }]);
  const { id } = (await ok(shop.api.get('/units/all'))).find((unit) => unit.name === 'Két');
  await ok(shop.api.put(`/units/${id}`, { name: 'Kiện' }));
  expect(await priceOf(1, 'Kiện')).toBe(255_000);

  await ok(
    shop.api.post(`/products/${beer.id}/convert-unit`, {
      unit: 'Ly',
      factor: 2,
    }),
  );
  expect([await priceOf(119, 'Lon'), await priceOf(120, 'Lon'), await priceOf(240, 'Ly')]).toEqual([
    11_000, 10_500, 5_250,
  ]);
  await edit([{ name: 'Lon', factor: 2 }]);
  expect((await read()).rows.map((row) => row.unit)).toEqual(['Ly', 'Lon', 'Ly', 'Lon']);

  const unsold = await shop.addProduct();
  const short = await addList({ rows: [{ product_id: unsold.id, price: 1 }] });
  await ok(shop.api.delete('/products/destroy', { ids: [unsold.id] }));
  expect((await ok(shop.api.get(`/price-lists/${short.id}`))).rows).toEqual([]);
});

test('an order outlives its list, which is deleted only once nobody has it', async ({ shop }) => {
  const { beer, agent, list } = await withList(shop);
  const [sold, draft] = [await shop.sell(agent, [[beer, 1]]), await shop.draftOrder(agent, [[beer, 1]])];
  expect(await expectRefused(shop.api.delete(`/price-lists/${list.id}`), 409)).toContain(agent.name);
  await ok(shop.api.post('/agency/upsert', { id: agent.id, price_list_id: null }));
  await ok(shop.api.delete(`/price-lists/${list.id}`));

  expect((await shop.order(sold)).details[0]).toMatchObject({
    unit_price: 11_000,
    rule_name: 'Cấp 1',
  });
  expect(linesOf(await shop.approveOrder(draft))).toEqual([[1, 12_000, 'product']]);
});

test('a list and an amount hold in every store, with or without VAT as that store states prices', async ({
  shop,
}) => {
  const branch = await addBranch(shop, { prices_include_vat: 1 });
  const { addList, promote, quote } = pricingOf(shop.api);
  const beer = await shop.addProduct({ vat: 10 });
  const list = await addList({ rows: [{ product_id: beer.id, price: 9_000 }] });
  await promote({ kind: 'order', min_amount: 90_000, amount: 5_000 });
  const agent = await shop.addAgent({ price_list_id: list.id });
  const [there, theirAgent] = [await branch.product(beer), await branch.agent(agent)];
  const quoteThere = (quantity) => pricingOf(branch.api).quote(theirAgent, [[there, quantity]]);

  expect(await quote(agent, [[beer, 10]])).toMatchObject({
    discount_amount: 5_000,
    total: 93_500,
  });
  expect(await quoteThere(10)).toMatchObject({
    sub_total: 99_000,
    discount_amount: 5_500,
    total: 93_500,
  });
  expect(await quoteThere(9.5)).toMatchObject({
    sub_total: 94_050,
    discount_amount: 0,
  });
  expect(await ok(branch.api.get(`/price-lists/${list.id}`))).toMatchObject({
    prices_include_vat: 0,
    rows: [{ product_id: there.id, price: 9_000 }],
  });
});

test('sales staff sell at what the rules give, and type no lower than that or their own price', async ({
  shop,
}) => {
  const { beer, agent, list, giveWith } = await withList(shop);
  const seller = await shop.hire(ROLE.salesStaff);
  const glass = await shop.stocked(5, 1_000);
  await giveWith(beer, { per_quantity: 120, gift_product_id: glass.id });
  await ok(
    shop.api.post('/agents/hand-over', {
      ids: [agent.id],
      sales_id: seller.id,
    }),
  );
  await ok(
    shop.api.post('/assign-products', {
      sales_id: seller.id,
      selected_prods: [{ id: beer.id, price: 10_800 }],
    }),
  );
  const { draftOrder, addAgent } = stepsOf(seller.api);
  const typing = (quantity, price) =>
    seller.api.post('/orders/upsert', orderBody(agent, [[beer, quantity, price]]));

  const large = await draftOrder(agent, [[beer, 120]]);
  expect(linesOf(large)).toEqual([
    [120, 10_500, 'price_list'],
    [1, 0, 'gift'],
  ]);
  expect(linesOf(await ok(seller.api.post('/orders/quote', large)))).toEqual(linesOf(large));
  await ok(typing(1, 10_800));
  await expectInvalid(typing(1, 10_799), 'details.0.unit_price');
  await ok(typing(120, 10_500));
  await expectInvalid(typing(120, 10_499), 'details.0.unit_price');
  // Whoever approves it, the line keeps its seller's price.
  expect(linesOf(await shop.approveOrder(await draftOrder(await addAgent(), [[beer, 1]])))).toEqual([
    [1, 10_800, 'assigned'],
  ]);

  const rules = await ok(
    seller.api.get('/orders/price-rules', {
      agency_id: agent.id,
      ids: `${beer.id},${glass.id}`,
    }),
  );
  expect(rules.products.map(({ id }) => id)).toEqual([beer.id]);
  await expectInvalid(seller.api.get('/orders/price-rules', { agency_id: shop.walkIn.id }), 'agency_id');
  const cashier = await shop.hire(['customer-update']);
  for (const { api } of [seller, cashier]) {
    await expectRefused(api.post('/agency/upsert', { id: agent.id, price_list_id: null }), 403);
    await ok(api.post('/agency/upsert', { id: agent.id, price_list_id: list.id }));
  }
});

test("a join keeps both sides' lists, and each promotion in its own stores", async ({ shop, admin }) => {
  const other = await openShop(admin);
  const [ours, theirs] = [
    await stockBeer(shop, { code: 'BIA', name: 'Bia' }),
    await stockBeer(other, { code: 'BIA', name: 'Bia' }),
  ];
  const { addList, giveWith, quote } = pricingOf(other.api);
  const list = await addList({
    rows: [{ product_id: theirs.id, ...CARTON, price: 250_000 }],
  });
  const contact = { name: 'Quán Cô Ba' };
  const [ourAgent, theirAgent] = [
    await shop.addAgent(contact),
    await other.addAgent({ ...contact, price_list_id: list.id }),
  ];
  await giveWith(theirs, { agency_ids: [theirAgent.id] });
  await ok(admin.post(`/stores/${shop.store_id}/join`, { store_id: other.store_id }));

  const carton = [1, 250_000, 'price_list'];
  expect(linesOf(await quote(theirAgent, [[theirs, 1, undefined, CARTON]]))).toEqual([
    carton,
    [2, 0, 'gift'],
  ]);
  expect(linesOf(await pricingOf(shop.api).quote(ourAgent, [[ours, 1, undefined, CARTON]]))).toEqual([
    carton,
  ]);
});

test('an edit does not turn a minimum or a gift in cans into cartons, or merge two units', async ({
  shop,
}) => {
  const { addList, giveWith } = pricingOf(shop.api);
  const add = () => shop.addProduct({ alt_units: [{ name: 'Thùng', factor: 24 }] });
  const [listed, bought, given] = [await add(), await add(), await add()];
  const row = { product_id: listed.id, min_quantity: 48, price: 9_000 };
  const list = await addList({ rows: [row, { ...row, ...CARTON }] });
  const promotion = await giveWith(bought, { gift_product_id: given.id });
  for (const [{ id }, { name }] of [
    [listed, list],
    [bought, promotion],
    [given, promotion],
  ])
    expect(
      await expectInvalid(shop.api.put(`/products/${id}`, { ...CARTON, alt_units: [] }), 'unit'),
    ).toContain(name);

  const carton = (await ok(shop.api.get('/units'))).find(({ name }) => name === 'Thùng');
  await expectInvalid(shop.api.put(`/units/${carton.id}`, { name: 'Lon' }), 'name');
});
