import { afterEach, vi } from 'vitest';
import { negate, sumBy } from '../../../../domain/arithmetic';
import { addDays, addMonths, startOfDay, today } from '../../../../domain/dates';
import { ROLE } from '../../../../domain/permissions';
import { during, expect, ok, type Shop, test, voucherBody } from '../../../testing';
import { adjustmentsOf, CARTON, countsOf, report, returnsOf } from '../../../testing/documents';
import { aboutExport, exported } from '../../../testing/sheets';

// Last year's, since the clock may only move back if no token is to expire.
const YEAR = Number(today().slice(0, 4)) - 1;
const nov = (day: number) => addDays(`${YEAR}-11-01`, day - 1);
const dec = (day: number) => addDays(addMonths(nov(1), 1), day - 1);
const [NOVEMBER, DECEMBER] = [during(nov(1), nov(30)), during(dec(1), dec(20))];
const RENT = 'Thuê kho';

afterEach(() => void vi.useRealTimers());

const sum = (rows, name: string) => sumBy(rows, (row) => row[name]);

/** November's trade, on 20 December. Gives what can still be cancelled or changed. */
async function november(shop: Shop) {
  vi.setSystemTime(startOfDay(dec(20)).getTime() + 36_000_000);
  const { api, supplier } = shop;
  const on = (day: number, fields?: object) => ({ date: nov(day), ...fields });
  const voucher = (type, value: number, category: string, day: number) =>
    ok(api.post('/abilities', voucherBody(type, value, on(day, { category }))));
  const adjust = adjustmentsOf(api).post;
  const khoa = await shop.hire(ROLE.salesStaff);
  const [lan, hue] = [
    await shop.addAgent({ name: 'Lan', sales_id: khoa.id }),
    await shop.addAgent({ name: 'Huệ' }),
  ];
  const beer = await shop.addProduct({ name: 'Bia', vat: 10, alt_units: [CARTON], sale_unit: 'Thùng' });
  const rice = await shop.addProduct({ name: 'Gạo', vat: 5 });

  const lines = (count: number) => [
    [beer, count, 6_000, { vat: 10 }],
    [rice, 50, 20_000, { vat: 5 }],
  ];
  await shop.buy(supplier, lines(240), on(0));
  const purchase = await shop.buy(supplier, lines(24), on(2));
  await shop.buy(
    supplier,
    [[rice, 5, 21_000, { vat: 5 }]],
    on(3, { receipt_type: 1, reason: 'supplier_return' }),
  );
  const kept = await shop.sell(
    lan,
    [
      [beer, 48],
      [rice, 10, 30_000],
    ],
    on(5),
  );
  const order = await shop.sell(lan, [[beer, 24]], on(30));
  await shop.cancelOrder(await shop.sell(hue, [[beer, 1]], on(30)), on(30));
  await shop.sell(hue, [[rice, 2, 30_000]], on(30));
  await returnsOf(api).post(kept, [[0, 6]], on(30));
  const count = await countsOf(api).post([[rice, 80]], on(30));
  const rebate = await adjust('price', -30_000, on(12, { supplier_id: supplier.id, vat: 10 }));
  const writeOff = await adjust('write_off', -7_000, on(13, { agency_id: lan.id }));
  await adjust('price', -10_000, on(14, { agency_id: lan.id, vat: 10 }));
  const receipt = await shop.collect(lan, 500_000, on(15));
  await shop.refund(lan, 20_000, on(16));
  const rent = await voucher('payment', 8_000_000, RENT, 17);
  await voucher('receipt', 8_000, 'Bán vỏ lon', 18);
  await voucher('receipt', 5_000_000, 'Góp vốn', 19);
  return { khoa, lan, hue, beer, rice, purchase, order, count, rebate, writeOff, receipt, rent };
}

async function cancelInDecember(shop: Shop, trade) {
  const adjustments = adjustmentsOf(shop.api);
  await shop.cancelOrder(trade.order, { date: dec(1) });
  await shop.cancelVoucher(trade.rent, { date: dec(2) });
  await shop.cancelVoucher(trade.receipt);
  await adjustments.cancel(trade.rebate);
  await adjustments.cancel(trade.writeOff);
  await countsOf(shop.api).cancel(trade.count);
  await shop.cancelReceipt(trade.purchase);
}

async function untickRent({ api }: Shop) {
  const { id } = (await ok(api.get('/voucher-categories', { per_page: 100 }))).find(
    ({ name }) => name === RENT,
  );
  await ok(api.put(`/voucher-categories/${id}`, { counts_in_profit: 0 }));
}

