import { pollDueFeeds } from '../areas';
import type { MockSepay } from '../sepay/mock';
import { nextSerial } from './accounts';
import { ok } from './api';
import type { TestApp } from './app';
import { test as base } from './index';
import { BANK } from './sepay';
import type { Shop } from './shop';
import { openAccount } from './statements';

/** A new bank account of the shop, and a token that covers it. */
async function openFeed(app: TestApp, shop: Shop, sepay: MockSepay) {
  const account_number = `8800${nextSerial()}`;
  const token = `secret-${account_number}-token`;
  const company = sepay.company(token);
  company.accounts.push({ account_number, bank_name: BANK });
  const api = shop.api.with({ 'accept-language': 'en' });
  const bank = await openAccount(api, { account_number });
  const makeDue = () =>
    app.database.write((db) =>
      db.updateTable('bank_feeds').set({ due_at: '' }).where('store_id', '=', shop.store_id).execute(),
    );

  return {
    ...bank,
    api,
    token,
    company,
    account_number,
    makeDue,
    connect: (more?: object) => ok(api.post('/bank-feeds', { api_token: token, ...more })),
    arrive: (amount: number, note = 'chuyen tien', fields?: object) =>
      company.add({ account_number, bank_name: BANK, amount, note }, fields),
    /** Runs the background job as if this feed's time had come. */
    async poll() {
      await makeDue();
      await pollDueFeeds(app.services);
    },
    amounts: async () => (await bank.lines()).map(({ amount }) => amount),
    state: async () => (await ok(api.get('/bank-feeds'))).feeds[0],
    troubles: async () =>
      (await ok(api.get('/dashboard/attention'))).stalled_funds.map(({ trouble }) => trouble),
  };
}

/** The background job finds only the present test's feeds. */
export const test = base.extend<{ feed: Awaited<ReturnType<typeof openFeed>> }>({
  feed: async ({ app, shop, sepay }, provide) => {
    await provide(await openFeed(app, shop, sepay));
    await app.services.background.idle();
    await app.database.write(async (db) => {
      await db.deleteFrom('bank_feeds').execute();
      await db
        .updateTable('sepay_turn')
        .set({ free_at: new Date(0).toISOString() })
        .execute();
    });
  },
});
