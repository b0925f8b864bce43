import { cpSync } from 'node:fs';
import { test as base, expect } from 'playwright/test';
import { DEMO_PASSWORD, type UserName } from '../../server/demo/cast/people';
import { ADMIN } from '../../server/testing/accounts';
import { type Api, createApi, type Credentials, ok, overHttp } from '../../server/testing/api';
import { type ServerProcess, spawnServer } from '../../server/testing/process';
import { openShop, type Shop } from '../../server/testing/shop';
import { freshStorage } from '../../server/testing/storage';
import { watchErrors } from './errors';

export { expect };
export * from '../../server/testing/accounts';
export * from '../../server/testing/api';
export * from '../../server/testing/shop';
export * from './checks';
export * from './files';
export * from './locators';
export * from './steps';

export function demoUser(user_name: UserName): Credentials {
  return { user_name, password: DEMO_PASSWORD };
}

interface Fixtures {
  /** For `test.use`: a database with the account ADMIN, an empty one that awaits set-up, or the demo. */
  startWith: 'admin' | 'nothing' | 'demo';
  /** For `test.use`: more settings for the server. */
  serverEnv: Record<string, string>;
  /** The built server, started afresh for each test. */
  server: ServerProcess;
  /** The API, not signed in. */
  guest: Api;
  admin: Api;
  shop: Shop;
  /** Signs the browser in without the form. Go to a page afterwards. */
  signIn(account: Credentials): Promise<void>;
  /** Any page or console error fails the test, unless the test allows it. */
  allowError(pattern: RegExp): void;
}

export const test = base.extend<Fixtures, { seededDemo(): Promise<string> }>({
  startWith: ['admin', { option: true }],
  serverEnv: [{}, { option: true }],

  seededDemo: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const { env, remove } = await freshStorage();
      let seeded: Promise<unknown> | undefined;
      await provide(async () => {
        if (!seeded) {
          const server = spawnServer({ DEMO_DIR: env.DATA_DIR }, 'demo');
          seeded = server.address().then(() => server.stop());
        }
        await seeded;
        return env.DATA_DIR;
      });
      await remove();
    },
    { scope: 'worker' },
  ],

  server: [
    async ({ startWith, serverEnv, seededDemo }, provide, testInfo) => {
      const { env, remove } = await freshStorage();
      if (startWith === 'demo') cpSync(await seededDemo(), env.DATA_DIR, { recursive: true });
      const ADMIN_PASSWORD = startWith === 'admin' ? ADMIN.password : '';
      const settings = { ...env, DEMO_DIR: env.DATA_DIR, ADMIN_PASSWORD, ...serverEnv };
      const server = spawnServer(settings, startWith === 'demo' ? 'demo' : 'start');
      await provide(server);
      const { output } = await server.stop();
      if (testInfo.status !== testInfo.expectedStatus) await testInfo.attach('server', { body: output });
      await remove();
    },
    { timeout: 300_000 },
  ],

  baseURL: async ({ server }, provide) => provide(await server.address()),
  guest: ({ baseURL }, provide) => provide(createApi(overHttp(baseURL))),
  admin: async ({ guest, startWith }, provide) =>
    provide(await guest.signIn(startWith === 'demo' ? demoUser('admin') : ADMIN)),
  shop: async ({ admin }, provide) => provide(await openShop(admin)),

  signIn: ({ guest, page }, provide) =>
    provide(async (account) => {
      const api = await guest.signIn(account);
      const accessToken = api.headers.authorization.replace('Bearer ', '');
      const session = JSON.stringify({ accessToken, user: await ok(api.get('/auth/get-user')) });
      await page.goto('/api/health');
      await page.evaluate((text) => localStorage.setItem('sokho.session', text), session);
    }),

  allowError: [
    async ({ context }, provide) => {
      const errors = watchErrors(context);
      await provide(errors.allow);
      expect(errors.unexpected()).toEqual([]);
    },
    { auto: true },
  ],
});
