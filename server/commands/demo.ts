import { existsSync, renameSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type App, type AppOptions, openApp } from '../app';
import { DEMO_PASSWORD, PEOPLE } from '../demo/cast/people';
import { drawSample } from '../demo/sample-invoice';
import { seedDemo } from '../demo/seed';
import { becomeSoleServer } from '../runtime/data-folder';
import { readSettings, type Settings } from '../runtime/settings';
import { startMockSepay } from '../sepay/mock';
import { startMockViettel } from '../viettel/mock';
import type { Invocation } from './command';
import { serve } from './serve';

async function bankAccountsOf({ services }: App) {
  const funds = services.database.reader.selectFrom('funds').select(['account_number', 'bank_name']);
  return (await funds.orderBy('id').execute()).flatMap(({ account_number, bank_name }) =>
    account_number ? [{ account_number, bank_name: bank_name ?? '' }] : [],
  );
}

/** The app, with mocks of its providers. The invoices are kept in the same folder, and SePay knows every bank account. */
async function openWithMock(settings: Settings, options?: AppOptions): Promise<App> {
  const viettel = await startMockViettel({
    file: join(settings.DATA_DIR, 'sample-invoices.json'),
    render: drawSample,
  });
  let app: App | undefined;
  const sepay = await startMockSepay(async () => (app ? bankAccountsOf(app) : []));
  const PROVIDER_ADDRESSES = { viettel: viettel.url, sepay: sepay.url, sepayTest: sepay.url };
  const mocks = {
    IS_DEMO: true,
    PROVIDER_ADDRESSES,
    VIETTEL_BASE_URL: viettel.url,
    SEPAY_BASE_URL: sepay.url,
  };
  app = await openApp({ ...settings, ...mocks, SAMPLE_INVOICES: true, SAMPLE_TRANSFERS: true }, options);
  return app;
}

/** Seeds beside the final folder and then renames, so an interrupted seeding is never taken for a whole one. */
async function seedInto(settings: Settings): Promise<void> {
  console.log('Posting a year of trade…');
  const unfinished = `${settings.DATA_DIR}.unfinished`;
  if (existsSync(unfinished)) rmSync(unfinished, { recursive: true });
  const app = await openWithMock({ ...settings, DATA_DIR: unfinished });
  try {
    await seedDemo(app);
  } finally {
    await app.server.close();
  }
  renameSync(unfinished, settings.DATA_DIR);
}

export async function demo({ env, webRoot }: Invocation): Promise<void> {
  // Only these settings carry over, so the demo can reach no real database, key, mail server or provider.
  const { PORT, HOST, LOG_LEVEL, TRUST_PROXY, DEMO_DIR } = env;
  const DATA_DIR = join(resolve(DEMO_DIR || 'demo-data'), 'song-xanh');
  const settings = readSettings({ PORT, HOST, LOG_LEVEL, TRUST_PROXY, DATA_DIR });
  if (!existsSync(DATA_DIR)) await seedInto(settings);

  await becomeSoleServer(settings);
  await serve(await openWithMock(settings, { webRoot }), env.DEV_FRONT_URL);
  console.log(`Sign in with the password ${DEMO_PASSWORD} as:`);
  for (const [user, { name, description }] of Object.entries(PEOPLE))
    console.log(`  ${user.padEnd(12)}${name}, ${description}`);
  console.log(`For a fresh year that ends today, delete ${DATA_DIR} and start again.`);
}
