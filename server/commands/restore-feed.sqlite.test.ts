import { pollDueFeeds } from '../areas';
import { expect, ok, openShop, test } from '../testing';
import { passMinutes } from '../testing/clock';
import { install } from '../testing/installation';
import { BANK, sepaySettings, tokenFor } from '../testing/sepay';
import { ACCOUNT, openAccount } from '../testing/statements';

test('a restored feed brings in once what came after the backup', async ({ sepay }) => {
  const { open, run, path } = await install(sepaySettings(sepay));
  const first = await open();
  const shop = await openShop(first.admin);
  const { fund_id } = await openAccount(shop.api);
  const { payment_code: note } = await shop.addAgent();
  await ok(shop.api.post('/bank-feeds', { api_token: tokenFor(ACCOUNT) }));
  async function receive({ services }, amount: number) {
    sepay.company(tokenFor(ACCOUNT)).add({ account_number: ACCOUNT, bank_name: BANK, amount, note });
    passMinutes(1);
    await pollDueFeeds(services);
  }
  await receive(first, 1);
  const { name } = await ok(first.admin.post('/backups'));
  await receive(first, 20);
  await first.close();

  expect(await run('restore', path('backups', name))).toMatchObject({ code: 0 });
  const second = await open();
  await receive(second, 300);
  expect((await ok(second.admin.get(`/funds/${fund_id}`))).balance).toBe(321);
});