/** Opens the rows behind each figure of a period, as its link does, and adds them up. */
async function followFigures(shop: Shop, period) {
  const { api } = shop;
  const rowsOf = async (path: string, filters?: object) =>
    (await report(api, path, { ...period, ...filters })).rows;
  const summary = await ok(api.get('/month-end', period));

  const sales = await rowsOf('/sales-report');
  const inProfit = (type: string) => rowsOf('/month-end/category-entries', { type, counts_in_profit: 1 });
  expect(summary).toMatchObject({
    revenue: sum(sales, 'total_sales_no_vat'),
    total_expenses: sum(sales, 'total_expenses'),
    gross_profit: sum(sales, 'profit'),
    stock_gain: sum(await rowsOf('/inventory/gains'), 'stock_gain'),
    debt_gain: sum(await rowsOf('/month-end/debt-gains'), 'debt_gain'),
    other_income: sum(await inProfit('receipt_voucher'), 'amount'),
    expenses: negate(sum(await inProfit('payment_voucher'), 'amount')),
  });
  for (const { id, counts_in_profit, income, expense } of summary.categories) {
    const entries = await rowsOf('/month-end/category-entries', { category_id: id, counts_in_profit });
    expect(sum(entries, 'amount')).toBe(income - expense);
  }
  for (const { vat, net, tax } of summary.vat_on_sales) {
    const rows = await rowsOf('/sales-report', { vat });
    expect([sum(rows, 'total_sales_no_vat'), sum(rows, 'total_vat')]).toEqual([net, tax]);
  }
  for (const { vat, net, tax } of summary.vat_on_purchases) {
    const rows = await rowsOf('/month-end/purchase-vat', { vat });
    expect([sum(rows, 'net'), sum(rows, 'total_vat')]).toEqual([net, tax]);
  }

  for (const [path, field, debt] of [
    ['/agency', 'agency_id', summary.debts.receivable],
    ['/supplier', 'supplier_id', summary.debts.payable],
  ]) {
    const { rows, closing_balance } = await report(api, `${path}/debt-balances`, period);
    expect([sum(rows, 'closing_balance'), closing_balance]).toEqual([debt, debt]);
    for (const party of rows) {
      const entries = await rowsOf('/debt/statement', { [field]: party.id });
      expect(party.opening_balance + sum(entries, 'increase') - sum(entries, 'decrease')).toBe(
        party.closing_balance,
      );
    }
  }

  const cash = await report(api, '/abilities/ledger', period);
  expect(cash.openning_balance + sum(cash.rows, 'amount')).toBe(cash.ending_balance);

  for (const product of await rowsOf('/inventory/in-out-balance')) {
    const product_id = product.id;
    const card = await rowsOf('/inventory/stock-card', { product_id });
    expect(product).toMatchObject({
      closing_quantity: product.opening_quantity + sum(card, 'quantity'),
      closing_value: product.opening_value + sum(card, 'movement_value'),
      stock_gain: sum(await rowsOf('/inventory/gains', { product_id }), 'stock_gain'),
    });
  }

  for (const group of await rowsOf('/sales-report/groups', { group_by: 'product' })) {
    const rows = await rowsOf('/sales-report', { product_id: group.id });
    expect([sum(rows, 'total_sales_no_vat'), sum(rows, 'quantity')]).toEqual([
      group.total_sales,
      group.quantity,
    ]);
  }
  for (const [group_by, filterOf] of Object.entries({
    day: ({ date }) => during(date),
    agent: ({ id }) => ({ agency_id: id }),
    sales: ({ id }) => ({ sales_id: id }),
  })) {
    for (const group of await rowsOf('/sales-report/groups', { group_by })) {
      const own = { ...period, ...filterOf(group) };
      const orders = await api.get('/orders', {
        ...own,
        status: 'approved',
        standing_on: own['date[endDate]'],
      });
      expect(group).toMatchObject({
        total_sales: sum(await rowsOf('/sales-report', own), 'total_sales_no_vat'),
        collected: sum(await rowsOf('/sales-report/collections', own), 'collected'),
        order_count: orders.body.data.length,
      });
      expect(orders.body.total).toBe(sum(orders.body.data, 'total'));
    }
  }
  return summary;
}

