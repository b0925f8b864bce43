import type { Browser, Page } from 'playwright';
import { signIn, turnCounterOn } from './browser';
import { print, report } from './report';
import { startSokho } from './servers';
import { percentile, timeOf } from './timing';

const SLOWDOWN = 4;
const [WARM_UP, ROUNDS, BASKET] = [5, 20, 5];

const barcodeOf = (index: number): string => `893${String(index).padStart(10, '0')}`;

async function openCounter(browser: Browser, products: number, latency: number): Promise<Page> {
  const server = await startSokho();
  await turnCounterOn(server);
  const rows = Array.from({ length: products }, (_, n) => `M${n},Nước ngọt ${n},Lon,10000,${barcodeOf(n)}`);
  const body = new FormData();
  body.set('file', new File([['Mã,Tên,Đơn vị,Giá bán,Mã vạch', ...rows].join('\n')], 'hang.csv'));
  await server.post('/products/import', body);

  const page = await browser.newPage();
  const devtools = await page.context().newCDPSession(page);
  const unlimited = { offline: false, downloadThroughput: -1, uploadThroughput: -1 };
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', { ...unlimited, latency });
  await signIn(page, `${server.address}/counter`);
  const ready = (): Promise<void> => page.getByText('Quét mã hoặc gõ tên hàng').waitFor({ timeout: 300_000 });
  const first = await timeOf(ready);
  await page.evaluate('navigator.serviceWorker.ready.then(() => null)');
  const again = await timeOf(() => page.reload().then(ready));
  print(
    `Opening the counter, ${products} products`,
    `${Math.round(first)} ms, and then ${Math.round(again)} ms`,
  );
  return page;
}

// From the scanner's Enter to the frame that shows the line. As text, since tsx would add its helpers to a function.
const WATCH_NEXT_SCAN = `window.scanned = new Promise((resolve) => {
  const lines = () => document.querySelectorAll('[data-line]').length;
  const before = lines();
  let start;
  addEventListener('keydown', ({ key }) => key === 'Enter' && (start ??= performance.now()), true);
  new MutationObserver((_, observer) => {
    if (lines() === before) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
  }).observe(document.body, { childList: true, subtree: true });
}); null`;

async function scanToLine(page: Page, products: number): Promise<number> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const times = [];
  for (let round = 0; round < WARM_UP + ROUNDS; round++) {
    await page.evaluate(WATCH_NEXT_SCAN);
    const start = Date.now() / 1_000;
    await Promise.all(
      [...barcodeOf((round * 7_919) % products), 'Enter'].map((key, index) => {
        const [text, timestamp] = [key === 'Enter' ? '\r' : key, start + index / 100];
        return devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', key, text, timestamp });
      }),
    );
    times.push(await page.evaluate<number>('scanned'));
    if (round % BASKET === BASKET - 1)
      for (let line = 0; line < BASKET; line++)
        await page.locator('[data-line] button').last().dispatchEvent('click');
  }
  return percentile(times.slice(WARM_UP), 50);
}

export async function scan(browser: Browser): Promise<void> {
  async function measure(products: number, latency: number): Promise<number> {
    const page = await openCounter(browser, products, latency);
    const ms = await scanToLine(page, products);
    await page.close();
    return ms;
  }
  console.log(`Chromium's CPU is slowed ${SLOWDOWN}× for the scans:`);
  const small = await measure(200, 0);
  report(
    'Scan to line, 20,000 and 200 ms away',
    await measure(20_000, 200),
    { name: 'at 200', ms: small },
    2,
  );
}
