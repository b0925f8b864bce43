import { billLine, billXml, SELLER } from '../server/testing/bills';
import { lot, lotsOf } from '../server/testing/lots';
import {
  addProducts,
  approve,
  button,
  cell,
  choose,
  daysAgo,
  expect,
  expectAccessible,
  figure,
  fill,
  press,
  row,
  saveDialog,
  start,
  test,
  typeDate,
} from './support';

test('from a suggestion to an order, a part receipt by e-invoice, late freight and the right lot', async ({
  page,
  shop,
  signIn,
}) => {
  const supplier = await shop.addSupplier({ name: 'Gió Nam', tax: SELLER.MST });
  const agent = await shop.addAgent({ name: 'Tạp hoá Cô Tư' });
  const milk = await shop.addProduct({
    name: 'Sữa Mây',
    code: 'SUA',
    tracks_lots: 1,
    min_stock: 20,
    max_stock: 110,
  });
  await shop.buy(supplier, [[milk, 10, 3_000, lot('LATE', 200)]], { date: daysAgo(5) });
  await signIn(shop.owner);

  await page.goto('/warehouse/what-to-buy');
  await expect(row(page, /Sữa Mây/)).toContainText('100');
  await press(page, 'Tạo đơn cho từng NCC');
  await expect(cell(page, 'Số lượng', milk)).toHaveValue('100');
  await approve(page);
  await expect(page.getByText('Đã duyệt DM000001.')).toBeVisible();

  const lines = [
    billLine('SUA MAY 180ML', 60, 200_000, { DVTinh: 'Hộp' }),
    billLine('Ly thuỷ tinh', 2, 0, { TChat: 2, DVTinh: 'Cái' }),
  ];
  const buffer = Buffer.from(billXml(lines, { '8%': [200_000, 16_001] }));
  await page.goto('/warehouse/receipt/list');
  await start(page, 'Nhập từ hoá đơn');
  await page.locator('input[type=file]').setInputFiles({ name: 'hoa-don.xml', mimeType: 'text/xml', buffer });
  const [first, gift] = lines.map(({ THHDVu }) => page.getByRole('group', { name: THHDVu }));
  await first.getByRole('combobox', { name: 'Sản phẩm' }).click();
  await page.getByRole('option', { name: milk.name }).click();
  await choose(page, 'Đơn vị tính', 'Lon');
  await expect(page.getByRole('dialog')).toContainText('DM000001');
  await expectAccessible(page);
  await button(gift, 'Tạo sản phẩm').click();
  await fill(page, { 'Giá bán': '5000' });
  await press(page, 'Lưu');
  await press(page, 'Tạo phiếu nháp');

  await page.getByLabel('Số lô').fill('SOON');
  await typeDate(page, 'Hạn sử dụng', daysAgo(-30));
  await expect(figure(page, 'Tổng cộng')).toContainText('216,001');
  await approve(page);
  // The gift was not ordered.
  await page.getByRole('dialog').getByRole('checkbox').last().check();
  await press(page, 'Duyệt');
  await expect(page.getByText('Đã duyệt PN000002.')).toBeVisible();
  expect(await shop.owedTo(supplier)).toBe(30_000 + 216_001);
  const stockIn = page.url();
  await page.getByRole('link', { name: 'DM000001' }).click();
  await expect(row(page, /Sữa Mây/)).toContainText(/100.*60.*40/);

  await shop.sell(shop.walkIn, [[milk, 40]]);
  const before = await shop.stockOf(milk);
  await page.goto(stockIn);
  await start(page, 'Thêm chi phí mua hàng');
  await page.getByRole('dialog').getByRole('textbox').first().fill('60000');
  await choose(page, 'Nhà cung cấp', supplier.name);
  await saveDialog(page);
  // Half as much as came is still there.
  expect(await shop.stockOf(milk)).toEqual({ quantity: 30, value: before.value + 30_000 });

  await page.goto('/orders/detail');
  await choose(page, 'Đại lý', agent.name);
  await addProducts(page, 'SUA');
  await cell(page, 'Số lượng', milk).fill('23');
  await approve(page);
  await expect(page.getByText(/SOON.*20 Lon.*LATE.*3 Lon/)).toBeVisible();
  expect(await lotsOf(shop, milk)).toEqual({ LATE: 7 });
});
