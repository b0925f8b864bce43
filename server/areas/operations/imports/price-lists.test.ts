import { expect, expectRefused, ok, test } from '../../../testing';
import { CARTON, pricingOf, stockBeer } from '../../../testing/price-rules';
import { exported } from '../../../testing/sheets';
import { upload } from '../../../testing/workbooks';

async function listsOf({ api }) {
  const lists = {};
  for (const { id, name } of await ok(api.get('/price-lists'))) {
    const { rows } = await ok(api.get(`/price-lists/${id}`));
    lists[name] = rows.map((row) => `${row.product_code} ${row.unit} ${row.min_quantity}: ${row.price}`);
  }
  return lists;
}

async function withBeer(shop) {
  const alt_units = [{ name: 'Thùng', factor: 24, price: 276_000, barcode: 'BIA-T' }];
  const beer = await stockBeer(shop, { code: 'BIA', name: 'Bia', unit: 'Lon', alt_units });
  await shop.addProduct({ code: '007', name: 'Kẹo', unit: 'Gói' });
  const list = await pricingOf(shop.api).addList({ name: 'Sỉ' });
  return { beer, list, send: (file, fields?) => upload(shop.api, `/price-lists/${list.id}`, file, fields) };
}

test.for(['vi', 'en'])(
  'an export in %s imports back unchanged, and into another list',
  async (language, { shop }) => {
    const { beer, send } = await withBeer(shop);
    const rows = [
      { price: 11_000 },
      { ...CARTON, min_quantity: 100, price: 255_000 },
      { ...CARTON, min_quantity: 240, price: 250_000 },
    ].map((row) => ({ ...row, product_id: beer.id }));
    const { id } = await pricingOf(shop.api).addList({ name: 'Gốc', rows });
    const file = await ok(
      shop.api.with({ 'accept-language': language }).get('/price-lists/export-rows', { price_list_id: id }),
    );

    expect(await ok(upload(shop.api, `/price-lists/${id}`, file))).toMatchObject({
      created: 0,
      updated: 0,
      unchanged: 3,
      blank: 1,
      warnings: [],
    });
    await ok(send(file));
    const lists = await listsOf(shop);
    expect(lists['Sỉ']).toEqual(lists['Gốc']);
  },
);

test("finds products by code, barcode or name, and counts a minimum in its row's unit", async ({ shop }) => {
  const { send } = await withBeer(shop);
  const file =
    'Mã hàng;Tên hàng;ĐVT;Từ số lượng;Giá sỉ\nbia;;;;10.500\nBIA-T;;;10;250.000 đ\n;kẹo;gói;;4.000';
  expect(await ok(send(file, { dry_run: true }))).toMatchObject({ created: 3 });
  expect(await listsOf(shop)).toEqual({ Sỉ: [] });
  await ok(send(file));
  expect(await listsOf(shop)).toEqual({
    Sỉ: ['BIA Lon 0: 10500', 'BIA Thùng 240: 250000', '007 Gói 0: 4000'],
  });
});

test('names the cause of each bad row, and saves none', async ({ shop }) => {
  const { send } = await withBeer(shop);
  const { status, body } = await send(
    'Mã,ĐVT,Giá\nBIA,,9000\nMAT,,9000\nBIA,Két,9000\nBIA,lon,9500\n007,,rẻ',
  );
  expect([status, ...body.rows.map(({ row, message }) => `${row} ${message}`)]).toEqual([
    422,
    expect.stringMatching(/^3 .*“MAT”/),
    expect.stringMatching(/^4 .*“Két”/),
    expect.stringMatching(/^5 .*dòng 2/),
    expect.stringMatching(/^6 .*rẻ/),
  ]);
  expect(await listsOf(shop)).toEqual({ Sỉ: [] });
});

const MOVING_IN = `Mã hàng,Tên hàng,ĐVT,Mã ĐVT Cơ bản,Quy đổi,PL_Giá bán lẻ,PL_Giá bán buôn,PL_Sỉ,PL_Giá nhập
BIA,Bia,Lon,,,12000,11000,10800,8000
NUOC,Nước,Chai,,,6000,5500,0,4000
NUOC-L,Nước,Lốc,NUOC,6,35000,32000,,`;

test("a product file's further price columns become lists, which undoing takes back", async ({ shop }) => {
  const { send } = await withBeer(shop);
  await ok(send('Mã,Giá\nBIA,10000\n007,4000'));
  const before = await listsOf(shop);

  expect((await ok(upload(shop.api, '/products', MOVING_IN, { dry_run: true }))).price_lists).toEqual([
    { name: 'Giá bán buôn', is_new: true, row_count: 3 },
    { name: 'Sỉ', is_new: false, row_count: 1 },
  ]);
  const { import_id } = await ok(upload(shop.api, '/products', MOVING_IN));
  expect(await listsOf(shop)).toEqual({
    'Giá bán buôn': ['BIA Lon 0: 11000', 'NUOC Chai 0: 5500', 'NUOC Lốc 0: 32000'],
    Sỉ: ['BIA Lon 0: 10800', '007 Gói 0: 4000'],
  });
  await ok(shop.api.post(`/products/import/undo/${import_id}`));
  expect(await listsOf(shop)).toEqual(before);

  await ok(upload(shop.api, '/products', MOVING_IN, { mapping: '{"6": null, "7": null}' }));
  expect(await listsOf(shop)).toEqual(before);
});

test("an agent's list is imported, filtered by, exported and undone", async ({ shop }) => {
  const list = await pricingOf(shop.api).addList({ name: 'Giá bán buôn' });
  await shop.addAgent({ agency_code: 'K1', name: 'Lan' });
  const file = 'Mã,Tên,Chính sách giá mặc định\nK1,Lan,BANBUON\nK2,Tư,Giá bán lẻ\nK3,Ba,VIP';
  const onList = () => exported(shop.api, '/agents/export', { price_list_id: list.id });

  const clerk = await shop.hire(['customer-list', 'customer-create', 'customer-update']);
  await expectRefused(upload(clerk.api, '/agents', file), 403);
  const { import_id, warnings } = await ok(upload(shop.api, '/agents', file));
  expect(warnings.filter(({ message }) => message.includes('bảng giá'))).toMatchObject([
    { message: expect.stringContaining('dòng 4.') },
  ]);
  expect((await onList()).map((row) => row['Price list'])).toEqual(['Giá bán buôn']);
  await ok(shop.api.post(`/agents/import/undo/${import_id}`));
  expect(await onList()).toEqual([]);
});
