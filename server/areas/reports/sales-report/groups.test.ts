import { sumBy } from '../../../../domain/arithmetic';
import { soFar } from '../../../../domain/comparison';
import { addMonths } from '../../../../domain/dates';
import { ROLE } from '../../../../domain/permissions';
import { GROUPINGS } from '../../../../domain/sales-groups';
import { addStore, during, expect, ok, stepsOf, test } from '../../../testing';
import { adjustmentsOf, report, returnsOf } from '../../../testing/documents';
import { LACKS_POPPLER, textOf } from '../../../testing/papers';
import { aboutExport, exported } from '../../../testing/sheets';

const MARCH = during('2025-03-01', '2025-03-31');
const on = (date, fields?: object) => ({ date: `2025-${date}`, ...fields });

/** March has a combo, a gift, a return, a rebate, a second seller and a branch. Rice sold only in February. */
async function trade(shop) {
  const { api } = shop;
  const [drinks, food] = [
    await ok(api.post('/categories', { name: 'Đồ uống' })),
    await ok(api.post('/categories', { name: 'Đồ khô' })),
  ];
  const brand = await ok(api.post('/brands', { name: 'Sếu Đỏ' }));
  const beer = await shop.addProduct({ name: 'Bia', category_id: drinks.id, brand_id: brand.id });
  const rice = await shop.addProduct({ name: 'Gạo', category_id: food.id });
  const cup = await shop.addProduct({ name: 'Ly' });
  const pack = await shop.addProduct({
    name: 'Giỏ quà',
    kind: 'combo',
    components: [{ product_id: beer.id, quantity: 2 }],
  });
  await shop.buy(
    shop.supplier,
    [beer, rice, cup].map((product) => [product, 50, 4_000]),
    on('01-05'),
  );
  const [lan, clerk] = [await shop.addAgent({ name: 'Lan' }), await shop.hire(ROLE.owner, { name: 'Thu' })];

  await shop.sell(
    lan,
    [
      [beer, 4],
      [rice, 3],
    ],
    on('02-28'),
  );
  const order = await shop.sell(
    lan,
    [
      [beer, 10],
      [cup, 1, 0, { is_gift: true }],
    ],
    on('03-02'),
  );
  await stepsOf(clerk.api).sell(lan, [[pack, 1, 25_000]], on('03-03'));
  await returnsOf(api).post(order, [[0, 2]], on('03-04'));
  await adjustmentsOf(api).post('price', -5_000, on('03-05', { agency_id: lan.id }));

  const { id: store_id } = await addStore(api, { name: 'Huế', branch_of: shop.store_id });
  const there = async (path, query?: object) => (await ok(api.get(path, { store_id, ...query })))[0];
  const twin = await there('/products', { item_id: beer.item_id });
  await shop.buy(await there('/supplier'), [[twin, 5, 4_000]], on('01-05', { store_id }));
  await shop.sell(await there('/agency'), [[twin, 2]], on('03-31', { store_id }));
  return { beer, food };
}

const groupsOf = (api, group_by, more?: object) =>
  report(api, '/sales-report/groups', {
    ...MARCH,
    group_by,
    sort_by: 'total_sales',
    sort_direction: 'desc',
    ...more,
  });

test('every grouping adds up to one revenue, now and before, and each group to its rows', async ({
  shop,
}) => {
  await trade(shop);
  const filterOf = {
    day: ({ date }) => during(date),
    product: ({ id }) => ({ product_id: id, in_all_stores: 1 }),
    category: ({ id }) => (id < 0 ? { product_id: 0 } : { category_id: id }),
    brand: ({ id }) => (id < 0 ? { product_id: 0 } : { brand_id: id }),
    agent: ({ id }) => ({ agency_id: id, in_all_stores: 1 }),
    sales: ({ id }) => ({ sales_id: id }),
    cashier: ({ id }) => ({ cashier_id: id }),
    store: ({ id }) => ({ store_id: id }),
  };
  const seen = {};
  for (const group_by of GROUPINGS) {
    const { rows, ...totals } = await groupsOf(shop.api, group_by, { compare: 1 });
    expect(totals).toMatchObject({
      total_report: { total_sales: 120_000, profit: 68_000 },
      margin_percent: 56.7,
      previous: {
        start: '2025-02-01',
        end: '2025-02-28',
        total_report: { total_sales: 70_000 },
        margin_percent: 60,
      },
    });
    const sums = ['total_sales', 'profit', 'previous_sales'].map((name) =>
      sumBy(rows, (row) => row[name] ?? 0),
    );
    expect(sums, group_by).toEqual([120_000, 68_000, group_by === 'day' ? 0 : 70_000]);
    for (const row of rows) {
      const lines = await report(shop.api, '/sales-report', { ...MARCH, ...filterOf[group_by](row) });
      expect(row, group_by).toMatchObject(lines.total_report);
      expect(sumBy(lines.rows, (line) => line.total_sales_no_vat)).toBe(row.total_sales);
    }
    seen[group_by] = rows.map((row) => [row.name, row.total_sales, row.margin_percent, row.change_percent]);
  }
  expect(seen.category).toEqual([
    ['Đồ uống', 100_000, 60, 150],
    [null, 25_000, 52, null],
    ['Đồ khô', 0, null, -100],
    [null, -5_000, null, null],
  ]);
  expect(seen.cashier.map(([name, sold]) => [name, sold])).toEqual([
    [shop.owner.name, 100_000],
    ['Thu', 25_000],
    [null, -5_000],
  ]);
  expect(seen.store.at(-1)).toEqual(['Huế', 20_000, 60, null]);
});

