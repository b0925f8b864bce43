import type { Page } from 'playwright/test';
import { ROLE } from '../domain/permissions';
import {
  daysAgo,
  expect,
  expectAccessible,
  expectFigures,
  expectNoSidewaysScroll,
  PHONE,
  test,
} from './support';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).last();

async function save(page: Page) {
  await button(page, 'Lưu').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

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
  await button(page, 'Thu tiền').click();
  await page.getByLabel('Số tiền thu').fill('120.000');
  await page.getByRole('combobox', { name: 'Trả cho đơn hàng' }).click();
  await page.getByRole('option', { name: newer.code }).click();
  await expectFigures(page, { 'Nợ cũ': '500,000', 'Nợ còn lại': '380,000' });
  await expectAccessible(page);
  await save(page);
  await expect(page.getByText('Nam chưa nộp quỹ 120,000 VNĐ')).toBeVisible();
  await expectNoSidewaysScroll(page);
  expect(await shop.paidOn(older, newer)).toEqual([0, 120_000]);

  await page.setViewportSize({ width: 1366, height: 768 });
  await signIn(shop.owner);
  await page.goto('/abilities/receipt-voucher');
  await button(page, 'Xem').click();
  await button(page, 'Xác nhận nộp quỹ').click();
  await button(page, 'Đã nhận đủ').click();
  await expect(page.getByRole('row', { name: /PT000001/ })).toContainText('Đã thu');

  await page.goto('/debt/agency');
  await expectFigures(page, {
    'Tổng nợ phải thu': '380,000',
    '0–30 ngày': '80,000',
    '31–60 ngày': '300,000',
  });
  await expectAccessible(page);
  const download = page.waitForEvent('download');
  await button(page, 'Xuất Excel').click();
  expect((await download).suggestedFilename()).toMatch(/\.xlsx$/);
});

test('the ledger follows an expense, opening cash, a move and a cancellation', async ({
  page,
  shop,
  signIn,
}) => {
  await signIn(shop.owner);
  await page.goto('/abilities/index');
  await button(page, 'Tạo phiếu chi').click();
  await button(page, 'Chi khác').click();
  await page.getByLabel('Khoản mục').fill('Sửa xe');
  await page.getByLabel('Số tiền chi').fill('300000');
  await page.getByLabel('Người nhận').fill('Anh Tư');
  await save(page);
  await expect(page.getByText('Quỹ tiền mặt đang âm 300,000 VNĐ')).toBeVisible();

  await button(page, 'Nhập số dư đầu kỳ').click();
  await expect(page.getByText('Không tính vào lợi nhuận.')).toBeVisible();
  await page.getByLabel('Số tiền thu').fill('5000000');
  await save(page);
  await button(page, 'Chuyển quỹ').click();
  await page.getByRole('textbox', { name: 'Số tiền' }).fill('2000000');
  await save(page);
  await expect(page.getByText('tiền mặt 2,700,000 VNĐ · ngân hàng 2,000,000 VNĐ')).toBeVisible();
  await expectFigures(page, { 'Tổng thu': '5,000,000', 'Tổng chi': '300,000', 'Số dư cuối kỳ': '4,700,000' });
  await expectAccessible(page);

  await button(page, 'PC000001').click();
  await button(page, 'Huỷ phiếu').click();
  await page.getByLabel('Lý do').fill('Ghi trùng');
  await page.getByRole('dialog').locator('[type=submit]').click();
  await expect(page.getByText(/Đã huỷ ngày .* Ghi trùng/)).toBeVisible();
  await button(page, 'Xong').click();
  await expect(page.getByRole('row', { name: /Huỷ phiếu chi/ })).toContainText('+300,0005,000,000');
  await expectFigures(page, { 'Tổng chi': '0', 'Số dư cuối kỳ': '5,000,000' });
});
