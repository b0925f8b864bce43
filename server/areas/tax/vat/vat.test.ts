import { afterEach, vi } from 'vitest';
import { sumBy } from '../../../../domain/arithmetic';
import { startOfDay } from '../../../../domain/dates';
import {
  during,
  expect,
  expectInvalid,
  expectRefused,
  ok,
  openShop,
  type Shop,
  test,
  voucherBody,
} from '../../../testing';
import { addBranch } from '../../../testing/branches';
import { adjustmentsOf, report, returnsOf } from '../../../testing/documents';
import { LACKS_POPPLER, textOf } from '../../../testing/papers';
import { sheetsOf } from '../../../testing/sheets';

const mar = (day: number) => `2026-03-${String(day).padStart(2, '0')}`;
const apr = (day: number) => `2026-04-${String(day).padStart(2, '0')}`;
const [MARCH, APRIL, MAY] = [
  during(mar(1), mar(31)),
  during(apr(1), apr(30)),
  during('2026-05-01', '2026-05-31'),
];

afterEach(() => void vi.useRealTimers());

/** Purchases are of ten units at 10%, each with an invoice of its own. */
async function company(shop: Shop) {
  const goods = await shop.addProduct({ vat: 10 });
  let number = 0;
  const invoice = () => ({ invoice_series: 'C26TAA', invoice_no: String(++number) });
  const lines = (net: number, count = 10) => [[goods, count, net / count, { vat: 10 }]];
  const steps = {
    goods,
    invoice,
    seller: await shop.addSupplier(),
    async buy(seller, net: number, date: string, paidBy?: string, fields?: object) {
      const draft = await shop.draftReceipt(seller, lines(net), { date, ...invoice(), ...fields });
      return shop.approveReceipt(
        draft,
        paidBy && { payment: { value: draft.total, payment_method: paidBy } },
      );
    },
    sendBack: (seller, net: number, date: string) =>
      shop.buy(seller, lines(net, 5), { date, receipt_type: 1, reason: 'supplier_return' }),
    pay: (seller, value: number, payment_method: string, date: string, fields?: object) =>
      shop.paySupplier(seller, value, { payment_method, date, ...fields }),
    vat: (period) => ok(shop.api.get('/tax/vat', period)),
    /** Input VAT, what is not deductible, taken back and reclaimed, for each period. */
    async input(...periods) {
      const figures = [];
      for (const period of periods) {
        const vat = await steps.vat(period);
        figures.push([vat.input_vat, vat.not_deductible, vat.vat_taken_back, vat.vat_reclaimed]);
      }
      return figures;
    },
  };
  return steps;
}

test('3,300,000 and 2,200,000 in cash to one seller on one day lose 500,000 of VAT', async ({ shop }) => {
  const { buy, seller, vat, goods } = await company(shop);
  const lost = [await buy(seller, 3_000_000, mar(10), 'cash'), await buy(seller, 2_000_000, mar(10), 'cash')];
  await buy(await shop.addSupplier(), 7_000_000, mar(10), 'banking');
  await shop.sell(shop.walkIn, [[goods, 1, 9_000_000]], { date: mar(10) });

  const figures = {
    output_vat: 900_000,
    input_vat: 1_200_000,
    not_deductible: 500_000,
    vat_payable: 200_000,
  };
  expect(await vat(MARCH)).toMatchObject({
    ...figures,
    purchases_value: 12_000_000,
    deductible_vat: 700_000,
    cash_rule: lost.map(({ code, total, total_vat }) => ({ code, in_cash: total, lost_vat: total_vat })),
  });
  expect(await ok(shop.api.get('/month-end', MARCH))).toMatchObject({
    ...figures,
    gross_profit: 8_600_000,
    profit: 8_600_000,
  });
});

test("the limit is on one seller's invoices of one day, from the day of its rule", async ({ shop }) => {
  const { buy, seller, input, invoice } = await company(shop);
  await buy(seller, 9_000_000, '2025-06-30', 'cash');
  await buy(seller, 4_545_450, mar(1), 'cash');
  await buy(seller, 3_000_000, mar(2), 'cash');
  await buy(await shop.addSupplier(), 3_000_000, mar(2), 'cash');
  expect(await input(during('2025-06-01', mar(31)))).toEqual([[1_954_545, 0, 0, 0]]);

  // One tax code, on a stock-in that came days later and on an expense, makes exactly 5,000,000.
  await buy(await shop.addSupplier({ tax: '0100109106-001' }), 4_000_000, apr(9), 'banking', {
    invoice_date: apr(5),
  });
  const sold = {
    ...invoice(),
    category: 'Điện nước',
    vat: 8,
    seller_tax_code: '0100109106001',
    date: apr(5),
  };
  await ok(shop.api.post('/abilities', voucherBody('payment', 600_000, sold)));
  expect(await input(APRIL)).toEqual([[444_444, 44_444, 0, 0]]);
});

