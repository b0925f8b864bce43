import type { Locator, Page } from 'playwright/test';
import { pngBytes } from '../server/testing/files';
import {
  ADMIN,
  PHONE,
  button,
  choose,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  ok,
  openMenu,
  saveDialog,
  signOut,
  test,
} from './support';

test.use({ startWith: 'admin' });

const field = (page: Page, name: string) => page.locator(`input[name="${name}"]`);
const row = (page: Page, text: string) => page.getByRole('row').filter({ hasText: text });

async function fillNamed(page: Page, values: Record<string, string>): Promise<void> {
  for (const [name, value] of Object.entries(values)) await field(page, name).fill(value);
}

async function downloadedName(page: Page, scope: Page | Locator = page): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent('download'), button(scope, 'Xuất Excel').click()]);
  return file.suggestedFilename();
}

const LAN = {
  name: 'Lê Thị Lan',
  email: 'lan@example.com',
  phone: '0905550111',
  identity_number: '092000000009',
  address: '9 Lê Lợi, Huế',
  user_name: 'lan',
  password: 'Lan-2026!',
};

test('an admin creates a role and an account, and that user sees just the right menu', async ({
  page,
  signIn,
}) => {
  await signIn(ADMIN);
  await page.goto('/accounts/roles');
  await button(page, 'Thêm vai trò').click();
  await fillNamed(page, { name: 'Mua hàng' });
  await page.getByRole('checkbox', { name: 'Nhà cung cấp: Tất cả' }).check();
  await page.getByRole('checkbox', { name: 'Đại lý: Xem' }).check();
  await expectAccessible(page);
  await saveDialog(page);
  await expect(row(page, 'Mua hàng')).toContainText('Dùng chung');

  await page.goto('/accounts/list');
  await button(page, 'Thêm tài khoản').click();
  await fillNamed(page, { ...LAN, user_name: 'ADMIN' });
  await expect(page.getByRole('progressbar', { name: 'Độ mạnh của mật khẩu' })).toHaveAttribute(
    'aria-valuenow',
    '100',
  );
  await choose(page, 'Vai trò', 'Mua hàng');
  await expect(page.getByRole('checkbox', { checked: true, disabled: true })).toHaveCount(5);
  await button(page, 'Lưu').click();
  await expect(field(page, 'user_name')).toHaveAccessibleDescription(/Tên đăng nhập/);
  await expectAccessible(page);
  await fillNamed(page, { user_name: 'lan' });
  await button(page, 'Lưu').click();
  await expect(row(page, LAN.name)).toContainText('Mua hàng');

  await signOut(page);
  await fillNamed(page, { user_name: LAN.user_name, password: LAN.password });
  await button(page, 'Đăng nhập').click();
  const menu = page.getByRole('navigation').first();
  await expect(menu.getByRole('list').first().locator('> li')).toHaveText([
    'Tổng quan',
    'Đại lý',
    'Nhóm nhà cung cấp',
    'Nhà cung cấp',
    /^Cài đặtMáy inNhập từ Excel$/,
    /^Gói sử dụng/,
  ]);

  await page.goto('/agents');
  await expect(row(page, 'Khách lẻ')).toBeVisible();
  await expect(button(page, 'Thêm đại lý')).toBeHidden();
  for (const path of ['/accounts/list', '/account/add', '/stores', '/auth-logs']) {
    await page.goto(path);
    await expect(page).toHaveURL('/error/404');
  }
});

test('an admin opens a store with a logo, and gives an account access to it', async ({
  page,
  signIn,
  shop,
  admin,
}) => {
  await signIn(ADMIN);
  await page.goto('/stores');
  await button(page, 'Thêm cửa hàng').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('textbox', { name: 'Tên cửa hàng' }).fill('Chi nhánh Huế');
  await dialog.getByRole('textbox', { name: 'Số điện thoại' }).fill(LAN.phone);
  await fillNamed(page, {
    business_name: 'Công ty Huế',
    supplier_tax_code: '1809990018',
    email: LAN.email,
    address: LAN.address,
  });
  await expect(dialog).toContainText('Số kiểm tra không khớp');

  const logo = dialog.getByRole('group', { name: 'Logo' });
  const upload = (buffer: Buffer) =>
    logo.locator('input').setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer });
  await upload(Buffer.from('not an image'));
  await button(dialog, 'Lưu').click();
  await expect(logo).toContainText('Vui lòng up ảnh.');
  await expect(dialog).toContainText('Vui lòng kiểm tra dữ liệu nhập!');
  await upload(pngBytes());
  await dialog
    .getByRole('group', { name: 'Ngày hết hạn chữ ký số HSM' })
    .getByRole('spinbutton')
    .first()
    .click();
  await page.keyboard.type('31032030174530');
  await expectAccessible(page);
  await saveDialog(page);
  await expect(row(page, 'Chi nhánh Huế').locator('img')).toHaveJSProperty('naturalWidth', 1);
  expect(await ok(admin.get('/stores', { name: 'Chi nhánh Huế' }))).toMatchObject([
    { es_hsm_token_expired_at: '2030-03-31 17:45:30' },
  ]);

  await page.goto(`/account/edit/${shop.owner.id}`);
  await expect(field(page, 'phone')).toHaveAttribute('maxlength', '20');
  await choose(page, 'Cửa hàng khác được truy cập', 'Chi nhánh Huế');
  await button(page, 'Lưu').click();
  await expect.poll(async () => (await ok(shop.api.get('/auth/get-user'))).stores.length).toBe(2);

  await page.goto('/auth-logs');
  await expect(row(page, shop.owner.name)).toContainText('Thành công');
  expect(await downloadedName(page)).toMatch(/^lich-su-dang-nhap-.*\.xlsx$/);
});

