import type { Page } from 'playwright/test';
import { demoUser, expect, expectNoSidewaysScroll, PHONE, test } from './support';

const VISITS = [
  { user: 'admin', viewport: { width: 1366, height: 768 } },
  { user: 'owner', viewport: PHONE },
] as const;

// Such as `resources.orders.name`, or a `%{value}` left unfilled. Mail addresses are taken out first.
const RAW_KEY = /\b[a-z_]{2,}(\.[a-z_]\w+)+|%\{\w+\}/g;

const menuOf = (page: Page) => page.getByRole('navigation').first().getByRole('list').first();

async function showMenu(page: Page, onPhone: boolean) {
  if (onPhone) await page.getByRole('banner').getByRole('button').first().click();
  await expect(menuOf(page)).toBeVisible();
}

async function follow(page: Page, path: string) {
  const link = page.locator(`a[href="${path}"]`);
  // Outer groups come first.
  for (const group of await menuOf(page).locator('li', { has: link }).locator('> button').all()) {
    if ((await group.getAttribute('aria-expanded')) === 'false') await group.click();
  }
  const title = await page.title();
  await menuOf(page).locator(link).click();
  // The last screen stays until the next one has loaded.
  await expect(page).not.toHaveTitle(title);
}

function watchRequests(page: Page) {
  const traffic = { open: 0, refused: [] as string[] };
  page.on('request', () => traffic.open++);
  page.on('requestfinished', () => traffic.open--);
  page.on('requestfailed', () => traffic.open--);
  page.on('response', (reply) => reply.status() >= 400 && traffic.refused.push(reply.url()));
  return traffic;
}

async function rawKeys(page: Page) {
  const labels = await page
    .locator('[aria-label], [placeholder]')
    .evaluateAll((nodes) => nodes.map((node) => `${node.ariaLabel} ${node.getAttribute('placeholder')}`));
  const text = [await page.title(), await page.locator('body').innerText(), ...labels].join(' ');
  return text.replaceAll(/\S+@\S+/g, '').match(RAW_KEY) ?? [];
}

test.use({ startWith: 'demo' });

for (const { user, viewport } of VISITS) {
  test(`every menu entry opens a sound screen for ${user} at ${viewport.width} px`, async ({
    page,
    signIn,
  }) => {
    test.slow();
    const onPhone = viewport === PHONE;
    await page.setViewportSize(viewport);
    await signIn(demoUser(user));
    const traffic = watchRequests(page);
    await page.goto('/my-account');
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await showMenu(page, onPhone);
    const paths = await menuOf(page)
      .locator('a')
      .evaluateAll((links) => links.map((link) => link.getAttribute('href') ?? ''));
    expect(paths).toEqual(expect.arrayContaining(['/orders', '/warehouse/receipt/list', '/sales-report']));

    for (const path of paths) {
      await test.step(path, async () => {
        await follow(page, path);
        const main = page.getByRole('main');
        await expect(main.getByRole('heading', { level: 1 })).toBeVisible();
        await expect.poll(() => traffic.open, { intervals: [50] }).toBe(0);
        await expect(main.locator('[role=progressbar]:not([aria-valuenow]), .MuiSkeleton-root')).toHaveCount(
          0,
        );

        await expect(page).toHaveURL(path);
        expect(traffic.refused).toEqual([]);
        expect.soft(await rawKeys(page)).toEqual([]);
        await expectNoSidewaysScroll(page);
        await showMenu(page, onPhone);
      });
    }
  });
}
