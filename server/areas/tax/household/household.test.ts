import { unzipSync } from 'fflate';
import { today } from '../../../../domain/dates';
import { yearOf } from '../../../../domain/household-tax';
import {
  daysAgo,
  during,
  expect,
  expectInvalid,
  expectRefused,
  ok,
  openShop,
  test as base,
  voucherBody,
} from '../../../testing';
import { addBranch } from '../../../testing/branches';
import { counterOf } from '../../../testing/counter';
import { adjustmentsOf, returnsOf } from '../../../testing/documents';
import { exported } from '../../../testing/sheets';
import { upload } from '../../../testing/workbooks';

const MILLION = 1_000_000;

const test = base.extend({
  async household({ shop }, provide) {
    await shop.changeStore({ is_company: 0 });
    const service = await shop.addProduct({ kind: 'service', price: MILLION });
    // It needs no stock, and so lets a test sell on any day.
    const goods = await shop.addProduct({ kind: 'service', tax_activity: 'goods', price: MILLION });
    await provide({
      ...shop,
      goods,
      service,
      agent: await shop.addAgent(),
      tax: (query?: object) => ok(shop.api.get('/tax/household', { year: 2026, ...query })),
      choose: (method: string) => ok(shop.api.put('/tax/household/method', { year: 2026, method })),
    });
  },
});

const figuresOf = ({ revenue, vat, income_tax }) => [revenue, vat, income_tax];

test('nothing is owed up to the line; above it the allowance covers services first, and quarters add up', async ({
  household,
}) => {
  const { sell, agent, goods, service, tax, api } = household;
  await sell(agent, [[goods, 1_000]], { date: '2026-01-05' });
  expect(figuresOf(await tax())).toEqual([1_000 * MILLION, 0, 0]);
  await sell(agent, [[goods, 1_000]], { date: '2026-04-05' });
  await sell(agent, [[service, 400]], { date: '2026-07-05' });

  const year = await tax();
  expect(figuresOf(year)).toEqual([2_400 * MILLION, 40 * MILLION, 4_900_000]);
  expect(year.parts).toMatchObject([
    { activity: 'goods', allowance: 600 * MILLION, vat: 20 * MILLION, income_relief: 2_100_000 },
    { activity: 'services', allowance: 400 * MILLION, vat: 20 * MILLION, income_tax: 0 },
  ]);
  expect((await Promise.all([1, 2, 3, 4].map((quarter) => tax({ quarter })))).map(figuresOf)).toEqual([
    [1_000 * MILLION, 0, 0],
    [1_000 * MILLION, 20 * MILLION, 3_500_000],
    [400 * MILLION, 20 * MILLION, 1_400_000],
    [0, 0, 0],
  ]);
  const rows = await exported(api, '/tax/household/export', during('2026-01-01', '2026-12-31'));
  expect(rows.at(-1)).toMatchObject({ Store: 'Total', 'VAT payable': 40 * MILLION, 'Income tax': 4_900_000 });

  const standing = async (on: string) => (await ok(api.get('/tax/standing', { on })))[0];
  expect(await standing('2026-04-04')).toMatchObject({
    revenue: 1_000 * MILLION,
    books: ['s1a'],
    next_threshold: { rule: 'tax_free_revenue' },
    e_invoices_due_on: null,
  });
  expect(await standing('2026-04-05')).toMatchObject({
    books: ['s2a'],
    next_threshold: { rule: 'revenue_method_limit', amount: 3_000 * MILLION },
    next_filing: { form: 'return', due_on: '2026-07-31' },
    e_invoices_due_on: '2026-07-30',
  });
});