test("after cancellations and back-dating across a month's edge, each figure's rows add up to it", async ({
  shop,
}) => {
  const { api } = shop;
  const trade = await november(shop);
  await cancelInDecember(shop, trade);
  await untickRent(shop);
  await ok(api.post('/abilities', voucherBody('payment', 300_000, { category: RENT, date: nov(29) })));
  await shop.collect(trade.hue, 10_000, { date: nov(30) });
  await shop.sell(trade.hue, [[trade.beer, 2]]);
  await shop.draftOrder(trade.hue, [[trade.beer, 1]], { date: nov(30) });

  expect(await followFigures(shop, NOVEMBER)).toMatchObject({
    debt_gain: 23_000,
    expenses: 8_000_000,
    categories: [
      { name: 'Bán vỏ lon' },
      { name: 'Góp vốn' },
      { name: RENT, counts_in_profit: 1, expense: 8_000_000 },
      { name: RENT, counts_in_profit: 0, expense: 300_000 },
    ],
    vat_on_purchases: [
      { vat: 5, net: 895_000, tax: 44_750 },
      { vat: 10, net: 114_000, tax: 11_400 },
    ],
  });
  expect(await followFigures(shop, DECEMBER)).toMatchObject({
    debt_gain: -23_000,
    expenses: -8_000_000,
    vat_on_purchases: [
      { vat: 5, net: -1_000_000, tax: -50_000 },
      { vat: 10, net: -114_000, tax: -11_400 },
    ],
  });
  await followFigures(shop, during(nov(1), dec(20)));

  expect((await report(api, '/month-end/category-entries', DECEMBER)).rows).toMatchObject([
    { code: trade.rent.code, date: dec(2), is_reversal: true, amount: 8_000_000, note: 'Nhập nhầm' },
  ]);

  const ordersIn = async (period) =>
    sum((await report(api, '/sales-report/groups', { ...period, group_by: 'agent' })).rows, 'order_count');
  expect([
    await ordersIn(NOVEMBER),
    await ordersIn(DECEMBER),
    await ordersIn(during(nov(1), dec(20))),
  ]).toEqual([3, 1, 3]);
  for (const [status, listed, counts] of [
    [1, 'approved', [3, 1]],
    [0, undefined, [4, 1]],
  ]) {
    const months = (await ok(api.get('/dashboard/order-chart', { time: 'year', status }))).slice(-2);
    expect(months.map(({ value }) => value)).toEqual(counts);
    for (const { start, end, value } of months) {
      const filters = { ...during(start, end), standing_on: end, ...(listed && { status: listed }) };
      expect(await ok(api.get('/orders', filters))).toHaveLength(value);
    }
  }
});

test("a count's correction is a row of its sheet, and names what caused it", async ({ shop }) => {
  const { rice, count } = await november(shop);
  const forgotten = await shop.draftReceipt(shop.supplier, [[rice, 5, 20_000]], { date: nov(20) });
  await shop.approveReceipt(forgotten, { already_counted: true });

  await followFigures(shop, NOVEMBER);
  const { rows } = await report(shop.api, '/inventory/gains', { ...NOVEMBER, product_id: rice.id });
  expect(rows.filter(({ movement }) => movement === 'count')).toMatchObject([
    { code: count.code, corrected_for: null, quantity: -3, stock_gain: -60_000 },
    { code: count.code, corrected_for: forgotten.code, quantity: -5, stock_gain: -100_000 },
  ]);
});

