import { onTestFinished } from 'vitest';
import { clearProviderPasswords } from '../../../runtime/secrets';
import { ROLE } from '../../../../domain/permissions';
import {
  addStore,
  daysAgo,
  expect,
  expectInvalid,
  expectRefused,
  ok,
  openShop,
  startApp,
} from '../../../testing';
import { test } from '../../../testing/bank-feed';
import { sheetXml } from '../../../testing/files';
import { BANK } from '../../../testing/sepay';
import { openAccount } from '../../../testing/statements';

test('nothing is called without a token, or without the address', async ({ app, shop, feed }) => {
  await feed.poll();
  const plain = await startApp({ ...app.env, SEPAY_BASE_URL: '' });
  onTestFinished(plain.close);
  const api = plain.guest.with(feed.api.headers);
  expect(await ok(api.get('/bank-feeds'))).toMatchObject({ is_available: false, feeds: [] });
  const refused = api.post('/bank-feeds', { store_id: shop.store_id, api_token: feed.token });
  expect(await expectInvalid(refused, 'provider')).toContain('Server settings');
  expect(feed.company.calls).toEqual([]);
});

test('a token is tested before it is kept', async ({ feed, sepay }) => {
  const connect = (api_token: string, more?: object) => feed.api.post('/bank-feeds', { api_token, ...more });
  expect(await expectInvalid(connect('not-known'), 'api_token')).toMatch(/^SePay does not accept/);
  await expectInvalid(connect('mã có dấu'), 'api_token');
  sepay.company('bare');
  expect(await expectInvalid(connect('bare'), 'api_token')).toContain('no bank account');
  await expectInvalid(connect(feed.token, { starts_on: daysAgo(91) }), 'starts_on');
  expect(await feed.state()).toBeUndefined();

  expect((await ok(connect(` Bearer ${feed.token}\n`))).accounts).toMatchObject([
    { fund: { id: feed.fund_id } },
  ]);
  expect(await expectInvalid(connect(feed.token), 'api_token')).toContain(feed.account_number);
});

test('the token is in no row, reply, log or export', async ({ app, shop, feed }) => {
  const log: string[] = [];
  const logging = await startApp(
    { ...app.env, LOG_LEVEL: 'info' },
    { logStream: { write: (line) => void log.push(line) } },
  );
  onTestFinished(logging.close);
  const api = logging.guest.with({ ...feed.api.headers, 'idempotency-key': 'once' });
  const { id } = await ok(api.post('/bank-feeds', { api_token: feed.token }));
  const replies = [
    await api.put(`/bank-feeds/${id}`, { api_token: `${feed.token}-wrong` }),
    await api.put(`/bank-feeds/${id}`, { api_token: feed.token }),
    await api.get('/bank-feeds'),
  ];
  const { reader } = app.database;
  const rows = [];
  for (const { name } of await reader.introspection.getTables())
    rows.push(await reader.selectFrom(name).selectAll().execute());
  const exported = sheetXml(await ok(api.get(`/stores/${shop.store_id}/export`)));
  expect(JSON.stringify([replies, rows, log, exported])).not.toContain(feed.token);
  expect(log.join()).toContain('/api/bank-feeds');
  expect(JSON.stringify(rows)).toContain('api_token');
});

