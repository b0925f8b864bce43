import { strFromU8, unzipSync } from 'fflate';
import { sumBy } from '../../../../domain/arithmetic';
import { today } from '../../../../domain/dates';
import { HAND_OVER_PERMISSIONS } from '../../../../domain/vat-return';
import {
  type Api,
  daysAgo,
  during,
  expect,
  expectInvalid,
  expectRefused,
  ok,
  openShop,
  voucherBody,
} from '../../../testing';
import { addBranch } from '../../../testing/branches';
import { setClockToNoon } from '../../../testing/clock';
import { stockCrates } from '../../../testing/containers';
import { adjustmentsOf, CARTON, returnsOf } from '../../../testing/documents';
import { test } from '../../../testing/seller';
import { sheetsOf } from '../../../testing/sheets';

const date = { startDate: daysAgo(5), endDate: today() };

async function handOver(api: Api, body: object = { date }) {
  const files = unzipSync(await ok(api.post('/tax/hand-over', body)));
  const rows = async (name: string) => Object.values(await sheetsOf(Buffer.from(files[`${name}.xlsx`])))[0];
  return { names: Object.keys(files), text: (name: string) => strFromU8(files[name]), rows };
}

const total = (rows, heading: string) => sumBy(rows, (row) => row[heading] ?? 0);

