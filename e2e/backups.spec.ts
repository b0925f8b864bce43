import { sheetsOf } from '../server/testing/sheets';
import {
  ADMIN,
  button,
  daysAgo,
  downloaded,
  expect,
  expectAccessible,
  openMenu,
  press,
  row,
  test,
} from './support';

test.use({ startWith: 'admin' });

test('the Super Admin takes a backup and downloads it', async ({ page, signIn }) => {
  await signIn(ADMIN);
  await page.goto('/dashboard');
  await openMenu(page, 'Cài đặt', 'Hệ thống');
  await page.getByRole('tab', { name: 'Sao lưu' }).click();
  await expect(page.getByText('Chưa có bản sao lưu nào')).toBeVisible();

  await press(page, 'Sao lưu ngay');
  const file = await downloaded(button(row(page, 'Thủ công'), 'Tải bản sao lưu'));
  expect(file.toString('latin1', 0, 15)).toBe('SQLite format 3');
  await expectAccessible(page);
});

test('the owner of an expired store takes all of its data away', async ({ page, shop, signIn }) => {
  const beer = await shop.stocked(5, 8_000);
  await shop.changeStore({ expired_at: daysAgo(1) });
  await signIn(shop.owner);
  await page.goto('/orders');

  const sheets = await sheetsOf(await downloaded(button(page, 'Xuất toàn bộ dữ liệu')));
  expect(sheets['Sổ kho']).toMatchObject([{ 'Tên hàng': beer.name, 'Số lượng': 5, 'Giá trị': 40_000 }]);
});