test('cash loses its share, whether it names the purchase or pays the oldest', async ({ shop }) => {
  const { buy, pay, seller, vat } = await company(shop);
  const [first, second] = [await buy(seller, 10_000_000, mar(1)), await buy(seller, 10_000_000, mar(2))];
  await pay(seller, 2_200_000, 'cash', mar(3), { receipt_id: second.id });
  await pay(seller, 9_900_000, 'banking', mar(4));
  await pay(seller, 4_400_000, 'cash', mar(5));
  await shop.cancelVoucher(await pay(seller, 1_000_000, 'cash', mar(6)), { date: mar(7) });

  expect((await vat(MARCH)).cash_rule).toMatchObject([
    { code: first.code, in_cash: 1_100_000, lost_vat: 100_000 },
    { code: second.code, in_cash: 5_500_000, overdue: 0, lost_vat: 500_000 },
  ]);
});

test('a credit purchase is deducted until it falls due, taken back, and reclaimed once paid by bank', async ({
  shop,
}) => {
  const { buy, pay, seller, input, vat } = await company(shop);
  const purchase = await buy(seller, 10_000_000, mar(10), undefined, { due_date: mar(31) });
  await buy(await shop.addSupplier(), 20_000_000, mar(10));
  await pay(seller, 3_300_000, 'banking', apr(2));
  await pay(seller, 5_500_000, 'banking', '2026-05-02');
  await pay(seller, 2_200_000, 'cash', '2026-05-03');
  await ok(shop.api.post(`/debt/due-date/${purchase.id}`, { due_date: '2026-06-30', reason: 'Gia hạn' }));

  expect(await input(MARCH, APRIL, MAY, during(mar(1), '2026-05-31'))).toEqual([
    [3_000_000, 0, 0, 0],
    [0, 0, 700_000, 0],
    [0, 0, 0, 500_000],
    [3_000_000, 200_000, 0, 0],
  ]);
  expect(await vat(APRIL)).toMatchObject({
    vat_payable: 700_000,
    cash_rule: [{ overdue: 7_700_000, is_earlier: true }],
  });
});

test('a return or a rebate lowers input VAT, and never takes off VAT that was not deducted', async ({
  shop,
}) => {
  const { buy, sendBack, seller, input, vat } = await company(shop);
  const [banked, uninvoiced] = [await shop.addSupplier(), await shop.addSupplier()];
  await buy(seller, 10_000_000, mar(1), 'cash');
  await buy(banked, 20_000_000, mar(1), 'banking');
  await buy(uninvoiced, 3_000_000, mar(1), 'cash', { invoice_no: null });
  await sendBack(seller, 5_000_000, apr(1));
  await sendBack(uninvoiced, 1_000_000, apr(1));
  const adjust = (value: number) =>
    adjustmentsOf(shop.api).post('price', value, { supplier_id: banked.id, vat: 10, date: apr(2) });
  await adjust(-2_000_000);
  await adjust(400_000);

  expect(await input(MARCH, APRIL)).toEqual([
    [3_000_000, 1_000_000, 0, 0],
    [-700_000, 0, 0, 500_000],
  ]);
  expect([await vat(MARCH), await vat(APRIL)]).toMatchObject([
    { unclaimed_vat: 300_000 },
    { unclaimed_vat: -60_000, vat_payable: 200_000 },
  ]);
  expect((await report(shop.api, '/month-end/purchase-vat', { ...APRIL, unclaimed: 1 })).total_vat).toBe(
    -60_000,
  );
});

test("a carrier's invoice counts by its own seller and payment", async ({ shop }) => {
  const { buy, seller, input, invoice } = await company(shop);
  const { id } = await buy(seller, 10_000_000, mar(1), 'banking');
  for (const [seller_name, value] of [
    ['Nhà xe Tám', 5_000_000],
    ['Nhà xe Chín', 1_000_000],
  ]) {
    const payment = { value: value + value / 10, payment_method: 'cash' };
    await ok(
      shop.api.post('/landed-costs', {
        receipt_id: id,
        date: mar(2),
        value,
        vat: 10,
        seller_name,
        payment,
        ...invoice(),
      }),
    );
  }
  expect(await input(MARCH)).toEqual([[1_600_000, 500_000, 0, 0]]);
});

test('cash that is refunded with a cancellation pays no other purchase', async ({ shop }) => {
  const { buy, seller, input } = await company(shop);
  await buy(seller, 10_000_000, mar(1));
  const mistaken = await buy(seller, 6_000_000, mar(2), 'cash');
  await shop.cancelReceipt(mistaken, {
    date: apr(1),
    payment: { value: mistaken.total, payment_method: 'cash' },
  });

  expect(await input(MARCH, APRIL)).toEqual([
    [1_600_000, 600_000, 0, 0],
    [-600_000, -600_000, 0, 0],
  ]);
});

test('an invoice counts from its date, and a number that comes after the lock on the day that it comes', async ({
  shop,
}) => {
  const { buy, sendBack, seller, input, vat } = await company(shop);
  vi.setSystemTime(startOfDay('2026-05-20'));
  const late = await buy(seller, 10_000_000, mar(1), 'cash', { invoice_no: null });
  await buy(await shop.addSupplier(), 2_000_000, mar(2), 'cash', { invoice_date: apr(2) });
  await sendBack(seller, 5_000_000, mar(3));
  await shop.changeStore({ books_locked_until: mar(31) });
  const locked = await vat(MARCH);
  await ok(shop.api.post(`/receipt/invoice/${late.id}`, { invoice_no: '77', invoice_date: mar(1) }));

  expect(await vat(MARCH)).toEqual({ ...locked, input_vat: 0, unclaimed_vat: 700_000 });
  expect(await input(APRIL, MAY)).toEqual([
    [200_000, 0, 0, 0],
    [500_000, 500_000, 0, 0],
  ]);
});

