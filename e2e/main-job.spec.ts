import type { Page } from 'playwright/test';
import {
  addProducts,
  choose,
  expect,
  expectFigures,
  expectRow,
  fill,
  ok,
  press,
  setUp,
  signInByForm,
  signOut,
  start,
  test,
} from './support';

test.use({ startWith: 'nothing' });

const OWNER = { user_name: 'thuha', password: 'mua-he-2026' };
const [SUPPLIER, AGENT, PRODUCT] = ['Bia Cửu Giang', 'Tạp hoá Lan', 'Bia lon 330 ml'];

async function add(page: Page, list: string, action: string, values: Record<string, string>) {
  await page.goto(list);
  await start(page, action);
  await fill(page, values);
  await press(page, 'Lưu');
  await expect(page.getByRole('alert')).toBeVisible();
}

async function addLine(page: Page, quantity: string) {
  await addProducts(page, 'bia lon');
  await page.getByLabel(`Số lượng: ${PRODUCT}`).fill(quantity);
}

async function approve(page: Page, code: string, total: string) {
  await press(page, /^Duyệt/);
  await expect(page.getByRole('dialog', { name: `Duyệt ${code}` })).toContainText(total);
  await press(page, 'Duyệt');
  await expect(page.getByText(`Đã duyệt ${code}.`)).toBeVisible();
}

test('a new owner buys, sells and collects, and every figure is right to the đồng', async ({
  page,
  server,
  guest,
}) => {
  test.slow();

  await test.step('create the first account and store, and sign in', async () => {
    await setUp(page, await server.setupLink(), OWNER);
    await signOut(page);
    await signInByForm(page, OWNER);
    await expect(page).toHaveURL(/dashboard/);
  });

  await test.step('add a supplier, an agent and a product', async () => {
    const contact = { 'Số điện thoại': '0905550102', 'Địa chỉ': '3 Hùng Vương, Huế' };
    await add(page, '/suppliers', 'Thêm nhà cung cấp', { 'Tên nhà cung cấp': SUPPLIER, ...contact });
    await add(page, '/agents', 'Thêm đại lý', { 'Tên đại lý': AGENT, ...contact });
    await add(page, '/products/simple', 'Thêm sản phẩm', {
      'Tên sản phẩm': PRODUCT,
      'Đơn vị tính': 'Lon',
      'Giá bán': '12.345',
    });
  });

  await test.step('receive 24 at 9,167', async () => {
    await page.goto('/warehouse/receipt/detail');
    await choose(page, 'Nhà cung cấp', SUPPLIER);
    await addLine(page, '24');
    await page.getByLabel(`Đơn giá: ${PRODUCT}`).fill('9167');
    await approve(page, 'PN000001', '220,008');
  });

  await test.step('sell 7 at 12,345, which is 86,415 and 6,913 of VAT', async () => {
    await page.goto('/orders/detail');
    await choose(page, 'Đại lý', AGENT);
    await addLine(page, '7');
    await approve(page, 'DH000001', '93,328');
  });

  await test.step('collect 50,000', async () => {
    await page.goto('/debt/agency');
    await page.getByRole('row', { name: AGENT }).getByRole('button', { name: 'Thu tiền' }).click();
    await page.getByLabel('Số tiền thu').fill('50000');
    await expectFigures(page, { 'Nợ cũ': '93,328', 'Nợ còn lại': '43,328' });
    await press(page, 'Lưu');
    await expect(page.getByText('Tạo phiếu thu thành công!')).toBeVisible();
  });

  await test.step('read both debts, stock, cash and profit', async () => {
    await expectRow(page, AGENT, { 'Nợ phải thu': '43,328', 'Chưa đến hạn': '43,328' });
    await expectFigures(page, { 'Tổng nợ phải thu': '43,328' });

    await page.goto('/debt/supplier');
    await expectRow(page, SUPPLIER, { 'Nợ phải trả': '220,008' });

    await page.goto('/warehouse/list');
    await expectRow(page, PRODUCT, { 'Tồn kho': '17 Lon', 'Giá trị tồn': '155,839' });

    await page.goto('/abilities/index');
    await expectRow(page, 'PT000001', { 'Số tiền': '+50,000', 'Số dư': '50,000' });
    await expectFigures(page, {
      'Số dư đầu kỳ': '0',
      'Tổng thu': '50,000',
      'Tổng chi': '0',
      'Số dư cuối kỳ': '50,000',
    });

    await page.goto('/sales-report');
    await expectFigures(page, {
      'Doanh thu (chưa VAT)': '86,415',
      'Giá vốn': '64,169',
      'Lợi nhuận gộp': '22,246',
      'Thuế VAT': '6,913',
    });
    await page.getByRole('link', { name: 'DH000001' }).click();
    await expect(page.getByRole('heading', { name: 'DH000001' })).toBeVisible();
  });

  const api = await guest.signIn(OWNER);
  expect(await ok(api.get('/books/verify'))).toMatchObject({ ok: true, problems: [] });
});