test("today's slips change no report of a locked month", async ({ shop }) => {
  const { api } = shop;
  const trade = await november(shop);
  await shop.changeStore({ books_locked_until: nov(30) });
  const lists = [
    ['/sales-report'],
    ['/sales-report', { sales_id: trade.khoa.id }],
    ...['day', 'product', 'agent', 'sales'].map((group_by) => ['/sales-report/groups', { group_by }]),
    ['/sales-report/collections', { sales_id: trade.khoa.id }],
    ['/month-end/purchase-vat'],
    ['/month-end/debt-gains'],
    ['/month-end/category-entries'],
    ['/agency/debt-balances'],
    ['/supplier/debt-balances'],
    ['/debt/statement', { agency_id: trade.lan.id }],
    ['/abilities/ledger'],
    ['/inventory/in-out-balance'],
    ['/inventory/stock-card', { product_id: trade.beer.id }],
    ['/inventory/gains'],
  ];
  const read = async () => {
    const reports = [
      await ok(api.get('/month-end', NOVEMBER)),
      await exported(api, '/month-end/export', NOVEMBER),
      (await ok(api.get('/dashboard/order-chart', { time: 'year' })))[10],
      (await ok(api.get('/dashboard/revenue-chart', { time: 'year' })))[10],
    ];
    for (const [path, filters] of lists) reports.push(await report(api, path, { ...NOVEMBER, ...filters }));
    // These two say in their names on screen that they are today's.
    return JSON.parse(
      JSON.stringify(reports, (name, value) => (['remaining', 'funds'].includes(name) ? undefined : value)),
    );
  };
  const before = await read();

  await cancelInDecember(shop, trade);
  await untickRent(shop);
  const category = await ok(api.post('/categories', { name: 'Hàng thanh lý' }));
  await ok(
    api.put(`/products/${trade.beer.id}`, { category_id: category.id, vat: 8, price: 1, cost_price: 1 }),
  );
  await ok(api.put(`/products/${trade.rice.id}`, { status: 0 }));
  await shop.addAgent({
    id: trade.lan.id,
    name: 'Lan',
    sales_id: (await shop.hire(ROLE.salesStaff)).id,
    status: 0,
  });
  await shop.changeStore({ is_company: 0 });
  expect(await read()).toEqual(before);

  const searched = async () =>
    (await report(api, '/sales-report/groups', { ...NOVEMBER, group_by: 'day', keyword: 'lan' })).rows;
  const found = await searched();
  await shop.addAgent({ id: trade.lan.id, name: 'Cúc', code: 'CUC' });
  expect([sum(found, 'order_count'), await searched()]).toEqual([2, found]);
});

test("a cancellation later in the month leaves a locked day's number of orders", async ({ shop }) => {
  const { api } = shop;
  vi.setSystemTime(startOfDay(dec(20)).getTime() + 36_000_000);
  const beer = await shop.addProduct();
  await shop.buy(shop.supplier, [[beer, 9, 6_000]], { date: dec(1) });
  const order = await shop.sell(shop.walkIn, [[beer, 1]], { date: dec(5) });
  await shop.sell(shop.walkIn, [[beer, 1]], { date: dec(5) });
  await shop.changeStore({ books_locked_until: dec(10) });
  await shop.cancelOrder(order);

  const { rows } = await report(api, '/sales-report/groups', { ...DECEMBER, group_by: 'day' });
  expect(rows).toMatchObject([
    { date: dec(5), order_count: 2, total_sales: 2 * order.sub_total },
    { date: dec(20), order_count: 0, total_sales: -order.sub_total },
  ]);
  const chart = (await api.get('/dashboard/order-chart')).body;
  expect([chart.data[4], chart.totals]).toMatchObject([
    { start: dec(5), value: 2 },
    { data: 1, previous: 0 },
  ]);
  expect(await ok(api.get('/dashboard/totals'))).toMatchObject({ order_day: 0, order_month: 1 });
  await followFigures(shop, DECEMBER);
});

test('the detail goes by date, and rows carry the units to show them in', async ({ shop }) => {
  const { beer } = await november(shop);
  const { api } = shop;
  const dates = (await ok(api.get('/sales-report', NOVEMBER))).paginate_data.data.map(({ date }) => date);
  expect(dates).toEqual([...Array(5).fill(nov(30)), nov(14), nov(5)]);

  const units = { unit: 'Lon', sale_unit: 'Thùng', alt_units: [CARTON] };
  const rowOf = async (path: string, filters?: object) =>
    (await report(api, path, { ...NOVEMBER, ...filters })).rows.find(({ id }) => id === beer.id);
  expect(await rowOf('/sales-report/groups', { group_by: 'product' })).toMatchObject({
    ...units,
    quantity: 66,
  });
  expect(await rowOf('/inventory/in-out-balance')).toMatchObject({ ...units, opening_quantity: 240 });
});