test("a company's zip holds its period in MISA's columns, which add up to the books", async ({
  shop,
  seller,
}) => {
  setClockToNoon();
  const { api, store_id } = shop;
  const { agent, beer } = seller;
  const brewery = await shop.addSupplier({ name: '=Bia Huế', tax: '0100109106' });
  const earlier = await shop.sell(agent, [[beer, 2]], { date: daysAgo(9) });
  const cider = await shop.addProduct({ vat: 7, alt_units: [CARTON] });
  const invoice = { invoice_series: 'C26TAB', invoice_no: '0017', invoice_date: today() };
  const purchase = await shop.buy(brewery, [[cider, 2, 240_000, { vat: 7, unit: CARTON.name }]], invoice);
  await shop.buy(brewery, [[cider, 4, 10_000, { vat: 7 }]], { receipt_type: 1, reason: 'supplier_return' });
  await ok(
    api.post('/landed-costs', {
      receipt_id: purchase.id,
      supplier_id: brewery.id,
      value: 50_000,
      vat: 8,
      invoice_no: '18',
    }),
  );
  const first = await seller.invoiced();
  await seller.runJobAfter(2);
  const unkept = await seller.invoiced();
  await returnsOf(api).post(first.order, [[0, 3]]);
  await adjustmentsOf(api).post('price', -5_000, { agency_id: agent.id, vat: 10 });
  await shop.cancelOrder(await seller.sell());
  await shop.cancelOrder(earlier);
  await shop.collect(agent, 50_000);
  await shop.paySupplier(brewery, 100_000, { payment_method: 'banking' });
  const expense = {
    category: 'Điện nước',
    vat: 10,
    invoice_no: '5',
    seller_name: 'Điện lực',
    seller_tax_code: '0300000025',
  };
  await ok(api.post('/abilities', voucherBody('payment', 11_000, expense)));
  await ok(api.post('/abilities', voucherBody('receipt', 9_000, { category: 'Góp vốn' })));
  await ok(api.post('/abilities/move', { from: 'cash', value: 7_000 }));

  const { names, rows, text } = await handOver(api);
  const sales = await rows('misa/2-ban-hang');
  expect(sales).toHaveLength(2);
  expect(sales[0]).toMatchObject({
    'Số chứng từ (*)': `${first.order.code}-${store_id}`,
    'Ngày hạch toán (*)': new Date(today()),
    'Mã khách hàng': 'CONGTYVIDU',
    'Mã số thuế': '0300000025',
    'Mã hàng (*)': beer.code,
    'Số lượng': 10,
    'Đơn giá': 10_000,
    '% thuế GTGT': 10,
    'Đã lập hóa đơn': 1,
  });
  expect(sales[0]['Ký hiệu HĐ'] + sales[0]['Số hóa đơn']).toBe(first.invoice.invoice_no);
  const changes = await rows('misa/3-dieu-chinh-ban-hang');
  expect(changes.map((row) => [row['Số lượng'], row['Thành tiền']])).toEqual([
    [-3, -30_000],
    [null, -5_000],
    [-2, -20_000],
  ]);
  const books = await ok(api.get('/month-end', during(date.startDate, date.endDate)));
  expect(['Thành tiền', 'Tiền thuế GTGT'].map((heading) => total([...sales, ...changes], heading))).toEqual([
    books.revenue,
    books.output_vat,
  ]);

  const bought = [...(await rows('misa/2-mua-hang')), ...(await rows('misa/3-dieu-chinh-mua-hang'))];
  expect(bought).toMatchObject([
    {
      'Số phiếu nhập (*)': `${purchase.code}-${store_id}`,
      'Tên nhà cung cấp': '=Bia Huế',
      'Số hóa đơn': '0017',
      ĐVT: 'Lon',
      'Số lượng': 48,
      '% thuế GTGT': 'KHAC',
      'Tỷ lệ tính thuế (Thuế suất KHAC)': 7,
    },
    { 'Số lượng': -4, 'Thành tiền': -40_000 },
  ]);
  const paid = await rows('misa/2-chi-tien-mat');
  const freight = await rows('misa/2-chi-phi-mua-hang');
  expect(freight).toMatchObject([
    { 'Thành tiền': 50_000, 'Số hóa đơn': '18', 'Mã số thuế NCC': '0100109106' },
  ]);
  expect(total([...bought, ...freight, ...paid], 'Tiền thuế GTGT')).toBe(books.input_vat);
  expect(paid[0]).toMatchObject({
    'Số hóa đơn': '5',
    'Tên nhà cung cấp': 'Điện lực',
    'Mã số thuế nhà cung cấp': '0300000025',
  });
  const vouchers = [...(await rows('misa/2-thu-tien-mat')), ...paid, ...(await rows('misa/2-chi-tien-gui'))];
  expect(vouchers.map((row) => [row['TK Nợ (*)'], row['TK Có (*)'], row['Số tiền']])).toEqual([
    ['1111', '131', 50_000],
    ['1111', null, 9_000],
    ['6422', '1111', 10_000],
    ['1121', '1111', 7_000],
    ['331', '1121', 100_000],
  ]);

  expect(await rows('misa/1-nha-cung-cap')).toContainEqual(
    expect.objectContaining({ 'Mã nhà cung cấp (*)': 'NCC000001', 'Mã số thuế': '0100109106' }),
  );
  expect(await rows('tong-hop')).toContainEqual(expect.objectContaining({ 'Số tiền': books.vat_payable }));
  expect(names).toContain('thue/to-khai-va-bang-ke.xlsx');
  const xml = names.filter((name) => name.startsWith('hoa-don/'));
  expect(xml).toEqual([expect.stringContaining(`${first.invoice.invoice_no}.xml`)]);
  expect(text(xml[0])).toContain('<TgTTTBSo>110000');
  expect(text('doc-truoc.txt')).toContain(`- ${unkept.invoice.invoice_no}`);
});

