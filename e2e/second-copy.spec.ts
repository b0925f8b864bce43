import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { today } from '../domain/dates';
import { spawnServer } from '../server/testing/process';
import {
  ADMIN,
  button,
  createApi,
  daysAgo,
  during,
  expect,
  expectAccessible,
  ok,
  overHttp,
  press,
  signInByForm,
  test as base,
} from './support';

const PASSPHRASE = 'ba con mèo nhỏ ngủ trưa';
const REPORTS = ['/sales-report', '/inventory/in-out-balance', '/agency/debt-balances', '/month-end'];

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async disk({}, provide) {
    const path = mkdtempSync(join(tmpdir(), 'sokho-usb-'));
    await provide(path);
    rmSync(path, { recursive: true });
  },
});

// With Node's options given, the server keeps its optimiser, without which scrypt takes twenty times as long.
test.use({ startWith: 'admin', serverEnv: { NODE_OPTIONS: '--max-old-space-size=512', BACKUP_DAILY: '0' } });

test('a second copy brings the same reports back after the data folder is lost', async ({
  page,
  disk,
  server,
  shop,
  signIn,
}) => {
  const period = during(daysAgo(1), today());
  const reportsOf = (api) =>
    Promise.all(REPORTS.map(async (path) => ok(api.get(path, { ...period, store_id: shop.store_id }))));
  const field = (name: string) => page.getByLabel(new RegExp(`^${name}\\s*\\*?$`));
  const folder = join(disk, 'sokho-backups');

  await signIn(ADMIN);
  await page.goto('/dashboard');
  await expect(page.getByText('Dữ liệu chưa có bản sao thứ hai')).toBeVisible();
  await page.getByRole('link', { name: 'Chọn thư mục thứ hai' }).click();
  await press(page, 'Chọn thư mục thứ hai');
  await field('Thư mục thứ hai').fill(disk);
  await field('Mật khẩu sao lưu').fill(PASSPHRASE);
  await field('Nhập lại mật khẩu sao lưu').fill(PASSPHRASE);
  await button(page.getByRole('dialog'), 'Lưu').click();
  await expect(page.getByText('Sokho đã mở lại và kiểm tra bản này')).toBeVisible();

  const beer = await shop.stocked(50, 8_000);
  await shop.sell(await shop.addAgent(), [[beer, 7, 12_000]]);
  const taken = page.waitForResponse(
    (reply) => reply.request().method() === 'POST' && reply.url().endsWith('/api/backups'),
  );
  await press(page, 'Sao lưu ngay');
  await taken;
  const before = await reportsOf(shop.api);
  expect(JSON.stringify(before)).toContain('84000');

  await page.goto('about:blank');
  await server.stop();
  rmSync(server.env.DATA_DIR, { recursive: true });
  const fresh = spawnServer({ ...server.env, ADMIN_PASSWORD: '' });
  try {
    const origin = await fresh.address();
    // The system may give the same port again, and a new PC has no old sign-in.
    await page.goto(`${origin}/api/health`);
    await page.evaluate(() => localStorage.clear());
    await page.goto(await fresh.setupLink());
    await press(page, 'Khôi phục từ bản sao lưu');
    await page.locator('input[type=file]').setInputFiles(join(folder, readdirSync(folder).toSorted().at(-1)));
    await field('Mật khẩu sao lưu').fill('ba con chó nhỏ ngủ trưa');
    await expectAccessible(page);
    await press(page, 'Khôi phục');
    await expect(page.getByText('Mật khẩu này không mở được tệp')).toBeVisible();
    await field('Mật khẩu sao lưu').fill(PASSPHRASE);
    await press(page, 'Khôi phục');

    await expect(button(page, 'Đăng nhập')).toBeVisible();
    await signInByForm(page, shop.owner);
    await expect(page.getByText('Dữ liệu chưa có bản sao thứ hai')).toBeVisible();
    await page.goto(`${origin}/debt/agency`);
    await expect(page.getByRole('row', { name: /84[.,]000/ }).first()).toBeVisible();
    expect(await reportsOf(await createApi(overHttp(origin)).signIn(shop.owner))).toEqual(before);
  } finally {
    await page.goto('about:blank');
    await fresh.stop();
  }
});
