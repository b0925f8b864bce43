import { strToU8, unzipSync, zipSync } from 'fflate';
import { today } from '../../../../domain/dates';
import { daysAgo, during, expect, expectInvalid, ok, test as base } from '../../../testing';
import { billLine, billXml, importBill, SELLER } from '../../../testing/bills';

const date = { startDate: daysAgo(1), endDate: today() };

const test = base.extend({
  known: async ({ shop }, provide) =>
    provide({
      supplier: await shop.addSupplier({ name: 'Anh Ba', tax: SELLER.MST }),
      beer: await shop.addProduct({ name: 'Bia', alt_units: [{ name: 'Lọ', factor: 2 }] }),
      tea: await shop.addProduct({ name: 'Trà' }),
      bring: (content, fields?: object) => importBill(shop.api, content, fields),
      preview: (content) => ok(importBill(shop.api, content, {}, '/preview')),
      listed: async () =>
        (
          await ok(shop.api.get('/tax/vat/purchases', during(daysAgo(1), today())))
        ).paginate_data.data.toSorted((a, b) => a.vat - b.vat),
    }),
});

const BEER = billLine('Bia', 30, 100_000);
const tea = (amount: number, fields?: object) => billLine('Trà', 10, amount, fields);
const FREIGHT = billLine('Cước', 0, 20_000, { TSuat: '10%' });
const plain = (more?: object, lines = [BEER]) => billXml(lines, { '8%': [100_000, 8_000] }, more);
const withFreight = () => billXml([BEER, FREIGHT], { '8%': [100_000, 8_000], '10%': [20_000, 2_000] });
const byRate = (rows) => rows.map(({ vat, net, total_vat }) => `${vat}: ${net} ${total_vat}`).join(', ');

test.for([
  ['freight at another rate', withFreight(), '8: 100000 8000, 10: 20000 2000', [120_000]],
  [
    'exempt goods with taxed freight',
    billXml([{ ...BEER, TSuat: 'KCT' }, FREIGHT], { KCT: [100_000, 0], '10%': [20_000, 2_000] }),
    '-2: 100000 0, 10: 20000 2000',
    [120_000],
  ],
  [
    'a fee',
    plain({ payment: { DSLPhi: { LPhi: { TPhi: 5_000 } }, TgTTTBSo: 113_000 } }),
    '-1: 5000 0, 8: 100000 8000',
    [105_000],
  ],
  [
    'a discount without VAT',
    billXml([BEER, billLine('CK', 0, 9_000, { TChat: 3, TSuat: 'KKKNT' })], {
      '8%': [100_000, 8_000],
      KKKNT: [-9_000, 0],
    }),
    '-1: -9000 0, 8: 100000 8000',
    [91_000],
  ],
  [
    'a sales invoice',
    billXml([{ ...BEER, TSuat: undefined }], {}, { payment: { TgTTTBSo: 100_000 } }),
    '-1: 100000 0',
    [100_000],
  ],
  [
    'KHAC without its percent',
    billXml([BEER, tea(50_000, { TSuat: 'KHAC' })], { '8%': [100_000, 8_000], KHAC: [50_000, 3_500] }),
    '7: 50000 3500, 8: 100000 8000',
    [100_000, 50_000],
  ],
  [
    'no table of rates',
    billXml(
      [BEER, tea(50_000, { TSuat: '10%' }), billLine('CK', 0, -15_000, { TSuat: undefined })],
      {},
      { payment: { TgTThue: 11_700, TgTTTBSo: 146_700 } },
    ),
    '8: 90000 7200, 10: 45000 4500',
    [90_000, 45_000],
  ],
  [
    "a line's discount as only a percent",
    billXml([{ ...BEER, TLCKhau: 20 }, tea(50_000)], { '8%': [130_000, 10_400] }),
    '8: 130000 10400',
    [80_000, 50_000],
  ],
  [
    "a price after the line's discount",
    plain({}, [{ ...BEER, STCKhau: 20_000 }]),
    '8: 100000 8000',
    [100_000],
  ],
  ['a number with an exponent', plain({}, [{ ...BEER, ThTien: '1.0E5' }]), '8: 100000 8000', [100_000]],
])('the listing agrees with an invoice that has %s', async ([, xml, rates, costs], { shop, known }) => {
  const receipt = await shop.approveReceipt(await ok(known.bring(xml)));
  expect([receipt.total, receipt.receipt_detail.map((line) => line.sub_total)]).toEqual([
    receipt.invoice_total,
    costs,
  ]);
  expect(byRate(await known.listed())).toBe(rates);
});

test('a stock-in that left its invoice is listed by its lines', async ({ shop, known }) => {
  const draft = await ok(known.bring(withFreight()));
  const items = [{ product_id: known.beer.id, quantity: 30, price: 3_000, vat: 8 }];
  const receipt = await shop.approveReceipt(await ok(shop.api.put(`/receipt/${draft.id}`, { items })));
  const charge = { receipt_id: receipt.id, supplier_id: known.supplier.id, value: 20_000, vat: 10 };
  await ok(shop.api.post('/landed-costs', { ...charge, on_receipt_invoice: 1 }));
  expect(byRate(await known.listed())).toBe('8: 90000 7200, 10: 20000 2000');
});

