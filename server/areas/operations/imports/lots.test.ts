import { expect, ok, test } from '../../../testing';
import { lotsOf } from '../../../testing/lots';
import { upload } from '../../../testing/workbooks';

const csv = (...rows: string[]) => Buffer.from(rows.join('\n'));
const HEADER = 'Mã hàng;Tên hàng;ĐVT;Giá bán;Giá vốn;Tồn kho;Số lô;HSD';

async function lotsIn({ api }) {
  const rows = await ok(api.get('/inventory/lots', { sort_by: 'id', sort_direction: 'asc' }));
  return rows.map((row) => [row.product_code, row.lot, row.expires_on, row.quantity]);
}

test('a row for each lot gives one product, and undoing takes the lots away', async ({ shop }) => {
  const file = csv(
    HEADER,
    'SUA;Sữa tươi;Hộp;9000;6000;10;007;25/03/2040',
    'KEO;Kẹo;Gói;5000;3000;4;;',
    'SUA;Sữa tươi;Hộp;9000;7000;5;B;05/06/2040',
    ';;;;;2;;02/2041',
    'SUA;Sữa tươi;Hộp;9000;6000;1;;',
  );
  const imported = await ok(upload(shop.api, '/products', file));
  expect(imported).toMatchObject({ created: 2, totals: { stock_quantity: 22, stock_value: 125_000 } });
  expect(await lotsIn(shop)).toEqual([
    ['SUA', null, null, 1],
    ['SUA', '007', '2040-03-25', 10],
    ['SUA', 'B', '2040-06-05', 5],
    ['SUA', null, '2041-02-28', 2],
  ]);
  await ok(shop.api.post(`/products/import/undo/${imported.import_id}`));
  expect(await ok(shop.api.get('/products'))).toEqual([]);
});

test("KiotViet's numbered columns, and Sapo's kind", async ({ shop }) => {
  const file = csv(
    'Mã hàng;Tên hàng;Loại hàng;Giá bán;Giá vốn;Tồn kho;Lô 1;Hạn sử dụng 1;Tồn 1;Lô 2;Hạn sử dụng 2;Tồn 2',
    'A;Thuốc ho;Hàng hóa;9000;6000;10;X;3/25/2040;6;Y;4/5/2040;3',
    'B;Dầu gió;Sản phẩm lô - HSD;9000;6000;2;;;;;;',
  );
  await ok(upload(shop.api, '/products', file));
  expect(await lotsIn(shop)).toEqual([
    ['B', null, null, 2],
    ['A', null, null, 1],
    ['A', 'X', '2040-03-25', 6],
    ['A', 'Y', '2040-04-05', 3],
  ]);
});

test.for([
  ['a lot twice', ['A;Sữa;Hộp;9000;6000;1;X;25/03/2040', 'A;Sữa;Hộp;9000;6000;1;x;25/03/2040'], /dòng 2/],
  [
    'two orders of dates',
    ['A;Sữa;Hộp;9000;6000;1;X;25/03/2040', 'A;Sữa;Hộp;9000;6000;1;Y;03/25/2040'],
    /tháng trước/,
  ],
  ['no date', ['A;Sữa;Hộp;9000;6000;1;X;31/02/2040'], /31\/02\/2040/],
  ['a lot below 0', ['A;Sữa;Hộp;9000;6000;5;X;', 'A;Sữa;Hộp;9000;6000;-1;Y;'], /Tồn/],
] as const)('%s is refused', async ([, rows, message], { shop }) => {
  const { status, body } = await upload(shop.api, '/products', csv(HEADER, ...rows));
  expect([status, JSON.stringify(body)]).toEqual([422, expect.stringMatching(message)]);
});

test('says how it read a doubtful date, and that stock which has moved needs a count', async ({ shop }) => {
  const milk = await shop.stocked(3, 6_000, { code: 'A', name: 'Sữa' });
  const { warnings } = await ok(
    upload(shop.api, '/products', csv(HEADER, 'A;Sữa;Lon;9000;6000;3;X;05/06/2040')),
  );
  expect(JSON.stringify(warnings)).toMatch(/kiểm kho theo lô.*2040-06-05/);
  expect(await lotsOf(shop, milk)).toEqual({ '-': 3 });
});

test('says that lots will be kept where their feature is off', async ({ shop }) => {
  const [{ id }] = (await ok(shop.api.get('/auth/get-user'))).businesses;
  await ok(shop.api.put(`/businesses/${id}`, { features: [] }));
  const { warnings } = await ok(
    upload(shop.api, '/products', csv(HEADER, 'A;Sữa;Lon;9000;6000;3;X;25/06/2040')),
  );
  expect(JSON.stringify(warnings)).toContain('bật tính năng');
});
