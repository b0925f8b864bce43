import type { Browser, Page } from 'playwright';
import { sumBy } from '../domain/arithmetic';
import { signIn, turnCounterOn } from './browser';
import { print } from './report';
import { startSokho } from './servers';
import { linesOfOrder, openShop, receive, sell } from './trade';

/** The order screen needs no chart, so the way past them is shown without a target. */
const WAYS: { name: string; targetKb?: number; go(page: Page, address: string): Promise<void> }[] = [
  {
    name: 'Sign-in to the order screen',
    targetKb: 400,
    go: (page, address) => signIn(page, `${address}/orders/detail`),
  },
  {
    name: "The same, with the dashboard's charts",
    async go(page, address) {
      await signIn(page, address);
      await page.locator('.recharts-surface').first().waitFor();
      await page.getByRole('link', { name: 'Bán hàng', exact: true }).click();
    },
  },
  {
    name: 'Sign-in to the counter',
    targetKb: 400,
    go: (page, address) => signIn(page, `${address}/counter`),
  },
];

/** The bodies of the scripts and styles that a page has loaded, as they were sent. */
async function downloadsOf(page: Page): Promise<{ url: string; bytes: number }[]> {
  const all = await page.evaluate(() =>
    (performance.getEntriesByType('resource') as PerformanceResourceTiming[]).map((entry) => ({
      url: entry.name,
      bytes: entry.encodedBodySize,
    })),
  );
  return all.filter(({ url }) => /\.(js|css)$/.test(url));
}

async function gzipBytesOf(url: string): Promise<number> {
  const reply = await fetch(url, { method: 'HEAD', headers: { 'accept-encoding': 'gzip' } });
  return Number(reply.headers.get('content-length'));
}

/** JavaScript and CSS from a cold cache, in Vietnamese. Over plain HTTP to another machine a browser takes only gzip. */
export async function bundle(browser: Browser): Promise<void> {
  const server = await startSokho();
  const shop = await openShop(server, 10);
  // With no sale, the dashboard draws no chart.
  await receive(shop, linesOfOrder(shop, 0));
  await sell(shop, 0);
  await turnCounterOn(server);

  for (const { name, targetKb, go } of WAYS) {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: 'vi-VN' });
    await go(page, server.address);
    await page.getByRole('combobox', { name: 'Tìm hoặc quét sản phẩm' }).waitFor();
    const files = await downloadsOf(page);
    const sent = Math.ceil(sumBy(files, ({ bytes }) => bytes) / 1000);
    const gzipped = Math.ceil(
      sumBy(await Promise.all(files.map(({ url }) => gzipBytesOf(url))), Number) / 1000,
    );
    print(
      name,
      `${String(sent).padStart(8)} kB in ${files.length} files (${gzipped} kB as gzip)`,
      targetKb === undefined ? undefined : { is: `${targetKb} kB`, met: sent < targetKb },
    );
  }
}