test('sales fill the boxes by rate, and the listings, the workbook and the papers add up to them', async ({
  shop,
}) => {
  const { api } = shop;
  const { buy, seller, vat } = await company(shop);
  const agent = await shop.addAgent({ name: 'Quán Lan', tax: '0100109106' });
  const lines = [];
  for (const [index, rate] of [-2, -1, 0, 5, 8, 10].entries())
    lines.push([await shop.addProduct({ kind: 'service', vat: rate }), 2, (index + 1) * 100_000]);
  await buy(seller, 1_000_000, mar(1));
  const order = await shop.sell(agent, lines, { date: mar(2) });
  const mistaken = await shop.sell(agent, [lines[3]], { date: mar(3) });
  await returnsOf(api).post(order, [[5, 1]], { date: mar(4) });
  await adjustmentsOf(api).post('price', -100_000, { agency_id: agent.id, vat: 8, date: mar(5) });
  await shop.cancelOrder(mistaken, { date: apr(1) });
  await shop.addAgent({ id: agent.id, name: 'Quán Cúc', tax: '0100109106' });

  const figures = await vat(MARCH);
  expect(figures).toMatchObject({
    sales_not_subject: 200_000,
    sales_not_declared: 400_000,
    sales_at_0: 600_000,
    sales_at_5: 1_600_000,
    vat_at_5: 80_000,
    sales_at_10: 1_500_000,
    vat_at_10: 132_000,
    sales_value: 4_300_000,
    output_vat: 212_000,
    vat_payable: 112_000,
  });
  expect(await vat(APRIL)).toMatchObject({ sales_at_5: -800_000, output_vat: -40_000 });
  for (const [listing, rates] of Object.entries({
    sales: figures.vat_on_sales,
    purchases: figures.input_by_rate,
  }))
    for (const { vat: rate, net, tax } of rates) {
      const { rows } = await report(api, `/tax/vat/${listing}`, { ...MARCH, vat: rate });
      expect([sumBy(rows, (row) => row.net), sumBy(rows, (row) => row.total_vat)]).toEqual([net, tax]);
    }

  const sheets = await sheetsOf(
    await ok(api.with({ 'accept-language': 'en' }).get('/tax/vat/export', MARCH)),
  );
  expect(sheets['VAT return']).toContainEqual(expect.objectContaining({ Box: '33', Amount: 132_000 }));
  expect(sheets['Sales listing'].map((row) => row['VAT rate'])).toEqual([
    'KCT',
    'KKKNT',
    0,
    5,
    5,
    8,
    8,
    10,
    10,
  ]);
  expect(sheets['Sales listing'][0]).toMatchObject({ Buyer: 'Quán Lan', 'Tax code': '0100109106' });
  expect(sheets['Purchase listing']).toMatchObject([{ 'Invoice number': '1', VAT: 100_000 }]);
  if (LACKS_POPPLER) return;
  const paper = async (listing?: string) =>
    textOf(
      await ok(api.post('/tax/vat/export-pdf', { listing, date: { startDate: mar(1), endDate: mar(31) } })),
    );
  expect(await paper()).toMatch(/\[33\]\s+132,000/);
  expect(await paper('sales')).toMatch(/Cộng 8%\s+900,000\s+72,000/);
});

test("a taxpayer's stores are one buyer, and its figures need them all", async ({ shop, admin }) => {
  const { api } = shop;
  const { buy, seller, vat, invoice } = await company(shop);
  const branch = await addBranch(shop);
  await buy(seller, 3_000_000, mar(1), 'cash');
  const expense = {
    ...invoice(),
    store_id: branch.store_id,
    category: 'Vận chuyển',
    name: seller.name,
    vat: 10,
    date: mar(1),
  };
  await ok(api.post('/abilities', voucherBody('payment', 2_200_000, expense)));

  expect(await vat(MARCH)).toMatchObject({ input_vat: 500_000, not_deductible: 500_000 });
  const own = { ...MARCH, store_id: shop.store_id };
  expect(await ok(api.get('/month-end', own))).toMatchObject({ input_vat: 300_000, not_deductible: 300_000 });
  expect((await report(api, '/tax/vat/purchases', { ...own, whole_taxpayer: 1 })).total_vat).toBe(500_000);
  const clerk = await shop.hire(['taxes-list']);
  await expectRefused(clerk.api.get('/tax/vat', MARCH), 403);
  expect((await report(clerk.api, '/tax/vat/purchases', { ...own, whole_taxpayer: 1 })).total_vat).toBe(
    300_000,
  );
  await expectInvalid((await openShop(admin, { is_company: 0 })).api.get('/tax/vat'), 'store_id');
});
