import { formatDay } from '../domain/dates';
import { ROLE } from '../domain/permissions';
import {
  atRest,
  daysAgo,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  meanwhile,
  ok,
  PHONE,
  scan,
  test,
} from './support';

const menuOf = (page) => page.getByRole('navigation', { name: 'Menu chính' });
const linksIn = (area) =>
  area.getByRole('link').evaluateAll((links) => links.map((link) => link.getAttribute('href')));

async function search(page, text) {
  await expect(page.getByRole('button', { name: 'Tìm nhanh' })).toBeVisible();
  await page.keyboard.press('Control+k');
  await page.keyboard.type(text);
}

test.describe('a subscription', () => {
  const RENEWAL = 'https://shop.example/one-year';
  test.use({ serverEnv: { RENEWAL_URL_1_YEAR: RENEWAL } });

  test('warns near its end, and offers only the links that are set', async ({ page, shop, signIn }) => {
    await shop.changeStore({ expired_at: daysAgo(-14) });
    await signIn(shop.owner);
    await page.goto('/');
    await expect(page.getByText(`sẽ hết hạn ngày ${formatDay(daysAgo(-14))}`)).toBeVisible();

    const menu = menuOf(page);
    await menu.getByRole('button', { name: 'Gói sử dụng' }).click();
    await expect(menu.getByRole('link', { name: 'Ngày hết hạn' })).toContainText(formatDay(daysAgo(-14)));
    await menu.getByRole('button', { name: 'Gia hạn' }).click();
    await expect(menu.getByRole('link', { name: 'Gói' })).toHaveAttribute('href', RENEWAL);
    await expect(menu.getByText('Hợp đồng điện tử')).toHaveCount(0);
    await expectAccessible(page);
  });

  test('once expired, allows reading and keeps a refused form', async ({ page, shop, signIn }) => {
    await shop.addSupplier({ name: 'Bia Cửu Giang' });
    await shop.changeStore({ expired_at: daysAgo(1) });
    await signIn(shop.owner);
    await page.goto('/suppliers');
    await expect(page.getByText(`đã hết hạn ngày ${formatDay(daysAgo(1))}`)).toBeVisible();
    await expect(page.getByText('Bia Cửu Giang')).toBeVisible();
    const download = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Xuất Excel' }).click();
    expect((await download).suggestedFilename()).toMatch(/\.xlsx$/);

    await page.getByRole('button', { name: 'Thêm nhà cung cấp' }).click();
    const dialog = page.getByRole('dialog');
    await dialog.getByLabel('Tên').fill('Nước suối Bạch Mã');
    await dialog.getByLabel('Số điện thoại').fill('0905550111');
    await dialog.getByLabel('Địa chỉ').fill('Huế');
    await dialog.getByRole('button', { name: 'Lưu' }).click();
    await expect(dialog.getByRole('alert')).toContainText('hết hạn');
    await expect(dialog.getByLabel('Tên')).toHaveValue('Nước suối Bạch Mã');
  });
});

test('sales staff have only their own routes and menu', async ({ page, shop, signIn }) => {
  test.slow();
  await signIn(await shop.hire(ROLE.salesStaff));
  await page.goto('/auth/login');
  await expect(page).toHaveURL('/my-day');
  await expect
    .poll(() => linksIn(menuOf(page)))
    .toEqual([
      '/my-day',
      '/my-orders',
      '/road-order',
      '/agents',
      '/my-products',
      '/debt/agency',
      '/my-commission',
    ]);

  for (const path of [
    '/my-orders',
    '/my-orders/detail',
    '/agents',
    '/agents/detail',
    '/debt/agency',
    '/my-account',
  ]) {
    await page.goto(path);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await expect(page).toHaveURL(path);
  }
  for (const path of [
    '/dashboard',
    '/orders',
    '/products/simple',
    '/debt/supplier',
    '/accounts/list',
    '/stores',
  ]) {
    await page.goto(path);
    await expect(page).toHaveURL('/error/404');
  }
});

