import { addDays, formatDay, today } from '../domain/dates';
import { button, expect, ok, test, typeDate } from './support';

test('a date in a locked period, or before the goods came, is refused', async ({ page, shop, signIn }) => {
  const beer = await shop.addProduct();
  await shop.buy(shop.supplier, [[beer, 5, 8_000]]);
  const order = await shop.draftOrder(shop.walkIn, [[beer, 1]]);
  await shop.changeStore({ books_locked_until: addDays(today(), -10) });
  await signIn(shop.owner);
  await page.goto(`/orders/detail/${order.id}`);

  await typeDate(page, 'Ngày', addDays(today(), -10));
  await button(page, /^Duyệt/).click();
  const date = page.getByRole('group', { name: 'Ngày', exact: true });
  await expect(date).toHaveAccessibleDescription(new RegExp(formatDay(addDays(today(), -9))));

  await typeDate(page, 'Ngày', addDays(today(), -5));
  await button(page, /^Duyệt/).click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Duyệt/ })
    .click();
  await expect(date).toHaveAccessibleDescription(new RegExp(formatDay(today())));
});

test('a draft deleted on its own screen is not asked for again', async ({ page, shop, signIn }) => {
  const order = await shop.draftOrder(shop.walkIn, [[await shop.stocked(5, 8_000), 1]]);
  const refused: string[] = [];
  page.on('response', (reply) => reply.status() >= 400 && refused.push(reply.url()));
  await signIn(shop.owner);
  await page.goto(`/orders/detail/${order.id}`);

  await button(page, 'Xoá').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Xoá' }).click();
  await expect(page.getByText('Tạo đơn hàng đầu tiên')).toBeVisible();
  expect(refused.filter((url) => url.includes('/api/'))).toEqual([]);
  expect(await ok(shop.api.get('/orders'))).toEqual([]);
});

test('paying from a stock-in settles that one, not an older one', async ({ page, shop, signIn }) => {
  const [beer, supplier] = [await shop.addProduct(), await shop.addSupplier()];
  await shop.buy(supplier, [[beer, 10, 8_000]]);
  const newer = await shop.buy(supplier, [[beer, 5, 8_000]]);
  await signIn(shop.owner);
  await page.goto(`/warehouse/receipt/detail/${newer.id}`);

  await button(page, 'Trả tiền').click();
  await button(page, 'Lưu').click();
  await expect(page.getByRole('group', { name: 'Còn nợ', exact: true })).toHaveText(/^\D*0$/);
  await expect(button(page, 'Trả tiền')).toBeHidden();
});
