import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { sumBy } from '../../../../domain/arithmetic';
import { daysAgo, during, expect, expectInvalid, ok, openShop, test, type Shop } from '../../../testing';
import { counterOf } from '../../../testing/counter';
import { CARTON, documentsAt, openBranch, report, transfersOf } from '../../../testing/documents';

const chargesOf = ({ api, supplier }: Pick<Shop, 'api' | 'supplier'>) =>
  documentsAt(api, '/landed-costs', ({ id }, value: number, fields: object = {}) => ({
    receipt_id: id,
    supplier_id: supplier.id,
    value,
    ...fields,
  }));

/** 100 bought at 10,000, twenty days ago. */
async function bought(shop: Shop, fields?: object) {
  const product = await shop.addProduct(fields);
  const receipt = await shop.buy(await shop.addSupplier(), [[product, 100, 10_000]], { date: daysAgo(20) });
  return { product, receipt, charges: chargesOf(shop) };
}

/** Cost of sales, once every report has been seen to give the same. */
async function costOfSales(shop: Shop, range?: object): Promise<number> {
  const { total_expenses } = await shop.sales(range);
  for (const group_by of ['day', 'product', 'agent', 'sales']) {
    const { rows } = await report(shop.api, '/sales-report/groups', {
      ...range,
      group_by,
    });
    expect(
      sumBy(rows, (row) => row.total_expenses),
      group_by,
    ).toBe(total_expenses);
  }
  const { cost } = await report(shop.api, '/inventory/in-out-balance', range);
  expect([cost, (await shop.verify()).problems]).toEqual([total_expenses, []]);
  return total_expenses;
}

test("a stock-in's discount is shared over its lines before VAT, and stays until it is changed", async ({
  shop,
}) => {
  const [beer, ice] = [await shop.addProduct(), await shop.addProduct()];
  const lines = [
    [beer, 3, 33_333, { vat: 10 }],
    [ice, 1.5, 9_999, { vat: 8 }],
  ];
  const { id } = await shop.draftReceipt(shop.supplier, lines, {
    discount_amount: 500,
  });
  const change = (body: object) => shop.api.put(`/receipt/${id}`, body);
  await expectInvalid(change({ discount_amount: 114_999 }), 'discount_amount');
  await ok(change({ discount_amount: 1_000 }));
  expect(await ok(change({ note: 'Tết' }))).toMatchObject({
    discount_amount: 1_000,
    total: 125_101,
  });
  await shop.approveReceipt({ id });
  expect([(await shop.stockOf(beer)).value, (await shop.stockOf(ice)).value]).toEqual([99_129, 14_869]);
  expect([await shop.owedTo(shop.supplier), await costOfSales(shop)]).toEqual([125_101, 0]);
  const offered = await ok(shop.api.get('/inventory/products'));
  expect(offered.find((one) => one.id === beer.id).best_supplier).toMatchObject({
    price: 33_333,
    net_price: 33_043,
  });
});

test('freight on goods that are partly sold is cost of sales on its own date, until it is cancelled', async ({
  shop,
}) => {
  const { product, receipt, charges } = await bought(shop);
  await shop.sell(shop.walkIn, [[product, 60]], { date: daysAgo(10) });
  const freight = await charges.draft(receipt, 1_000_000, {
    vat: 8,
    date: daysAgo(5),
  });
  expect(freight).toMatchObject({
    code: 'CP000001',
    total: 1_080_000,
    items: [
      {
        quantity: 100,
        share: 1_000_000,
        to_stock: 400_000,
        to_cost_of_sales: 600_000,
      },
    ],
  });
  expect([await shop.stockOf(product), await shop.owedTo(shop.supplier)]).toEqual([
    { quantity: 40, value: 800_000 },
    1_080_000,
  ]);
  expect(await costOfSales(shop, during(daysAgo(5), daysAgo(5)))).toBe(600_000);
  await expectInvalid(
    shop.api.post(
      `/orders/approve/${(await shop.draftOrder(shop.walkIn, [[product, 1]], { date: daysAgo(6) })).id}`,
    ),
    'date',
  );

  await shop.sell(shop.walkIn, [[product, 30]], { date: daysAgo(2) });
  expect((await shop.api.post(`/receipt/cancel/${receipt.id}`, { reason: 'Sai' })).body.message).toContain(
    freight.code,
  );
  await charges.cancel(freight);
  expect([await shop.stockOf(product), await shop.owedTo(shop.supplier)]).toEqual([
    { quantity: 10, value: 100_000 },
    0,
  ]);
  expect(await costOfSales(shop)).toBe(900_000);
});

