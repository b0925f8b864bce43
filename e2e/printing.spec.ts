import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { codesIn, LACKS_POPPLER, measure, photoOf, textOf } from '../server/testing/papers';
import {
  button,
  cell,
  choose,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  meanwhile,
  ok,
  PHONE,
  productBox,
  scan,
  test,
} from './support';

const CARTON = { name: 'Thùng', factor: 24, price: 330_000, barcode: '8930000000026' };

const stockBeer = (shop) =>
  shop.stocked(100, 9_000, { name: 'Bia Cửu Giang', price: 15_000, vat: 0, alt_units: [CARTON] });

/** The tab that the action opens, once it shows a file, and that file. */
async function printed(page, action) {
  const [tab, reply] = await Promise.all([
    page.waitForEvent('popup'),
    page.waitForResponse((response) => /export-(pdf|qr)|test-page/.test(response.url())),
    action(),
  ]);
  await expect.poll(() => tab.url()).toMatch(/^blob:/);
  const request = reply.request();
  return { tab, file: await (await page.request.fetch(request, { data: request.postData() })).body() };
}

test.skip(LACKS_POPPLER, 'Needs poppler');

test("sells, takes payment and prints with keys alone, on the store's roll @viewer", async ({
  page,
  shop,
  signIn,
}) => {
  const beer = await stockBeer(shop);
  await ok(shop.api.post('/printers', { name: 'Quầy', paper: 'tp80', documents: ['order'] }));
  await signIn(shop.owner);
  await page.goto('/orders/detail');
  await expect(productBox(page)).toBeFocused();
  await scan(page, CARTON.barcode);
  await expect(cell(page, 'Số lượng', beer)).toHaveValue('1');
  await page.keyboard.press('F2');
  await page.keyboard.press('F9');
  await expect(page.getByLabel('Khách trả')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(button(page, 'Tạo đơn hàng')).toBeFocused();

  const { tab, file } = await printed(page, () => page.keyboard.press('F10'));
  expect(measure(file).width).toBe(80);
  expect(textOf(file)).toMatch(/PHIẾU BÁN HÀNG.*Bia Cửu Giang.*Đã trả 330,000/);
  // The browser's viewer starts only if the content security policy lets it.
  await expect
    .poll(() => tab.frames().some((frame) => frame.url().startsWith('chrome-extension:')))
    .toBe(true);
});

test('saves a draft before printing it, remembers the choices, and retries a blocked window @viewer', async ({
  page,
  shop,
  signIn,
}) => {
  const beer = await stockBeer(shop);
  const order = await shop.draftOrder(await shop.addAgent(), [[beer, 1]]);
  await signIn(shop.owner);
  await page.goto(`/orders/detail/${order.id}`);
  await button(page, 'Tuỳ chọn in').click();
  await choose(page, 'Khổ giấy', 'A5');
  await page.getByRole('checkbox', { name: 'Mã hàng' }).uncheck();
  await page.getByRole('checkbox', { name: 'In nợ cũ và nợ mới' }).check();
  await expectAccessible(page);
  await page.reload();

  await cell(page, 'Số lượng', beer).fill('3');
  await page.evaluate(() => {
    const { open } = window;
    window.open = () => ((window.open = open), null);
  });
  await page.keyboard.press('F10');
  await expect(page.getByText('Trình duyệt đã chặn cửa sổ in')).toBeVisible();
  const { file } = await printed(page, () => button(page, 'Thử lại').click());
  expect(measure(file).width).toBe(148);
  expect(textOf(file)).toMatch(/CHƯA DUYỆT.*Nợ mới 45,000/);
  expect(textOf(file)).not.toContain(beer.code);
});

test('shows a VietQR code for the transfer being taken, and then for the rest', async ({
  page,
  shop,
  signIn,
}) => {
  const order = await shop.draftOrder(await shop.addAgent(), [[await stockBeer(shop), 10]]);
  const scanned = async (amount) =>
    codesIn(await page.getByRole('img', { name: `chuyển khoản ${amount}` }).screenshot());
  await signIn(shop.owner);
  await page.goto('/stores');
  await button(page, 'Sửa').click();
  await choose(page, 'Ngân hàng', 'VietinBank');
  await page.getByLabel('Số tài khoản').fill('0000000002');
  await button(page, 'Lưu').click();
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.goto(`/orders/detail/${order.id}`);
  await button(page, 'Duyệt').click();
  await button(page, 'Chuyển khoản').click();
  await page.getByLabel('Khách trả').fill('100000');
  await expect
    .poll(() => scanned('100,000'))
    .toEqual([expect.stringMatching(/970415.*5406100000.*DH000001/)]);
  await expectAccessible(page);
  await page.getByLabel('Khách trả').press('Enter');
  await expect.poll(() => scanned('50,000')).toEqual([expect.stringMatching(/970415.*540550000.*DH000001/)]);
});

test('adds a printer and prints its test page @viewer', async ({ page, shop, signIn }) => {
  await signIn(shop.owner);
  await page.goto('/printers');
  await button(page, 'Thêm máy in').first().click();
  await page.getByLabel('Tên máy in').fill('Máy kho');
  await choose(page, 'Khổ giấy', 'A5');
  await page.getByRole('checkbox', { name: 'Phiếu thu, chi' }).check();
  await button(page, 'Lưu').click();
  expect(textOf((await printed(page, () => button(page, 'In trang thử').click())).file)).toContain('Máy kho');

  const voucher = await shop.collect(await shop.addAgent(), 21_000);
  await page.goto('/abilities/receipt-voucher');
  const { file } = await printed(page, () => button(page, `In ${voucher.code}`).click());
  expect([measure(file).width, textOf(file)]).toEqual([148, expect.stringContaining('PHIẾU THU')]);
});

test('goes from a printed label through the cart to an order', async ({ page, shop, signIn }) => {
  const beer = await stockBeer(shop);
  await signIn(shop.owner);
  await page.goto('/products/simple');
  await page.getByRole('checkbox', { name: 'Chọn dòng này' }).check();
  await button(page, 'In tem').last().click();
  await choose(page, 'Khổ tem', 'Cuộn 50 × 30 mm');
  await choose(page, 'Đơn vị', 'Thùng');
  await expectAccessible(page);
  const { tab } = await printed(page, () => button(page, 'In trang HTML').click());
  const [link] = await codesIn(await tab.locator('section').screenshot({ scale: 'device' }));
  await tab.close();

  await page.setViewportSize(PHONE);
  // The label names the PC's address on its network, if it has one, and the test's server does not listen there.
  const { pathname, search } = new URL(link);
  await page.goto(pathname + search);
  const quantity = page.getByRole('dialog').getByLabel('Số lượng');
  await expect(quantity).toHaveValue('1');
  await quantity.fill('5');
  await button(page, 'Lưu').click();
  await expect(page.getByText('Số lượng đặt lớn hơn số lượng tồn kho')).toBeVisible();
  await quantity.fill('4');
  await button(page, 'Lưu').click();
  await expect(cell(page, 'Số lượng', beer)).toHaveValue('4');

  // Leaving the unsaved order loses nothing of the cart.
  await page.getByRole('link', { name: 'Quay lại' }).click();
  await button(page, 'Bỏ thay đổi').click();
  await page.goto('/warehouse/cart');
  const cart = page.getByRole('region', { name: 'Giỏ bán hàng' });
  await expect(cart).toContainText('4 Thùng');
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await cart.getByRole('link', { name: 'Tạo đơn hàng' }).click();
  await cell(page, 'Số lượng', beer).fill('2');
  page.on('dialog', (warning) => warning.accept());
  await page.reload();
  await choose(page, 'Đại lý', 'Khách lẻ');
  await button(page, 'Lưu nháp').click();
  await expect(page.getByRole('heading', { name: 'DH000001' })).toBeVisible();
  expect(await ok(shop.api.get('/orders'))).toMatchObject([{ total: 660_000 }]);
  await page.goto('/warehouse/cart');
  await expect(cart).toContainText('Giỏ đang trống');
});

test('counts from the cart, where a second scan replaces the first and none is a count', async ({
  page,
  shop,
  signIn,
}) => {
  const [beer, tea] = [await stockBeer(shop), await shop.stocked(7, 1_000, { name: 'Trà' })];
  await signIn(shop.owner);
  page.on('dialog', (warning) => warning.accept());
  for (const [product, count] of [
    [beer, '90'],
    [tea, '0'],
    [beer, '95'],
  ]) {
    await page.goto(`/add-to-cart/${product.id}?qrType=checksheet`);
    await page.getByLabel('Số lượng').fill(count);
    await button(page, 'Lưu').click();
    await expect(page).toHaveURL(/inventory-check-sheet\/detail/);
  }
  await expect(page.getByText('Trà', { exact: true })).toBeVisible();
  await button(page, 'Lưu nháp').click();
  await expect(page).toHaveURL(/detail\/\d+/);
  const { details } = await ok(shop.api.get(`/inventory-check-sheet/${page.url().split('/').at(-1)}`));
  expect(Object.fromEntries(details.map((line) => [line.product_id, line.actual_quantity]))).toEqual({
    [beer.id]: 95,
    [tea.id]: 0,
  });
});

test('takes a USB scan wherever the focus is, and offers to create an unknown product', async ({
  page,
  shop,
  signIn,
}) => {
  const beer = await stockBeer(shop);
  await signIn(shop.owner);
  await page.goto('/orders/detail');
  await page.getByRole('heading', { name: 'Tạo đơn hàng' }).click();
  await scan(page, `https://old-address.example/add-to-cart/${beer.id}?unit=Th%C3%B9ng`);
  await expect(cell(page, 'Đơn vị', beer)).toHaveValue('Thùng');

  await cell(page, 'Số lượng', beer).focus();
  await scan(page, CARTON.barcode);
  await expect(cell(page, 'Số lượng', beer)).toHaveValue('2');

  const agent = page.getByRole('combobox', { name: 'Đại lý' });
  const date = page.getByRole('group', { name: 'Ngày', exact: true });
  await choose(page, 'Đại lý', 'Khách lẻ');
  await page.getByLabel('Ghi chú').fill('Giao sớm');
  for (const [index, field] of [
    page.getByLabel('Ghi chú'),
    agent,
    date.getByRole('spinbutton').first(),
  ].entries()) {
    await field.click();
    await scan(page, CARTON.barcode);
    await expect(cell(page, 'Số lượng', beer)).toHaveValue(String(3 + index));
  }
  await expect(page.getByLabel('Ghi chú')).toHaveValue('Giao sớm');
  await expect(agent).toHaveValue('Khách lẻ');
  await expect(date.getByRole('spinbutton')).toHaveText(['DD', 'MM', 'YYYY']);

  await scan(page, '8935555555550');
  await expect(page.getByText('Không tìm thấy sản phẩm “8935555555550”.')).toBeVisible();
  await button(page, 'Tạo sản phẩm với mã vạch này').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByLabel('Mã vạch')).toHaveValue('8935555555550');
  await dialog.getByLabel('Tên sản phẩm').fill('Kẹo dừa');
  await dialog.getByLabel('Đơn vị').fill('Gói');
  await dialog.getByLabel('Giá bán').fill('25000');
  await button(dialog, 'Lưu').click();
  await expect(cell(page, 'Đơn giá', { name: 'Kẹo dừa' })).toHaveValue('25,000');
  await expect(page.getByText('Không tìm thấy sản phẩm')).toBeHidden();
});

