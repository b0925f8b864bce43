import { strToU8, unzipSync, zipSync } from 'fflate';
import {
  addStore,
  daysAgo,
  during,
  expect,
  expectInvalid,
  expectRefused,
  ok,
  openShop,
  STORE,
  test as base,
} from '../../../testing';
import { billLine, billXml, importBill, SELLER } from '../../../testing/bills';
import { lotsOf } from '../../../testing/lots';
import { purchasesOf } from '../../../testing/purchase-orders';

const test = base.extend({
  known: async ({ shop }, provide) =>
    provide({
      supplier: await shop.addSupplier({ tax: SELLER.MST }),
      beer: await shop.addProduct({ name: 'Bia', code: 'B1', alt_units: [{ name: 'Thùng', factor: 24 }] }),
      tea: await shop.addProduct({ name: 'Trà xanh', tracks_lots: 1 }),
      bring: (content, fields?: object) => importBill(shop.api, content, fields),
      preview: (content, fields?: object) => ok(importBill(shop.api, content, fields, '/preview')),
    }),
});

const BEER = billLine('Bia', 30, 100_000);
const plain = (more?: object, lines = [BEER]) => billXml(lines, { '8%': [100_000, 8_001] }, more);
const amountsOf = ({ receipt_detail }) => receipt_detail.map(({ sub_total, tax }) => [sub_total, tax]);
const zipOf = (files: object) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, content]) => [
        name,
        typeof content === 'string' ? strToU8(content) : content,
      ]),
    ),
  );
const refusalOf = async (reply) => {
  const { status, body } = await reply;
  expect(status).toBe(422);
  return body.message;
};

test("the draft keeps the invoice's amount and tax through edits, lots and approval", async ({
  shop,
  known,
}) => {
  const { beer, tea, supplier } = known;
  const draft = await ok(
    known.bring(billXml([BEER, billLine('TRÀ XANH', 7, 50_000)], { '8%': [150_000, 12_003] })),
  );
  expect(draft).toMatchObject({
    status: 'draft',
    supplier_id: supplier.id,
    total: 162_003,
    invoice_total: 162_003,
  });
  const save = (body: object) => ok(shop.api.put(`/receipt/${draft.id}`, body));
  expect((await save({ ...draft, note: 'Đã đếm' })).total).toBe(162_003);
  expect(amountsOf(await save({ discount_amount: 15_000 }))).toEqual([
    [100_000, 7_200],
    [50_000, 3_600],
  ]);

  const inLot = (lot: string, quantity: number) => ({
    product_id: tea.id,
    quantity,
    price: 7_143,
    vat: 8,
    lot,
  });
  const items = [inLot('A', 3), inLot('B', 4), { product_id: beer.id, quantity: 30, price: 3_333, vat: 8 }];
  expect((await save({ items, discount_amount: 0 })).total).toBe(162_003);
  await shop.approveReceipt(draft);
  expect([await shop.owedTo(supplier), await shop.stockOf(beer), await shop.stockOf(tea)]).toEqual([
    162_003,
    { quantity: 30, value: 100_000 },
    { quantity: 7, value: 50_000 },
  ]);
});

test('a line whose quantity changes is worked out afresh, and the others stay', async ({ shop, known }) => {
  const draft = await ok(
    known.bring(billXml([BEER, billLine('Trà xanh', 7, 50_000)], { '8%': [150_000, 12_000] })),
  );
  const [first, second] = draft.receipt_detail;
  const saved = await ok(
    shop.api.put(`/receipt/${draft.id}`, { items: [{ ...first, quantity: 10 }, second] }),
  );
  expect(amountsOf(saved)).toEqual([
    [33_330, 2_666],
    [50_000, 4_000],
  ]);
});

const tea = (amount: number, fields?: object) => billLine('Trà xanh', 10, amount, fields);
const untaxed = { TSuat: undefined };

