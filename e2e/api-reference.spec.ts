import { readFileSync } from 'node:fs';
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, press, test } from './support';

const DOCUMENT = readFileSync('openapi/openapi.json', 'utf8');
const OPERATIONS = Object.values(JSON.parse(DOCUMENT).paths).flatMap(Object.values);

test('opens from the app, and finds a call by its words or a field', async ({
  page: app,
  context,
  baseURL,
  shop,
  signIn,
}) => {
  const origins = new Set();
  context.on('request', (request) => origins.add(new URL(request.url()).origin));
  await signIn(shop.owner);
  await app.goto('/suppliers');
  await press(app, 'Tài khoản của tôi');
  const [page] = await Promise.all([
    context.waitForEvent('page'),
    app.getByRole('menuitem', { name: 'Tài liệu API' }).click(),
  ]);
  await expect(page.getByRole('status')).toHaveText(`${OPERATIONS.length} of ${OPERATIONS.length} calls`);

  await page.getByRole('searchbox').fill('post orders draft is_gift');
  await expect(page.getByText('/api/supplier', { exact: true })).toHaveCount(0);
  await page.getByText('/api/orders/upsert').click();
  const call = page.locator('#saveOrder');
  await expect(call).toContainText('Permission: order-create');
  await expect(
    call
      .getByRole('listitem')
      .filter({ hasText: /^product_id/ })
      .first(),
  ).toContainText('required');
  await expectAccessible(page);

  await page.getByRole('searchbox').fill('no such thing');
  await expect(page.getByText('No call matches')).toBeVisible();
  expect([...origins]).toEqual([baseURL]);
});

test('a link opens its call on a phone, with no sign-in', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto('/api-reference#listOrders');
  await expect(page.locator('#listOrders pre')).toBeInViewport();
  await page.getByText('What all calls share').click();
  await expect(page.getByRole('heading', { name: 'Refusals' })).toBeVisible();
  await expectNoSidewaysScroll(page);

  expect(await (await page.request.get('/api-reference/openapi.json')).text()).toBe(DOCUMENT);
  expect(OPERATIONS.filter(({ summary }) => !summary)).toEqual([]);
});
