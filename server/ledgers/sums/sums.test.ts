import { sql } from 'kysely';
import { sumBy } from '../../../domain/arithmetic';
import { today } from '../../../domain/dates';
import { ROLE } from '../../../domain/permissions';
import { GROUPINGS } from '../../../domain/sales-groups';
import { daysAgo, expect, ok, openShop, test, voucherBody } from '../../testing';
import { adjustmentsOf, report, returnsOf } from '../../testing/documents';
import { sumNow } from '../../testing/sums';
import { upload } from '../../testing/workbooks';
import { columnsOf, SUMS } from '.';

// Days of a year that is long past, so that the months and years of a range are the same on any day.
const YEAR = Number(today().slice(0, 4)) - 2;
const dayOf = (years: number, rest: string) => `${YEAR + years}-${rest}`;
const on = (years: number, rest: string) => ({ date: dayOf(years, rest) });
const between = (start?: string, end?: string) => ({
  ...(start && { 'date[startDate]': start }),
  ...(end && { 'date[endDate]': end }),
});

/** All time; days added at both ends of months around a year; days taken off both ends. */
const RANGES = [
  {},
  between(dayOf(-1, '10-25'), dayOf(1, '02-04')),
  between(dayOf(0, '03-05'), dayOf(0, '06-26')),
];

/** Three years of trade, summed here and there, with the last of it left unsummed. */
async function trade(app, shop) {
  const seller = await shop.hire(ROLE.salesStaff);
  const lan = await shop.addAgent({ name: 'Chị Lan 3', sales_id: seller.id });
  const tu = await shop.addAgent({ name: 'Quán Tư' });
  const [beer, nuts] = [
    await shop.addProduct({ name: 'Bia Sếu', vat: 10 }),
    await shop.addProduct({ name: 'Hạt điều' }),
  ];
  const goods = (quantity: number) => [
    [beer, quantity, 9_000],
    [nuts, quantity + 1, 5_000],
  ];
  await shop.buy(shop.supplier, goods(90), on(-1, '10-20'));
  const late = await shop.draftOrder(tu, goods(7), on(0, '03-20'));
  await shop.draftOrder(lan, goods(8), on(0, '04-01'));
  await shop.draftReceipt(shop.supplier, goods(2), on(0, '04-01'));
  const orders = [];
  const days = [
    on(-1, '10-24'),
    on(-1, '10-25'),
    on(-1, '12-31'),
    on(0, '03-04'),
    on(0, '03-05'),
    on(0, '06-27'),
    on(1, '02-04'),
  ];
  for (const [index, day] of days.entries()) {
    const agent = index % 2 ? tu : lan;
    orders.push(
      await shop.sell(agent, goods(index + 1), {
        ...day,
        discount_amount: index,
        external_id: index === 3 ? 'web-lan' : undefined,
      }),
    );
    await shop.collect(agent, 1_000 + index, day);
  }
  await sumNow(app, 3);

  await shop.approveOrder(late);
  await shop.sell(lan, goods(1), on(0, '03-21'));
  await ok(
    shop.api.post(
      '/abilities',
      voucherBody('receipt', 70_000, { category: 'Số dư đầu kỳ', ...on(0, '05-05') }),
    ),
  );
  await adjustmentsOf(shop.api).post('price', -500, {
    agency_id: tu.id,
    order_id: orders[1].id,
    ...on(0, '04-10'),
  });
  await ok(
    shop.api.post('/agency/upsert', { id: tu.id, name: 'Quán Năm', phone: tu.phone, address: tu.address }),
  );
  await sumNow(app);

  await shop.sell(shop.walkIn, goods(2), on(0, '05-15'));
  await shop.cancelOrder(orders[4], on(0, '06-26'));
  await returnsOf(shop.api).post(orders[3], [[0, 1]], on(0, '06-28'));
  await shop.cancelReceipt(await shop.buy(shop.supplier, goods(3), on(0, '06-29')), on(0, '06-29'));
  await shop.cancelOrder(orders[2], on(1, '03-01'));
  return { seller, lan, beer };
}

const pageOf = ({ body }) => body.paginate_data ?? body;

/** Each list's filters, and its totals as the rows give them. */
const standing = (rows) => rows.filter((row) => row.status !== 'cancelled');
const LISTS = [
  {
    path: '/orders',
    queries: [
      { keyword: 'lan' },
      { keyword: 'quan tu' },
      { keyword: '3', status: 'approved' },
      { keyword: 'dh lan 3' },
    ],
    totals: (rows) =>
      Object.fromEntries(
        ['sub_total', 'total_vat', 'total', 'paid'].map((name) => [
          name,
          sumBy(standing(rows), (row) => row[name]),
        ]),
      ),
  },
  ...['/orders/find-inventory', '/receipt/lines-by-supplier'].map((path) => ({
    path,
    queries: [{}, { name: 'seu', status: 'approved' }],
    totals: (rows) => ({ sub_total: sumBy(rows, (row) => row.sub_total) }),
  })),
  {
    path: '/sales-report',
    queries: [{}, { keyword: 'lan' }, { keyword: 'nam 04' }],
    totals: (rows) => ({
      total_report: {
        total_sales: sumBy(rows, (row) => row.total_sales_no_vat),
        profit: sumBy(rows, (row) => row.profit),
      },
    }),
  },
  { path: '/abilities/ledger', queries: [{}, { keyword: 'nam' }], totals: () => ({}) },
];

