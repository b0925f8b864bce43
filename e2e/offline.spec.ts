import type { Page } from 'playwright/test';
import { sum } from '../domain/arithmetic';
import { formatMoney } from '../domain/money';
import { createRandom } from '../server/demo/random';
import { createApi, overHttp } from '../server/testing/api';
import { spawnServer } from '../server/testing/process';
import { atRest, expect, meanwhile, ok, productBox, stepsOf, test } from './support';
import { layCable } from './support/cable';

const SALES = 50;
const CODE = 'NUOC';
const PRICE = 1_000;

test.use({ startWith: 'admin' });

const unsent = (page: Page) => page.getByRole('button', { name: /chưa gửi/ });

/** Each sale has a total of its own, by which the books can be checked. */
async function fillBasket(page: Page, quantity: number): Promise<void> {
  await productBox(page).fill(CODE);
  await page.keyboard.press('Enter');
  await page.locator('[data-line] [name=quantity]').fill(String(quantity));
}

const expectSold = (page: Page, quantity: number) =>
  expect(page.getByRole('status', { name: 'Lần bán vừa rồi' })).toContainText(
    `· ${formatMoney(quantity * PRICE)}`,
  );

test('fifty sales through a failing network and server are in the books once each', async ({
  context,
  page: first,
  server,
  shop,
  signIn,
  allowError,
}) => {
  allowError(/net::ERR_|status of 502|Failed to fetch/);
  await shop.stocked(2_000, 600, { code: CODE, price: PRICE, vat: 0 });
  const { business_id } = await ok(shop.api.get(`/stores/${shop.store_id}`));
  await ok(shop.api.put(`/businesses/${business_id}`, { features: ['counter'] }));
  const cable = await layCable(await server.address());
  let running = server;
  let printed = 0;
  await context.exposeFunction('print', () => void printed++);

  try {
    await signIn(shop.owner, cable.address);
    await first.goto(`${cable.address}/counter`);
    await first.waitForFunction(() => navigator.serviceWorker.controller);
    await atRest(first);

    // The second tab opens with no network at all.
    cable.state = 'cut';
    const second = await context.newPage();
    await second.goto(`${cable.address}/counter`);

    const random = createRandom(20);
    const [crash, restart] = [random.between(10, 20), random.between(24, 34)];
    let page = second;
    for (let sale = 1; sale <= SALES; sale++) {
      if (sale % 8 === 0) {
        page = page === first ? second : first;
        await expectSold(page, sale - 1);
      }
      if (sale > 3 && random.chance(0.3)) {
        cable.state = sale < SALES - 5 ? random.pick(['whole', 'whole', 'cut', 'deaf'] as const) : 'cut';
        await page.evaluate(() => dispatchEvent(new Event('online')));
      }
      if (sale === restart) {
        running = spawnServer(server.env, 'start');
        cable.server = await running.address();
      }
      if (sale === SALES) cable.state = 'cut';

      await fillBasket(page, sale);
      const before = printed;
      await page.keyboard.press('F9');
      if (sale === crash) {
        // Its port may go to another test's server.
        cable.server = '';
        await running.stop('SIGKILL');
      }
      // In mid-payment, or just after it. The receipt may then have to be printed by hand.
      if (random.chance(0.1)) await meanwhile(() => page.reload());
      else await expect.poll(() => printed, { intervals: [20] }).toBeGreaterThan(before);
      await expectSold(page, sale);
    }

    await expect(unsent(first)).toBeVisible();
    await second.goto(`${cable.address}/logout`);
    await expect(second.getByRole('dialog')).toContainText('chưa gửi');
    await second.close();
    cable.state = 'whole';
    await first.evaluate(() => dispatchEvent(new Event('online')));
    await expect(unsent(first)).toBeHidden();

    const api = createApi(overHttp(cable.server)).with(shop.api.headers);
    const totals = Array.from({ length: SALES }, (_, index) => (index + 1) * PRICE);
    const orders = await ok(api.get('/orders', { per_page: 100, sort_by: 'total', sort_direction: 'asc' }));
    expect(orders.map(({ total, paid, status }) => [total, paid, status])).toEqual(
      totals.map((total) => [total, total, 'approved']),
    );
    const [till] = await ok(api.get('/funds', { kind: 'cash' }));
    expect(till.balance).toBe(sum(totals));
    expect((await stepsOf(api).verify()).problems).toEqual([]);
    const cached = await first.evaluate(async () =>
      (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url),
    );
    expect(cached.filter((url) => url.includes('/api/'))).toEqual([]);
  } finally {
    cable.close();
    await running.stop();
  }
});
