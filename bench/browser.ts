import { type Browser, chromium, type Page } from 'playwright';
import { findChromium } from '../scripts/lib/programs.mjs';
import { atEnd } from './clean-up';
import type { Client } from './client';
import { OWNER } from './servers';

export async function inBrowser(part: string, work: (browser: Browser) => Promise<void>): Promise<void> {
  const executablePath = await findChromium();
  if (!executablePath) return console.log(`Skipped the ${part}: install Chromium, or set CHROMIUM_PATH.`);
  const browser = await chromium.launch({ executablePath });
  atEnd(() => browser.close());
  await work(browser);
}

export async function signIn(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await page.getByLabel('Tên đăng nhập').fill(OWNER.user_name);
  await page.getByRole('textbox', { name: 'Mật khẩu' }).fill(OWNER.password);
  await page.getByRole('button', { name: 'Đăng nhập' }).click();
}

export async function turnCounterOn(server: Client): Promise<void> {
  const { store } = await server.get<{ store: { business_id: number } }>('/auth/get-user');
  await server.put(`/businesses/${store.business_id}`, { features: ['counter'] });
}