test('an owner runs their account, store and staff from a phone', async ({ page, signIn, shop, guest }) => {
  await page.setViewportSize(PHONE);
  await signIn(shop.owner);
  await page.goto('/my-account');
  await fillNamed(page, { name: 'Trần Thu Hà' });
  await button(page, 'Lưu').click();
  await expect.poll(async () => (await ok(shop.api.get('/get-my-account'))).name).toBe('Trần Thu Hà');
  await expectNoSidewaysScroll(page);

  await button(page, 'Đổi mật khẩu').click();
  await fillNamed(page, { old_password: shop.owner.password, password: LAN.password });
  await saveDialog(page);
  const api = await guest.signIn({ ...shop.owner, password: LAN.password });

  await button(page, 'Thiết lập cửa hàng').click();
  await page.getByRole('checkbox', { name: 'Giá bán đã gồm VAT' }).check();
  await expect(page.getByRole('dialog').getByRole('combobox', { name: 'Trạng thái' })).toBeHidden();
  await choose(page, 'VAT mặc định', '8%');
  await saveDialog(page);
  expect(await ok(api.get(`/stores/${shop.store_id}`))).toMatchObject({
    default_vat: 8,
    prices_include_vat: 1,
  });

  await page.getByRole('banner').getByRole('button').first().click();
  await openMenu(page, 'Cài đặt', 'Tài khoản');
  await page.getByRole('tab', { name: 'Vai trò' }).click();
  await button(page, 'Thêm vai trò').click();
  await page.getByRole('textbox', { name: 'Tên vai trò' }).fill('Ca đêm');
  await saveDialog(page);
  expect(await ok(api.get('/roles', { name: 'ca dem' }))).toMatchObject([{ store_id: shop.store_id }]);
  await button(page, 'Thu ngân').click();
  await expect(page.getByRole('checkbox', { name: 'Đơn hàng: Xem' })).toBeDisabled();
  await expect(button(page, 'Lưu')).toBeHidden();

  await page.goto('/account/add');
  await fillNamed(page, LAN);
  await page.getByRole('combobox', { name: 'Vai trò' }).click();
  await expect(page.getByRole('option', { name: 'Super Admin' })).toBeHidden();
  await page.getByRole('option', { name: 'Nhân viên bán hàng' }).click();
  await button(page, 'Lưu').click();
  await expect(button(page, 'Thêm tài khoản')).toBeVisible();
  expect((await ok((await guest.signIn(LAN)).get('/auth/get-user'))).roles).toMatchObject([{ id: 0 }]);
});

test('a supplier is added, grouped, traced and deleted', async ({ page, signIn, shop }) => {
  await shop.buy(shop.supplier, [[await shop.addProduct({ name: 'Bia Huda' }), 24, 9_500]]);
  await shop.addSupplier({ name: 'Nước Vĩnh Hảo' });
  await signIn(shop.owner);
  await page.goto('/suppliers');
  const dialog = page.getByRole('dialog');

  await button(page, 'Thêm nhà cung cấp').click();
  await fillNamed(page, { name: 'Bia Huế', phone: LAN.phone, address: LAN.address });
  await saveDialog(page);
  await button(row(page, 'Bia Huế'), 'Sửa').click();
  await fillNamed(page, { phone: '' });
  await button(dialog, 'Lưu').click();
  await expect(dialog).toContainText('Số điện thoại không được để trống');
  await fillNamed(page, { phone: '0905550122' });
  await page.getByRole('combobox', { name: 'Nhóm nhà cung cấp' }).pressSequentially('Nhà máy bia');
  await page.getByRole('option', { name: 'Thêm “Nhà máy bia”' }).click();
  await expect.poll(async () => (await ok(shop.api.get('/group-supplier', { name: 'bia' }))).length).toBe(1);
  await expect(field(page, 'group_supplier_id')).toHaveValue('Nhà máy bia');
  await saveDialog(page);

  await button(row(page, 'Bia Huế'), 'Sửa').click();
  await page.getByRole('tab', { name: 'Lịch sử', exact: true }).click();
  const latest = dialog.getByRole('listitem').first();
  await expect(latest).toContainText(shop.owner.name);
  await expect(latest.getByRole('definition')).toHaveText([`${LAN.phone} → 0905550122`, 'Nhà máy bia']);
  await expectAccessible(page);
  await button(dialog, 'Huỷ').click();

  await button(row(page, shop.supplier.name), 'Sửa').click();
  await page.getByRole('tab', { name: 'Lịch sử nhập hàng' }).click();
  await expect(row(page, 'Bia Huda')).toContainText('9,500');
  expect(await downloadedName(page, dialog)).toMatch(/\.xlsx$/);
  await button(dialog, 'Huỷ').click();

  await page.getByRole('checkbox', { name: 'Chọn tất cả' }).check();
  await button(page, 'Xoá').last().click();
  await button(dialog, 'Xoá').click();
  await expect(page.locator('tbody tr')).toHaveText([new RegExp(shop.supplier.name)]);

  await openMenu(page, 'Cài đặt', 'Nhật ký thay đổi');
  await choose(page, 'Thao tác', 'Đã xoá');
  await expect(page.locator('tbody tr')).toHaveCount(2);
  await button(page, 'Bia Huế').click();
  await expect(dialog.getByRole('deletion').filter({ hasText: '0905550122' })).toBeVisible();
});
