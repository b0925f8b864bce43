import { ROLE } from '../domain/permissions';
import {
  daysAgo,
  expect,
  expectAccessible,
  expectFigures,
  expectNoSidewaysScroll,
  exportedRows,
  PHONE,
  press,
  saveDialog,
  test,
} from './support';

test('sales staff collect on a phone, and the owner confirms the money', async ({ page, shop, signIn }) => {
  const seller = await shop.hire(ROLE.salesStaff, { name: 'Nam' });
  const agent = await shop.addAgent({ name: 'Tạp hoá Lan', sales_id: seller.id });
  await shop.addAgent({ name: 'Quán Út', sales_id: seller.id });
  const beer = await shop.stocked(100, 8_000);
  const older = await shop.sell(agent, [[beer, 30]], { date: daysAgo(45) });
  const newer = await shop.sell(agent, [[beer, 20]]);

  await page.setViewportSize(PHONE);
  await signIn(seller);
  await page.goto('/debt/agency');
  await page.getByRole('searchbox').fill('hoa lan');
  await expect(page.getByText('Quán Út')).toHaveCount(0);
  await press(page, 'Thu tiền');
  await page.getByLabel('Số tiền thu').fill('120.000');
  await page.getByRole('combobox', { name: 'Trả cho đơn hàng' }).click();
  await page.getByRole('option', { name: newer.code }).click();
  await expectFigures(page, { 'Nợ cũ': '500,000', 'Nợ còn lại': '380,000' });
  await expectAccessible(page);
  await saveDialog(page);
  await expect(page.getByText('Nam chưa nộp quỹ 120,000 VNĐ')).toBeVisible();
  await expectNoSidewaysScroll(page);
  expect(await shop.paidOn(older, newer)).toEqual([0, 120_000]);

  await page.setViewportSize({ width: 1366, height: 768 });
  await signIn(shop.owner);
  await page.goto('/abilities/receipt-voucher');
  await press(page, 'Xem');
  await press(page, 'Xác nhận nộp quỹ');
  await press(page, 'Đã nhận đủ');
  await expect(page.getByRole('row', { name: /PT000001/ })).toContainText('Đã thu');

  await page.goto('/debt/agency');
  await expectFigures(page, {
    'Tổng nợ phải thu': '380,000',
    'Chưa đến hạn': '80,000',
    'Quá 31–60 ngày': '300,000',
  });
  await expectAccessible(page);
  const download = page.waitForEvent('download');
  await press(page, 'Xuất Excel');
  expect((await download).suggestedFilename()).toMatch(/\.xlsx$/);
});

test('the ledger follows an expense, opening cash, a move and a cancellation', async ({
  page,
  shop,
  signIn,
}) => {
  await signIn(shop.owner);
  await page.goto('/abilities/index');
  await press(page, 'Tạo phiếu chi');
  await press(page, 'Chi khác');
  await page.getByLabel('Khoản mục').fill('Sửa xe');
  await page.getByLabel('Số tiền chi').fill('300000');
  await page.getByLabel('Người nhận').fill('Anh Tư');
  await saveDialog(page);
  await expect(page.getByText('Quỹ tiền mặt đang âm 300,000 VNĐ')).toBeVisible();

  await press(page, 'Nhập số dư đầu kỳ');
  await expect(page.getByText('không phải khoản thu hay chi')).toBeVisible();
  await page.getByLabel('Số tiền thu').fill('5000000');
  await saveDialog(page);
  await press(page, 'Chuyển quỹ');
  await page.getByRole('textbox', { name: 'Số tiền' }).fill('2000000');
  await saveDialog(page);
  await expect(page.getByText('tiền mặt 2,700,000 VNĐ · ngân hàng 2,000,000 VNĐ')).toBeVisible();
  await expectFigures(page, {
    'Số dư đầu kỳ': '5,000,000',
    'Tổng thu': '0',
    'Tổng chi': '300,000',
    'Số dư cuối kỳ': '4,700,000',
  });
  await expectAccessible(page);

  await press(page, 'PC000001');
  await press(page, 'Huỷ phiếu');
  await page.getByLabel('Lý do').fill('Ghi trùng');
  await page.getByRole('dialog').locator('[type=submit]').click();
  await expect(page.getByText(/Đã huỷ ngày .* Ghi trùng/)).toBeVisible();
  await press(page, 'Xong');
  await expect(page.getByRole('row', { name: /Huỷ phiếu chi/ })).toContainText('+300,0005,000,000');
  await expectFigures(page, { 'Tổng chi': '0', 'Số dư cuối kỳ': '5,000,000' });
});