test('Ctrl+K leads to a screen, a record, a setting or an action, by keys alone', async ({
  page,
  shop,
  signIn,
}) => {
  const product = await shop.addProduct({ name: 'Nước đào Đức Hạnh' });
  const order = await shop.draftOrder(await shop.addAgent({ name: 'Tạp hoá Đức Hạnh' }), [[product, 1]]);
  await signIn(shop.owner);
  await page.setViewportSize({ width: 1366, height: 650 });
  await page.goto('/printers');
  const menu = menuOf(page);
  await expect(menu.getByRole('link', { name: 'Tính năng' })).toBeVisible();
  expect(await menu.evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight)).toBe(0);

  // The first letters come while the palette is still loading.
  await atRest(page);
  await meanwhile(async () => {
    await search(page, 'nha cung cap');
    await page.keyboard.press('Enter');
  });
  await expect(page).toHaveURL('/suppliers');

  await search(page, 'duc hanh');
  await expect(page.getByRole('option')).toHaveText([/Tạp hoá Đức Hạnh/, /Nước đào Đức Hạnh/]);
  await expectAccessible(page);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`/products/detail/${product.id}?tab=activity`);

  await search(page, 'thu tien\n');
  await expect(page.getByRole('dialog', { name: 'Tạo phiếu thu' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page).toHaveURL('/abilities/receipt-voucher');

  await search(page, 'vat mac dinh\n');
  await expect(page.getByRole('combobox', { name: 'VAT mặc định' })).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(page).toHaveURL('/stores');
  await search(page, 'giao hang theo chuyen\n');
  await expect(page.getByRole('switch', { name: 'Giao hàng theo chuyến' })).toBeFocused();

  await search(page, '');
  await scan(page, order.code.toLowerCase());
  await expect(page).toHaveURL(`/orders/detail/${order.id}`);
});

test("a language loads when chosen, stays, and reaches the server's messages", async ({ page }) => {
  const loaded = [];
  page.on('request', (request) => loaded.push(...(/locale-\w\w/.exec(request.url()) ?? [])));
  await page.setViewportSize(PHONE);
  await page.goto('/login');
  await page.getByRole('button', { name: 'Ngôn ngữ' }).click();
  await expect(page.getByRole('menuitem')).toHaveCount(7);
  expect(loaded).toEqual([]);

  await page.getByRole('menuitem', { name: 'Deutsch' }).click();
  await expect(page).toHaveTitle('Anmelden · Sokho');
  expect(loaded).toEqual(['locale-de']);

  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  await page.getByLabel('Benutzername').fill('niemand');
  await page.getByRole('textbox', { name: 'Passwort' }).fill('falsch');
  await page.getByRole('button', { name: 'Anmelden' }).click();
  await expect(page.getByRole('alert')).toHaveText('Benutzername oder Passwort ist falsch.');
  await expectNoSidewaysScroll(page);
});

test('the error pages need no sign-in', async ({ page }) => {
  await page.goto('/error/500');
  await expect(page).toHaveTitle('Lỗi hệ thống · Sokho');
  await page.goto('/error/other');
  await expect(page).toHaveTitle('Không tìm thấy trang · Sokho');
});

test('toasts tell of missing content and of the connection', async ({
  page,
  context,
  shop,
  signIn,
  allowError,
}) => {
  allowError(/ERR_INTERNET_DISCONNECTED/);
  const toast = page.locator('.MuiSnackbar-root');
  await signIn(shop.owner);
  await page.goto('/agents/detail/999999');
  await expect(toast).toContainText('Không tìm thấy nội dung');

  await atRest(page);
  await context.setOffline(true);
  await expect(toast).toHaveText('Kết nối không ổn định');
  await context.setOffline(false);
  await expect(toast).toHaveText('Đã khôi phục kết nối');
});

test('the built-in supplier is saved without a phone or an address', async ({ page, shop, signIn }) => {
  await signIn(shop.owner);
  await page.goto('/suppliers');
  await page.getByRole('row', { name: shop.supplier.name }).getByRole('button', { name: 'Sửa' }).click();
  await page.getByRole('dialog').getByLabel('Website').fill('cho-dau-moi.example');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await ok(shop.api.get(`/supplier/${shop.supplier.id}`))).toMatchObject({
    website: 'cho-dau-moi.example',
    phone: '',
  });
});