test('what was transferred or sent back carries no freight into stock', async ({ shop, admin }) => {
  const { product, receipt, charges } = await bought(shop);
  const { branch, both } = await openBranch(admin, shop);
  await transfersOf(both).post(branch, [[product, 50]]);
  await shop.buy(shop.supplier, [[product, 25, 10_000]], {
    receipt_type: 1,
    reason: 'supplier_return',
  });
  await charges.draft(receipt, 100_000);
  expect([await shop.stockOf(product), await costOfSales(shop)]).toEqual([
    { quantity: 25, value: 275_000 },
    75_000,
  ]);
  expect((await report(branch.api, '/inventory')).rows).toMatchObject([{ stock_value: 500_000 }]);
});

test('a stock below 0 takes none, and one above what was received takes no more than all', async ({
  shop,
}) => {
  const { product, receipt, charges } = await bought(shop);
  await counterOf(shop.api).sell([[product, 110, 10_000]]);
  await charges.draft(receipt, 50_000);
  expect(await shop.stockOf(product)).toEqual({
    quantity: -10,
    value: -100_000,
  });
  await shop.buy(shop.supplier, [[product, 310, 10_000]]);
  await charges.draft(receipt, 70_000);
  expect([await shop.stockOf(product), await costOfSales(shop)]).toEqual([
    { quantity: 300, value: 3_070_000 },
    1_150_000,
  ]);
});

test('a back-dated charge rests only on goods that have been in stock since', async ({ shop }) => {
  const { product, receipt, charges } = await bought(shop);
  await shop.sell(shop.walkIn, [[product, 90]], { date: daysAgo(10) });
  await shop.buy(shop.supplier, [[product, 90, 10_000]], { date: daysAgo(5) });
  const freight = await charges.draft(receipt, 1_000, { date: daysAgo(15) });
  expect(freight.items).toMatchObject([{ to_stock: 100, to_cost_of_sales: 900 }]);
  await expectInvalid(charges.tryCancel(freight, { date: daysAgo(6) }), 'date');
});

test("cancelling takes at most the stock's value, and follows a change of unit", async ({ shop }) => {
  const { product, receipt, charges } = await bought(shop);
  const freight = await charges.draft(receipt, 1_000_000);
  await shop.sell(shop.walkIn, [[product, 100]]);
  await shop.buy(shop.supplier, [[product, 50, 6_000]]);
  await ok(
    shop.api.post(`/products/${product.id}/convert-unit`, {
      unit: 'Ly',
      factor: 2,
    }),
  );
  await charges.cancel(freight);
  expect([await shop.stockOf(product), await costOfSales(shop)]).toEqual([
    { quantity: 100, value: 0 },
    1_300_000,
  ]);
});

test('it is shared by net or by quantity, to the đồng, and never by an earlier charge', async ({ shop }) => {
  const [beer, ice] = [await shop.addProduct({ alt_units: [CARTON] }), await shop.addProduct()];
  const lines = [
    [beer, 1, 200_000, { unit: CARTON.name }],
    [ice, 75, 1_000],
    [beer, 1, 25_000],
  ];
  const receipt = await shop.buy(shop.supplier, lines);
  const shares = async (...input) => (await chargesOf(shop).draft(...input)).items.map(({ share }) => share);
  expect(await shares(receipt, 1_000, { share_by: 'quantity' })).toEqual([250, 750]);
  expect(await shares(receipt, 1_001)).toEqual([751, 250]);
  expect(
    await shares(
      await shop.buy(shop.supplier, [
        [beer, 1, 0],
        [ice, 3, 0],
      ]),
      100,
    ),
  ).toEqual([25, 75]);
  expect(await costOfSales(shop)).toBe(0);
});

