import { openMailbox } from '../server/testing/mail';
import { expect, expectAccessible, signInByForm, signOut, test as base } from './support';

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async mailbox({}, provide) {
    const mailbox = await openMailbox();
    await provide(mailbox);
    await mailbox.close();
  },
  serverEnv: ({ mailbox }, provide) => provide({ SMTP_URL: mailbox.url }),
});

test('a forgotten password is replaced through a mailed one', async ({ page, shop, mailbox }) => {
  const { user_name, email } = shop.owner;
  await page.goto('/auth');
  await expect(page.getByRole('button', { name: 'Đăng nhập' })).toBeDisabled();
  await page.getByRole('link', { name: 'Quên mật khẩu?' }).click();

  const send = page.getByRole('button', { name: 'Gửi mật khẩu tạm' });
  await page.getByLabel('Số điện thoại').fill('0905');
  await send.click();
  await expect(page.getByText('Vui lòng nhập email')).toBeVisible();
  await expect(page.getByText('Số điện thoại sai định dạng!')).toBeVisible();
  await expectAccessible(page);

  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Số điện thoại').fill('0905 550 101');
  await send.click();
  await expect(page.getByRole('alert')).toContainText('sẽ được gửi');
  await expect.poll(() => mailbox.mails).toEqual([{ to: email, text: expect.stringContaining(user_name) }]);
  const [, mailed] = /Mật khẩu tạm[^:]*: (\w+)/.exec(mailbox.mails[0].text);

  await page.getByRole('link', { name: 'Quay lại đăng nhập' }).click();
  await signInByForm(page, { user_name, password: mailed });
  await expect(page.getByRole('heading', { name: 'Đặt mật khẩu mới' })).toBeVisible();
  await page.goto('/suppliers');
  await page.getByLabel('Mật khẩu mới').fill('Sông-Hương-26');
  await page.getByLabel('Mật khẩu xác nhận').fill('Sông-Hương-62');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Hai mật khẩu không khớp nhau.')).toBeVisible();
  await page.getByLabel('Mật khẩu xác nhận').fill('Sông-Hương-26');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Nhà cung cấp' })).toBeVisible();

  await signOut(page);
  await signInByForm(page, { user_name, password: mailed });
  await expect(page.getByRole('alert')).toBeVisible();
  await signInByForm(page, { user_name, password: 'Sông-Hương-26' });
  await expect(page).toHaveURL('/dashboard');
});
