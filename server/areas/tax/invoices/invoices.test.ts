import { unzipSync } from 'fflate';
import { onTestFinished } from 'vitest';
import { today } from '../../../../domain/dates';
import { ROLE } from '../../../../domain/permissions';
import {
  ADMIN,
  expect,
  expectInvalid,
  expectRefused,
  formOf,
  invoicingFields,
  ok,
  openShop,
  startApp,
} from '../../../testing';
import { passMinutes } from '../../../testing/clock';
import { agreed, INVOICES, openGate, test } from '../../../testing/seller';
import { exported } from '../../../testing/sheets';
import { MOCK_PASSWORD } from '../../../viettel/mock';

const namesIn = (zip: Buffer) => Object.keys(unzipSync(zip));

test('issues an approved order once, to its agent, and the order can no longer be cancelled', async ({
  seller,
  shop,
}) => {
  const { order, invoice } = await seller.invoiced();
  const [issued] = seller.account.invoices;

  expect(invoice).toMatchObject({
    status: 'issued',
    kind: 'original',
    invoice_no: issued.invoiceNo,
    reservation_code: issued.reservationCode,
    date: today(),
    tax_status: 'accepted',
    is_sample: false,
    total: 110_000,
    lines: [{ name: 'Bia lon', quantity: 10, unit_price: 10_000, vat: 10, net: 100_000, tax: 10_000 }],
  });
  expect(issued.body.buyerInfo).toEqual({
    buyerLegalName: 'Công ty Ví Dụ',
    buyerTaxCode: '0300000025',
    buyerAddressLine: '3 Lê Lợi, Huế',
    buyerEmail: 'mua@example.com',
    buyerNotGetInvoice: 0,
  });
  expect(await ok(seller.act('create', order))).toEqual(invoice);
  expect(await ok(seller.api.get(`${INVOICES}/buyer/${order.id}`))).toEqual(invoice.buyer);
  expect(await shop.order(order)).toMatchObject({ invoice_id: invoice.id });
  const refusal = await expectRefused(seller.api.post(`/orders/cancel/${order.id}`, { reason: 'Thôi' }), 409);
  expect(refusal).toContain(issued.invoiceNo);
  expect(await ok(seller.api.get('/audit-trail', { entity: 'invoice' }))).toHaveLength(2);
});

test('an invoice puts its order on the feed of changes', async ({ seller, shop }) => {
  const order = await seller.sell();
  const after = (await shop.api.get('/changes', { per_page: 1_000 })).body.meta.cursor;
  await ok(seller.act('create', order));
  expect(await ok(shop.api.get('/changes', { after }))).toMatchObject([{ type: 'order', id: order.id }]);
});

test('refuses a draft and a cancelled order', async ({ seller, shop }) => {
  const draft = await shop.draftOrder(seller.agent, [[seller.beer, 1]]);
  const cancelled = await shop.cancelOrder(await seller.sell());
  for (const order of [draft, cancelled])
    for (const verb of ['create', 'preview', 'download']) await expectRefused(seller.act(verb, order), 409);
  expect(seller.account.calls).toEqual([]);
});

test('names a walk-in buyer as a consumer, unless details are given', async ({ seller, shop }) => {
  const sell = () => shop.sell(shop.walkIn, [[seller.beer, 1]]);
  await ok(seller.act('create', await sell()));
  const buyer = { name: 'Chi nhánh Huế', address: '9 Lê Lợi', tax_code: '0300000025001' };
  await ok(seller.act('create', await sell(), { buyer }));
  await expectInvalid(
    seller.act('create', await sell(), { buyer: { ...buyer, tax_code: '12' } }),
    'buyer.tax_code',
  );

  expect(seller.account.invoices.map(({ body }) => body.buyerInfo)).toMatchObject([
    { buyerName: 'Bán cho người tiêu dùng', buyerNotGetInvoice: 1 },
    { buyerLegalName: 'Chi nhánh Huế', buyerTaxCode: '0300000025-001', buyerNotGetInvoice: 0 },
  ]);
});

test('asks first about a line at 0%, but not about a gift or an untaxed line', async ({ seller, shop }) => {
  const line = (fields: object, price = 5_000) => [seller.beer, 1, price, fields];
  const zero = await shop.sell(seller.agent, [line({ vat: 0 })]);
  expect(await expectInvalid(seller.act('create', zero), 'confirm_zero_vat')).toContain('Bia lon');
  expect(await ok(seller.api.get(INVOICES))).toEqual([]);
  await ok(seller.act('create', zero, { confirm_zero_vat: true }));

  await ok(
    seller.act(
      'create',
      await shop.sell(seller.agent, [line({ vat: -2 }), line({ vat: 0, is_gift: true }, 0)]),
    ),
  );
  expect(seller.account.invoices[1].body.itemInfo.map(({ selection }) => selection)).toEqual([1, 5, 2]);
});