test.for([
  [
    'a discount at one of two rates',
    [BEER, tea(50_000, { TSuat: '10%' }), billLine('CK', 0, 10_000, { TChat: 3, TSuat: '10%' })],
    { '8%': [100_000, 8_000], '10%': [40_000, 4_000] },
    {},
    [
      [100_000, 8_000],
      [40_000, 4_000],
    ],
  ],
  [
    'a negative line and a note',
    [{ TChat: 4, THHDVu: 'Giao tại kho' }, BEER, billLine('CK', 0, -10_000)],
    { '8%': [90_000, 7_200] },
    {},
    [[90_000, 7_200]],
  ],
  [
    'a trade discount under the lines',
    [BEER, tea(50_000)],
    { '8%': [150_000, 10_800] },
    { TTCKTMai: 15_000, TgTTTBSo: 145_800 },
    [
      [90_000, 7_200],
      [45_000, 3_600],
    ],
  ],
  [
    "an amount before the line's discount",
    [{ ...BEER, STCKhau: 20_000 }, tea(50_000)],
    { '8%': [130_000, 10_400] },
    {},
    [
      [80_000, 6_400],
      [50_000, 4_000],
    ],
  ],
  [
    'free goods that show their worth',
    [BEER, tea(50_000, { TChat: 2 })],
    { '8%': [100_000, 8_000] },
    {},
    [
      [100_000, 8_000],
      [0, 0],
    ],
  ],
  ['only free goods', [tea(0, { TChat: 2 })], {}, {}, [[0, 0]]],
  [
    'freight without a quantity',
    [BEER, tea(100_000), billLine('Cước', 0, 20_000)],
    { '8%': [220_000, 17_600] },
    {},
    [
      [110_000, 8_800],
      [110_000, 8_800],
    ],
  ],
  [
    'goods that bear no VAT',
    [{ ...BEER, TSuat: 'KHAC:7.00%' }, tea(50_000, { TSuat: 'KCT' })],
    { 'KHAC:7.00%': [100_000, 7_000], KCT: [50_000, 0] },
    {},
    [
      [100_000, 7_000],
      [50_000, 0],
    ],
  ],
  [
    "a household's invoice with its reduction",
    [{ ...BEER, ...untaxed }],
    {},
    { TgTCThue: undefined, TgTThue: undefined, TgTTTBSo: 99_800 },
    [[99_800, 0]],
  ],
  [
    'fractions of a đồng',
    [billLine('Bia', 1.23456, 100_000.4), tea(50_000.4)],
    { '8%': [150_000.8, 12_000.06] },
    {},
    [
      [100_001, 8_000],
      [50_000, 4_000],
    ],
  ],
])('%s', async ([, lines, rates, payment, amounts], { shop, known }) => {
  const draft = await ok(known.bring(billXml(lines, rates, { payment })));
  expect(amountsOf(draft)).toEqual(amounts);
  expect((await shop.approveReceipt(draft)).total).toBe(draft.invoice_total);
});

test('a whole purchase goes back for what it cost, and a part of it at its price', async ({
  shop,
  known,
}) => {
  const { beer, supplier } = known;
  await shop.approveReceipt(await ok(known.bring(plain())));
  const sendBack = (...lines) =>
    shop.draftReceipt(
      supplier,
      lines.map((line) => [beer, ...line]),
      { receipt_type: 1, reason: 'supplier_return' },
    );
  expect(amountsOf(await sendBack([30, 3_000]))).toEqual([[90_000, 7_200]]);
  expect(amountsOf(await sendBack([1, 79_992, { unit: 'Thùng' }]))).toEqual([[79_992, 6_399]]);
  await shop.approveReceipt(await sendBack([10, 3_333], [10, 3_333], [10, 3_333]));
  expect([await shop.owedTo(supplier), await ok(shop.api.get('/month-end'))]).toMatchObject([
    0,
    { stock_gain: 0, input_vat: 0 },
  ]);
});

test("an invoice without the buyer's tax code counts by its number", async ({ shop, known }) => {
  const draft = await ok(known.bring(plain({ buyer: { MST: '' } })));
  await shop.approveReceipt(draft);
  const vat = await ok(shop.api.get('/tax/vat', during(daysAgo(400), daysAgo(0))));
  expect(vat).toMatchObject({ input_vat: 8_001, unclaimed_vat: 0 });
});

test('a purchase that was typed in goes back at the price that is typed, in any unit', async ({
  shop,
  known: { beer, supplier },
}) => {
  await shop.buy(supplier, [[beer, 1, 100_000, { unit: 'Thùng' }]]);
  const back = { receipt_type: 1, reason: 'supplier_return' };
  expect((await shop.draftReceipt(supplier, [[beer, 24, 4_167]], back)).total).toBe(100_008);
});

test("a household buyer's VAT is part of its cost", async ({ admin }) => {
  const shop = await openShop(admin, { is_company: 0 });
  const beer = await shop.addProduct({ name: 'Bia' });
  const xml = plain({ buyer: { MST: '' } });
  const draft = await ok(importBill(shop.api, xml, { supplier_id: shop.supplier.id }));
  await shop.approveReceipt(draft);
  expect(await shop.stockOf(beer)).toEqual({ quantity: 30, value: 108_001 });
});

