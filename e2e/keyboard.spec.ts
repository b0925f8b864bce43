import {
  atRest,
  button,
  cell,
  choose,
  expect,
  expectAccessible,
  meanwhile,
  ok,
  productBox,
  scan,
  test,
} from './support';

const BARCODE = '8930000000024';

const stockBeer = (shop) =>
  shop.stocked(100, 9_000, { name: 'Bia Cửu Giang', price: 15_000, vat: 0, barcode: BARCODE });

/** Holds back the calls to a route until the function that it gives is called. */
async function delay(page, path) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(path, (route) => released.then(() => route.continue()));
  return release;
}

test('a scan is never an amount or a confirmation, and is never lost', async ({ page, shop, signIn }) => {
  const beer = await stockBeer(shop);
  const agent = await shop.addAgent({ name: 'Tạp hoá Cô Ba' });
  const [dialog, quantity] = [page.getByRole('dialog'), cell(page, 'Số lượng', beer)];
  await signIn(shop.owner);
  await page.goto(`/orders/detail?agency_id=${agent.id}`);
  await expect(productBox(page)).toBeFocused();
  await scan(page, BARCODE);
  await cell(page, 'Đơn giá', beer).fill('14321');
  await cell(page, 'CK %', beer).focus();
  await scan(page, BARCODE);
  await expect(quantity).toHaveValue('2');
  await expect(cell(page, 'Đơn giá', beer)).toHaveValue('14,321');

  await test.step('during a save', async () => {
    const answer = await delay(page, '**/api/orders/upsert');
    await page.keyboard.press('F8');
    await meanwhile(() => scan(page, BARCODE));
    answer();
    await expect(page.getByRole('heading', { name: 'DH000001' })).toBeVisible();
    await expect(quantity).toHaveValue('3');
  });

  await test.step('under the payment dialog, for this customer', async () => {
    await page.keyboard.press('F9');
    await expect(dialog.getByLabel('Khách trả')).toBeFocused();
    await scan(page, BARCODE);
    await expect(dialog.getByLabel('Khách trả')).toHaveValue('');
    await expectAccessible(page);
    await button(dialog, 'Thêm vào phiếu này').click();
    await expect(quantity).toHaveValue('4');
  });

  await test.step('on the button that approves, and during the approval, for the next', async () => {
    await page.keyboard.press('F9');
    await dialog.getByLabel('Khách trả').fill('20000');
    await button(dialog, 'Duyệt').focus();
    await scan(page, BARCODE);
    await expect(dialog.getByText(BARCODE)).toBeVisible();
    expect(await ok(shop.api.get('/orders'))).toMatchObject([{ status: 'draft' }]);
    const answer = await delay(page, '**/api/orders/approve/*');
    await button(dialog, 'Duyệt').click();
    await meanwhile(() => scan(page, BARCODE));
    answer();
    await expect(quantity).toHaveValue('2');
    expect(await ok(shop.api.get('/orders'))).toMatchObject([
      { status: 'approved', total: 57_284, paid: 20_000 },
    ]);
  });

  await test.step('on an approved order', async () => {
    await page.getByRole('link', { name: 'Xem lại phiếu trước: DH000001' }).click();
    await button(page, 'Bỏ thay đổi').click();
    await expect(button(page, 'Tạo đơn hàng')).toBeFocused();
    await scan(page, BARCODE);
    await expect(quantity).toHaveValue('1');
  });
});

test('away from a document, a scan goes only into a search or a barcode field', async ({
  page,
  shop,
  signIn,
}) => {
  const beer = await stockBeer(shop);
  await signIn(shop.owner);
  await page.goto(`/products/detail/${beer.id}`);
  await page.getByLabel('Giá bán').first().focus();
  await scan(page, BARCODE);
  await expect(page.getByText('Màn hình này không dùng mã vừa quét')).toBeVisible();
  await expect(page.getByLabel('Giá bán').first()).toHaveValue('15,000');

  await page.getByLabel('Mã vạch').fill('');
  await scan(page, '8935555555550');
  await expect(page.getByLabel('Mã vạch')).toHaveValue('8935555555550');

  await page.keyboard.press('Control+k');
  await expect(page.getByRole('dialog').getByRole('combobox')).toBeFocused();
  await scan(page, BARCODE);
  await expect(page).toHaveURL(`/products/detail/${beer.id}?tab=activity`);
  expect(await ok(shop.api.get(`/products/${beer.id}`))).toMatchObject({ price: 15_000, barcode: BARCODE });
});

test('keys that compose a word with Telex are no commands', async ({ page, shop, signIn }) => {
  const beer = await stockBeer(shop);
  const devtools = await page.context().newCDPSession(page);
  async function compose(text, ...keys) {
    await atRest(page);
    await devtools.send('Input.imeSetComposition', {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
    for (const key of keys)
      await devtools.send('Input.dispatchKeyEvent', {
        type: 'keyDown',
        key,
        text: key === 'Enter' ? '\r' : undefined,
      });
    await devtools.send('Input.insertText', { text });
  }
  await signIn(shop.owner);
  await page.goto('/orders/detail');
  await choose(page, 'Đại lý', 'Khách lẻ');
  await productBox(page).focus();

  await compose('cửu', 'Escape', 'ArrowDown', 'F4', 'Enter');
  await expect(productBox(page)).toHaveValue('cửu');
  await page.keyboard.press('Enter');
  await expect(cell(page, 'Số lượng', beer)).toBeFocused();
  await expect(cell(page, 'Số lượng', beer)).toHaveValue('1');

  await page.keyboard.press('F9');
  const cash = page.getByRole('dialog').getByLabel('Khách trả');
  await expect(cash).toBeFocused();
  await compose('20000', 'Enter', 'Escape');
  await expect(cash).toHaveValue(/^20,?000$/);
  expect(await ok(shop.api.get('/orders'))).toMatchObject([{ status: 'draft', total: 15_000 }]);
  await page.keyboard.press('Enter');
  await expect(page.getByText('Tiền thừa trả khách: 5,000')).toBeVisible();
});