test('invoices a selection, and says how each order went', async ({ seller, shop }) => {
  const { order: done } = await seller.invoiced();
  const draft = await shop.draftOrder(seller.agent, [[seller.beer, 1]]);
  const zero = await shop.sell(seller.agent, [[seller.beer, 1, 5_000, { vat: 0 }]]);
  const [refused, good, lost, after] = [
    await seller.sell(),
    await seller.sell(),
    await seller.sell(),
    await seller.sell(),
  ];
  const createMany = async (...orders) => {
    const outcomes = await ok(
      seller.api.post(`${INVOICES}/create-many`, { order_ids: orders.map(({ id }) => id) }),
    );
    return outcomes.map(({ status }) => status);
  };

  seller.account.traps.push('refusal');
  expect(await createMany(done, draft, zero, refused, good, good)).toEqual([
    'issued',
    'failed',
    'unconfirmed',
    'failed',
    'issued',
  ]);
  seller.account.traps.push('lost_request');
  expect(await createMany(lost, after)).toEqual(['pending', 'failed']);
  expect(seller.account.invoices).toHaveLength(2);

  const ids = async (query: object) => (await ok(shop.api.get('/orders', query))).map(({ id }) => id);
  expect(await ids({ invoice_status: 'issued' })).toEqual([good.id, done.id]);
  expect(await ids({ invoice_status: 'pending' })).toEqual([lost.id]);
  expect(await ids({ invoice_status: 'none' })).toEqual([after.id, refused.id, zero.id, draft.id]);
  expect((await ids({ sort_by: 'invoice_status' })).slice(0, 2)).toEqual([done.id, good.id]);
});

test('a preview stores nothing on either side', async ({ seller }) => {
  const reply = await seller.act('preview', await seller.sell());
  expect([reply.headers['content-type'], String(reply.body)]).toEqual([
    'application/pdf',
    expect.stringContaining('110000 VND'),
  ]);
  expect([seller.account.invoices, await ok(seller.api.get(INVOICES))]).toEqual([[], []]);
});

test("downloads the PDF, the XML's zip as received, and many as one zip", async ({ seller, shop }) => {
  const { order, invoice } = await seller.invoiced();
  const { invoice: second } = await seller.invoiced();
  // An invoice keeps the template that it was issued under.
  await shop.changeStore({ template_code: '2/001', invoice_series: 'C26TBB' });

  expect(String(await ok(seller.act('download', order)))).toContain(invoice.invoice_no);
  expect(namesIn(await ok(seller.act('download-by-id', second, { format: 'xml' })))).toEqual([
    `${second.invoice_no}.zip`,
  ]);
  const bulk = (body?: object) =>
    seller.api.post(`${INVOICES}/bulk-download`, { invoice_ids: [invoice.id, second.id], ...body });
  expect(namesIn(await ok(bulk()))).toHaveLength(4);
  expect(namesIn(await ok(bulk({ format: 'pdf' })))).toEqual(
    [invoice, second].map(({ invoice_no }) => `1809990017-1_001-${invoice_no}.pdf`),
  );
  const { invoice: lost } = await seller.invoiced();
  seller.account.invoices.pop();
  await expectInvalid(bulk({ invoice_ids: [invoice.id, lost.id] }), 'provider');
});

test("sales staff download only their own agents' invoices", async ({ seller, shop }) => {
  const { order } = await seller.invoiced();
  const staff = await shop.hire(ROLE.salesStaff);
  const download = () => staff.api.post(`${INVOICES}/download/${order.id}`);
  await expectRefused(download(), 404);
  await ok(shop.api.post('/agency/upsert', { id: seller.agent.id, sales_id: staff.id }));
  expect(String(await ok(download()))).toMatch(/^%PDF/);
});

test('mails an invoice to its buyer or to another address', async ({ seller, shop }) => {
  const { order, invoice } = await seller.invoiced();
  await ok(seller.act('send-email', order));
  await ok(seller.act('send-email-by-id', invoice, { email: 'ketoan@example.com' }));
  expect(seller.account.mails.map(({ to }) => to)).toEqual(['mua@example.com', 'ketoan@example.com']);

  const anonymous = await ok(seller.act('create', await shop.sell(shop.walkIn, [[seller.beer, 1]])));
  await expectInvalid(seller.act('send-email-by-id', anonymous), 'email');
  seller.account.hasMail = false;
  expect(await expectInvalid(seller.act('send-email', order), 'provider')).toContain('Set up email');
});

