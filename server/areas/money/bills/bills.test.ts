import { today } from '../../../../domain/dates';
import {
  daysAgo,
  expect,
  expectInvalid,
  ok,
  openShop,
  receiptBody,
  test,
  voucherBody,
} from '../../../testing';

const INVOICE = { invoice_series: 'C26TAB', invoice_no: '17' };
const expense = (fields?: object) => voucherBody('payment', 1_100_000, { category: 'Tiền điện', ...fields });

async function buying(shop, supplierFields?: object) {
  const [supplier, product] = [await shop.addSupplier(supplierFields), await shop.addProduct()];
  const body = (fields?: object) => receiptBody(supplier, [[product, 1, 1_000]], fields);
  return {
    supplier,
    body,
    draft: (fields?: object) => shop.api.post('/receipt/manual-create', body(fields)),
  };
}

test('an invoice is entered once, however it is written, until its document is cancelled', async ({
  shop,
}) => {
  const { draft, body } = await buying(shop);
  const first = await ok(draft({ ...INVOICE, invoice_date: daysAgo(1) }));
  expect(first).toMatchObject({ ...INVOICE, invoice_date: daysAgo(1), has_invoice: true });
  expect(await ok(shop.api.put(`/receipt/${first.id}`, body()))).toMatchObject(INVOICE);

  const again = { invoice_series: '1c26tab', invoice_no: '00000017' };
  expect((await draft(again)).body.errors.invoice_no[0]).toContain(first.code);
  await expectInvalid(draft({ invoice_no: '17', invoice_date: daysAgo(1) }), 'invoice_no');
  await ok(draft({ ...INVOICE, invoice_series: 'C25TAB' }));
  await ok((await buying(shop)).draft(INVOICE));

  await shop.cancelReceipt(await shop.approveReceipt(first));
  const second = await ok(draft(again));
  expect(second).toMatchObject({ invoice_series: 'C26TAB', invoice_no: '00000017' });
  expect((await ok(shop.api.get('/receipt', { invoice_no: '017' }))).paginate_data.data).toHaveLength(4);
});

test('a seller is known by its tax code, on a stock-in or an expense', async ({ shop }) => {
  await ok((await buying(shop, { tax: '0100109106-001' })).draft(INVOICE));
  await expectInvalid((await buying(shop, { tax: '0100109106001' })).draft(INVOICE), 'invoice_no');
  const sold = (seller_tax_code) => shop.api.post('/abilities', expense({ ...INVOICE, seller_tax_code }));
  await expectInvalid(sold('0100109106001'), 'invoice_no');
  await ok(sold('0100109106'));
});

test('a draft cannot take its number to a supplier whose invoice is in, and two at once enter one', async ({
  shop,
}) => {
  const [one, other] = [await buying(shop), await buying(shop)];
  const replies = await Promise.all([one.draft(INVOICE), one.draft(INVOICE)]);
  expect(replies.filter(({ status }) => status === 422)).toHaveLength(1);
  const { id } = await ok(other.draft(INVOICE));
  await expectInvalid(shop.api.put(`/receipt/${id}`, { supplier_id: one.supplier.id }), 'invoice_no');
});

test('the number comes after approval, also in a locked month, which then keeps it', async ({ shop }) => {
  const { draft } = await buying(shop);
  const approved = async (fields?: object) =>
    shop.approveReceipt(await ok(draft({ date: daysAgo(5), ...fields })));
  const [early, late] = [await approved({ invoice_no: '5' }), await approved()];
  const set = ({ id }, body) => shop.api.post(`/receipt/invoice/${id}`, body);
  await shop.changeStore({ books_locked_until: daysAgo(2) });
  await expectInvalid(set(early, { invoice_no: '6' }), 'invoice_no');
  await expectInvalid(set(late, { invoice_no: '05' }), 'invoice_no');
  await expectInvalid(set(late, { ...INVOICE, invoice_date: daysAgo(-2) }), 'invoice_date');
  await ok(set(late, { invoice_no: '71' }));
  expect(await ok(set(late, { ...INVOICE, invoice_date: today() }))).toMatchObject({
    ...INVOICE,
    status: 'approved',
  });
  await shop.cancelReceipt(late);
  expect((await set(late, INVOICE)).status).toBe(409);
});

test('whoever keeps the taxes enters the invoice of a stock-in that they may read', async ({ shop }) => {
  const { id } = await shop.approveReceipt(await ok((await buying(shop)).draft()));
  const statusFor = async (...permissions) =>
    (await (await shop.hire(permissions)).api.post(`/receipt/invoice/${id}`, INVOICE)).status;
  expect([await statusFor('inventory-list'), await statusFor('taxes-update')]).toEqual([403, 403]);
  expect(await statusFor('inventory-list', 'taxes-update')).toBe(200);
});

test('whether there is an invoice is remembered for the supplier', async ({ shop }) => {
  const { draft, supplier } = await buying(shop);
  const remembered = async () =>
    (await ok(shop.api.get('/common/get-supplier-options', { id: supplier.id }))).data[0].gives_invoices;
  expect(await remembered()).toBeNull();
  const { id } = await ok(draft({ has_invoice: true, ...INVOICE }));
  expect(await remembered()).toBe(true);
  expect(await ok(shop.api.put(`/receipt/${id}`, { has_invoice: false }))).toMatchObject({
    has_invoice: false,
    invoice_no: null,
  });
  expect(await remembered()).toBe(false);
});

test("an expense holds its VAT, which is a company's to deduct and a household's cost", async ({
  shop,
  admin,
}) => {
  const sent = { ...INVOICE, vat: 10, seller_name: 'Điện lực Huế', seller_tax_code: '0100109106' };
  const household = await openShop(admin, { is_company: 0 });
  for (const [store, expenses] of [
    [shop, 1_000_000],
    [household, 1_100_000],
  ]) {
    const voucher = await ok(store.api.post('/abilities', expense(sent)));
    expect(voucher).toMatchObject({ ...sent, value: 1_100_000, total_vat: 100_000 });
    expect((await store.cash()).ending_balance).toBe(-1_100_000);
    expect(await ok(store.api.get('/month-end'))).toMatchObject({ expenses });
    await store.cancelVoucher(voucher);
    expect(await ok(store.api.get('/month-end'))).toMatchObject({ expenses: 0 });
  }
  const { id } = await ok(shop.api.post('/abilities', expense()));
  expect(await ok(shop.api.post(`/abilities/invoice/${id}`, sent))).toMatchObject({
    ...sent,
    total_vat: 100_000,
  });
  expect((await shop.verify()).problems).toEqual([]);
});

test('a payment to a supplier, a receipt and a stock-out take no invoice', async ({ shop }) => {
  const { supplier, draft } = await buying(shop);
  const post = (body) => shop.api.post('/abilities', body);
  await expectInvalid(
    post(voucherBody('payment', 1, { supplier_id: supplier.id, invoice_no: '17' })),
    'invoice_no',
  );
  await expectInvalid(post(expense({ type: 'receipt_voucher', vat: 10 })), 'vat');
  await expectInvalid(draft({ receipt_type: 1, reason: 'supplier_return', ...INVOICE }), 'invoice_no');
  const { id } = await shop.paySupplier(supplier, 1);
  await expectInvalid(shop.api.post(`/abilities/invoice/${id}`, INVOICE), 'invoice_no');
});