test('a line keeps its activity, and so do its return and its rebate', async ({ household }) => {
  const { sell, agent, service, tax, api, addProduct } = household;
  expect([service.tax_activity, (await addProduct()).tax_activity]).toEqual(['services', 'goods']);
  const made = await ok(api.put(`/products/${(await addProduct()).id}`, { kind: 'service' }));
  expect(made.tax_activity).toBe('services');

  await ok(upload(api, '/products', 'Mã,Tên,Ngành nghề tính thuế\nPHO,Phở bò,"Sản xuất, vận tải, ăn uống"'));
  expect(await ok(api.get('/products', { name: 'PHO' }))).toMatchObject([{ tax_activity: 'production' }]);

  const date = '2026-02-01';
  const order = await sell(agent, [[service, 10]], { date });
  await ok(api.put(`/products/${service.id}`, { tax_activity: 'production' }));
  await sell(agent, [[service, 3]], { date });
  await returnsOf(api).post(order, [[0, 1]], { date });
  await adjustmentsOf(api).post('price', -2 * MILLION, { agency_id: agent.id, order_id: order.id, date });
  expect((await tax()).parts).toMatchObject([
    { activity: 'services', revenue: 7 * MILLION },
    { activity: 'production', revenue: 3 * MILLION },
  ]);
});

test("suppliers' bonuses are revenue, and other money that comes in is not", async ({ household }) => {
  const { api, tax, supplier, cancelVoucher } = household;
  const date = '2026-02-01';
  await ok(api.post('/voucher-categories', { name: 'Thưởng', tax_group: 'bonus' }));
  const receive = (category, value) =>
    ok(api.post('/abilities', voucherBody('receipt', value, { category, date })));
  await receive('Thu nhập khác', 1);
  await receive('Thưởng', 20);
  await cancelVoucher(await receive('Thưởng', 300), { date: '2026-04-01' });
  await adjustmentsOf(api).post('price', -4_000, { supplier_id: supplier.id, date });
  await adjustmentsOf(api).post('price', 50_000, { supplier_id: supplier.id, date });

  expect(await tax({ quarter: 1 })).toMatchObject({ revenue: 4_320, bonuses: 4_320 });
  expect(await tax()).toMatchObject({ revenue: 4_020, bonuses: 4_020 });
  expect(await ok(api.get('/tax/standing', { on: '2026-06-30' }))).toMatchObject([{ revenue: 4_020 }]);
});

test('the profit method counts only the costs that have their proof, and lists the rest', async ({
  household,
}) => {
  const { api, tax, choose, agent, sell, addProduct, addSupplier, draftReceipt, approveReceipt } = household;
  const [rice, supplier] = [await addProduct({ price: MILLION }), await addSupplier()];
  async function buy(date, quantity, payment_method, fields) {
    const draft = await draftReceipt(supplier, [[rice, quantity, 950_000]], { date, ...fields });
    return approveReceipt(draft, { payment: { value: draft.total, payment_method } });
  }
  const spend = (category, value, fields) =>
    ok(api.post('/abilities', voucherBody('payment', value, { category, date: '2026-04-09', ...fields })));
  await buy('2026-01-02', 6_000, 'banking', { invoice_no: '1' });
  await sell(agent, [[rice, 6_000]], { date: '2026-01-05' });
  await choose('profit');
  expect(await tax()).toMatchObject({ vat: 60 * MILLION, income_tax: 35_700_000, income_relief: 15_300_000 });

  const [bare, inCash] = [
    await buy('2026-04-01', 10, 'banking'),
    await buy('2026-04-02', 10, 'cash', { invoice_no: '2' }),
  ];
  await buy('2026-04-03', 20, 'banking', { invoice_no: '3' });
  await sell(agent, [[rice, 10]], { date: '2026-04-05' });
  await ok(api.post('/voucher-categories', { name: 'Tiền phạt', tax_group: 'not_a_cost' }));
  await spend('Điện nước', 4_999_999, { invoice_no: '4', name: 'Điện lực' });
  await spend('Tiền lương', 7 * MILLION, { invoice_no: 'BL04', payment_method: 'banking' });
  await spend('Rút vốn', 9);
  const rent = await spend('Tiền thuê mặt bằng', 5 * MILLION, { invoice_no: '5', name: 'Chủ nhà' });
  const fine = await spend('Tiền phạt', 800, { invoice_no: '6', name: 'Kho bạc' });

  const quarter = await tax({ quarter: 2 });
  expect(quarter.counted_costs).toEqual([
    { group: 'materials', amount: 4_750_000 },
    { group: 'wages', amount: 7 * MILLION },
    { group: 'services', amount: 4_999_999 },
  ]);
  expect(quarter.unproven_costs).toMatchObject([
    { code: bare.code, reason: 'lacks_invoice', amount: 9_500_000 },
    { code: inCash.code, reason: 'lacks_bank_payment', amount: 9_500_000 },
    { code: rent.code, reason: 'lacks_bank_payment' },
    { code: fine.code, reason: 'not_a_cost' },
  ]);
  // A loss of 6,749,999, at 17% less the relief.
  expect(quarter.income_tax).toBe(-803_250);

  await ok(api.post(`/receipt/invoice/${bare.id}`, { invoice_no: '7' }));
  expect((await tax({ quarter: 2 })).counted_costs[0].amount).toBe(7_125_000);
  const clerk = await household.hire(['taxes-list']);
  await expectRefused(clerk.api.get('/tax/household', { year: 2026 }), 403);
  const [entry] = await ok(api.get('/audit-trail', { entity: 'store' }));
  expect(JSON.stringify(entry)).toContain('Tính theo lợi nhuận');
});