test('a charge counts once: sent again, under the same invoice, paid, or cancelled twice', async ({
  shop,
}) => {
  const { product, receipt, charges } = await bought(shop);
  const payment = { value: 110_000, payment_method: 'cash' };
  const fields = {
    vat: 10,
    supplier_id: null,
    payment,
    invoice_no: '17',
    seller_name: 'Nhà xe Tám Lợi',
  };
  const keyed = chargesOf({
    ...shop,
    api: shop.api.with({ 'idempotency-key': randomUUID() }),
  });
  const freight = await keyed.draft(receipt, 100_000, fields);
  expect(await keyed.draft(receipt, 100_000, fields)).toEqual(freight);
  await expectInvalid(charges.trySave(receipt, 100_000, { ...fields, invoice_no: '017' }), 'invoice_no');
  const books = async () => [
    (await shop.stockOf(product)).value,
    (await shop.cash()).ending_balance,
    await shop.owedTo(shop.supplier),
  ];
  expect(await books()).toEqual([1_100_000, -110_000, 0]);
  const card = await report(shop.api, '/inventory/stock-card', {
    product_id: product.id,
  });
  expect(card.rows.map((row) => row.party_name)).toContain(fields.seller_name);
  expect(await ok(shop.api.get('/month-end'))).toMatchObject({
    expenses: 0,
    profit: 0,
  });

  const replies = await Promise.all([1, 2].map(() => charges.tryCancel(freight, { payment })));
  expect(replies.filter(({ status }) => status === 409)).toHaveLength(1);
  expect(await books()).toEqual([1_000_000, 0, 0]);
  await shop.cancelReceipt(receipt);
});

test("freight on the goods' own invoice shares its number only when told to, and its VAT is then claimed", async ({
  shop,
}) => {
  const [product, charges] = [await shop.addProduct(), chargesOf(shop)];
  const receipt = await shop.buy(shop.supplier, [[product, 10, 10_000, { vat: 10 }]]);
  const shared = { vat: 10, on_receipt_invoice: true };
  await expectInvalid(charges.trySave(receipt, 20_000, shared), 'on_receipt_invoice');
  const handling = await charges.draft(receipt, 5_000, { vat: 10 });

  const invoice = { invoice_series: 'C26TAB', invoice_no: '17' };
  await ok(shop.api.post(`/receipt/invoice/${receipt.id}`, invoice));
  await expectInvalid(charges.trySave(receipt, 20_000, invoice), 'invoice_no');
  const carriers = { ...shared, supplier_id: (await shop.addSupplier()).id };
  await expectInvalid(charges.trySave(receipt, 20_000, carriers), 'on_receipt_invoice');
  expect(await charges.draft(receipt, 20_000, shared)).toMatchObject(invoice);
  expect(await ok(shop.api.post(`/landed-costs/invoice/${handling.id}`, shared))).toMatchObject(invoice);
  await ok(
    shop.api.post(`/receipt/invoice/${receipt.id}`, {
      ...invoice,
      invoice_date: daysAgo(1),
    }),
  );
  expect(await ok(shop.api.get('/month-end'))).toMatchObject({
    input_vat: 12_500,
    unclaimed_vat: 0,
  });
});

test("a household's VAT is part of the charge, and a later payment may name it", async ({ admin }) => {
  const shop = await openShop(admin, { is_company: 0 });
  const { product, receipt, charges } = await bought(shop);
  const [first, second] = [
    await charges.draft(receipt, 100_000, { vat: 8 }),
    await charges.draft(receipt, 5_000),
  ];
  await shop.paySupplier(shop.supplier, 5_000, { receipt_id: second.id });
  expect([(await charges.read(first)).remaining, (await charges.read(second)).remaining]).toEqual([
    108_000, 0,
  ]);
  expect([(await shop.stockOf(product)).value, await costOfSales(shop)]).toEqual([1_113_000, 0]);
});

