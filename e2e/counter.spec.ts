import { codesIn, measure, pictureOf, textOf } from '../server/testing/papers';
import { cell, expect, expectAccessible, ok, press, productBox, scan, test } from './support';

test('a cashier sells by scanner, prints in place, and exchanges goods from the receipt', async ({
  page,
  context,
  shop,
  signIn,
}) => {
  const beer = await shop.stocked(9, 8_000, {
    name: 'Bia Cửu Giang',
    price: 15_000,
    vat: 0,
    barcode: '8930000000017',
  });
  const tea = await shop.stocked(9, 5_000, {
    name: 'Trà xanh',
    price: 22_000,
    vat: 0,
    barcode: '8930000000024',
  });
  const { business_id } = await ok(shop.api.get(`/stores/${shop.store_id}`));
  await ok(shop.api.put(`/businesses/${business_id}`, { features: ['counter'] }));
  await page.addInitScript(() => (window.print = () => void (document.body.dataset.printed += '|')));
  await signIn(shop.owner);
  await page.goto('/counter');
  await expect(productBox(page)).toBeFocused();

  const due = page.getByRole('group', { name: 'Tổng tiền' });
  const lastSale = page.getByRole('status', { name: 'Lần bán vừa rồi' });

  await test.step('a scan in the cash box adds its goods, and a reload loses nothing', async () => {
    await scan(page, beer.barcode);
    await page.keyboard.press('F2');
    await page.keyboard.insertText('50000');
    await scan(page, beer.barcode);
    await expect(due).toContainText('30,000');
    await page.reload();
    await expect(page.getByLabel('Khách trả')).toHaveValue('50,000');
    await expectAccessible(page);
  });

  const bars = await test.step('one key pays and prints', async () => {
    await page.keyboard.press('F9');
    await expect(lastSale).toContainText(/DH\d+ · 30,000.*20,000/);
    await expect(page.locator('body[data-printed]')).toBeAttached();
    expect(context.pages()).toHaveLength(1);

    const pdf = await page.pdf({ preferCSSPageSize: true });
    expect(textOf(pdf)).toMatch(/PHIẾU BÁN HÀNG.*2 \S+ × 15,000.*Tiền thừa trả khách 20,000/s);
    expect(Math.round(measure(pdf).width)).toBe(80);
    return (await codesIn(pictureOf(pdf, 1, 203)))[0];
  });

  await test.step("the receipt's bars start an exchange", async () => {
    await scan(page, bars);
    await press(page, 'Đổi lấy hàng khác');
    await cell(page, 'Còn tốt', beer).fill('1');
    await press(page, /^Duyệt/);
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /^Duyệt/ })
      .click();
    await expect(productBox(page)).toBeFocused();
    await scan(page, tea.barcode);
    await expect(due).toContainText('7,000');
    await page.keyboard.press('F9');
    await expect(lastSale).toContainText('22,000');
  });

  expect([(await shop.stockOf(beer)).quantity, (await shop.stockOf(tea)).quantity]).toEqual([8, 8]);
  expect((await ok(shop.api.get('/funds'))).find(({ kind }) => kind === 'cash').balance).toBe(37_000);
});