test("a product's sales follow it to another category, until their month is locked", async ({ shop }) => {
  const { beer, food } = await trade(shop);
  const here = { store_id: shop.store_id };
  const leader = async () => {
    const [{ id, name, total_sales }] = (await groupsOf(shop.api, 'category', here)).rows;
    expect((await shop.sales({ ...MARCH, ...here, category_id: id })).total_sales).toBe(total_sales);
    return name;
  };
  await ok(shop.api.put(`/products/${beer.id}`, { category_id: food.id }));
  expect(await leader()).toBe('Đồ khô');
  await shop.changeStore({ books_locked_until: '2025-03-31' });
  await ok(shop.api.put(`/products/${beer.id}`, { category_id: beer.category_id ?? beer.category.id }));
  expect(await leader()).toBe('Đồ khô');

  // April is open, so beer is a drink again. Its March is still as that month's own report has it.
  const april = { ...here, ...during('2025-04-01', '2025-04-30'), compare: 1 };
  const [{ id, previous_sales }] = (
    await groupsOf(shop.api, 'category', { ...april, sort_by: 'previous_sales' })
  ).rows;
  const ofFood = { ...april, category_id: food.id };
  const { previous } = (await shop.api.get('/sales-report/series', ofFood)).body;
  expect([id, previous_sales, sumBy(previous, (point) => point.total_sales)]).toEqual([
    food.id,
    80_000,
    80_000,
  ]);
  expect((await report(shop.api, '/sales-report', ofFood)).previous.total_report.total_sales).toBe(80_000);
});

test('compare_by tells one day, or this year, from a month so far', async ({ shop }) => {
  const startBefore = async (days, compare_by?: string) =>
    (await report(shop.api, '/sales-report', { ...days, compare: 1, ...(compare_by && { compare_by }) }))
      .previous.start;
  const first = during('2025-03-01');
  expect([
    await startBefore(first),
    await startBefore(first, 'day'),
    await startBefore(MARCH, 'year'),
  ]).toEqual(['2025-02-01', '2025-02-28', '2025-02-01']);
  const { start, end } = soFar('year');
  const { previous } = (
    await shop.api.get('/sales-report/series', { ...during(start, end), compare_by: 'year' })
  ).body;
  const lastYear = addMonths(start, -12);
  expect([await startBefore(during(start, end), 'year'), previous[0].start, previous.length]).toEqual([
    lastYear,
    lastYear,
    12,
  ]);
});

test('the chart, the export and the paper show the same figures, and no margin without cost-list', async ({
  shop,
}) => {
  await trade(shop);
  const { data, previous, to_come } = (await shop.api.get('/sales-report/series', MARCH)).body;
  expect(
    [data, previous].map((points) => [points.length, sumBy(points, (point) => point.total_sales)]),
  ).toEqual([
    [31, 120_000],
    [28, 70_000],
  ]);
  expect(to_come).toEqual([]);
  const allTime = (await shop.api.get('/sales-report/series')).body;
  expect([
    allTime.data[0].start,
    sumBy(allTime.data, (point) => point.total_sales),
    allTime.previous,
  ]).toEqual(['2025-02-28', 190_000, []]);

  const query = { ...MARCH, group_by: 'brand', compare: 1, sort_by: 'total_sales' };
  expect(await exported(shop.api, '/sales-report/export-groups', query)).toMatchObject([
    { Brand: 'Rebates and price changes', Revenue: -5_000 },
    { Brand: 'No brand', Revenue: 25_000, 'Previous revenue': 30_000, 'Change %': -16.7 },
    { Brand: 'Sếu Đỏ', Revenue: 100_000, 'Margin %': 60 },
  ]);
  expect(await aboutExport(shop.api, '/sales-report/export-groups', query)).toMatchObject({
    Revenue: 120_000,
    'Revenue (02-2025)': 70_000,
  });

  const clerk = await shop.hire(['sales-list']);
  expect(
    JSON.stringify([
      await groupsOf(clerk.api, 'brand', { compare: 1 }),
      await exported(clerk.api, '/sales-report/export-groups', query),
    ]),
  ).not.toMatch(/margin|profit/i);
  if (LACKS_POPPLER) return;
  const print = async ({ api }) =>
    textOf(
      await ok(
        api.post('/sales-report/export-pdf', {
          group_by: 'brand',
          date: { startDate: '2025-03-01', endDate: '2025-03-31' },
        }),
      ),
    );
  expect(await print(shop)).toContain('Sếu Đỏ 100,000 60,000 60.0% 40,000 150.0%');
  expect(await print(clerk)).not.toMatch(/lãi gộp|giá vốn/i);
});
