import { test as base, expect } from 'vitest';
import type { MockSepay } from '../sepay/mock';
import { type MockViettel, startMockViettel } from '../viettel/mock';
import { ADMIN } from './accounts';
import type { Api, Reply } from './api';
import { startApp, type TestApp } from './app';
import { sepaySettings, startSepay } from './sepay';
import { openShop, type Shop } from './shop';

export { expect };
export * from './accounts';
export * from './api';
export * from './app';
export * from './invoicing';
export * from './shop';
export * from './storage';

/** One `app` and its `admin` for each file, and a new `shop` for each test, whose books must verify at the end. */
export const test = base.extend<{
  viettel: MockViettel;
  sepay: MockSepay;
  app: TestApp;
  admin: Api;
  shop: Shop;
}>({
  viettel: [
    // oxlint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const viettel = await startMockViettel();
      await provide(viettel);
      await viettel.close();
    },
    { scope: 'file' },
  ],
  sepay: [
    // oxlint-disable-next-line no-empty-pattern -- As above.
    async ({}, provide) => {
      const sepay = await startSepay();
      await provide(sepay);
      await sepay.close();
    },
    { scope: 'file' },
  ],
  app: [
    async ({ viettel, sepay }, provide) => {
      const app = await startApp({ VIETTEL_BASE_URL: viettel.url, ...sepaySettings(sepay) });
      await provide(app);
      await app.close();
    },
    { scope: 'file' },
  ],
  admin: [async ({ app }, provide) => provide(await app.guest.signIn(ADMIN)), { scope: 'file' }],
  shop: async ({ admin }, provide) => {
    const shop = await openShop(admin);
    await provide(shop);
    const { problems } = (await admin.get('/books/verify', { store_id: shop.store_id })).body.data;
    expect(problems).toEqual([]);
  },
});

/** Expects a 422 with errors under exactly these fields, and gives their text. */
export async function expectInvalid(pending: Reply | Promise<Reply>, ...fields: string[]): Promise<string> {
  const { status, body } = await pending;
  expect({ status, fields: Object.keys(body.errors ?? {}).toSorted() }, JSON.stringify(body)).toEqual({
    status: 422,
    fields: fields.toSorted(),
  });
  return Object.values(body.errors).flat().join('\n');
}

/** Expects this status with a message, and gives the message. */
export async function expectRefused(pending: Reply | Promise<Reply>, status: number): Promise<string> {
  expect(await pending).toMatchObject({ status, body: { message: expect.any(String) } });
  return (await pending).body.message;
}