test('finds goods by code, barcode and name, and asks where it could be wrong', async ({ shop, known }) => {
  const { beer, tea } = known;
  const milk = await shop.addProduct({ alt_units: [{ name: 'Lốc', factor: 4, barcode: '8930002' }] });
  const rows = [
    ['b1', 'Bia lon', 'THUNG'],
    ['8930002', 'Sữa', 'lốc'],
    ['X', 'trà  xanh', 'Két'],
    ['B1', 'Trà xanh', 'Lon'],
    ['', 'Lạ', 'Lon'],
  ];
  const xml = plain(
    {},
    rows.map(([MHHDVu, name, DVTinh]) => billLine(name, 1, 20_000, { MHHDVu, DVTinh })),
  );
  expect((await known.preview(xml)).lines.map(({ match }) => match)).toMatchObject([
    { product_id: beer.id, found_by: 'code', unit: 'Thùng' },
    { product_id: milk.id, found_by: 'code', unit: 'Lốc' },
    { product_id: tea.id, found_by: 'name', unit: null },
    null,
    null,
  ]);
  const { errors } = (await known.bring(xml)).body;
  expect(Object.keys(errors)).toEqual(['matches.3.unit', 'matches.4.product_id', 'matches.5.product_id']);
});

test('remembers the chosen supplier, product and unit, for that seller and its business', async ({
  admin,
  shop,
  known,
}) => {
  const { beer } = known;
  const supplier = await shop.addSupplier();
  const lines = [billLine('BIA 330X24', 2, 90_000, { DVTinh: 'CS' }), billLine('Cước', 1, 10_000)];
  const fromOther = () => plain({ seller: { MST: '1809990088' } }, lines);
  await expectInvalid(
    known.bring(fromOther(), {
      supplier_id: known.supplier.id,
      matches: { 1: { product_id: beer.id, unit: 'Lon' }, 2: null },
    }),
    'supplier_id',
  );
  const matches = { 1: { product_id: beer.id, unit: 'Thùng' }, 2: null };
  await expectInvalid(known.bring(fromOther(), { matches }), 'supplier_id');
  const draft = await ok(known.bring(fromOther(), { supplier_id: supplier.id, matches }));
  expect(draft.receipt_detail).toMatchObject([{ unit: 'Thùng', quantity: 2, sub_total: 100_000 }]);

  const remembered = { found_by: 'memory', unit: 'Thùng' };
  expect(await known.preview(fromOther())).toMatchObject({
    supplier_id: supplier.id,
    lines: [{ match: remembered }, { match: null }],
  });
  expect((await known.preview(plain({}, lines))).lines[0].match).toBeNull();
  const branch = await addStore(admin, { branch_of: shop.store_id });
  const there = await ok(importBill(admin, fromOther(), { store_id: branch.id }, '/preview'));
  expect(there.lines[0].match).toMatchObject(remembered);

  await ok(shop.api.put(`/products/${beer.id}`, { status: 0 }));
  expect((await known.preview(fromOther())).lines[0].match).toBeNull();
  const stranger = await (await openShop(admin)).addProduct();
  await expectInvalid(
    known.bring(fromOther(), { matches: { 1: { product_id: stranger.id } } }),
    'matches.1.product_id',
  );
});

test("fills the open order that awaits the goods, with the invoice's lots", async ({ shop, known }) => {
  const purchases = purchasesOf(shop.api);
  await purchases.place(known.supplier, [[await shop.addProduct(), 5, 1_000]]);
  const order = await purchases.place(known.supplier, [[known.tea, 25, 5_000]]);
  const TTin = [
    { TTruong: 'Số lô', DLieu: 'L7' },
    { TTruong: 'ExpDate', DLieu: '05/03/2090' },
  ];
  const draft = await ok(known.bring(plain({}, [tea(100_000, { TTKhac: { TTin } })])));
  expect(draft.receipt_detail).toMatchObject([{ lot: 'L7', expires_on: '2090-03-05' }]);
  await shop.approveReceipt(draft);
  expect([await purchases.state(order), await lotsOf(shop, known.tea)]).toEqual([
    ['part_received', [10, 15]],
    { L7: 10 },
  ]);
  const untracked = await ok(known.bring(plain({}, [{ ...BEER, TTKhac: { TTin } }])));
  expect(untracked).toMatchObject({ purchase_order_id: null, receipt_detail: [{ lot: null }] });
});

