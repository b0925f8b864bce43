import { CARTON, pricingOf, stockBeer } from '../server/testing/price-rules';
import { ok } from '../server/testing/api';
import { expect, expectAccessible, test } from './support';

test('sells to two tiers, and takes back the gift of goods that are returned', async ({
  page,
  shop,
  signIn,
}) => {
  const { addList, giveWith } = pricingOf(shop.api);
  const beer = await stockBeer(shop, { name: 'Bia Cửu Giang', code: 'BIA', sale_unit: 'Thùng' });
  const first = await addList({ name: 'Cấp 1', rows: [{ product_id: beer.id, ...CARTON, price: 250_000 }] });
  const second = await addList({ name: 'Cấp 2', percent_off: 5 });
  await giveWith(beer, { name: 'Mười tặng một', per_quantity: 240, gift_quantity: 24 });
  const large = await shop.addAgent({ price_list_id: first.id });
  const small = await shop.addAgent({ price_list_id: second.id });
  const [price, quantity] = ['Đơn giá', 'Số lượng'].map((column) =>
    page.getByLabel(`${column}: ${beer.name}`),
  );
  const dialog = page.getByRole('dialog');
  async function startOrder(agent, cartons: string) {
    await page.goto(`/orders/detail?agency_id=${agent.id}`);
    await page.getByLabel('Tìm hoặc quét sản phẩm').fill('Cửu Giang');
    await page.getByRole('option', { name: /Bia Cửu Giang/ }).click();
    await quantity.fill(cartons);
  }
  async function confirm() {
    await dialog.getByRole('button', { name: 'Duyệt', exact: true }).click();
    await expect(dialog).toBeHidden();
  }
  await signIn(shop.owner);

  await startOrder(small, '2');
  await expect(price).toHaveValue('262,200');
  await price.fill('260000');
  await page.getByRole('button', { name: 'Dùng giá tự tính 262,200' }).click();
  await expect(page.getByText('Bảng giá Cấp 2')).toBeVisible();
  await page.keyboard.press('F8');
  await expect(page).toHaveURL(/detail\/\d+/);
  await ok(shop.api.put(`/price-lists/${second.id}`, { percent_off: 4 }));
  await page.reload();
  await expect(price).toHaveValue('264,960');
  await page.keyboard.press('F9');
  await expect(dialog.getByRole('group', { name: 'Tổng cộng' })).toContainText('524,400 → 529,920');
  await dialog.getByRole('button', { name: 'Dùng giá mới' }).click();
  await confirm();
  expect(await shop.debtOf(small)).toBe(529_920);

  await startOrder(large, '8');
  await expect(page.getByText('Thêm 2 Thùng được tặng 24 Lon Bia Cửu Giang')).toBeVisible();
  await quantity.fill('10');
  await expect(page.getByRole('group', { name: 'Mười tặng một' })).toContainText('Tặng 24 Lon');
  await expect(page.getByRole('group', { name: 'Tổng cộng' })).toContainText('2,500,000');
  await expectAccessible(page);
  await page.keyboard.press('F9');
  await confirm();

  await page.getByRole('link', { name: 'Trả hàng', exact: true }).last().click();
  await page.locator('input[name=fit]').first().fill('2');
  await page.keyboard.press('F9');
  await expect(dialog).toContainText('24 Lon Bia Cửu Giang');
  await dialog.getByRole('button', { name: 'Thu lại hàng tặng' }).click();
  await confirm();
  expect([await shop.debtOf(large), (await shop.stockOf(beer)).quantity]).toEqual([
    2_000_000,
    2_000 - 10 * 24,
  ]);
});
