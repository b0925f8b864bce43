import { today } from '../../../../domain/dates';
import { ROLE } from '../../../../domain/permissions';
import { daysAgo, expect, expectRefused, ok, stepsOf, test } from '../../../testing';
import { CARTON } from '../../../testing/documents';

test("a sales person's day has their own figures, late payers and quiet agents", async ({ shop }) => {
  const [seller, other] = [await shop.hire(ROLE.salesStaff), await shop.hire(ROLE.salesStaff)];
  const beer = await shop.stocked(100, 10, { vat: 0 });
  async function agentWho(orderedDaysAgo, fields?) {
    const agent = await shop.addAgent({ sales_id: seller.id, payment_days: 150, ...fields });
    for (const days of orderedDaysAgo) await shop.sell(agent, [[beer, 1, 10_000]], { date: daysAgo(days) });
    return agent;
  }
  const weekly = await agentWho([54, 47, 40]);
  await agentWho([120, 80, 40]);
  await agentWho([60, 53, 46], { sales_id: other.id, payment_days: 0 });
  const late = await agentWho([45, 40, 0], { payment_days: 10 });
  await stepsOf(seller.api).collect(late, 4_000);
  const term = { sales_id: seller.id, starts_on: today() };
  await ok(shop.api.post('/sales-targets', { ...term, amount: 50_000 }));
  await ok(shop.api.post('/commission-rates', { ...term, basis: 'net_sales', percent: 2 }));

  const day = () => ok(seller.api.get('/my-day'));
  expect(await day()).toMatchObject({
    target: 50_000,
    net_sales: 10_000,
    sold_today: 10_000,
    commission: 200,
    held: 4_000,
    overdue: [{ id: late.id, overdue: 16_000, days: 35 }],
    quiet: [{ id: weekly.id, days: 40, usual_days: 7 }],
  });
  await shop.draftOrder(weekly, [[beer, 1]]);
  expect((await day()).quiet).toEqual([]);
});

test('the usual basket is what recurs, in its median quantity and without gifts', async ({ shop }) => {
  const seller = await shop.hire(ROLE.salesStaff);
  const agent = await shop.addAgent({ sales_id: seller.id });
  const basketOf = ({ id }) => seller.api.get(`/agency/${id}/usual-basket`);
  expect((await ok(basketOf(agent))).details).toEqual([]);

  const [beer, rare] = [await shop.stocked(2_000, 10, { alt_units: [CARTON] }), await shop.stocked(99, 10)];
  const cartons = (quantity) => [beer, quantity, 240_000, { unit: CARTON.name }];
  const gift = [rare, 1, 0, { is_gift: true }];
  await shop.sell(agent, [cartons(3), gift]);
  await shop.sell(agent, [cartons(40), gift]);
  await shop.sell(agent, [cartons(2), [rare, 5]]);
  await shop.cancelOrder(await shop.sell(agent, [[rare, 5]]));
  await shop.draftOrder(agent, [[rare, 5]]);

  expect((await ok(basketOf(agent))).details).toMatchObject([
    { product_id: beer.id, unit: CARTON.name, quantity: 3 },
  ]);
  await expectRefused(basketOf(await shop.addAgent()), 404);
});
