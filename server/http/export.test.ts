import { formatDay, today } from '../../domain/dates';
import { LIMITS } from '../../domain/limits';
import { daysAgo, expect, expectInvalid, ok, openShop, test } from '../testing';
import { sheetXml } from '../testing/files';
import { aboutExport, exported } from '../testing/sheets';

test('amounts and quantities are numbers, and days are dates', async ({ shop }) => {
  const date = daysAgo(3);
  await shop.buy(shop.supplier, [[await shop.addProduct(), 2.5, 1_200_000]], { date });
  expect(
    await exported(shop.api, '/receipt/export-by-supplier', { supplier_id: shop.supplier.id }),
  ).toMatchObject([
    { Quantity: 2.5, 'Unit price': 1_200_000, Subtotal: 3_000_000, Date: new Date(date), Status: 'Approved' },
  ]);
});

test('text stays the text that was typed, and never becomes a formula', async ({ shop }) => {
  const names = ['=1+1', '+84 Quán', '-Chị Ba-', '@SUM(A1)', '<b>Tư & "Năm"</b>', '0012'];
  for (const name of names) await shop.addSupplier({ name, phone: '0905550188' });
  const query = { keyword: '0905550188', sort_by: 'id', sort_direction: 'asc' };

  expect(await exported(shop.api, '/supplier/export', query)).toMatchObject(
    names.map((name) => ({ 'Supplier name': name, 'Phone number': '0905550188' })),
  );
  expect(sheetXml(await ok(shop.api.get('/supplier/export', query)))).not.toMatch(/<f[ >]/);
});

test('every matching row is exported in order, beyond the largest page', async ({ shop }) => {
  const names = Array.from(
    { length: LIMITS.pageSize + 5 },
    (_, index) => `Hiệu ${String(index).padStart(4, '0')}`,
  );
  for (const name of [...names, 'Khác']) await ok(shop.api.post('/brands', { name }));
  const rows = await exported(shop.api, '/brands/export', {
    name: 'hieu',
    sort_by: 'name',
    sort_direction: 'desc',
    per_page: 10,
  });
  expect(rows.map(({ Name }) => Name)).toEqual(names.toReversed());
});

test('cost columns are left out without cost-list', async ({ shop }) => {
  await shop.stocked(2, 700);
  const { api } = await shop.hire(['product-list']);
  expect(await exported(shop.api, '/products/export')).toMatchObject([{ 'Stock value': 1_400 }]);
  expect(Object.keys((await exported(api, '/products/export'))[0]).join()).not.toMatch(/cost|value/i);
});

test.for(['/products', '/products/export'])(
  'without cost-list, %s cannot be sorted by cost',
  async (path, { shop }) => {
    const { api } = await shop.hire(['product-list']);
    await expectInvalid(api.get(path, { sort_by: 'stock_value' }), 'sort_by');
  },
);

test('a VAT rate that is no percentage goes by its name', async ({ shop }) => {
  for (const vat of [8, 0, -1, -2]) await shop.addProduct({ vat });
  const rows = await exported(shop.api, '/products/export');
  expect(rows.map((row) => row['VAT rate'])).toEqual(['KCT', 'KKKNT', 0, 8]);
});

test('an export names its store, period and filters, in its name and on a second sheet', async ({
  admin,
}) => {
  const shop = await openShop(admin, { name: 'Kho "Đông" Á' });
  const supplier = await shop.addSupplier({ name: 'Bia Cửu Giang' });
  await shop.buy(supplier, [[await shop.addProduct(), 2, 500]], { date: daysAgo(3) });
  const [start, end] = [daysAgo(9), daysAgo(1)];
  const query = {
    supplier_id: supplier.id,
    'date[startDate]': start,
    'date[endDate]': end,
    status: 'approved',
  };

  // The supplier tells which of the Super Admin's stores it is.
  for (const api of [shop.api, admin])
    expect(await aboutExport(api, '/receipt/export-by-supplier', query)).toMatchObject({
      file: `warehouse-bia-cuu-giang-kho-dong-a-${start}_${end}.xlsx`,
      Store: 'Kho "Đông" Á',
      Period: `${formatDay(start)} – ${formatDay(end)}`,
      Supplier: 'Bia Cửu Giang',
      Status: 'Approved',
      Rows: 1,
    });
  expect(await aboutExport(shop.api, '/products/export', { vat: 8 })).toMatchObject({
    file: `products-kho-dong-a-${today()}.xlsx`,
    'As of': formatDay(today()),
    'Other filters': 'Yes',
  });
  const { headers } = await shop.api.with({ 'accept-language': 'ja' }).get('/products/export');
  expect(headers['content-disposition']).toContain('"products-kho-dong-a-');
});

test("a filter does not give away the name of another store's record", async ({ shop, admin }) => {
  const other = await openShop(admin);
  const { id } = await other.addAgent({ name: 'Quán Kín' });
  expect(JSON.stringify(await aboutExport(shop.api, '/orders/export', { agency_id: id }))).not.toMatch(
    /kín|kin/i,
  );
  expect((await aboutExport(admin, '/orders/export')).file).toBe(`order-all-stores-${today()}.xlsx`);
});
