import { maxHeaderSize } from 'node:http';
import { describe } from 'vitest';
import { ROUTES } from '../routes';
import {
  expect,
  expectInvalid,
  expectRefused,
  formOf,
  type Line,
  ok,
  orderBody,
  receiptBody,
  type Reply,
  test,
  voucherBody,
} from '../testing';
import { adjustmentsOf, countsOf, looseReturnsOf, openBranch, transfersOf } from '../testing/documents';
import { fieldsOf } from '../testing/walk/requests';
import { upload } from '../testing/workbooks';

// The figures of docs/books.md, spelled out so that a change to domain/limits.ts shows here.
const [LINES, QUANTITY, MONEY, NAME, NOTE, ROWS, MB] = [2_000, 1e9, 1e13 - 1, 255, 2_000, 50_000, 2 ** 20];

/** One `step` past the limit is refused in words that state it. Gives what was accepted at the limit. */
async function expectLimit(limit: number, send: (size: number) => Promise<Reply>, step = 1) {
  const { status, body } = await send(limit + step);
  const said = JSON.stringify(body).replaceAll(',', '');
  expect([status, said]).toEqual([422, expect.stringMatching(`\\b${limit}\\b`)]);
  return ok(send(limit));
}

/** How to save each kind of document that has lines, and to approve it. */
const DOCUMENTS = {
  order: (shop) => ({
    save: (...body) => shop.api.post('/orders/upsert', orderBody(shop.walkIn, ...body)),
    approve: shop.approveOrder,
  }),
  'stock-in': (shop) => ({
    save: (...body) => shop.api.post('/receipt/manual-create', receiptBody(shop.supplier, ...body)),
    approve: shop.approveReceipt,
  }),
  return(shop) {
    const { trySave, approve } = looseReturnsOf(shop.api);
    return { save: (...body) => trySave(shop.walkIn, ...body), approve };
  },
  'check sheet'(shop) {
    const { trySave, approve } = countsOf(shop.api);
    return { save: trySave, approve };
  },
  async transfer(shop, admin) {
    const { branch, both } = await openBranch(admin, shop);
    const { trySave, approve } = transfersOf(both);
    return { save: (...body) => trySave(branch, ...body), approve };
  },
};

describe.each(Object.keys(DOCUMENTS))('%s', (kind) => {
  test('has at most 2,000 lines, and a note of 2,000 characters', async ({ shop, admin }) => {
    const { save, approve } = await DOCUMENTS[kind](shop, admin);
    const line: Line = [await shop.stocked(LINES, 7), 1, 9];
    await expectLimit(NOTE, (length) => save([line], { note: 'ệ'.repeat(length) }));
    const longest = await approve(await expectLimit(LINES, (count) => save(Array(count).fill(line))));
    if (kind === 'order') await shop.cancelOrder(longest);
  });

  test('has quantities up to 10^9, in the base unit too', async ({ shop, admin }) => {
    const { save, approve } = await DOCUMENTS[kind](shop, admin);
    const rice = await shop.stocked(QUANTITY, 1, { alt_units: [{ name: 'Tấn', factor: 1_000 }] });
    await expectLimit(QUANTITY, (kilos) => save([[rice, kilos / 1_000, 1, { unit: 'Tấn' }]]));
    await approve(await expectLimit(QUANTITY, (kilos) => save([[rice, kilos, 1]]), 0.001));
  });
});

test.for(['order', 'stock-in', 'return'])('%s has prices and a total below 10^13', async (kind, { shop }) => {
  const { save, approve } = DOCUMENTS[kind](shop);
  const gold = await shop.stocked(5, 1, { vat: 0 });
  // Half of such a price is well within the limit of the total.
  await expectLimit(MONEY, (price) => save([[gold, 0.5, price]]));
  await expectInvalid(save([[gold, 1, MONEY, { vat: 1 }]]), kind === 'stock-in' ? 'items' : 'details');
  const twoLines = (total: number) => save([1, total - 1].map((price) => [gold, 1, price]));
  expect((await approve(await expectLimit(MONEY, twoLines))).total).toBe(MONEY);
});

test('an order keyed by product has at most 2,000 lines', async ({ shop }) => {
  const send = (count: number) => {
    const products = Array.from({ length: count }, (_, index) => [1e9 + index, { quantity: 1 }]);
    return shop.api.post('/order/create', { agency: shop.walkIn.id, products: Object.fromEntries(products) });
  };
  expect(await expectInvalid(send(LINES + 1), 'products')).toContain('2,000');
  expect((await send(LINES)).body.errors).toHaveProperty(['details.0.product_id']);
});

test("a combo's components stay within the limit of a quantity", async ({ shop }) => {
  const components = [{ product_id: (await shop.addProduct()).id, quantity: 1_000 }];
  const combo = await shop.addProduct({ kind: 'combo', components });
  await expectLimit(QUANTITY, (cans) => DOCUMENTS.order(shop).save([[combo, cans / 1_000, 1]]));
});

test('a count finds goods worth less than 10^13', async ({ shop }) => {
  const counts = countsOf(shop.api);
  const dust = await shop.addProduct({ cost_price: 1 });
  const count = async (worth: number) => {
    const gold = await shop.addProduct({ cost_price: worth - 1 });
    return counts.tryApprove(await counts.draft([gold, dust].map((product) => [product, 1])));
  };
  await expectLimit(MONEY, count);
});

test('the largest count at the highest cost can be listed, but not approved', async ({ shop }) => {
  const counts = countsOf(shop.api);
  const sheet = await counts.draft([[await shop.addProduct({ cost_price: MONEY }), QUANTITY]]);
  expect(await ok(shop.api.get('/inventory-check-sheet'))).toHaveLength(1);
  await expectRefused(counts.tryApprove(sheet), 422);
});

