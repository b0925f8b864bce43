import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { atRest, expect, fill, press, test } from './support';

test.use({ startWith: 'admin' });

test('a fault shows a request id that finds its line in the log', async ({
  page,
  shop,
  signIn,
  server,
  allowError,
}) => {
  allowError(/status of 500/);
  async function expectLogged(notice, req) {
    await expect(notice).toContainText('mã yêu cầu');
    const [, id] = /mã yêu cầu: (\w+)/.exec(await notice.innerText());
    expect(JSON.parse(await server.printed(new RegExp(`(.*${id}.*)\n`)))).toMatchObject({
      level: 'error',
      req,
    });
  }
  await signIn(shop.owner);
  await page.goto('/lists/brands');
  await press(page, 'Thêm thương hiệu');
  await fill(page, { 'Tên thương hiệu': 'Cửu Giang' });
  await atRest(page);
  new Sqlite(join(server.env.DATA_DIR, 'sokho.sqlite')).exec('alter table brands rename to lost').close();

  await press(page, 'Lưu');
  await expectLogged(page.locator('.MuiSnackbar-root'), { method: 'POST', path: '/api/brands' });
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('mã yêu cầu');

  page.on('dialog', (leaving) => leaving.accept());
  await page.reload();
  await expectLogged(page.getByRole('main').getByRole('alert'), { method: 'GET', path: '/api/brands' });
});
