import { ROLE } from '../../../domain/permissions';
import { daysAgo, during, expect, expectInvalid, expectRefused, ok, openShop, test } from '../../testing';
import { adjustmentsOf, report } from '../../testing/documents';

test.for([
  { party: 'agent', kind: 'price', revenue: -10_005, debt_gain: 0 },
  { party: 'agent', kind: 'write_off', revenue: 0, debt_gain: -11_006 },
  { party: 'agent', kind: 'opening', revenue: 0, debt_gain: 0 },
  { party: 'supplier', kind: 'price', revenue: 0, debt_gain: 10_005 },
  { party: 'supplier', kind: 'write_off', revenue: 0, debt_gain: 11_006 },
  { party: 'supplier', kind: 'opening', revenue: 0, debt_gain: 0 },
])(
  'an adjustment of kind $kind on the $party side counts where it should, until it is cancelled',
  async ({ party, kind, revenue, debt_gain }, { shop }) => {
    const adjustments = adjustmentsOf(shop.api);
    const named = party === 'agent' ? { agency_id: shop.walkIn.id } : { supplier_id: shop.supplier.id };
    const debt = () => (party === 'agent' ? shop.debtOf(shop.walkIn) : shop.owedTo(shop.supplier));
    const summary = (query?: object) => ok(shop.api.get('/month-end', query));

    // The tax of −1,000.5 rounds away from zero.
    const adjustment = await adjustments.post(kind, -10_005, { ...named, vat: 10, date: daysAgo(3) });
    expect(adjustment).toMatchObject({
      code: 'DC000001',
      status: 'approved',
      kind,
      total_vat: -1_001,
      total: -11_006,
    });
    expect(await debt()).toBe(-11_006);

    await adjustments.cancel(adjustment);
    expect(await summary(during(daysAgo(3)))).toMatchObject({
      revenue,
      debt_gain,
      profit: revenue + debt_gain,
    });
    expect(await summary()).toMatchObject({ revenue: 0, debt_gain: 0, vat_balance: 0 });
    expect([await debt(), (await report(shop.api, '/debt-adjustments')).total]).toEqual([0, 0]);
  },
);

test('a rebate settles the order that it names, and loose money settles an opening debt first', async ({
  shop,
}) => {
  const [agent, { post }] = [await shop.addAgent(), adjustmentsOf(shop.api)];
  const order = await shop.sell(agent, [[await shop.stocked(5, 0), 5]]);
  await post('opening', 70_000, { agency_id: agent.id, date: daysAgo(100) });
  await post('price', -4_000, { agency_id: agent.id, order_id: order.id });
  await shop.collect(agent, 60_000);

  expect(await shop.paidOn(order)).toEqual([4_000]);
  expect(await report(shop.api, '/agency/debt-report')).toMatchObject({
    total_debt: 56_000,
    age_0_30: 46_000,
    age_over_90: 10_000,
  });
});

test('a rebate and its cancellation stay with the sales person who had the agent', async ({ shop }) => {
  const [khoa, yen] = [await shop.hire(ROLE.salesStaff), await shop.hire(ROLE.salesStaff)];
  const [agent, adjustments] = [await shop.addAgent({ sales_id: khoa.id }), adjustmentsOf(shop.api)];
  const rebate = await adjustments.post('price', -4_000, { agency_id: agent.id, date: daysAgo(1) });
  await shop.addAgent({ id: agent.id, sales_id: yen.id });
  await adjustments.cancel(rebate);
  expect((await report(shop.api, '/sales-report', { sales_id: khoa.id })).rows).toMatchObject([
    { total_sales_no_vat: -4_000 },
    { total_sales_no_vat: 4_000 },
  ]);
});

test("a household's rebate has no VAT, and its supplier's counts with the VAT", async ({ admin }) => {
  const shop = await openShop(admin, { is_company: 0 });
  const { post } = adjustmentsOf(shop.api);
  expect((await post('price', -1_000, { agency_id: shop.walkIn.id, vat: 10 })).total).toBe(-1_000);
  await post('price', -1_000, { supplier_id: shop.supplier.id, vat: 10 });
  expect((await ok(shop.api.get('/month-end'))).debt_gain).toBe(1_100);
});

test('an adjustment needs one party, a whole value, a reason, an open date and the permission', async ({
  shop,
}) => {
  const [agent, { trySave }] = [{ agency_id: shop.walkIn.id }, adjustmentsOf(shop.api)];
  const othersOrder = await shop.sell(await shop.addAgent(), [[await shop.stocked(1, 0), 1]]);
  await shop.changeStore({ books_locked_until: daysAgo(5) });

  await expectInvalid(trySave('price', 1, {}), 'agency_id');
  await expectInvalid(trySave('price', 1, { ...agent, supplier_id: shop.supplier.id }), 'supplier_id');
  for (const value of [0, 10.5, -1e13]) await expectInvalid(trySave('price', value, agent), 'value');
  await expectInvalid(trySave('price', 1, { ...agent, note: ' ' }), 'note');
  await expectInvalid(trySave('price', -1, { ...agent, order_id: othersOrder.id }), 'order_id');
  for (const age of [5, -1])
    await expectInvalid(trySave('price', 1, { ...agent, date: daysAgo(age) }), 'date');
  await expectRefused(
    adjustmentsOf((await shop.hire(['debt-list', 'debt-create'])).api).trySave('price', 1, agent),
    403,
  );
});
