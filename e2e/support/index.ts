import { test as base, expect } from 'playwright/test';
import { DEMO_PASSWORD, type UserName } from '../../server/demo/cast/people';
import { ADMIN } from '../../server/testing/accounts';
import { type Api, createApi, type Credentials, ok, overHttp } from '../../server/testing/api';
import type { ServerProcess } from '../../server/testing/process';
import { openShop, type Shop } from '../../server/testing/shop';
import { watchErrors } from './errors';
import { addJitter } from './jitter';
import { keepClearOfMidnight } from './midnight';
import { actAtRest, atRest } from './rest';
import { install, type Installation, type Start } from './servers';

export { expect };
export * from '../../server/testing/accounts';
export * from '../../server/testing/api';
export * from '../../server/testing/shop';
export * from './checks';
export * from './files';
export * from './locators';
export { atRest, meanwhile } from './rest';
export * from './steps';

export function demoUser(user_name: UserName): Credentials {
  return { user_name, password: DEMO_PASSWORD };
}

interface Fixtures {
  /** For `test.use`. With anything but 'shared', the test has a server of its own. */
  startWith: 'shared' | Start;
  /** For `test.use`: more settings for a server of the test's own. */
  serverEnv: Record<string, string>;
  /** The built server. */
  server: ServerProcess;
  /** The API, not signed in. A call waits until the browser is at rest, so it never overtakes a save. */
  guest: Api;
  admin: Api;
  shop: Shop;
  /** Signs the browser in without the form. Go to a page afterwards. */
  signIn(account: Credentials, origin?: string): Promise<void>;
  /** Any page or console error fails the test, unless the test allows it. */
  allowError(pattern: RegExp): void;
}

export const test = base.extend<Fixtures, { sharedServer(): Promise<Installation> }>({
  startWith: ['shared', { option: true }],
  serverEnv: [{}, { option: true }],

  sharedServer: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      let started: Promise<Installation> | undefined;
      await provide(() => (started ??= install('admin')));
      await (await started)?.remove();
    },
    { scope: 'worker' },
  ],

  server: [
    async ({ startWith, serverEnv, sharedServer }, provide, testInfo) => {
      await keepClearOfMidnight();
      const isShared = startWith === 'shared' && Object.keys(serverEnv).length === 0;
      const start = startWith === 'shared' ? 'admin' : startWith;
      const { server, remove } = await (isShared ? sharedServer() : install(start, serverEnv));
      await provide(server);
      if (!isShared) await remove();
      if (testInfo.status !== testInfo.expectedStatus)
        await testInfo.attach('server', { body: server.output() });
    },
    { timeout: 900_000 },
  ],

  baseURL: async ({ server }, provide) => provide(await server.address()),
  context: async ({ context }, provide) => {
    await actAtRest(context);
    if (process.env.JITTER_SEED) await addJitter(context, Number(process.env.JITTER_SEED));
    await provide(context);
  },
  guest: ({ baseURL, context }, provide) =>
    provide(
      createApi(async (request) => {
        await Promise.all(context.pages().map(atRest));
        return overHttp(baseURL)(request);
      }),
    ),
  admin: async ({ guest, startWith }, provide) =>
    provide(await guest.signIn(startWith === 'demo' ? demoUser('admin') : ADMIN)),
  shop: async ({ admin }, provide) => provide(await openShop(admin)),

  signIn: ({ guest, page }, provide) =>
    provide(async (account, origin = '') => {
      const api = await guest.signIn(account);
      const accessToken = api.headers.authorization.replace('Bearer ', '');
      const session = JSON.stringify({ accessToken, user: await ok(api.get('/auth/get-user')) });
      await page.goto(`${origin}/api/health`);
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