test('a debt collected on the debt screen is in the ledger, the statement and their exports', async ({
  page,
  shop,
  signIn,
}) => {
  const agent = await shop.addAgent({ name: 'Tạp hoá Lan' });
  const beer = await shop.stocked(100, 8_000);
  const older = await shop.sell(agent, [[beer, 30]], { date: daysAgo(45) });
  const newer = await shop.sell(agent, [[beer, 20]]);
  const row = (text: string) => page.getByRole('row', { name: text });

  await signIn(shop.owner);
  await page.goto('/debt/agency');
  await row('Tạp hoá Lan').getByRole('button', { name: 'Thu tiền' }).click();
  await page.getByLabel('Số tiền thu').fill('350.000');
  await saveDialog(page);
  await expectFigures(page, { 'Tổng nợ phải thu': '150,000' });
  expect(await exportedRows(page)).toContainEqual(
    expect.arrayContaining(['Tạp hoá Lan', 500_000, 350_000, 150_000]),
  );

  await row('Tạp hoá Lan').getByRole('link', { name: '150,000' }).first().click();
  await expectFigures(page, { 'Nợ đầu kỳ': '300,000', 'Phát sinh giảm': '350,000', 'Nợ cuối kỳ': '150,000' });
  await expect(row(newer.code)).toContainText('Còn nợ 150,000');
  await expectAccessible(page);
  const statement = await exportedRows(page);
  expect(statement.slice(1).map((cells) => [cells[1], cells.at(-1)])).toEqual([
    [null, 300_000],
    [newer.code, 500_000],
    ['PT000001', 150_000],
    [null, 150_000],
  ]);
  await press(page, /^Chọn khoảng thời gian/);
  await page.getByRole('menuitem', { name: 'Toàn thời gian' }).click();
  await expect(row(older.code)).toContainText('Đã thanh toán');
  await page.getByRole('link', { name: 'PT000001' }).click();
  await expect(page.getByRole('heading', { name: 'Phiếu thu PT000001' })).toBeVisible();

  await page.goto('/abilities/index');
  await expect(row('PT000001')).toContainText('+350,000');
  expect(await exportedRows(page)).toContainEqual(expect.arrayContaining(['PT000001', 350_000]));
});

test('a rebate lowers the debt and the revenue until it is cancelled', async ({ page, shop, signIn }) => {
  const agent = await shop.addAgent({ name: 'Tạp hoá Lan' });
  const beer = await shop.stocked(100, 8_000, { vat: 10 });
  const older = await shop.sell(agent, [[beer, 30]]);
  const newer = await shop.sell(agent, [[beer, 20]]);

  await signIn(shop.owner);
  await page.goto('/debt/agency');
  await page.getByRole('row', { name: agent.name }).getByRole('button', { name: 'Xem phiếu thu' }).click();
  await press(page, 'Điều chỉnh nợ');
  await page.getByLabel('Số tiền chưa VAT').fill('50000');
  await page.getByRole('combobox', { name: 'Cho đơn hàng' }).click();
  await page.getByRole('option', { name: newer.code }).click();
  await expectFigures(page, { 'Nợ cũ': '550,000', 'Nợ còn lại': '495,000' });
  await press(page, 'Lưu');
  await expect(page.getByText('Vui lòng nhập lý do')).toBeVisible();
  await page.getByLabel('Lý do').fill('Chiết khấu quý');
  await press(page, 'Lưu');
  await expect(page.getByLabel('Lý do')).toHaveCount(0);
  expect(await shop.paidOn(older, newer)).toEqual([0, 55_000]);

  await page.goto('/sales-report?group_by=product');
  await expectFigures(page, { 'Doanh thu (chưa VAT)': '450,000' });
  await page.getByRole('link', { name: 'Chiết khấu, sửa giá' }).click();
  await expectFigures(page, { 'Doanh thu (chưa VAT)': '-50,000' });
  await page.getByRole('link', { name: 'DC000001' }).click();
  await expect(page.getByText('Giảm nợ 55,000')).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Huỷ phiếu');
  await page.getByLabel('Lý do').fill('Tính sai');
  await page.getByRole('dialog').locator('[type=submit]').click();
  await expect(page.getByText(/Đã huỷ ngày .* Tính sai/)).toBeVisible();
  expect([await shop.debtOf(agent), (await shop.sales()).total_sales]).toEqual([550_000, 500_000]);
});

test("a supplier's opening debt raises what is owed", async ({ page, shop, signIn }) => {
  const supplier = await shop.addSupplier({ name: 'Bia Cửu Giang' });
  await page.setViewportSize(PHONE);
  await signIn(shop.owner);
  await page.goto('/debt/adjustments');
  await press(page, 'Điều chỉnh nợ');
  await press(page, 'Nhà cung cấp');
  await page.getByRole('combobox', { name: 'Nhà cung cấp' }).click();
  await page.getByRole('option', { name: 'Bia Cửu Giang' }).click();
  await press(page, 'Nợ đầu kỳ');
  await page.getByLabel('Số tiền').fill('2.000.000');
  await page.getByLabel('Lý do').fill('Sổ cũ');
  await expectAccessible(page);
  await saveDialog(page);
  await expectFigures(page, { 'Tổng thay đổi công nợ': '2,000,000' });
  await expectNoSidewaysScroll(page);
  expect(await shop.owedTo(supplier)).toBe(2_000_000);
});
