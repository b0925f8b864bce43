import { previousPeriod, soFar } from '../../../../domain/comparison';
import { addDays } from '../../../../domain/dates';
import { daysAgo, during, expect, expectRefused, ok, test } from '../../../testing';
import { openBranch, report, transfersOf } from '../../../testing/documents';
import { exported } from '../../../testing/sheets';

const monthAgo = () => previousPeriod(soFar('month'), 'month').end;

test('cash, receivables and best sellers stand beside what they were', async ({ shop }) => {
  const { api } = shop;
  const [beer, rice] = [
    await shop.stocked(99, 4_000, { name: 'Bia' }),
    await shop.stocked(99, 4_000, { name: 'Gạo' }),
  ];
  const [lan, hue] = [await shop.addAgent({ name: 'Lan' }), await shop.addAgent({ name: 'Huệ' })];
  await shop.sell(lan, [[beer, 5]], { date: previousPeriod({ start: daysAgo(29), end: daysAgo(0) }).start });
  await shop.collect(lan, 20_000, { date: monthAgo() });
  await shop.collect(lan, 40_000, { date: addDays(monthAgo(), 1), payment_method: 'banking' });
  await shop.sell(hue, [
    [beer, 2],
    [rice, 7],
  ]);

  expect((await ok(api.get('/dashboard/cash'))).funds).toMatchObject([
    { kind: 'cash', balance: 20_000, previous: 20_000 },
    { kind: 'banking', balance: 40_000, previous: 0 },
  ]);
  expect(await ok(api.get('/dashboard/receivables'))).toMatchObject({
    debt: (await report(api, '/agency/debt-report')).total_debt,
    previous: 30_000,
    largest: [{ name: 'Huệ', debt: 90_000, previous: 0 }],
  });
  expect((await ok(api.get('/dashboard/best-sellers'))).products).toMatchObject([
    { name: 'Gạo', total_sales: 70_000, previous_sales: 0 },
    { name: 'Bia', total_sales: 20_000, previous_sales: 50_000 },
  ]);
  const { data } = (await api.get('/abilities/series', during(monthAgo(), addDays(monthAgo(), 1)))).body;
  expect(data.map((point) => point.total_revenue)).toEqual([20_000, 40_000]);
});

test('dead stock has lain for 90 days with no sale or transfer that stands', async ({ shop, admin }) => {
  const stocked = (name: string) => shop.stocked(10, 1_000, { name });
  const sellOne = (product, age: number) => shop.sell(shop.walkIn, [[product, 1]], { date: daysAgo(age) });
  await stocked('Never sold');
  await sellOne(await stocked('Sold long ago'), 90);
  await sellOne(await stocked('Sold lately'), 89);
  await sellOne(await stocked('Woke up'), 0);
  const { branch, both } = await openBranch(admin, shop);
  const sent = await shop.stocked(10, 1_000, { name: 'Sent away', code: 'SENT' });
  await branch.addProduct({ name: 'Sent away', code: 'SENT' });
  await transfersOf(both).post(branch, [[sent, 1]], { date: daysAgo(50) });
  await shop.cancelOrder(await sellOne(await stocked('Cancelled'), 0));
  await shop.buy(shop.supplier, [[await shop.addProduct({ name: 'New' }), 10, 1_000]], { date: daysAgo(89) });

  const query = { sort_by: 'name' };
  const { rows, ...totals } = await report(shop.api, '/inventory/dead-stock', query);
  expect(rows.map(({ name, last_sold_on }) => [name, last_sold_on])).toEqual([
    ['Cancelled', null],
    ['Never sold', null],
    ['Sold long ago', daysAgo(90)],
  ]);
  expect(totals).toEqual({ count: 3, stock_value: 29_000 });
  expect(await exported(shop.api, '/inventory/export-dead-stock', query)).toHaveLength(3);
  expect(await ok(shop.api.get('/dashboard/dead-stock'))).toMatchObject({
    ...totals,
    previous: { count: 3, stock_value: 30_000 },
  });

  const keeper = await shop.hire(['inventory-list']);
  expect(JSON.stringify(await ok(keeper.api.get('/dashboard/dead-stock')))).not.toContain('value');
  for (const card of ['cash', 'receivables', 'best-sellers'])
    await expectRefused(keeper.api.get(`/dashboard/${card}`), 403);
});