test('one token feeds the funds of several stores, and no other account', async ({ admin, shop, feed }) => {
  const branch = await openShop(admin, { branch_of: shop.store_id });
  const stranger = await openShop(admin);
  const { account_number } = feed;
  // The same number at another bank, as a phone number is.
  const ofBranch = await openAccount(branch.api, { account_number, bank_bin: '970416' });
  const ofStranger = await openAccount(stranger.api, { account_number: '555' });
  feed.company.accounts.push(
    { account_number, bank_name: 'ACB' },
    { account_number: '555', bank_name: BANK },
  );
  await expectRefused(branch.api.post('/bank-feeds', { api_token: feed.token }), 403);
  const { id, accounts } = await feed.connect();

  // A fund that is added later reads nothing until an owner connects it.
  const late = await openAccount(branch.api, { account_number: '555' });
  feed.arrive(100);
  feed.arrive(200, 'x', { bank_brand_name: 'ACB' });
  feed.arrive(300, 'x', { account_number: '555' });
  feed.arrive(400, 'x', { bank_brand_name: 'Techcombank' });
  await feed.poll();
  const amounts = () =>
    Promise.all(
      [feed, ofBranch, late, ofStranger].map(async (one) => (await one.lines()).map(({ amount }) => amount)),
    );
  expect(await amounts()).toEqual([[100], [200], [], []]);

  const choose = (fund_id: number, api = feed.api) =>
    api.put(`/bank-feeds/accounts/${accounts[2].id}`, { fund_id });
  await expectRefused(choose(late.fund_id, branch.api), 404);
  await expectRefused(branch.api.delete(`/bank-feeds/${id}`), 404);
  expect((await ok(branch.api.get('/bank-feeds'))).feeds).toMatchObject([
    { is_editable: false, accounts: [{ bank_name: 'ACB' }] },
  ]);
  await expectInvalid(choose(ofStranger.fund_id), 'fund_id');
  await expectInvalid(choose(feed.fund_id), 'fund_id');
  await ok(choose(late.fund_id));
  await feed.poll();
  expect(await amounts()).toEqual([[100], [200], [300], []]);
});

test('an account that two stores share books each transfer in one of them', async ({ admin, shop, feed }) => {
  const branch = await addStore(admin, { branch_of: shop.store_id });
  const twin = await openAccount(feed.api, { store_id: branch.id, account_number: feed.account_number });
  const [account] = (await feed.connect()).accounts;
  feed.arrive(100);
  await feed.poll();
  await ok(feed.api.put(`/bank-feeds/accounts/${account.id}`, { fund_id: twin.fund_id }));
  feed.arrive(200);
  await feed.poll();
  expect([await feed.amounts(), await twin.lines()]).toMatchObject([[100], [{ amount: 200 }]]);
});

test('a feed outlives the store in which it was entered', async ({ admin, shop, feed }) => {
  const branch = await addStore(admin, { branch_of: shop.store_id });
  await ok(admin.post('/bank-feeds', { store_id: branch.id, api_token: feed.token }));
  await ok(admin.delete(`/stores/${branch.id}`));
  feed.arrive(100);
  await feed.poll();
  expect(await feed.amounts()).toEqual([100]);
});

test('disconnecting keeps the lines, and connecting again doubles none', async ({ feed }) => {
  const { id } = await feed.connect();
  feed.arrive(100);
  await feed.poll();
  await ok(feed.api.delete(`/bank-feeds/${id}`));
  feed.arrive(100);
  await feed.poll();
  expect(await feed.amounts()).toEqual([100]);
  await feed.connect();
  await feed.poll();
  expect(await feed.amounts()).toEqual([100, 100]);
});

test('a lost key or the wrong token holds the transfers until the right one is back', async ({
  app,
  sepay,
  feed,
}) => {
  const { id } = await feed.connect();
  const enter = (api_token: string) => ok(feed.api.put(`/bank-feeds/${id}`, { api_token }));
  await app.database.write((db) => clearProviderPasswords(db, app.services.secrets));
  feed.arrive(100);
  await feed.poll();
  expect(await feed.troubles()).toEqual(['no_token']);
  sepay.company('other').accounts.push({ account_number: '9', bank_name: BANK });
  await enter('other');
  expect(await feed.troubles()).toEqual(['not_at_sepay']);
  expect((await enter(feed.token)).accounts).toHaveLength(1);
  await feed.poll();
  expect([await feed.amounts(), await feed.troubles()]).toEqual([[100], []]);
});

test('a deactivated author writes nothing, and another owner takes over', async ({ admin, shop, feed }) => {
  const former = await shop.hire(ROLE.owner);
  const { id } = await ok(former.api.post('/bank-feeds', { api_token: feed.token }));
  await ok(admin.put(`/accounts/${former.id}`, { status: 0 }));
  feed.arrive(100, (await shop.addAgent()).payment_code);
  await feed.poll();
  expect([await feed.amounts(), await feed.troubles()]).toEqual([[], ['no_author']]);
  await ok(admin.delete(`/accounts/${former.id}`));
  await ok(feed.api.put(`/bank-feeds/${id}`, {}));
  await feed.poll();
  expect([await feed.balance(), await feed.troubles()]).toEqual([100, []]);
});