test('lists, filters, sums and exports invoices', async ({ seller }) => {
  const made = [];
  for (let count = 0; count < 10; count++) made.push(await seller.invoiced());
  const [{ invoice, order }] = made;
  const replacement = await ok(seller.act('replace', invoice, agreed()));
  const numbers = async (query: object) =>
    (await ok(seller.api.get(INVOICES, query))).map(({ invoice_no }) => Number(invoice_no.slice(6)));

  expect((await seller.api.get(INVOICES)).body).toMatchObject({ meta: { total: 11 }, total: 1_100_000 });
  expect(await numbers({ sort_by: 'invoice_no', sort_direction: 'desc', per_page: 3 })).toEqual([11, 10, 9]);
  expect(await numbers({ status: 'replaced' })).toEqual([1]);
  expect(await numbers({ kind: 'replacement', agency_id: seller.agent.id })).toEqual([11]);
  expect(await numbers({ keyword: `vi du ${order.code}` })).toEqual([11, 1]);
  expect(await numbers({ keyword: replacement.invoice_no })).toEqual([11]);
  expect(await exported(seller.api, `${INVOICES}/export`, { status: 'replaced' })).toMatchObject([
    { 'Invoice number': invoice.invoice_no, Status: 'Replaced', 'Tax code': '0300000025', Total: 110_000 },
  ]);
});

test("follows the tax authority's answer, and stops once it has one", async ({ seller }) => {
  seller.account.exchange = 'SENT';
  const { invoice } = await seller.invoiced();
  const [issued] = seller.account.invoices;
  const statusAfter = async (exchange: string | null) => {
    issued.exchange = exchange;
    await seller.runJobAfter(30);
    const { tax_status, tax_note } = await seller.read(invoice);
    return [tax_status, tax_note];
  };

  expect(await statusAfter('SENT')).toEqual(['sent', null]);
  expect(await statusAfter(null)).toEqual(['sent', null]);
  expect(await statusAfter('ON_HOLD')).toEqual(['other', 'INVOICE_HAS_CODE_ON_HOLD']);
  expect(await statusAfter('DIS_APPROVED')).toEqual(['rejected', 'Cơ quan thuế từ chối cấp mã']);
  seller.account.calls = [];
  await seller.runJobAfter(600);
  expect(seller.account.calls).toEqual([]);
});

test('understands an acceptance that comes as a sentence', async ({ seller }) => {
  seller.account.acceptsInWords = true;
  expect((await seller.invoiced()).invoice).toMatchObject({ tax_status: 'accepted', tax_note: null });
});

test("gives the provider's words when it will not pass an invoice on", async ({ seller }) => {
  seller.account.exchange = 'NOT_SENT';
  const { invoice } = await seller.invoiced();
  seller.account.invoices[0].exchange = 'SENT';
  expect(await expectInvalid(seller.act('send-to-tax', invoice), 'provider')).toContain(
    '“Hóa đơn không ở trạng thái chờ gửi”',
  );
});

test("takes a series as people copy it, and counts this year's numbers under last year's", async ({
  seller,
  shop,
}) => {
  expect(await shop.changeStore({ invoice_series: '1c25taa' })).toMatchObject({ invoice_series: 'C25TAA' });
  await expectInvalid(
    seller.api.put(`/stores/${shop.store_id}`, formOf({ invoice_series: 'AA/20E' })),
    'invoice_series',
  );
  expect((await seller.invoiced()).invoice.invoice_series).toBe(`C${today().slice(2, 4)}TAA`);
  expect(await ok(seller.api.post(`${INVOICES}/test-connection`, { store_id: shop.store_id }))).toMatchObject(
    { numOfpublishInv: 1 },
  );
});

test.for([
  ['numbers', { totalInv: 0 }, /OUT_OF_INVOICE_NO.*Buy more/],
  ['template', { templates: [] }, /TEMPLATE_NOT_FOUND.*template and series/],
  ['decimals', { quantityDecimals: 0 }, /DECIMAL_POINT.*allow 2 decimals/],
  ['password', { password: 'changed' }, /INVALID_USER_PASSWORD.*user name and password/],
] as const)(
  'a refusal over the %s gives the reason and the next step, and no password',
  async ([, state, text], { app, seller, shop }) => {
    Object.assign(seller.account, state);
    const order = await shop.sell(seller.agent, [[seller.beer, 1.5]]);
    const refusal = await expectInvalid(seller.act('create', order), 'provider');
    expect(refusal).toMatch(text);
    const stored = await app.database.reader.selectFrom('invoices').selectAll().execute();
    expect(refusal + JSON.stringify(stored)).not.toContain(MOCK_PASSWORD);
    expect(await shop.cancelOrder(order)).toMatchObject({ status: 'cancelled' });
  },
);

