import { describe } from 'vitest';
import { today } from '../../../../domain/dates';
import { ROLE } from '../../../../domain/permissions';
import { daysAgo, expect, expectInvalid, expectRefused, ok, openShop, test } from '../../../testing';

const save = ({ api }, { id }, fields) => api.post('/agency/upsert', { id, ...fields });

describe('an agent code', () => {
  const preview = async ({ api }, agency_code, more = {}) =>
    (await ok(api.get('/agency/unique-code', { agency_code, ...more }))).agency_code;
  const renamed = async (shop, agent, name) => (await ok(save(shop, agent, { name }))).agency_code;

  test('is the folded name, with a number if that is taken', async ({ shop }) => {
    expect((await shop.addAgent({ name: 'Đại lý Bảy Đờn' })).agency_code).toBe('DAILYBAYDON');
    expect(await preview(shop, 'đại lý bảy đơn')).toBe('DAILYBAYDON2');
    expect((await shop.addAgent({ name: 'đại lý bảy đơn' })).agency_code).toBe('DAILYBAYDON2');
  });

  test('follows the name until the first document, as its preview says', async ({ shop }) => {
    const agent = await shop.addAgent({ name: 'Cô Ba' });
    expect(await preview(shop, 'Cô Tư', { id: agent.id })).toBe('COTU');
    expect(await renamed(shop, agent, 'Cô Tư')).toBe('COTU');

    await shop.collect(agent, 1_000);

    expect(await preview(shop, 'Cô Năm', { id: agent.id })).toBe('COTU');
    expect(await renamed(shop, agent, 'Cô Năm')).toBe('COTU');
  });

  test('that was sent never changes by itself, and is not shared', async ({ shop }) => {
    const agent = await shop.addAgent({ agency_code: 'KH-01' });

    expect(await renamed(shop, agent, 'Cô Tư')).toBe('KH-01');
    await expectInvalid(save(shop, await shop.addAgent(), { agency_code: 'kh-01' }), 'agency_code');
  });
});

test('a tax code needs its shape, but not its check digit', async ({ shop }) => {
  const agent = await shop.addAgent();

  await expectInvalid(save(shop, agent, { tax: '12345' }), 'tax');
  for (const tax of ['1809990010', '1809990017-001', '092000000001']) {
    expect((await ok(save(shop, agent, { tax }))).tax).toBe(tax);
  }
});

test('deleting is all or none, and spares the walk-in agent and those with documents', async ({ shop }) => {
  const [used, free] = [await shop.addAgent(), await shop.addAgent()];
  await shop.draftOrder(used, [[await shop.addProduct(), 1]]);
  const destroy = (...agents) => shop.api.delete('/agents/destroy', { ids: agents.map(({ id }) => id) });

  await expectRefused(destroy(free, used), 409);
  await expectRefused(destroy(free, shop.walkIn), 409);
  await ok(destroy(free));
  await ok(save(shop, used, { status: 0 }));

  expect(await ok(shop.api.get('/agency'))).toMatchObject([{ id: used.id }, { id: shop.walkIn.id }]);
  expect((await ok(shop.api.get('/common/get-agency-options'))).data).toMatchObject([{ id: shop.walkIn.id }]);
});

test("an agent's products give the whole quantity and the last price", async ({ shop }) => {
  const beer = await shop.stocked(100, 8_000, { alt_units: [{ name: 'Thùng', factor: 24 }] });
  const agent = await shop.addAgent();
  await shop.sell(agent, [[beer, 6, 10_000]]);
  await shop.sell(agent, [[beer, 2, 230_000, { unit: 'Thùng' }]]);
  await shop.cancelOrder(await shop.sell(agent, [[beer, 1, 9_000]]));
  await shop.sell(agent, [[beer, 1, undefined, { is_gift: true }]]);

  expect(await ok(shop.api.get('/agents/products', { agency_id: agent.id }))).toMatchObject([
    { id: beer.id, quantity: 55, last_price: 230_000, last_unit: 'Thùng', last_date: today() },
  ]);
});

test('an order entered late for an earlier day is not the last purchase', async ({ shop }) => {
  const beer = await shop.stocked(100, 8_000);
  const agent = await shop.addAgent();
  await shop.sell(agent, [[beer, 1, 12_000]]);
  await shop.sell(agent, [[beer, 1, 9_000]], { date: daysAgo(10) });

  expect(await ok(shop.api.get('/agents/products', { agency_id: agent.id }))).toMatchObject([
    { quantity: 2, last_price: 12_000, last_date: today() },
  ]);
  expect(await ok(shop.api.get('/agency/products', { agency_id: agent.id }))).toMatchObject([
    { price_of_agency: { sale_price: 12_000, date: today() } },
  ]);
});

describe('handing over', () => {
  test('moves the agents and their orders, and no past figure', async ({ shop }) => {
    const [former, next] = [await shop.hire(ROLE.salesStaff), await shop.hire(ROLE.salesStaff)];
    const beer = await shop.stocked(10, 8_000);
    const [agent] = [
      await shop.addAgent({ sales_id: former.id }),
      await shop.addAgent({ sales_id: former.id }),
    ];
    const [kept, undone] = [await shop.sell(agent, [[beer, 3]]), await shop.sell(agent, [[beer, 2]])];

    const moved = await ok(
      shop.api.post('/agents/hand-over', { from_sales_id: former.id, sales_id: next.id }),
    );
    await shop.cancelOrder(undone);
    await shop.sell(agent, [[beer, 1]]);

    expect(moved).toEqual({ count: 2 });
    expect(await ok(former.api.get('/agency'))).toEqual([]);
    await expectRefused(former.api.get(`/order/${kept.id}`), 404);
    expect((await ok(next.api.get(`/order/${kept.id}`))).total).toBe(30_000);
    expect((await shop.sales({ sales_id: former.id })).total_sales).toBe(30_000);
    expect((await shop.sales({ sales_id: next.id })).total_sales).toBe(10_000);
  });

  test("is done by the office, to the store's own sales staff", async ({ shop, admin }) => {
    const [seller, colleague] = [await shop.hire(ROLE.salesStaff), await shop.hire(ROLE.salesStaff)];
    const outsider = await (await openShop(admin)).hire(ROLE.salesStaff);
    const agent = await shop.addAgent({ sales_id: seller.id });
    const handOver = ({ api }, { id }) => api.post('/agents/hand-over', { ids: [agent.id], sales_id: id });

    await expectRefused(handOver(seller, colleague), 403);
    await expectInvalid(handOver(shop, outsider), 'sales_id');
    await expectInvalid(handOver(shop, shop.owner), 'sales_id');
    await ok(handOver(shop, colleague));
    await ok(handOver(shop, colleague));

    expect(await ok(colleague.api.get('/agency'))).toMatchObject([
      { id: agent.id, version: agent.version + 1 },
    ]);
    const [entry] = await ok(shop.api.get('/audit-trail', { entity: 'agent' }));
    expect(entry.changes).toMatchObject([{ field: 'sales_name', old: seller.name, new: colleague.name }]);
  });
});
