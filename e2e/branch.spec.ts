import { codesIn } from '../server/testing/papers';
import {
  addProducts,
  approve,
  button,
  cell,
  choose,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  fill,
  ok,
  openMenu,
  PHONE,
  press,
  saveDialog,
  start,
  test,
} from './support';

const BRANCH = 'Chi nhánh Vĩnh Long';
const CARTON = { name: 'Thùng', factor: 24, price: 330_000 };

test('opens a branch, transfers to it, and sells there by a label printed in the first store', async ({
  page,
  shop,
  signIn,
}) => {
  const beer = await shop.stocked(100, 9_000, {
    name: 'Bia Cửu Giang',
    price: 15_000,
    vat: 0,
    alt_units: [CARTON],
  });
  const switcher = page.getByRole('button', { name: /^Đổi cửa hàng/ });
  async function switchTo(name) {
    await switcher.click();
    await page.getByRole('menuitemradio', { name }).click();
    await expect(switcher).toHaveText(name);
  }
  await signIn(shop.owner);

  await page.goto('/products/simple');
  await button(page, 'In tem').click();
  await choose(page, 'Khổ tem', 'Cuộn 50 × 30 mm');
  await choose(page, 'Đơn vị', 'Thùng');
  const [tab] = await Promise.all([page.waitForEvent('popup'), press(page, 'In trang HTML')]);
  const [label] = await codesIn(await tab.locator('section').screenshot({ scale: 'device' }));
  await tab.close();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(switcher).toHaveCount(0);

  await openMenu(page, 'Cài đặt', 'Doanh nghiệp');
  await start(page, 'Mở chi nhánh');
  await fill(page, { 'Tên cửa hàng': BRANCH, 'Địa chỉ': '42 Phạm Thái Bường, Vĩnh Long' });
  await saveDialog(page);

  await openMenu(page, 'Kho hàng', 'Chuyển kho');
  await start(page, 'Tạo phiếu chuyển');
  await expect(page.getByLabel('Cửa hàng nhận')).toHaveValue(BRANCH);
  await addProducts(page, beer.code);
  await cell(page, 'Số lượng', beer).fill('30');
  await approve(page);
  await expect(button(page, 'Huỷ phiếu')).toBeVisible();

  await switchTo(BRANCH);
  await page.goto('/orders/detail');
  await expect(switcher).toHaveText(BRANCH);
  await addProducts(page, label);
  await cell(page, 'Số lượng', beer).fill('2');
  await expect(page.getByText(/còn 2 Thùng 22 Lon/)).toBeVisible();
  await cell(page, 'Số lượng', beer).fill('1');
  await press(page, /^Bán cho khách lẻ/);
  await approve(page);
  await expect(button(page, 'Tạo đơn hàng')).toBeFocused();
  const [order] = await ok(shop.api.get('/orders'));
  expect(order).toMatchObject({ total: 330_000, status: 'approved' });
  expect(order.store_id).not.toBe(shop.store_id);

  await openMenu(page, 'Sản phẩm', 'Hàng hoá, dịch vụ');
  await switchTo('Tất cả cửa hàng');
  await expect(page.getByRole('row', { name: /Bia Cửu Giang/ })).toHaveText(
    new RegExp(`3 Thùng 4 Lon.*2 Thùng 22 Lon${BRANCH}6 Lon`),
  );
  await page.setViewportSize(PHONE);
  await switcher.click();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});