test("a retry after a refused tax code names the agent's corrected one", async ({ seller, shop }) => {
  const setTaxCode = (tax: string) => ok(shop.api.post('/agency/upsert', { id: seller.agent.id, tax }));
  await setTaxCode('0100000011');
  const order = await seller.sell();
  expect(await expectInvalid(seller.act('create', order), 'provider')).toContain('Correct the buyer');
  await setTaxCode('0100000010');
  expect(await ok(seller.act('create', order))).toMatchObject({
    status: 'issued',
    buyer: { tax_code: '0100000010' },
  });
});

test('usage never waits for the provider, and warns when few numbers are left', async ({
  app,
  seller,
  shop,
}) => {
  const usage = () => ok(seller.api.get(`${INVOICES}/get-invoice-usage`));
  await shop.changeStore({ invoice_min_num: 2 });
  const gate = openGate();
  Object.assign(seller.account, { totalInv: 3, beforeCall: gate.hold });
  expect(await usage()).toMatchObject({
    is_enabled: true,
    is_refreshing: true,
    totalInv: null,
    is_low: false,
  });
  await gate.reached;
  expect(await usage()).toMatchObject({ is_refreshing: true });
  gate.release();
  await app.services.background.idle();
  expect(await usage()).toMatchObject({
    is_refreshing: false,
    totalInv: 3,
    numOfpublishInv: 0,
    is_low: false,
  });

  await seller.invoiced();
  seller.account.down = ['usage'];
  passMinutes(20);
  await usage();
  await app.services.background.idle();
  expect(await usage()).toMatchObject({ numOfpublishInv: 1, unused: 2, is_low: true });
  expect(await shop.changeStore({ name: 'Tên khác' })).toMatchObject({
    cur_published_inv: 1,
    cur_total_inv: 3,
  });
  expect(await shop.changeStore({ invoice_series: 'C26TAB' })).toMatchObject({
    cur_published_inv: null,
    cur_total_inv: null,
  });
});

test('tests a connection with saved or typed settings', async ({ seller, shop }) => {
  const connect = (typed?: object) =>
    seller.api.post(`${INVOICES}/test-connection`, { store_id: shop.store_id, ...typed });
  expect(await ok(connect({ invoice_series: 'C25TAA' }))).toMatchObject({
    has_template: true,
    totalInv: 500,
  });
  expect(await ok(connect({ template_code: '1/009' }))).toMatchObject({
    has_template: false,
    totalInv: null,
  });
  expect(await expectInvalid(connect({ invoice_password: 'wrong "one"' }), 'provider')).not.toContain(
    'wrong',
  );
  await expectInvalid(
    connect({ ...invoicingFields(), store_id: null, supplier_tax_code: '0100000010', invoice_password: '' }),
    'invoice_password',
  );
  expect(seller.account.invoices).toEqual([]);
});

test('is off for a store without a usable template, and for a server without the address', async ({
  seller,
  shop,
}) => {
  const status = (api) => ok(api.get(`${INVOICES}/status`));
  expect(await status(seller.api)).toEqual({
    is_available: true,
    is_sample: false,
    store_ids: [shop.store_id],
  });
  expect(await ok(seller.api.get('/auth/get-user'))).toMatchObject({ store: { has_invoicing: true } });
  await shop.changeStore({ template_code: '01GTKT0/001' });
  expect(await status(seller.api)).toMatchObject({ is_available: true, store_ids: [] });
  expect(await expectRefused(seller.act('create', await seller.sell()), 409)).toContain('1 or 2');

  const plain = await startApp();
  onTestFinished(() => plain.close());
  const other = await openShop(await plain.guest.signIn(ADMIN), invoicingFields());
  const order = await other.sell(other.walkIn, [[await other.stocked(1, 1), 1]]);
  expect(await status(other.api)).toMatchObject({ is_available: false, store_ids: [] });
  expect(await expectRefused(other.api.post(`${INVOICES}/create/${order.id}`), 409)).toContain(
    'Cài đặt máy chủ',
  );
  expect(await ok(other.api.get(`${INVOICES}/get-invoice-usage`))).toMatchObject({
    is_enabled: false,
    is_refreshing: false,
  });
});
