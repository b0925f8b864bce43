import { expect, type Page } from 'playwright/test';
import { formatDay } from '../../domain/dates';
import type { Credentials } from '../../server/testing/api';
import { SCANNER_GAP_MS } from '../../src/ui/keyboard/pace';
import { button, productBox, type Scope } from './locators';
import { atRest } from './rest';

/** For `keyboard.type`. Quicker keys are taken for a scanner's, or not, as the machine's load has it. */
export const BY_HAND = { delay: SCANNER_GAP_MS + 10 };

/** Presses a button. Of two with one name, the open dialog's comes last. */
export const press = (page: Page, name: string | RegExp) => button(page, name).last().click();

const UNFOLDING = '.MuiCollapse-root:not(.MuiCollapse-entered, .MuiCollapse-hidden)';

/** Follows the side menu to a screen, through its groups, and waits for that screen. */
export async function openMenu(page: Page, ...path: string[]): Promise<void> {
  const menu = page.getByRole('navigation', { name: 'Menu chính' });
  for (const group of path.slice(0, -1)) {
    // The menu follows the page, so one that is still arriving may open or close the group.
    await atRest(page);
    if ((await button(menu, group).getAttribute('aria-expanded')) !== 'true')
      await button(menu, group).click();
    // While a group unfolds, an entry can slide away between the press and the release.
    await expect(menu.locator(UNFOLDING)).toHaveCount(0);
  }
  await menu.getByRole('link', { name: path.at(-1), exact: true }).click();
  await atRest(page);
}

/** Presses a button that opens a page or dialog of the same name, and waits for it. */
export async function start(page: Page, action: string): Promise<void> {
  await press(page, action);
  await expect(page.getByRole('heading', { name: action })).toBeVisible();
}

/** Fills inputs by their labels, in the dialog if one is open. */
export async function fill(page: Page, values: Record<string, string>): Promise<void> {
  await atRest(page);
  const dialog = page.getByRole('dialog');
  const form = (await dialog.count()) > 0 ? dialog : page;
  for (const [label, value] of Object.entries(values)) {
    await form.getByLabel(new RegExp(`^${label}\\s*\\*?$`)).fill(value);
  }
}

/** Takes the option of that name, or else the one whose name holds it, after typing `typed` if given. */
export async function choose(page: Page, label: string, name: string, typed?: string): Promise<void> {
  const box = page.getByRole('combobox', { name: label });
  await box.click();
  if (typed) await box.fill(typed);
  const [exact, near] = [true, false].map((isExact) => page.getByRole('option', { name, exact: isExact }));
  await near.first().waitFor();
  await atRest(page);
  await ((await exact.count()) > 0 ? exact : near).click();
}

/** Types by hand wherever the focus is, and presses Enter. For a barcode, use `scan`. */
export async function enter(page: Page, text: string): Promise<void> {
  await page.keyboard.type(text, BY_HAND);
  await page.keyboard.press('Enter');
}

export async function typeDate(scope: Scope, label: string, day: string): Promise<void> {
  const first = scope
    .getByRole('group', { name: new RegExp(`^${label}\\s*\\*?$`) })
    .getByRole('spinbutton')
    .first();
  await first.click();
  await first.page().keyboard.type(formatDay(day).replaceAll('-', ''));
}

export async function saveDialog(page: Page): Promise<void> {
  await button(page.getByRole('dialog'), 'Lưu').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

/** Enters each code, barcode or name in a document's product box. */
export async function addProducts(page: Page, ...texts: string[]): Promise<void> {
  for (const text of texts) {
    await productBox(page).fill(text);
    await productBox(page).press('Enter');
  }
}

/** Saves the document on screen, and gives its approval dialog. */
export async function startApproval(page: Page) {
  await press(page, /^Duyệt/);
  return page.getByRole('dialog');
}

export async function approve(page: Page): Promise<void> {
  await button(await startApproval(page), 'Duyệt').click();
}

export async function signInByForm(page: Page, { user_name, password }: Credentials): Promise<void> {
  await page.getByLabel('Tên đăng nhập').fill(user_name);
  await page.getByRole('textbox', { name: 'Mật khẩu' }).fill(password);
  await press(page, 'Đăng nhập');
}

export async function signOut(page: Page): Promise<void> {
  await press(page, 'Tài khoản của tôi');
  // The form shows once before the page is loaded afresh, which would empty it.
  await Promise.all([page.waitForEvent('load'), page.getByRole('menuitem', { name: 'Đăng xuất' }).click()]);
  await expect(page).toHaveURL(/auth\/login/);
}

/** Creates the first account, and a company that charges 8% by default. */
export async function setUp(page: Page, link: string, owner: Credentials): Promise<void> {
  await page.goto(link);
  await fill(page, {
    'Họ và tên': 'Trần Thu Hà',
    Email: 'ha@example.com',
    'Số điện thoại': '0905550101',
    'Tên đăng nhập': owner.user_name,
    'Mật khẩu': owner.password,
    'Tên cửa hàng': 'Nước giải khát Thu Hà',
    'Tên đăng ký kinh doanh': 'Công ty TNHH Thu Hà',
    'Mã số thuế': '0100000010',
    'Địa chỉ': '5 Lê Lợi, Huế',
    'Điện thoại cửa hàng': '0234555010',
  });
  await choose(page, 'Kiểu kinh doanh', 'Nhà phân phối');
  await choose(page, 'Thuế VAT mặc định', '8%');
  await press(page, 'Bắt đầu sử dụng');
  await expect(page).toHaveURL(/dashboard/);
}

/** A scanner's keys, stamped 10 ms apart however slowly the machine delivers them. */
export async function scan(page: Page, code: string): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await atRest(page);
  const start = Date.now() / 1_000;
  await Promise.all(
    [...code, 'Enter'].map((key, index) =>
      devtools.send('Input.dispatchKeyEvent', {
        type: 'keyDown',
        key,
        text: key === 'Enter' ? '\r' : key,
        timestamp: start + index / 100,
      }),
    ),
  );
}