test('the files hold the goods that combos take, charges for containers and write-offs', async ({ shop }) => {
  const { crates, crate, agent, ofAgent, ofSupplier } = await stockCrates(shop);
  const parts = [
    await shop.addProduct({ kind: 'service' }),
    await shop.stocked(9, 100),
    await shop.stocked(9, 100),
  ];
  const components = parts.map(({ id }, at) => ({ product_id: id, quantity: at + 1 }));
  const combo = await shop.addProduct({ kind: 'combo', components });
  const order = await shop.sell(agent, [[combo, 2, 5_000]]);
  await returnsOf(shop.api).post(order, [[0, 1]]);
  await crates.move(crate, { ...ofAgent, quantity: 1 });
  await crates.move(crate, { ...ofAgent, type: 'loss', quantity: -1, charge: 700 });
  await crates.move(crate, { ...ofSupplier, type: 'loss', quantity: -1, charge: 600 });
  await adjustmentsOf(shop.api).post('write_off', -50, ofAgent);

  const { rows } = await handOver(shop.api);
  const cells = async (name, ...headings) => (await rows(name)).map((row) => headings.map((one) => row[one]));
  const goods = ['Mã hàng (*)', 'Số lượng', 'Thành tiền', 'TK Kho', 'Kiêm phiếu xuất kho'];
  expect(await cells('misa/2-ban-hang', ...goods)).toEqual([
    [combo.code, 2, 10_000, null, 1],
    [parts[1].code, 4, 0, '156', 1],
    [parts[2].code, 6, 0, '156', 1],
  ]);
  expect(await cells('misa/3-dieu-chinh-ban-hang', 'Số lượng')).toEqual([[-1], [-2], [-3]]);
  expect(await cells('misa/2-nghiep-vu-khac', 'TK Nợ (*)', 'TK Có (*)', 'Số tiền')).toEqual([
    ['131', '711', 700],
    ['811', '331', 600],
    ['811', '131', 50],
  ]);
});

test("a household's zip has its VAT in its costs", async ({ admin }) => {
  const shop = await openShop(admin, { is_company: 0 });
  const rice = await shop.addProduct();
  await shop.buy(shop.supplier, [[rice, 10, 10_000, { vat: 8 }]]);
  await shop.sell(shop.walkIn, [[rice, 1, 15_000]]);

  const { names, rows } = await handOver(shop.api);
  expect(await rows('misa/2-mua-hang')).toMatchObject([{ 'Thành tiền': 108_000, 'Tiền thuế GTGT': null }]);
  expect(await rows('misa/2-ban-hang')).toMatchObject([
    { 'Thành tiền': 15_000, '% thuế GTGT': 'KKKNT', 'Tiền thuế GTGT': null },
  ]);
  expect(names.filter((name) => name.startsWith('thue/'))).toEqual([
    'thue/so-thue-tam-tinh.xlsx',
    `thue/S1a-HKD-${date.startDate}_${date.endDate}.xlsx`,
  ]);
  expect((await rows('thue/so-thue-tam-tinh')).at(-1)).toMatchObject({ 'Doanh thu': 15_000 });
});

test('it is of one taxpayer, for those who may see all of it, and is on the audit trail', async ({
  shop,
}) => {
  const [branch, other] = [await addBranch(shop), await addBranch(shop, { supplier_tax_code: '0100109106' })];
  const delivery = await shop.addProduct({ kind: 'service' });
  await shop.sell(shop.walkIn, [[delivery, 1, 1_000]]);
  for (const store of [branch, other]) {
    const [[walkIn], [product]] = [await ok(store.api.get('/agency')), await ok(store.api.get('/products'))];
    await store.sell(walkIn, [[product, 1, 2_000]]);
  }

  const { rows } = await handOver(shop.api, { date, store_id: branch.store_id });
  expect((await rows('misa/2-ban-hang')).map((row) => row['Số chứng từ (*)'])).toEqual(
    [shop, branch].map(({ store_id }) => `DH000001-${store_id}`),
  );
  expect(await rows('misa/1-hang-hoa')).toHaveLength(1);
  await expectRefused(branch.api.post('/tax/hand-over', { date }), 403);
  const clerk = await shop.hire(
    HAND_OVER_PERMISSIONS.filter((name) => name !== 'abilities-list'),
    { store_id: other.store_id },
  );
  await expectRefused(clerk.api.post('/tax/hand-over', { date }), 403);
  await expectInvalid(
    shop.api.post('/tax/hand-over', { date: { startDate: today(), endDate: daysAgo(1) } }),
    'date[endDate]',
  );
  expect(await ok(shop.api.get('/audit-trail', { entity: 'hand_over' }))).toMatchObject([
    { account_name: shop.owner.name },
  ]);
});
