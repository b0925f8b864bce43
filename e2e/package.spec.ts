import { execSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pngFile } from '../server/testing/files';
import { spawnNode } from '../server/testing/process';
import { freshStorage } from '../server/testing/storage';
import {
  ADMIN,
  atRest,
  expect,
  expectNoSidewaysScroll,
  formOf,
  ok,
  PHONE,
  productBox,
  signInByForm,
  test as base,
} from './support';

/** Unpacks what `npm pack` makes, with nothing beside it but its runtime dependencies. Gives the command. */
function installInto(folder: string): string {
  const [{ filename }] = JSON.parse(
    String(execSync(`npm pack --json --silent --pack-destination "${folder}"`)),
  );
  execSync(`tar -xzf ${filename}`, { cwd: folder });
  const { bin, dependencies } = JSON.parse(readFileSync(join(folder, 'package/package.json'), 'utf8'));
  for (const name of Object.keys(dependencies)) {
    const link = join(folder, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(resolve('node_modules', name), link, 'junction');
  }
  return join(folder, 'package', bin.sokho);
}

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async server({}, provide) {
    const { env, remove } = await freshStorage();
    const server = spawnNode([installInto(env.DATA_DIR)], { ...env, ADMIN_PASSWORD: ADMIN.password });
    await provide(server);
    await server.stop();
    await remove();
  },
});

test('the packed files alone run the whole product', async ({ page, shop }) => {
  await test.step('opens a link to a call of the API reference on a phone, with no sign-in', async () => {
    const phone = await page.context().newPage();
    await phone.setViewportSize(PHONE);
    await phone.goto('/api-reference#/orders/listOrders');
    await expect(phone.getByText('Permission: order-list')).toBeInViewport();
    await expect(phone.getByText('/orders/upsert')).toBeVisible();
    await expectNoSidewaysScroll(phone);
    await phone.close();
  });

  await test.step('imports a sheet and prints a paper with a logo', async () => {
    const file = new File(['Tên hàng,Giá bán,Giá vốn,Tồn kho\nBia Cửu Giang,15000,9000,24\n'], 'hàng.csv');
    await ok(shop.api.post('/products/import', formOf({ file })));
    const [beer] = await ok(shop.api.get('/products'));
    await shop.changeStore({ logo: pngFile() });
    const { id } = await shop.approveOrder(await shop.draftOrder(shop.walkIn, [[beer, 1]]));
    const pdf = await ok(shop.api.post('/orders/export-pdf', { id }));
    expect(pdf.toString('latin1')).toMatch(/^%PDF.*BeVietnamPro/s);
    expect(pdf.includes('/Subtype /Image')).toBe(true);
  });

  await test.step('reaches the order screen with its font, within 400 kB that stay cached', async () => {
    const scripts = [];
    page.on('response', (reply) => /\.(js|css)$/.test(reply.url()) && scripts.push(reply));
    await page.goto('/orders/detail');
    await signInByForm(page, shop.owner);
    await expect(productBox(page)).toBeFocused();
    expect(
      await page.evaluate(async () => (await document.fonts.load('1em "Inter Variable"', 'ệ')).length),
    ).toBeGreaterThan(0);

    await atRest(page);
    let bytes = 0;
    for (const reply of scripts) {
      expect(reply.url()).not.toContain('/locale-');
      expect(reply.headers()).toMatchObject({
        'content-encoding': 'br',
        'cache-control': 'public, max-age=31536000, immutable',
      });
      bytes += Number(reply.headers()['content-length']);
    }
    expect(bytes).toBeGreaterThan(0);
    expect(bytes).toBeLessThan(400_000);
  });
});
