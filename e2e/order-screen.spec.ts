import { ROLE } from '../domain/permissions';
import {
  button,
  BY_HAND,
  cell,
  enter,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  figure,
  ok,
  PHONE,
  productBox,
  scan,
  test,
} from './support';

test.use({ viewport: { width: 1366, height: 768 } });

test('makes a paid five-line sale with the keyboard alone, one line by barcode', async ({
  page,
  shop,
  signIn,
}) => {
  const stock = (name, price, more) => shop.stocked(100, 5_000, { name, price, vat: 10, ...more });
  const typed = [
    [await stock('Nước ngọt Đảnh Thạnh', 8_000), 'danh thanh', '3'],
    [await stock('Trà xanh chanh', 10_005), 'tra xanh', '1'],
    [await stock('Sữa đậu nành', 10_005), 'sữa', '1'],
    [await stock('Cà phê bột', 90_000, { unit: 'Kg', vat: 8 }), 'ca phe', '1,5'],
  ];
  const carton = { name: 'Thùng', factor: 24, price: 330_000, barcode: '8930000000024' };
  const beer = await stock('Bia Cửu Giang', 15_000, { alt_units: [carton] });
  await signIn(shop.owner);
  await page.goto('/orders/detail');
  await expect(productBox(page)).toBeFocused();

  for (const [product, words, quantity] of typed) {
    await enter(page, words);
    await expect(cell(page, 'Số lượng', product)).toBeFocused();
    await enter(page, quantity);
  }
  await scan(page, carton.barcode);
  await scan(page, carton.barcode);
  await expect(cell(page, 'Số lượng', beer)).toHaveValue('2');
  await expect(cell(page, 'Đơn vị', beer)).toHaveValue('Thùng');
  await expect(figure(page, 'Tổng cộng')).toContainText('920,212');
  await expectAccessible(page);

  await page.keyboard.press('F2');
  await page.keyboard.press('F9');
  const dialog = page.getByRole('dialog', { name: 'Duyệt DH000001' });
  await expect(dialog.getByLabel('Khách trả')).toBeFocused();
  await page.keyboard.type('1000000', BY_HAND);
  await expect(figure(dialog, 'Tiền thừa')).toContainText('79,788');
  await expectAccessible(page);
  await page.keyboard.press('Enter');

  await expect(page.getByText('Tiền thừa trả khách: 79,788')).toBeVisible();
  expect(await ok(shop.api.get('/orders'))).toMatchObject([
    { status: 'approved', agency_id: shop.walkIn.id, total: 920_212, paid: 920_212 },
  ]);
  expect((await shop.cash()).ending_balance).toBe(920_212);
  expect((await shop.stockOf(beer)).quantity).toBe(52);

  await expect(button(page, 'Tạo đơn hàng')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(productBox(page)).toBeFocused();
  await expect(page.getByText('Chưa có sản phẩm nào')).toBeVisible();
});

test('keeps an unsaved order through a reload', async ({ page, shop, signIn }) => {
  const beer = await shop.stocked(50, 9_000, { name: 'Bia Cửu Giang', price: 15_000, vat: 0 });
  const agent = await shop.addAgent({ name: 'Tạp hoá Cô Ba' });
  await signIn(shop.owner);
  await page.goto('/orders/detail');
  await page.getByRole('combobox', { name: 'Đại lý' }).click();
  await page.getByRole('option', { name: agent.name }).click();
  await productBox(page).fill('bia');
  await page.getByRole('option', { name: beer.name }).click();
  await cell(page, 'Số lượng', beer).fill('12');
  await cell(page, 'CK %', beer).fill('10');
  await page.getByLabel('Ghi chú').fill('Giao trước 9 giờ');

  page.on('dialog', (warning) => warning.accept());
  await page.reload();

  await expect(page.getByText('Đã khôi phục nội dung bạn nhập dở.')).toBeVisible();
  await expect(page.getByRole('combobox', { name: 'Đại lý' })).toHaveValue(agent.name);
  await expect(cell(page, 'Đơn giá', beer)).toHaveValue('13,500');
  await button(page, 'Lưu nháp').click();
  await expect(page.getByRole('heading', { name: 'DH000001' })).toBeVisible();
  expect(await ok(shop.api.get('/orders'))).toMatchObject([
    { status: 'draft', agency_id: agent.id, total: 162_000, note: 'Giao trước 9 giờ' },
  ]);

  await button(page, 'Tạo đơn hàng').click();
  await expect(page.getByText('Chưa có sản phẩm nào')).toBeVisible();
});

test('offers part delivery for short stock, and delivers the rest later', async ({ page, shop, signIn }) => {
  const beer = await shop.stocked(6, 9_000, { name: 'Bia Cửu Giang', vat: 0 });
  const agent = await shop.addAgent({ credit_limit: 50_000 });
  const order = await shop.draftOrder(agent, [[beer, 10, 15_000]], { discount_amount: 10_000 });
  const dialog = page.getByRole('dialog');
  await signIn(shop.owner);
  await page.goto(`/orders/detail/${order.id}`);

  await button(page, 'Duyệt').click();
  await button(dialog, 'Duyệt').click();
  await expect(dialog.getByRole('alert')).toContainText('cần 10 Lon, còn 6 Lon');
  await expect(dialog.getByLabel('Giao một phần')).toBeChecked();
  await expect(dialog.getByLabel(`Số lượng giao của ${beer.name}`)).toHaveValue('6');
  await expect(figure(dialog, 'Tổng cộng')).toContainText('84,000');
  await button(dialog, 'Duyệt').click();
  await expect(dialog.getByText('sẽ là 84,000, vượt hạn mức 50,000 là 34,000')).toBeVisible();
  await dialog.getByLabel('Vẫn duyệt dù vượt hạn mức').check();
  await button(dialog, 'Duyệt').click();

  await page.getByRole('link', { name: 'DH000002' }).click();
  await expect(cell(page, 'Số lượng', beer)).toHaveValue('4');
  expect(await shop.debtOf(agent)).toBe(84_000);
});

test.describe('sales staff on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true });

  for (const [title, isChanged, total] of [
    ['retry an order whose reply was lost', false, 28_000],
    ['change an order whose reply was lost, and retry after a reload', true, 42_000],
  ]) {
    test(title, async ({ page, shop, signIn, allowError }) => {
      const seller = await shop.hire(ROLE.salesStaff);
      const beer = await shop.stocked(50, 9_000, { name: 'Bia Cửu Giang', price: 15_000, vat: 0 });
      const agent = await shop.addAgent({ name: 'Tạp hoá Cô Ba', sales_id: seller.id });
      await shop.sell(agent, [[beer, 5, 15_000]]);
      await ok(
        shop.api.post('/assign-products', {
          sales_id: seller.id,
          selected_prods: [{ id: beer.id, price: 14_000 }],
        }),
      );
      await signIn(seller);
      await page.goto('/my-orders');

      await button(page, 'Tạo đơn hàng').tap();
      await page.getByRole('combobox', { name: 'Đại lý' }).tap();
      await page.getByRole('option', { name: agent.name }).tap();
      await expect(figure(page, 'Nợ hiện tại')).toContainText('75,000');
      await button(page, 'Danh sách sản phẩm').tap();
      await button(page, 'Thêm 1').tap();
      await button(page, 'Xong').tap();
      await button(page, 'Thêm 1').tap();
      await expect(button(page, 'Duyệt')).toHaveCount(0);
      await expectNoSidewaysScroll(page);
      await expectAccessible(page);

      allowError(/ERR_FAILED/);
      await page.route('**/api/orders/upsert', (route) => route.fetch().then(() => route.abort()), {
        times: 1,
      });
      await button(page, 'Lưu').tap();
      await expect(page.getByText('Không kết nối được máy chủ')).toBeVisible();
      if (isChanged) {
        await button(page, 'Thêm 1').tap();
        page.on('dialog', (warning) => warning.accept());
        await page.reload();
      }
      await button(page, 'Lưu').tap();

      await expect(page.getByRole('heading', { name: 'DH000002' })).toBeVisible();
      expect(await ok(shop.api.get('/orders', { status: 'draft' }))).toMatchObject([
        { agency_id: agent.id, total },
      ]);
    });
  }
});
