import { readFileSync } from 'node:fs';
import { expect, press, test } from './support';

const DOCUMENT = readFileSync('openapi/openapi.json', 'utf8');
const OPERATIONS = Object.values(JSON.parse(DOCUMENT).paths).flatMap(Object.values);

test('opens from the app, and tries a call with a token', async ({
  page: app,
  context,
  baseURL,
  shop,
  signIn,
}) => {
  const origins = new Set();
  context.on('request', (request) => origins.add(new URL(request.url()).origin));
  await shop.addSupplier({ name: 'Bia Cửu Giang' });
  await signIn(shop.owner);
  await app.goto('/suppliers');
  await press(app, 'Tài khoản của tôi');
  const [page] = await Promise.all([
    context.waitForEvent('page'),
    app.getByRole('menuitem', { name: 'Tài liệu API' }).click(),
  ]);

  await page.getByRole('button', { name: 'Authorize' }).click();
  await page.getByLabel('auth-bearer-value').fill(shop.api.headers.authorization.replace('Bearer ', ''));
  await page.getByRole('button', { name: 'Apply credentials' }).click();
  await page.getByRole('button', { name: 'Close', exact: true }).last().click();

  await page.getByPlaceholder('Filter by tag').fill('suppliers');
  await page.getByRole('link', { name: 'suppliers', exact: true }).click();
  const call = page.locator('#operations-suppliers-listSuppliers');
  await call.getByRole('button').first().click();
  await expect(call).toContainText('Permission: supplier-list');
  await call.getByRole('button', { name: 'Try it out' }).click();
  await call.getByRole('button', { name: 'Execute' }).click();
  await expect(call.locator('.live-responses-table')).toContainText('Bia Cửu Giang');
  expect([...origins]).toEqual([baseURL]);

  expect(await (await page.request.get('/api-reference/openapi.json')).text()).toBe(DOCUMENT);
  expect(OPERATIONS.filter(({ summary }) => !summary)).toEqual([]);
});
