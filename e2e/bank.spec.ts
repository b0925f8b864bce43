import { openAccount, statement } from '../server/testing/statements';
import { atRest, BY_HAND, expect, expectAccessible, test } from './support';
import { button } from './support/locators';

const MOST_ACTIONS = 40;

test("clears a day's 60 transfers, 50 of them with codes, in at most 40 actions", async ({
  page,
  shop,
  signIn,
}) => {
  const bank = await openAccount(shop.api, { name: 'Vietcombank chính', is_default: 1 });
  const service = await shop.addProduct({ kind: 'service' });
  const [mo, tao, hai] = await Promise.all(
    ['Trần Thị Mơ', 'Lê Văn Táo', 'Hải Đường'].map((name) => shop.addAgent({ name })),
  );
  const mill = await shop.addSupplier({ name: 'Nhà máy Sông Lam' });
  const [numbered, owed] = [
    await shop.sell(mo, [[service, 1, 700_000]]),
    await shop.sell(tao, [[service, 1, 1_234_000]]),
  ];
  await shop.paySupplier(mill, 2_000_000, { payment_method: 'banking' });
  const transfers = [
    ...Array.from({ length: 50 }, (_, nth) => [
      10_000 + nth,
      `MBVCB.${nth}.${hai.payment_code.toLowerCase()}`,
    ]),
    [700_000, `tt don ${numbered.code}`],
    [1_234_000, 'tien hang'],
    [300_000, 'TRAN THI MO ck.CT tu 0071000123456'],
    [310_000, 'ck.CT tu 0071000123456'],
    [-2_000_000, 'UNC 17'],
    [-900_000, 'tra SONG LAM'],
    [-11_000, 'Phi SMS 0905'],
    [-11_000, 'Phi SMS 0906'],
    [450_000, '<img src=x> chuyen tien'],
    [1, 'xac minh tai khoan'],
  ];
  const file = statement(transfers.map(([amount, note], nth) => [`FT${nth}`, amount, note]));
  await signIn(shop.owner);
  await page.goto('/bank-lines');

  // Every click and every key counts, each letter that is typed too. Choosing the file counts as two more.
  await page.evaluate(() => {
    window.actions = 2;
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => window.actions++, true);
  });
  const panel = page.getByRole('region', { name: 'Giao dịch ngân hàng' });
  const option = (name: string) => page.getByRole('option', { name }).first();
  async function accept(note: string, suggestion: string) {
    await expect(panel).toContainText(note);
    await expect(panel.locator('[aria-keyshortcuts="1"]')).toContainText(suggestion);
    await page.keyboard.press('1');
  }
  async function pick(note: string, key: string, typed: string, name: string) {
    await expect(panel).toContainText(note);
    await page.keyboard.press(key);
    await expect(page.getByRole('dialog').getByRole('combobox')).toBeFocused();
    await page.keyboard.type(typed, BY_HAND);
    await expect(page.getByRole('option').first()).toContainText(name);
    await expect(option(name)).toHaveClass(/Mui-focused/);
    await page.keyboard.press('Enter');
  }

  await button(page, 'Nhập sao kê').click();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'sao-ke.csv', mimeType: 'text/csv', buffer: Buffer.from(file) });
  await expect(page.getByRole('dialog').getByRole('definition')).toHaveText(['60', '0', '50', '10']);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(panel).toContainText('Số chứng từ');
  await expectAccessible(page);

  await accept(numbered.code, mo.name);
  await accept('tien hang', owed.code);
  await accept('TRAN THI MO', mo.name);
  await accept('+310,000', 'Tài khoản quen');
  await accept('UNC 17', 'Phiếu đã có');
  await accept('SONG LAM', mill.name);
  await pick('0905', 'c', 'chi', 'Chi phí khác');
  await accept('0906', 'Chi phí khác');
  await pick('<img src=x>', 'a', 'tao', tao.name);
  await expect(panel).toContainText('xac minh');
  await page.keyboard.press('i');

  await expect(page.getByText('Không còn giao dịch nào chờ khớp')).toBeVisible();
  const actions = await page.evaluate(() => window.actions);
  test.info().annotations.push({ type: 'actions', description: String(actions) });
  expect(actions).toBeLessThanOrEqual(MOST_ACTIONS);
  expect(await bank.reconciled()).toMatchObject({
    book_balance: transfers.reduce((sum, [amount]) => sum + amount, -1),
    open: { count: 0 },
    ignored: { count: 1 },
    unlinked: { count: 0 },
  });
  expect([await shop.paidOn(numbered, owed), await shop.debtOf(hai)]).toEqual([
    [700_000, 1_234_000],
    -501_225,
  ]);

  // The last step is undone with one key, and a stray scan books nothing.
  await page.keyboard.press('z');
  await expect(panel).toContainText('xac minh');
  await atRest(page);
  // In one go: a busy machine may deliver a scanner's second key so late that the first has counted alone.
  await page.evaluate(() =>
    [...'I1234567', 'Enter']
      .map((key) => new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }))
      .forEach((event) => document.activeElement.dispatchEvent(event)),
  );
  await button(panel, 'Chia nhỏ').click();
  await expect(page.getByRole('dialog', { name: 'Chia nhỏ' })).toBeVisible();
  expect((await bank.reconciled()).open.count).toBe(1);
});

test("chooses another bank's columns, and splits a transfer from its fee", async ({ page, shop, signIn }) => {
  const bank = await openAccount(shop.api, { is_default: 1 });
  const agent = await shop.addAgent({ name: 'Trần Thị Mơ' });
  await signIn(shop.owner);
  await page.goto('/bank-lines');
  await button(page, 'Nhập sao kê').click();
  const dialog = page.getByRole('dialog');
  const choose = (name: string | RegExp) => page.getByRole('option', { name }).first().click();
  const buffer = Buffer.from('Khi nào,Lời nhắn,Biến động\n13/03/2026,tra tien hang,989000');
  await page.locator('input[type=file]').setInputFiles({ name: 'sao-ke.csv', mimeType: 'text/csv', buffer });
  for (const [heading, field] of Object.entries({
    'Khi nào': /^Ngày/,
    'Lời nhắn': /^Ghi chú/,
    'Biến động': /^Số tiền \(/,
  })) {
    await dialog.getByRole('listitem').filter({ hasText: heading }).getByRole('combobox').click();
    await choose(field);
  }
  await button(dialog, 'Nhập sao kê').click();
  await expect(dialog.getByRole('definition')).toHaveText(['1', '0', '0', '1']);
  await page.keyboard.press('Enter');
  await expect(dialog).toHaveCount(0);

  await button(page, 'Chia nhỏ').click();
  const boxes = dialog.getByRole('combobox');
  await boxes.nth(1).fill('Mơ');
  await choose(agent.name);
  await dialog.getByRole('textbox').first().fill('1000000');
  await boxes.nth(2).click();
  await page.getByRole('option').and(page.locator('[data-value=category]')).click();
  await boxes.nth(3).fill('Phí ngân hàng');
  await choose('Phí ngân hàng');
  await button(dialog, 'Lưu').click();
  await expect(page.getByText('Không còn giao dịch nào chờ khớp')).toBeVisible();
  expect([await bank.balance(), await shop.debtOf(agent)]).toEqual([989_000, -1_000_000]);
});