test('a taxpayer is the stores of a business with one tax code, and needs access to all', async ({
  household,
}) => {
  const { sell, agent, goods, tax, choose, store_id } = household;
  const branch = await addBranch(household, { is_company: 0 });
  const other = await addBranch(household, { is_company: 0, supplier_tax_code: '092178009990' });
  const date = '2026-02-01';
  await sell(agent, [[goods, 900]], { date });
  for (const store of [branch, other])
    await store.sell(await store.agent(agent), [[await store.product(goods), 300]], { date });

  expect((await tax({ store_id: branch.store_id })).parts).toMatchObject([
    { store_id, vat: 9 * MILLION, allowance: 750 * MILLION, income_tax: 525_000 },
    { store_id: branch.store_id, vat: 3 * MILLION, allowance: 250 * MILLION, income_tax: 175_000 },
  ]);
  for (const path of ['/tax/household', '/tax/household/export', '/tax/books/s2d'])
    await expectRefused(branch.api.get(path), 403);
  await expectRefused(branch.api.put('/tax/household/method', { year: 2026, method: 'profit' }), 403);
  expect(await ok(branch.api.get('/tax/standing', { on: date }))).toEqual([]);

  await choose('profit');
  expect((await tax({ store_id: branch.store_id })).method).toBe('profit');
  expect(await tax({ store_id: other.store_id })).toMatchObject({
    method: 'revenue',
    revenue: 300 * MILLION,
    vat: 0,
  });
});

test('a company has no such figures, and a year needs its rules', async ({ household, admin }) => {
  const { api, sell, agent, addProduct } = household;
  await expectInvalid(api.get('/tax/household', { year: 2025 }), 'year');
  await sell(agent, [[await addProduct({ kind: 'service', tax_activity: 'leasing' }), 1]], {
    date: '2026-02-01',
  });
  const [{ id }] = await ok(admin.get('/tax/rules', { rule: 'vat_on_leasing' }));
  await ok(admin.put(`/tax/rules/${id}`, { ends_on: '2026-01-31' }));
  expect((await api.get('/tax/household', { year: 2026 })).body.errors.year[0]).toMatch(
    /cho thuê.*01-02-2026/,
  );

  const company = await openShop(admin);
  expect((await company.api.get('/tax/household')).body).toEqual({ data: null });
  expect(await ok(company.api.get('/tax/standing'))).toEqual([]);
});