test('the newest page, count and totals of a long list are those of its rows', async ({ app, shop }) => {
  const { seller } = await trade(app, shop);
  async function expectAsRows(api, { path, totals }, query) {
    const byDate = path === '/sales-report' || path === '/abilities/ledger';
    const oldestFirst = { ...query, per_page: 100, sort_by: byDate ? 'date' : 'id', sort_direction: 'asc' };
    const rows = pageOf(await api.get(path, oldestFirst)).data.toReversed();
    const page = rows.length > 2 ? 2 : 1;
    const reply = await api.get(path, { ...query, per_page: 2, page });
    expect(pageOf(reply), `${path} ${JSON.stringify(query)}`).toMatchObject({
      data: rows.slice(page * 2 - 2, page * 2),
      meta: { total: rows.length },
    });
    expect(reply.body).toMatchObject(totals(rows));
    return rows.length;
  }

  for (const list of LISTS) {
    for (const filters of list.queries) {
      const supplier = list.path.includes('supplier') && { supplier_id: shop.supplier.id };
      const found = [];
      for (const range of RANGES)
        found.push(await expectAsRows(shop.api, list, { ...filters, ...supplier, ...range }));
      expect(found[0], `${list.path} ${JSON.stringify(filters)}`).toBeGreaterThan(0);
    }
  }
  expect(await expectAsRows(seller.api, LISTS[0], { keyword: 'dh' })).toBe(6);
  const counted = await shop.api.get('/orders', { keyword: 'lan', status: 'draft', count_by: 'status' });
  expect(counted.body.meta.counts).toEqual({ all: 7, draft: 1, approved: 4, cancelled: 2 });
});

test('reports are the same from the sums as from the entries, also after a conversion', async ({
  app,
  shop,
}) => {
  const { beer, lan } = await trade(app, shop);
  await ok(shop.api.post(`/products/${beer.id}/convert-unit`, { unit: 'Ly', factor: 3 }));
  for (const range of RANGES) {
    // Every document's text has a 0, and a keyword is not answered from the sums.
    for (const query of [
      ...GROUPINGS.map((group_by) => ({ group_by })),
      { group_by: 'sales', agency_id: lan.id },
    ]) {
      const groups = async (more?: object) =>
        (await shop.api.get('/sales-report/groups', { ...query, ...range, per_page: 100, ...more })).body;
      expect(await groups()).toEqual(await groups({ keyword: '0' }));
    }
    const [balance] = (await report(shop.api, '/inventory/in-out-balance', range)).rows;
    const { rows } = await report(shop.api, '/inventory/stock-card', {
      product_id: beer.id,
      ...range,
      sort_by: 'date',
    });
    expect(balance).toMatchObject({
      in_quantity: sumBy(rows, (row) => Math.max(row.quantity, 0)),
      out_value: sumBy(rows, (row) => Math.max(-row.movement_value, 0)),
      closing_quantity: rows.at(-1).stock_quantity,
    });
  }
});

test('an undone import leaves the sums, and what is posted next enters them', async ({ app, shop }) => {
  const beer = await shop.stocked(5, 8_000, { code: 'BIA' });
  const { import_id } = await ok(
    upload(shop.api, '/products', 'Mã,Tên,ĐVT,Giá bán,Giá vốn,Tồn\nKEO,Kẹo,Gói,9000,5000,40'),
  );
  await sumNow(app);
  await ok(shop.api.post(`/products/import/undo/${import_id}`));
  await shop.sell(shop.walkIn, [[beer, 2]], { date: daysAgo(100) });
  expect((await report(shop.api, '/inventory/in-out-balance')).rows).toMatchObject([
    { in_quantity: 5, out_quantity: 2 },
  ]);
});

test('verify finds a wrong figure in each sum, and a wrong mark', async ({ app, admin }) => {
  const shop = await openShop(admin);
  await shop.sell(shop.walkIn, [[await shop.stocked(5, 8_000), 2]]);
  await shop.collect(shop.walkIn, 1_000);
  await sumNow(app);
  const change = (statement: string) => app.database.write((db) => sql.raw(statement).execute(db));
  const checks = async () => new Set((await shop.verify()).problems.map(({ check }) => check.split(' ')[0]));

  await change('update summed_until set cash_entries = cash_entries - 1');
  expect(await checks()).toContain('collection_sums.amount');
  await change('update summed_until set cash_entries = cash_entries + 1');

  for (const sum of SUMS) {
    const wrong = columnsOf(sum).figures.map(
      (name) => `${name} = ${name} ${name.includes('text') ? "|| 'x'" : '+ 1'}`,
    );
    await change(`update ${sum.table} set ${wrong} where store_id = ${shop.store_id}`);
  }
  expect(await checks()).toEqual(
    new Set(SUMS.flatMap((sum) => columnsOf(sum).figures.map((name) => `${sum.table}.${name}`))),
  );
});
