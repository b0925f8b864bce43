import { setTimeout as sleep } from 'node:timers/promises';
import { expect, openMenu, test } from './support';

// The wait for rest reads React's and Playwright's insides, so an upgrade could blind it.
test('steps outwait a slow page, and assertions a passing double', async ({ page, shop, signIn }) => {
  await signIn(shop.owner);
  await page.goto('/suppliers');
  await expect(page.getByText(shop.supplier.name)).toBeVisible();
  await page.route(/\/api\/|\.js$/, (route) => sleep(300).then(() => route.fallback()));

  await openMenu(page, 'Báo cáo', 'Tổng kết tháng');
  expect(await page.getByRole('row', { name: 'Lợi nhuận sau chi phí' }).count()).toBe(1);

  await page.locator('h1').evaluate((heading) => {
    const double = document.body.appendChild(heading.cloneNode(true));
    setTimeout(() => document.body.removeChild(double), 500);
  });
  await expect(page.locator('h1')).toBeVisible();
});