test('opening stock has the same limits', async ({ shop }) => {
  const open = async (...lines: [quantity: number, stock_value: number][]) => {
    const details = [];
    for (const [quantity, stock_value] of lines)
      details.push({ product_id: (await shop.addProduct()).id, quantity, stock_value });
    return shop.api.post('/opening-stock', { note: 'Đầu kỳ', details });
  };
  await expectLimit(QUANTITY, (quantity) => open([quantity, 1]), 0.001);
  await expectLimit(MONEY, (total) => open([1, 1], [1, total - 1]));
});

test("a voucher, a debt adjustment and a product's price are below 10^13", async ({ shop }) => {
  const agency_id = shop.walkIn.id;
  await expectLimit(MONEY, (value) =>
    shop.api.post('/abilities', voucherBody('receipt', value, { agency_id })),
  );
  await expectLimit(MONEY, (price) => shop.api.post('/products', { name: 'Vàng', unit: 'Tấn', price }));
  const adjust = (value: number, vat = 0) =>
    adjustmentsOf(shop.api).trySave('price', value, { agency_id, vat });
  await expectLimit(MONEY, (value) => adjust(value));
  await expectLimit(MONEY, (value) => adjust(-value));
  await expectInvalid(adjust(MONEY, 1), 'value');
});

test('a name has at most 255 characters, however its letters are composed', async ({ shop }) => {
  const contact = { phone: '0905550102', address: 'Huế' };
  const forms = {
    '/products': { unit: 'Lon', price: 1 },
    '/agency/upsert': contact,
    '/supplier': contact,
    '/brands': {},
  };
  for (const [path, fields] of Object.entries(forms))
    await expectLimit(NAME, (length) =>
      shop.api.post(path, { ...fields, name: 'ệ'.normalize('NFD').repeat(length) }),
    );
});

test('no route takes a longer text or list than the limits allow', () => {
  // These grow with the catalogue.
  const asLongAsAnImport = [
    'createPriceList rows',
    'updatePriceList rows',
    'changePriceListRows rows',
    'createPromotion product_ids',
    'updatePromotion product_ids',
    'joinStore settlements',
  ];
  const isTooLax = ({ place, path, schema }) => {
    if (schema.items) return !(schema.maxItems <= (asLongAsAnImport.includes(place) ? ROWS : LINES));
    const isText =
      [schema.type].flat().includes('string') &&
      !(schema.enum ?? schema.const ?? schema.format ?? schema.pattern);
    const name = path.at(-1);
    // The feed's cursor grows with the caller's stores, and must still fit in a request's head.
    if (place === 'listChanges after') return !(schema.maxLength < maxHeaderSize);
    // A day has its own length, and an import's mapping and matches are JSON.
    return (
      isText &&
      !/date|_at$|_on$|_until$|^(on|mapping|matches)$/i.test(name) &&
      !(schema.maxLength <= (name === 'name' ? NAME : NOTE))
    );
  };
  const lax = ROUTES.flatMap((route) =>
    fieldsOf(route)
      .map((field) => ({ ...field, place: `${route.name} ${field.path}` }))
      .filter(isTooLax)
      .map(({ place }) => place),
  );
  expect(lax).toEqual([]);
});

test('a JSON body has at most 2 MB', async ({ shop }) => {
  const send = (bytes: number) => shop.api.post('/brands', '{"name":"Sao"}'.padEnd(bytes));
  expect(await expectRefused(send(2 * MB + 1), 413)).toContain('2 MB');
  await ok(send(2 * MB));
});

test('an import has at most 20 MB and 50,000 rows', async ({ shop }) => {
  const send = (file: string) => upload(shop.api, '/supplier', file, { dry_run: 1 });
  const ofBytes = (bytes: number) => send('Name\nSao'.padEnd(bytes, '\n'));
  expect(await expectRefused(ofBytes(20 * MB + 1), 413)).toContain('20 MB');
  expect((await ok(ofBytes(20 * MB))).created).toBe(1);

  const ofRows = (length: number) =>
    send(['Name', ...Array.from({ length }, (_, row) => `N${row}`)].join('\n'));
  expect((await expectLimit(ROWS, ofRows)).created).toBe(ROWS);
});

// Each of these would take minutes if its work grew with the square of its size.
test('a body or a file that is one long run of something is dealt with in passing', async ({ shop }) => {
  const marks = '\u0301\u0323'.repeat(400_000);
  const brand = await ok(shop.api.post('/brands', { name: `a${marks}` }));
  expect(brand.name.normalize('NFD')).toHaveLength(31);

  const gap = ' '.repeat(MB);
  const file = `Tên,Giá,VAT\nBia${marks},1${gap}x,1${gap}x${'\n'.repeat(MB)}Gạo,1,0`;
  const { status, body } = await upload(shop.api, '/products', file);
  expect([status, body.rows.length]).toEqual([422, 1]);
});

test('a body that announces too many bytes is refused without being read', async ({ shop }) => {
  const api = shop.api.with({ 'content-length': String(1_000 * MB) });
  expect(await expectRefused(api.post('/brands', { name: 'Sao' }), 413)).toContain('2 MB');
  expect(await expectRefused(upload(api, '/supplier', 'Name\nSao'), 413)).toContain('20 MB');
  expect(await expectRefused(api.put(`/stores/${shop.store_id}`, formOf({ name: 'Sao' })), 413)).toContain(
    '2 MB',
  );
});