test('an imported stock-in takes later freight and a return, but not its own freight again', async ({
  shop,
  known,
}) => {
  const { supplier, beer } = known;
  const receipt = await shop.approveReceipt(await ok(known.bring(withFreight())));
  const charge = { receipt_id: receipt.id, supplier_id: supplier.id, value: 30_000 };
  await expectInvalid(
    shop.api.post('/landed-costs', { ...charge, on_receipt_invoice: 1 }),
    'on_receipt_invoice',
  );
  await ok(shop.api.post('/landed-costs', charge));
  await shop.buy(supplier, [[beer, 10, 4_000, { vat: 8 }]], { receipt_type: 1, reason: 'supplier_return' });
  expect([await shop.stockOf(beer), await shop.owedTo(supplier)]).toEqual([
    { quantity: 20, value: 100_000 },
    116_800,
  ]);
});

test("the invoice stays its seller's when the draft goes to another supplier", async ({ shop, known }) => {
  const xml = plain();
  const draft = await ok(known.bring(xml));
  await ok(shop.api.put(`/receipt/${draft.id}`, { supplier_id: shop.supplier.id }));
  await expectInvalid(known.bring(xml), 'file');
  await shop.approveReceipt(draft);
  expect(await known.listed()).toMatchObject([{ party_name: SELLER.Ten, tax_code: SELLER.MST }]);
});

test("a seller's branch is remembered under its company, until it is a supplier itself", async ({
  shop,
  known,
}) => {
  const MST = `${SELLER.MST}-002`;
  const supplierFound = async () => (await known.preview(plain({ seller: { MST } }))).supplier_id;
  expect(await supplierFound()).toBeNull();
  await ok(known.bring(plain({ seller: { MST } }), { supplier_id: known.supplier.id }));
  expect(await supplierFound()).toBe(known.supplier.id);
  const branch = await shop.addSupplier({ tax: MST });
  expect(await supplierFound()).toBe(branch.id);
});

test('a replaced invoice does not come in after its replacement', async ({ shop, known }) => {
  const TTHDLQuan = { TCHDon: 1, KHHDCLQuan: 'C26TGN', SHDCLQuan: 17 };
  const draft = await ok(known.bring(plain({ general: { TTHDLQuan, SHDon: 18 } })));
  const replaced = plain({ general: { SHDon: '00000017' } });
  expect(await expectInvalid(known.bring(replaced), 'file')).toContain(draft.code);
  await shop.cancelReceipt(await shop.approveReceipt(draft));
  await ok(known.bring(replaced));
});

test('an invoice of only a discount says where it belongs', async ({ known }) => {
  for (const sign of [1, -1]) {
    const xml = billXml([billLine('CK', 0, sign * 1_000, { TChat: 3 })], { '8%': [sign * 1_000, sign * 80] });
    expect(await expectInvalid(known.bring(xml), 'file')).toContain('điều chỉnh công nợ');
  }
});

test('a unit with other accents is another unit', async ({ known }) => {
  const lines = ['Lô', 'LO', 'LỌ'].map((DVTinh) => billLine('Bia', 1, 33_333, { DVTinh }));
  expect((await known.preview(plain({}, lines))).lines.map(({ match }) => match.unit)).toEqual([
    null,
    'Lọ',
    'Lọ',
  ]);
});

test('reads UTF-16, and a zip whose other XML is unreadable', async ({ known }) => {
  const xml = plain();
  const wide = (text: string) => Buffer.from(text, 'utf16le');
  const expected = await known.preview(xml);
  for (const variant of [
    wide(`\uFEFF${xml}`),
    wide(`\uFEFF${xml}`).swap16(),
    wide(xml),
    `\r\n${xml}\r\n<!-- hết -->`,
    zipSync({ 'a.xml': strToU8('<!DOCTYPE html><br>'), 'b.xml': Uint8Array.of(0xe0), 'c.xml': wide(xml) }),
  ])
    expect(await known.preview(variant)).toEqual(expected);
});

test("the hand-over holds the files of the period's stock-ins", async ({ shop, known }) => {
  const xml = plain();
  const receipt = await shop.approveReceipt(await ok(known.bring(xml)));
  await ok(known.bring(plain()));
  await shop.cancelReceipt(await shop.approveReceipt(await ok(known.bring(plain()))));
  const filesIn = async (period: object) =>
    Object.entries(unzipSync(await ok(shop.api.post('/tax/hand-over', { date: period })))).filter(([name]) =>
      name.startsWith('mua-vao/'),
    );
  expect(await filesIn(date)).toEqual([[`mua-vao/${receipt.invoice_file}`, strToU8(xml)]]);
  expect(await filesIn({ startDate: daysAgo(9), endDate: daysAgo(5) })).toEqual([]);
});
