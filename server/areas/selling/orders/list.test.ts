import { expect, ok, test } from '../../../testing';

test('the total of the orders listed is what is paid, owed and not yet approved', async ({ shop }) => {
  const [beer, agent] = [await shop.stocked(100, 5_000), await shop.addAgent()];
  await shop.sell(agent, [[beer, 1, 10_000]]);
  await shop.sell(agent, [[beer, 2, 10_000]]);
  await shop.draftOrder(agent, [[beer, 4, 10_000]]);
  await shop.cancelOrder(await shop.sell(agent, [[beer, 8, 10_000]]));
  await shop.collect(agent, 13_000);
  const totals = async (query?: object) => {
    const { total, paid, remaining, unapproved } = (await shop.api.get('/orders', query)).body;
    return [total, paid, remaining, unapproved];
  };

  expect(await totals()).toEqual([70_000, 13_000, 17_000, 40_000]);
  expect(await totals({ agency_id: agent.id })).toEqual([70_000, 13_000, 17_000, 40_000]);
  expect(await totals({ status: 'approved' })).toEqual([30_000, 13_000, 17_000, 0]);
  expect(await totals({ status: 'draft' })).toEqual([40_000, 0, 0, 40_000]);
  expect(await totals({ payment_status: 0 })).toEqual([60_000, 3_000, 17_000, 40_000]);
  expect(await totals({ payment_status: 1 })).toEqual([10_000, 10_000, 0, 0]);

  // What is owed for anything else stays out, and so does another agent's order.
  await ok(
    shop.api.post('/debt-adjustments', { agency_id: agent.id, kind: 'opening', value: 500, note: 'Phí' }),
  );
  await shop.sell(shop.walkIn, [[beer, 1, 9_000]]);
  expect(await totals({ agency_id: agent.id })).toEqual([70_000, 13_000, 17_000, 40_000]);
  expect(await totals()).toEqual([79_000, 13_000, 26_000, 40_000]);
});