test("a household that becomes a company keeps its figures and books, and its sales are not the company's", async ({
  household,
}) => {
  const { api, sell, agent, goods, tax, changeStore } = household;
  const names = { business_name: 'Hộ Cô Ba', supplier_tax_code: '092178009990' };
  await changeStore(names);
  await sell(agent, [[goods, 2_000]], { date: '2026-02-01' });
  await changeStore({ is_company: 1, business_name: 'Công ty Cô Ba', supplier_tax_code: '1809990017' });
  await sell(agent, [[goods, 3, MILLION, { vat: 10 }]], { date: '2026-02-02' });

  expect(await tax()).toMatchObject({
    name: names.business_name,
    tax_code: names.supplier_tax_code,
    revenue: 2_000 * MILLION,
    vat: 20 * MILLION,
  });
  const february = during('2026-02-01', '2026-02-28');
  expect(await ok(api.get('/tax/vat', february))).toMatchObject({ sales_at_0: 0, sales_value: 3 * MILLION });
  expect((await ok(api.get('/tax/vat/sales', february))).paginate_data.data).toHaveLength(1);
  const zip = await ok(
    api.post('/tax/hand-over', { date: { startDate: '2026-02-01', endDate: '2026-02-28' } }),
  );
  expect(Object.keys(unzipSync(zip)).filter((name) => name.startsWith('thue/'))).toHaveLength(3);
  expect(await ok(api.get('/tax/standing'))).toEqual([]);
  await expectInvalid(
    api.get('/tax/books/export', { book: 's2a', ...during(daysAgo(-2), daysAgo(-3)) }),
    'date[startDate]',
  );
});

test('a cost that lacked its proof still lacks it when it is cancelled in a later quarter', async ({
  household,
}) => {
  const { api, tax, choose, cancelVoucher } = household;
  await choose('profit');
  const rent = { category: 'Tiền thuê mặt bằng', date: '2026-03-09', invoice_no: '5', name: 'Chủ nhà' };
  await cancelVoucher(await ok(api.post('/abilities', voucherBody('payment', 6 * MILLION, rent))), {
    date: '2026-04-02',
  });
  for (const quarter of [1, 2]) expect((await tax({ quarter })).counted_costs).toEqual([]);
});

test('goods sold short are a cost only once they are bought with proof', async ({ household }) => {
  const { api, tax, choose, addProduct, buy, supplier } = household;
  await choose('profit');
  const [rice, eggs] = [await addProduct(), await addProduct({ cost_price: 7_000 })];
  await buy(supplier, [[rice, 2, 8_000]], { date: '2026-03-01', invoice_no: '1' });
  await counterOf(api).sell(
    [
      [rice, 5],
      [eggs, 10],
    ],
    { offline: true, sold_at: '2026-03-23T03:00:00Z' },
  );
  await buy(supplier, [[rice, 10, 9_000]], { date: '2026-04-01', invoice_no: '2' });
  const costIn = async (quarter?: number) => (await tax(quarter && { quarter })).counted_costs[0].amount;
  expect([await costIn(1), await costIn(2), await costIn()]).toEqual([16_000, 27_000, 43_000]);
});

test('a replacement under warranty is a cost, and other goods that the household uses are not', async ({
  household,
}) => {
  const { api, addProduct, buy, sell, supplier, agent } = household;
  const year = yearOf(today());
  await ok(api.put('/tax/household/method', { year, method: 'profit' }));
  const kettle = await addProduct();
  await buy(supplier, [[kettle, 9, 7_000]], { invoice_no: '1' });
  const { details } = await sell(agent, [[kettle, 1]]);
  const broken = {
    order_detail_id: details[0].id,
    quantity: 1,
    problem: 'Không nóng',
    out_of_warranty: true,
  };
  const { id } = await ok(api.post('/warranty', broken));
  await ok(api.post(`/warranty/step/${id}`, { status: 'returned', exchange: true }));
  await buy(supplier, [[kettle, 3]], { receipt_type: 1, reason: 'internal' });
  expect((await ok(api.get('/tax/household', { year }))).counted_costs).toMatchObject([{ amount: 14_000 }]);
});
