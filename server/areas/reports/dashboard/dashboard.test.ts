import { afterEach, vi } from 'vitest';
import { sumBy } from '../../../../domain/arithmetic';
import { addDays, addMonths, firstOfMonth, startOfDay, today } from '../../../../domain/dates';
import { ROLE } from '../../../../domain/permissions';
import { daysAgo, during, expect, expectRefused, ok, openShop, test } from '../../../testing';
import { adjustmentsOf, countsOf, looseReturnsOf, report, returnsOf } from '../../../testing/documents';
import { exported } from '../../../testing/sheets';

const MINUTE = 60_000;
// The clock only moves back, so that no token expires.
const FIRST = addMonths(firstOfMonth(today()), -1);
const day = (number: number) => addDays(FIRST, number - 1);
const setClock = (number: number, minutes: number) =>
  vi.setSystemTime(startOfDay(day(number)).getTime() + minutes * MINUTE);

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

test('the dashboard, the report, each grouping and each export agree', async ({ shop }) => {
  const { api } = shop;
  const [khoa, yen] = [await shop.hire(ROLE.salesStaff), await shop.hire(ROLE.salesStaff)];
  const [lan, hue] = [
    await shop.addAgent({ name: 'Lan', sales_id: khoa.id }),
    await shop.addAgent({ name: 'Huệ', sales_id: yen.id }),
  ];
  const [beer, rice] = [
    await shop.stocked(99, 6_000, { name: 'Bia', vat: 10 }),
    await shop.stocked(99, 20_000, { name: 'Gạo' }),
  ];
  const on = (number: number, fields?: object) => ({ date: day(number), ...fields });
  setClock(20, 600);

  const lastMonths = await shop.sell(lan, [[beer, 1]], on(0));
  const order = await shop.sell(
    lan,
    [
      [beer, 10],
      [rice, 5, 30_000],
    ],
    on(1, { discount_amount: 25_000 }),
  );
  await shop.sell(hue, [[rice, 2, 30_000]], on(5));
  await shop.cancelOrder(lastMonths, on(5));
  await shop.collect(lan, 100_000, on(6));
  await shop.refund(lan, 9_000, on(7));
  await shop.paySupplier(shop.supplier, 77_000, on(7));
  await returnsOf(api).post(order, [[0, 2]], on(7));
  await looseReturnsOf(api).post(hue, [[rice, 1, 25_000, { restock: false }]], on(7));
  await adjustmentsOf(api).post('price', -5_000, on(20, { agency_id: hue.id }));
  await shop.cancelOrder(await shop.sell(shop.walkIn, [[beer, 7]]));
  await shop.sell(shop.walkIn, [[beer, 3]]);
  await shop.draftOrder(shop.walkIn, [[beer, 50]]);

  const month = during(day(1), day(20));
  const figures = { total_sales: 257_000, total_vat: 9_200, total_expenses: 200_000, profit: 57_000 };
  const sumsOf = (rows, ...names: string[]) => names.map((name) => sumBy(rows, (row) => row[name]));
  const inSheet = async (path: string, query: object) =>
    sumsOf(
      await exported(api, path, query),
      'Revenue',
      'VAT',
      'Cost of sales',
      'Profit before tax (gross profit)',
    );

  const sales = await report(api, '/sales-report', month);
  expect(sales.total_report).toEqual(figures);
  expect(sumsOf(sales.rows, 'total_sales_no_vat', 'total_vat', 'total_expenses', 'profit')).toEqual(
    Object.values(figures),
  );
  expect(await inSheet('/export-sales-report', month)).toEqual(Object.values(figures));

  const groupings = {
    day: [
      [day(1), 225_000, 0],
      [day(5), 50_000, 0],
      [day(6), 0, 100_000],
      [day(7), -43_000, -9_000],
      [day(20), 25_000, 0],
    ],
    product: [
      [null, -5_000, 0],
      ['Bia', 92_000, 0],
      ['Gạo', 170_000, 0],
    ],
    agent: [
      [shop.walkIn.name, 30_000, 0],
      ['Lan', 197_000, 91_000],
      ['Huệ', 30_000, 0],
    ],
    sales: [
      [null, 30_000, 0],
      [khoa.name, 197_000, 91_000],
      [yen.name, 30_000, 0],
    ],
  };
  const filterOf = {
    day: ({ date }) => during(date),
    product: ({ id }) => ({ product_id: id }),
    agent: ({ id }) => ({ agency_id: id }),
    sales: ({ id }) => ({ sales_id: id }),
  };
  for (const [group_by, expected] of Object.entries(groupings)) {
    const { rows, ...totals } = await report(api, '/sales-report/groups', { ...month, group_by });
    expect(rows.map((row) => [row.date ?? row.name, row.total_sales, row.collected])).toEqual(expected);
    expect(totals).toEqual({ total_report: figures, margin_percent: 22.2, collected: 91_000 });
    expect(sumsOf(rows, ...Object.keys(figures), 'order_count')).toEqual([
      ...Object.values(figures),
      group_by === 'product' ? 0 : 3,
    ]);
    expect(await inSheet('/sales-report/export-groups', { ...month, group_by })).toEqual(
      Object.values(figures),
    );
    for (const row of rows)
      expect(row).toMatchObject(await shop.sales({ ...month, ...filterOf[group_by](row) }));
  }

  expect(await ok(api.get('/month-end', month))).toMatchObject({
    revenue: 257_000,
    total_expenses: 200_000,
    gross_profit: 57_000,
  });
  expect((await report(api, '/inventory/in-out-balance', month)).cost).toBe(200_000);
  expect(await ok(api.get('/dashboard/totals'))).toEqual({
    revenue_day: 25_000,
    revenue_month: 257_000,
    order_day: 1,
    order_month: 3,
    gross_profit: 57_000,
    previous: { revenue_day: 0, revenue_month: 0, order_day: 0, order_month: 0, gross_profit: 0 },
  });
  const chart = (name: string, query?: object) => ok(api.get(`/dashboard/${name}-chart`, query));
  expect(sumsOf(await chart('revenue'), 'value')).toEqual([257_000]);
  expect((await chart('revenue', { time: 'year' })).at(-1)).toMatchObject({ start: FIRST, value: 257_000 });
  for (const [status, count] of [4, 3, 1].entries())
    expect(sumsOf(await chart('order', { status }), 'value')).toEqual([count]);
});