test("exports carry their screens' totals, and call the sales report's profit gross", async ({ shop }) => {
  const { lan, beer } = await november(shop);
  const about = (path: string, filters?: object, { api } = shop) =>
    aboutExport(api, path, { ...NOVEMBER, ...filters });
  const { revenue, gross_profit, stock_gain, debts } = await ok(shop.api.get('/month-end', NOVEMBER));
  const profit = { Revenue: revenue, 'Profit before tax (gross profit)': gross_profit };

  for (const [path, filters, totals] of [
    ['/export-sales-report', {}, profit],
    ['/sales-report/export-groups', { group_by: 'agent' }, { ...profit, Collected: 480_000 }],
    ['/sales-report/export-collections', {}, { Collected: 480_000 }],
    ['/month-end/export-purchase-vat', {}, { VAT: 56_150 }],
    ['/month-end/export-debt-gains', {}, { 'Gains and losses on debts': 23_000 }],
    ['/month-end/export-category-entries', { type: 'payment_voucher' }, { Total: -8_000_000 }],
    ['/agency/export-debt-balances', {}, { 'Closing balance': debts.receivable }],
    ['/agency/export-debt', {}, { Debt: debts.receivable }],
    ['/debt/export-statement', { agency_id: lan.id }, { 'Closing balance': await shop.debtOf(lan) }],
    ['/inventory/export-gains', {}, { 'Other stock gains and losses': stock_gain }],
    ['/inventory/export-in-out-balance', {}, { 'Opening value': 2_440_000 }],
    ['/inventory/export-stock-card', { product_id: beer.id }, { 'Closing quantity': 198, Unit: 'Lon' }],
    ['/orders/export', {}, { Total: 1_170_000 }],
  ])
    expect(await about(path, filters), path).toMatchObject(totals);

  const clerk = await shop.hire(['sales-list']);
  const seen = [
    await about('/export-sales-report', {}, clerk),
    await exported(clerk.api, '/export-sales-report'),
  ];
  expect(JSON.stringify(seen)).not.toMatch(/profit|cost/i);
});

test('an age band opens the entries that are still owed in it', async ({ shop }) => {
  const { lan } = await november(shop);
  const [debtor] = (await report(shop.api, '/agency/debt-report', { id: lan.id })).rows;
  const band = during(addDays(today(), -60), addDays(today(), -31));
  const { rows, remaining } = await report(shop.api, '/debt/statement', {
    agency_id: lan.id,
    ...band,
    unpaid: 1,
  });

  expect(rows).toHaveLength(2);
  expect([sum(rows, 'remaining'), remaining, debtor.age_31_60]).toEqual([279_000, 279_000, 279_000]);
});

test('goods off sale are never short, and stay in the stock list while they last', async ({ shop }) => {
  const short = await shop.stocked(3, 1_000, { min_stock: 5 });
  const [left, gone] = [
    await shop.stocked(2, 1_000, { min_stock: 5 }),
    await shop.addProduct({ min_stock: 5 }),
  ];
  for (const { id } of [left, gone]) await ok(shop.api.put(`/products/${id}`, { status: 0 }));
  const listed = async (filters: object) =>
    (await report(shop.api, '/inventory', filters)).rows.map(({ id }) => id);

  expect(await report(shop.api, '/inventory')).toMatchObject({
    rows: [{ id: short.id }, { id: left.id }],
    stock_value: 5_000,
    below_minimum: 1,
    out_of_stock: 0,
  });
  expect([await listed({ stock_status: 1 }), await listed({ stock_status: 4 })]).toEqual([[short.id], []]);
  expect(await listed({ status: 0 })).toEqual([left.id, gone.id]);
  expect((await ok(shop.api.get('/dashboard/attention'))).below_minimum.count).toBe(1);
});

test("a locked period's category and brand hold the products that they had when it was locked", async ({
  shop,
}) => {
  const { api } = shop;
  const { beer, rice } = await november(shop);
  const [drinks, brand] = [
    await ok(api.post('/categories', { name: 'Đồ uống' })),
    await ok(api.post('/brands', { name: 'Sao' })),
  ];
  const place = ({ id }, isIn: boolean) =>
    ok(
      api.put(`/products/${id}`, { category_id: isIn ? drinks.id : null, brand_id: isIn ? brand.id : null }),
    );
  async function expectHeld(period, product) {
    for (const filter of [{ category_id: drinks.id }, { brand_id: brand.id }]) {
      const { rows, stock_gain } = await report(api, '/inventory/in-out-balance', { ...period, ...filter });
      expect(rows.map(({ id }) => id)).toEqual([product.id]);
      expect(sum((await report(api, '/inventory/gains', { ...period, ...filter })).rows, 'stock_gain')).toBe(
        stock_gain,
      );
    }
  }

  await place(rice, true);
  await shop.changeStore({ books_locked_until: nov(30) });
  await place(rice, false);
  await place(beer, true);
  await expectHeld(DECEMBER, beer);
  await shop.changeStore({ books_locked_until: dec(10) });

  await expectHeld(NOVEMBER, rice);
  await expectHeld(during(dec(1), dec(10)), beer);
  await shop.changeStore({ books_locked_until: nov(1) });
  await expectHeld(NOVEMBER, beer);
});
