import { atRest, expect, test } from './support';

test('a long name pushes no column out of view, and the way to the top covers nothing', async ({
  page,
  shop,
  signIn,
}) => {
  for (let index = 0; index < 9; index += 1)
    await shop.addAgent({
      name: `${'W'.repeat(150)}${index}`,
      address: 'M'.repeat(200),
      email: `${'m'.repeat(60)}@example.com`,
    });
  const name = 'TNHHMTVTHUONGMAIDVXK Nguyễn';
  const goods = await shop.stocked(100, 900_000, { name, price: 1_500_000, market_price: 2_000_000 });
  await shop.sell(await shop.addAgent({ name }), [[goods, 100]]);
  await signIn(shop.owner);

  const table = page.getByRole('table');
  for (const [path, rows] of Object.entries({ '/orders/product-search': 2, '/agents': 11 })) {
    await page.goto(path);
    await expect(table.getByRole('row')).toHaveCount(rows);
    await atRest(page);
    expect(await table.evaluate(({ parentElement: frame }) => frame.scrollWidth - frame.clientWidth)).toBe(0);
  }

  await page.setViewportSize({ width: 320, height: 568 });
  await expect(table).toBeHidden();
  await atRest(page);
  await page.evaluate(() => window.scrollTo(0, 900));
  const toTop = page.getByRole('banner').getByRole('button', { name: 'Lên đầu trang' });
  await expect(toTop).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await toTop.click();
  await expect.poll(() => page.evaluate(() => window.scrollY)).toBe(0);
});

test("a bulk rise shows each unit's price before it is made", async ({ page, shop, signIn }) => {
  await shop.addProduct({ name: 'Kẹo', price: 400, alt_units: [{ name: 'Hộp', factor: 50, price: 19_000 }] });
  await signIn(shop.owner);
  await page.goto('/products/simple');
  await page.getByRole('button', { name: 'Đổi giá hàng loạt' }).click();
  await page.getByLabel('Tỷ lệ').fill('10');

  await expect(page.getByRole('region', { name: 'Xem trước' }).getByRole('definition')).toHaveText([
    /400\s*→ 400 \(không đổi\)/,
    /19,000\s*→ 20,900/,
  ]);
});
