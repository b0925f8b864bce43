import { join } from 'node:path';
import type { Page } from 'playwright/test';
import { foldText } from '../domain/text';
import {
  ADMIN,
  type Api,
  demoUser,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  ok,
  PHONE,
  test,
} from './support';
import { plainAddress, routesFor } from './support/routes';
import { startTour } from './support/tour';

const LAPTOP = { width: 1366, height: 768 };
const LOOKS = {
  'laptop, light': { viewport: LAPTOP, colorScheme: 'light' },
  'laptop, dark': { viewport: LAPTOP, colorScheme: 'dark' },
  'phone, light': { viewport: PHONE, colorScheme: 'light' },
  'phone, dark': { viewport: PHONE, colorScheme: 'dark' },
} as const;

// Such as `resources.orders.name`, or a `%{value}` left unfilled. Addresses and files' names are taken out first.
const RAW_KEY = /\b[a-z_]{2,}(\.[a-z_]\w+)+|%\{\w+\}/g;

async function rawKeys(page: Page) {
  const labels = await page
    .locator('[aria-label], [placeholder]')
    .evaluateAll((nodes) => nodes.map((node) => `${node.ariaLabel} ${node.getAttribute('placeholder')}`));
  const text = [await page.title(), await page.locator('body').innerText(), ...labels].join(' ');
  return text.replaceAll(/\S+@\S+|\S+\.(com|csv|txt|xlsx?)\b/g, '').match(RAW_KEY) ?? [];
}

async function savePicture(page: Page, folder: string, name: string) {
  const slug = (text: string) => foldText(text).match(/\w+/g).join('-');
  const path = join(folder, slug(test.info().titlePath.slice(1).join(' ')), `${slug(name)}.png`);
  await page.screenshot({ path, fullPage: !(await page.getByRole('dialog').isVisible()) });
}

/** A tour that holds each screen to the same checks. Console errors fail any browser test. */
function checkedTour(page: Page) {
  const refused: string[] = [];
  page.on('response', (reply) => reply.status() >= 400 && refused.push(reply.url()));
  return startTour(page, (name, scope) =>
    test.step(name, async () => {
      if (process.env.SCREENS_DIR) await savePicture(page, process.env.SCREENS_DIR, name);
      if (!name.startsWith('/error/')) await expect(page).not.toHaveURL(/\/error\//);
      // The tour goes on after a fault, so that one run names them all.
      expect.soft(refused.splice(0), name).toEqual([]);
      expect.soft(await rawKeys(page), name).toEqual([]);
      await expect.soft(expectNoSidewaysScroll(page), name).resolves.toBeUndefined();
      await expect.soft(expectAccessible(page, scope), name).resolves.toBeUndefined();
    }),
  );
}

/** Records that no list leads to. The demo has no opening stock, so this enters some. */
async function unlistedRecords(admin: Api) {
  const [product] = await ok(admin.get('/products', { name: 'CG-LAGER' }));
  const [agent] = await ok(admin.get('/agency', { store_id: product.store_id }));
  const [voucher] = (await ok(admin.get('/abilities', { store_id: product.store_id }))).paginate_data.data;
  const [receipt] = await ok(admin.get('/transfer-receipts'));
  const details = [{ product_id: product.id, quantity: 24, stock_value: 240_000 }];
  const opening = await ok(
    admin.post('/opening-stock', {
      store_id: product.store_id,
      note: 'Kho phụ',
      details,
      already_counted: false,
    }),
  );
  return [
    `/add-to-cart/${product.id}`,
    `/agents/detail/${agent.id}/product`,
    `/abilities/detail/${voucher.id}`,
    `/warehouse/transfers/receipt/${receipt.id}`,
    `/warehouse/opening-stock/detail/${opening.id}`,
  ];
}

for (const [look, user] of [
  ['laptop, light', 'admin'],
  ['phone, dark', 'owner'],
] as const) {
  test.describe(`the demo on a ${look}`, () => {
    test.use({ ...LOOKS[look], startWith: 'demo' });

    test(`every screen of the ${user} is sound`, async ({ page, admin, signIn }) => {
      const routes = [...routesFor('office', 'everyone'), ...(user === 'admin' ? routesFor('admin') : [])];
      await signIn(demoUser(user));
      await page.goto('/my-account');
      const tour = checkedTour(page);
      expect(
        await tour.visitAll(routes, await unlistedRecords(admin)),
        'routes that nothing links to',
      ).toEqual([]);

      // These look quite different from the draft and the blank page that their routes showed first.
      const [order] = await ok(admin.get('/orders', { status: 'approved', payment_status: 0 }));
      await tour.visit(`/debt/statement?agency_id=${order.agency.id}`);
      await tour.visit(`/orders/detail/${order.id}`);
    });
  });
}

test.describe('the demo on a phone, light', () => {
  test.use({ ...LOOKS['phone, light'], startWith: 'demo' });

  test('every screen of the sales staff is sound', async ({ page, signIn }) => {
    await signIn(demoUser('sales1'));
    await page.goto('/my-account');
    expect(await checkedTour(page).visitAll(routesFor('sales', 'everyone'))).toEqual([]);
  });
});

for (const look of ['laptop, dark', 'phone, light'] as const) {
  test.describe(`an empty store on a ${look}`, () => {
    test.use({ ...LOOKS[look], startWith: 'admin' });

    test('every screen is sound', async ({ page, signIn }) => {
      const tour = checkedTour(page);
      for (const address of [...routesFor('public').map(plainAddress), '/error/404', '/error/500'])
        await tour.load(address, `${address} signed out`);
      await signIn(ADMIN);
      await page.goto('/my-account');
      await tour.visitAll(routesFor('office', 'everyone', 'admin'));
    });
  });

  test.describe(`a new installation on a ${look}`, () => {
    test.use({ ...LOOKS[look], startWith: 'nothing' });

    test('the set-up page is sound', async ({ page, server }) => {
      await checkedTour(page).load(await server.setupLink(), '/setup');
    });
  });
}