test('it needs an approved stock-in, an open date, someone to owe or pay, and the right to pay', async ({
  shop,
}) => {
  const { product, receipt, charges } = await bought(shop);
  const payment = { value: 999, payment_method: 'cash' };
  await expectInvalid(
    charges.trySave(await shop.draftReceipt(shop.supplier, [[product, 1, 1]]), 1_000),
    'receipt_id',
  );
  await expectInvalid(charges.trySave(receipt, 1_000, { date: daysAgo(21) }), 'date');
  await expectInvalid(charges.trySave(receipt, 1_000, { supplier_id: null, payment }), 'supplier_id');
  await expectInvalid(charges.trySave(receipt, 9_999_999_999_999, { vat: 10 }), 'value');
  await shop.changeStore({ books_locked_until: daysAgo(3) });
  await expectInvalid(charges.trySave(receipt, 1_000, { date: daysAgo(3) }), 'date');

  const keeper = chargesOf({
    ...shop,
    api: (await shop.hire(['inventory-update'])).api,
  });
  expect((await keeper.trySave(receipt, 1_000, { payment })).status).toBe(403);
  expect(Object.keys((await keeper.draft(receipt, 1_000)).items[0])).not.toContain('to_stock');
});

test.for(['landed_cost', 'landed_sold'])('verify finds a wrong %s entry', async (movement, { shop, app }) => {
  const { product, receipt, charges } = await bought(shop);
  await shop.sell(shop.walkIn, [[product, 60]]);
  const { id, code } = await charges.draft(receipt, 1_000);
  const shift = (by: number) =>
    app.database.write((db) =>
      sql`update stock_entries set gain = gain + ${by} where document_id = ${id} and movement = ${movement}`.execute(
        db,
      ),
    );
  await shift(1);
  expect(JSON.stringify((await shop.verify()).problems)).toContain(code);
  await shift(-1);
});

test("a carrier's invoice goes on several stock-ins when told to, and once on each", async ({ shop }) => {
  const [product, charges] = [await shop.addProduct(), chargesOf(shop)];
  const buy = () => shop.buy(shop.supplier, [[product, 10, 10_000]]);
  const [first, second] = [await buy(), await buy()];
  const invoice = { vat: 10, invoice_series: 'C26TVC', invoice_no: '5' };
  const shared = { ...invoice, shares_invoice: true, invoice_total: 55_000 };
  await charges.draft(first, 30_000, invoice);
  await expectInvalid(charges.trySave(second, 20_000, invoice), 'invoice_no');
  await expectInvalid(charges.trySave(second, 20_000, { ...shared, invoice_total: null }), 'invoice_total');
  expect(await expectInvalid(charges.trySave(second, 50_000, shared), 'invoice_total')).toContain('88,000');
  const { id } = await charges.draft(second, 20_000, shared);
  for (const receipt of [first, second])
    await expectInvalid(charges.trySave(receipt, 20_000, shared), 'invoice_no');
  await ok(shop.api.post(`/landed-costs/invoice/${id}`, { invoice_date: daysAgo(0) }));
  expect(await ok(shop.api.get('/month-end'))).toMatchObject({ input_vat: 5_000, unclaimed_vat: 0 });

  await expectInvalid(
    shop.api.post(`/receipt/invoice/${first.id}`, { invoice_no: '5', invoice_date: daysAgo(0) }),
    'invoice_no',
  );
  await ok(shop.api.post(`/receipt/invoice/${first.id}`, { ...invoice, invoice_no: '6' }));
  await expectInvalid(charges.trySave(second, 1_000, { ...shared, invoice_no: '6' }), 'invoice_no');
});

test("freight on the goods' invoice follows its correction, and other freight does not", async ({ shop }) => {
  const receipt = await shop.buy(shop.supplier, [[await shop.addProduct(), 10, 10_000]]);
  const charges = chargesOf(shop);
  const correct = (invoice_no) => ok(shop.api.post(`/receipt/invoice/${receipt.id}`, { invoice_no }));
  await correct('17');
  const added = [
    await charges.draft(receipt, 1_000, { on_receipt_invoice: true }),
    await charges.draft(receipt, 1_000, { on_receipt_invoice: true }),
    await charges.draft(receipt, 1_000, { invoice_no: '9' }),
  ];
  const numbers = () =>
    Promise.all(added.map(async ({ id }) => (await ok(shop.api.get(`/landed-costs/${id}`))).invoice_no));
  await correct('71');
  expect(await numbers()).toEqual(['71', '71', '9']);
  await correct(null);
  expect(await numbers()).toEqual([null, null, '9']);
});