test('a sale that is all returned that day leaves no revenue', async ({ shop }) => {
  await returnsOf(shop.api).post(await shop.sell(shop.walkIn, [[await shop.stocked(1, 0), 1, 300_000]]), [
    [0, 1],
  ]);
  expect([
    (await ok(shop.api.get('/dashboard/totals'))).revenue_day,
    (await shop.sales()).total_sales,
  ]).toEqual([0, 0]);
});

test.for(['UTC', 'America/Los_Angeles', 'Pacific/Kiritimati'])(
  'with the server in %s, a sale at 00:30 in Vietnam counts on that day',
  async (zone, { shop }) => {
    const beer = await shop.stocked(9, 0);
    vi.stubEnv('TZ', zone);
    expect(Intl.DateTimeFormat().resolvedOptions().timeZone).toBe(zone);
    setClock(1, -30);
    await shop.sell(shop.walkIn, [[beer, 1]]);
    setClock(1, 30);
    const order = await shop.draftOrder(shop.walkIn, [[beer, 2]]);
    await shop.approveOrder(order, { payment: { value: 20_000, payment_method: 'cash' } });

    expect(await ok(shop.api.get('/dashboard/totals'))).toMatchObject({
      revenue_day: 20_000,
      revenue_month: 20_000,
      order_day: 1,
      order_month: 1,
    });
    expect((await shop.cash(during(FIRST))).total_revenue).toBe(20_000);
    expect(await exported(shop.api, '/export-sales-report', during(FIRST))).toMatchObject([
      { Date: new Date(FIRST), Revenue: 20_000 },
    ]);
  },
);

test('what needs attention is listed, worst first, for those who may see it', async ({ shop }) => {
  const [low, lower] = [
    await shop.stocked(4, 0, { min_stock: 5, vat: 8 }),
    await shop.stocked(10, 0, { min_stock: 100 }),
  ];
  await shop.addProduct({ min_stock: 5, status: 0 });
  const [recent, old, paid] = [await shop.addAgent(), await shop.addAgent(), await shop.addAgent()];
  for (const [agent, age] of [
    [recent, 5],
    [old, 50],
    [paid, 90],
  ])
    await adjustmentsOf(shop.api).post('opening', 1_000, { agency_id: agent.id, date: daysAgo(age) });
  await shop.collect(paid, 1_000);
  await shop.draftOrder(shop.walkIn, [[low, 1]]);
  await countsOf(shop.api).draft([[low, 1]]);

  expect(await ok(shop.api.get('/dashboard/attention'))).toMatchObject({
    drafts: [
      { kind: 'check_sheet', count: 1 },
      { kind: 'order', count: 1 },
    ],
    below_minimum: { count: 2, products: [{ id: lower.id }, { id: low.id }] },
    oldest_debts: [{ id: old.id, oldest_debt_date: daysAgo(50) }, { id: recent.id }],
    products_at_reduced_vat: 1,
  });
  const { api } = await shop.hire(['dashboard-list', 'order-list']);
  expect(await ok(api.get('/dashboard/attention'))).toEqual({
    drafts: [{ kind: 'order', count: 1 }],
    invoices: { waiting: 0, rejected: 0, differing: 0, missing: 0 },
  });
  expect(await ok(api.get('/dashboard/totals'))).toEqual({
    order_day: 0,
    order_month: 0,
    previous: { order_day: 0, order_month: 0 },
  });
  await expectRefused(api.get('/dashboard/revenue-chart'), 403);
});

test("another store's figures are refused", async ({ shop, admin }) => {
  const other = await openShop(admin);
  await expectRefused(other.api.get('/dashboard/totals', { store: shop.store_id }), 403);
});