const withCamera = test.extend({
  cameraFile: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const folder = mkdtempSync(join(tmpdir(), 'sokho-camera-'));
      await provide(join(folder, 'view.mjpeg'));
      rmSync(folder, { recursive: true });
    },
    { scope: 'worker' },
  ],
  launchOptions: [
    ({ launchOptions, cameraFile }, provide) =>
      provide({
        ...launchOptions,
        args: [
          ...launchOptions.args,
          '--use-fake-device-for-media-stream',
          `--use-file-for-fake-video-capture=${cameraFile}`,
        ],
      }),
    { scope: 'worker' },
  ],
});

withCamera(
  'scans a printed barcode with the camera, once while it stays in view @viewer',
  async ({ page, shop, signIn, cameraFile, baseURL }) => {
    const beer = await stockBeer(shop);
    const products = [{ product_id: beer.id, unit: 'Thùng' }];
    const label = await ok(
      shop.api.post('/export-qr-code', { products, layout: 'roll_50x30', symbol: 'barcode' }),
    );
    writeFileSync(cameraFile, photoOf(label));
    await page.context().grantPermissions(['camera']);
    const requested = [];
    page.on('request', (request) => requested.push(request.url()));
    await signIn(shop.owner);
    await page.setViewportSize(PHONE);
    await page.goto('/warehouse/receipt/detail');
    await expect(productBox(page)).toBeVisible();
    expect(requested.filter((url) => url.endsWith('.wasm'))).toEqual([]);

    await button(page, 'Quét bằng camera').click();
    await expect(page.getByRole('dialog')).toContainText('Bia Cửu Giang: 1 Thùng');
    await expect.poll(() => page.locator('video').evaluate((video) => video.currentTime)).toBeGreaterThan(3);
    // The camera's loop never rests.
    await meanwhile(() => button(page, 'Xong').click());
    await expect(cell(page, 'Số lượng', beer)).toHaveValue('1');
    expect(requested.filter((url) => !url.startsWith(baseURL))).toEqual([]);
  },
);