test('an invoice comes in once, and its replacement only in its place', async ({ shop, known }) => {
  const first = plain({ general: { SHDon: '00000017' } });
  const replacement = plain({
    general: { TTHDLQuan: { TCHDon: 1, KHHDCLQuan: 'C26TGN', SHDCLQuan: 17 }, SHDon: 'X18' },
  });
  const replies = await Promise.all([known.bring(first), known.bring(first)]);
  expect(replies.map(({ status }) => status).toSorted()).toEqual([200, 422]);
  const draft = replies.find(({ status }) => status === 200).body.data;
  expect(await refusalOf(known.bring(replacement))).toContain(draft.code);
  await ok(shop.api.delete('/receipt/destroy', { ids: [draft.id] }));
  await ok(known.bring(replacement));
});

test('reads the file however it was saved or wrapped', async ({ known }) => {
  const xml = plain({}, [{ ...BEER, THHDVu: '<![CDATA[Trà]]>&#32;xanh' }]);
  const body = xml.replace(/^.*\n/, '');
  const expected = await known.preview(xml);
  expect(expected.lines[0].match.product_id).toBe(known.tea.id);
  for (const variant of [
    `\uFEFF${xml.normalize('NFD').replaceAll('><', '>\r\n  <')}`,
    body.replace(/<(\/?)(?=[A-Z])/g, '<$1inv:').replace('<inv:HDon', '$& xmlns:inv="urn:x"'),
    `<TDiep><TTChung><SLuong>1</SLuong></TTChung><DLieu>${body}</DLieu></TDiep>`,
    zipOf({
      'a.pdf': '%PDF',
      '__MACOSX/._a.xml': '\0',
      'mau.xml': '<a/>',
      'hd/A.XML': xml,
      'b.zip': zipOf({ 'a.xml': xml }),
    }),
  ])
    expect(await known.preview(variant)).toEqual(expected);
});

test('says why a file is refused', async ({ known }) => {
  const damaged = zipSync({ 'a.xml': strToU8(plain()) }, { level: 0 });
  damaged[100] ^= 1;
  for (const [content, reason] of [
    [plain({ buyer: { MST: '0300000003' } }), '0300000003'],
    [plain({ seller: { MST: STORE.supplier_tax_code }, buyer: { MST: '' } }), 'bán ra'],
    [plain({ general: { DVTTe: 'USD' } }), 'USD'],
    [plain({ general: { TTHDLQuan: { TCHDon: 2, SHDCLQuan: 9 } } }), 'điều chỉnh'],
    [plain({ general: { SHDon: '0000000' } }), 'SHDon'],
    [plain({ general: { NLap: '01/02/2026' } }), 'NLap'],
    [plain({ payment: { TgTTTBSo: '108,001' } }), '108,001'],
    [plain({}, [{ ...BEER, ThTien: '100.000' }]), 'không khớp'],
    [plain({}, [{ ...BEER, SLuong: -30 }]), 'số lượng âm'],
    [plain({}, [billLine('Cước', 0, 100_000)]), 'không có hàng'],
    [plain({}, Array(2_001).fill({ TChat: 4 })), '2,000'],
    [plain().replace('<HDon>', '<!DOCTYPE HDon [<!ENTITY a "Bia">]><HDon>'), 'XML'],
    [plain().replace(/<\/DLHDon>.*/, ''), 'XML'],
    ['%PDF-1.4', 'XML'],
    [zipOf({ 'a.xml': plain(), 'b.xml': plain() }), '2 hoá đơn'],
    [zipOf({ 'a.xml': new Uint8Array(5 * 2 ** 20 + 1) }), '5 MB'],
    [zipOf({ 'a.zip': zipOf({ 'b.zip': zipOf({ 'c.xml': plain() }) }) }), 'XML'],
    [damaged, 'bị hỏng'],
  ])
    expect(await refusalOf(known.bring(content))).toContain(reason);
  await expectRefused(known.bring(new Uint8Array(5 * 2 ** 20 + 1)), 413);
});

test("the file stays with the document, its history and the store's archive", async ({ shop, known }) => {
  const zip = zipOf({ 'a.xml': plain({ general: { SHDon: '"17"' } }) });
  const draft = await ok(known.bring(zip));
  await shop.cancelReceipt(await shop.approveReceipt(draft));
  const name = `${draft.code}_${SELLER.MST}_C26TGN_17.zip`;
  const { body, headers } = await shop.api.get(`/receipt/invoice-file/${draft.id}`);
  expect([body, headers['content-disposition']]).toEqual([
    Buffer.from(zip),
    `attachment; filename="${name}"`,
  ]);
  expect(unzipSync(await ok(shop.api.get('/viettel-invoices/archive')))).toEqual({
    [`mua-vao/${name}`]: zip,
  });
  expect(JSON.stringify(await ok(shop.api.get('/audit-trail', { keyword: draft.code })))).toContain(name);
});
