import { onTestFinished } from 'vitest';
import { followVariables, pollDueFeeds } from '../..';
import {
  ADMIN,
  expect,
  expectInvalid,
  expectRefused,
  invoicingFields,
  ok,
  openShop,
  startApp,
  test as base,
} from '../../../testing';
import { counterOf } from '../../../testing/counter';
import { returnsOf } from '../../../testing/documents';
import { INVOICES } from '../../../testing/seller';
import { BANK, startSepay } from '../../../testing/sepay';
import { openAccount } from '../../../testing/statements';
import { followInvoices } from '../../tax';

/** An installation that no variable sets up, whose providers' addresses are the mocks'. */
async function install(addresses: object, settings = {}) {
  const app = await startApp({ SEPAY_CALLS_PER_SECOND: '1000', ...settings });
  onTestFinished(app.close);
  const { services } = app;
  services.settings.PROVIDER_ADDRESSES = { ...services.settings.PROVIDER_ADDRESSES, ...addresses };
  const admin = (await app.guest.signIn(ADMIN)).with({ 'accept-language': 'en' });
  const set = (name: string, mode: string, confirm?: boolean) =>
    admin.put(`/server-settings/${name}`, { mode, confirm });
  return { services, admin, set, shop: await openShop(admin) };
}

const test = base.extend({
  trial: async ({ viettel }, provide) => {
    const installed = await install({ viettel: viettel.url });
    const { shop } = installed;
    const beer = await shop.stocked(100, 8_000, { vat: 10 });
    await provide({
      ...installed,
      beer,
      /** Does what a start with these variables does. */
      restartWith(variables: object) {
        const { database, settings } = installed.services;
        Object.assign(settings, { VIETTEL_BASE_URL: undefined, SAMPLE_INVOICES: undefined }, variables);
        return followVariables(database, settings);
      },
      sell: () => shop.sell(shop.walkIn, [[beer, 2, 10_000]]),
      issue: ({ id }) => shop.api.post(`${INVOICES}/create/${id}`),
    });
  },
});

test('going live deletes the samples and forgets the test account, once that is confirmed', async ({
  trial,
}) => {
  const { admin, set, shop, sell, issue } = trial;
  await ok(set('invoicing', 'test'));
  await shop.changeStore(invoicingFields());
  const order = await sell();
  const sample = await ok(issue(order));
  expect(sample).toMatchObject({ status: 'issued', is_sample: true });
  await ok(shop.api.post(`${INVOICES}/refresh/${sample.id}`));
  await returnsOf(shop.api).post(order, [[0, 1]]);

  // Switching off in between hides nothing.
  await ok(set('invoicing', 'off'));
  expect(await expectInvalid(set('invoicing', 'live'), 'confirm')).toMatch(/invoices \(1\).*stores: 1/);
  await ok(shop.api.get(`${INVOICES}/${sample.id}`));
  expect(await ok(set('invoicing', 'live', true))).toMatchObject({ mode: 'live' });
  await expectRefused(shop.api.get(`${INVOICES}/${sample.id}`), 404);
  await expectRefused(issue(order), 409);
  expect(await ok(admin.get('/books/verify'))).toEqual({ ok: true, problems: [] });

  await shop.changeStore(invoicingFields());
  expect(await ok(issue(order))).toMatchObject({ status: 'issued', is_sample: false });
  expect(await expectInvalid(set('invoicing', 'test', true), 'mode')).toContain('Real invoices');
  await ok(issue(await sell()));
});

test('a variable that changes the kind clears the passwords, and its kind outlasts it', async ({
  trial,
  viettel,
}) => {
  const { set, shop, sell, issue, restartWith } = trial;
  await ok(set('invoicing', 'test'));
  await shop.changeStore(invoicingFields());
  await restartWith({ VIETTEL_BASE_URL: viettel.url });
  const order = await sell();
  await expectRefused(issue(order), 409);

  await shop.changeStore(invoicingFields());
  await restartWith({});
  expect(await ok(issue(order))).toMatchObject({ is_sample: false });
  await restartWith({ SAMPLE_INVOICES: true });
  await expectRefused(issue(await sell()), 409);
});

test('going live deletes nothing where there are real invoices', async ({ trial }) => {
  const { set, shop, sell, issue, restartWith } = trial;
  await ok(set('invoicing', 'live'));
  const fields = invoicingFields();
  await shop.changeStore(fields);
  const real = await ok(issue(await sell()));
  await restartWith({ SAMPLE_INVOICES: true });
  await shop.changeStore(fields);
  const marked = await ok(issue(await sell()));
  expect(marked.is_sample).toBe(true);

  await restartWith({});
  expect(await expectInvalid(set('invoicing', 'live'), 'confirm')).toContain('deletes no invoice');
  await ok(set('invoicing', 'live', true));
  for (const { id } of [real, marked]) await ok(shop.api.get(`${INVOICES}/${id}`));
});

test.for([
  ['keeps its variables', { SAMPLE_INVOICES: true }],
  ['has lost its variables', {}],
])(
  'the test account of an earlier release that %s is never taken for a live one',
  async ([, variables], { trial }) => {
    const { services, set, shop, sell, issue, restartWith } = trial;
    await ok(set('invoicing', 'test'));
    await shop.changeStore(invoicingFields());
    await ok(issue(await sell()));
    await services.database.write((db) => db.deleteFrom('server_settings').execute());
    await restartWith(variables);
    await restartWith({});
    expect(await expectInvalid(set('invoicing', 'live'), 'confirm')).toMatch(/invoices \(1\).*stores: 1/);
  },
);

test('a real account’s invoice that was deleted as a sample comes back, and is not issued twice', async ({
  trial,
  viettel,
}) => {
  const { set, shop, sell, issue } = trial;
  const fields = invoicingFields();
  await ok(set('invoicing', 'test'));
  await shop.changeStore(fields);
  const order = await sell();
  const { invoice_no } = await ok(issue(order));
  await ok(set('invoicing', 'live', true));
  await shop.changeStore(fields);
  expect(await ok(shop.api.post(`${INVOICES}/missing/compare`, {}))).toEqual({ count: 1 });
  await expectInvalid(set('invoicing', 'test', true), 'mode');

  expect(await ok(issue(order))).toMatchObject({ invoice_no, is_sample: false });
  expect(viettel.account(fields.invoice_username).calls.filter((call) => call === 'create')).toHaveLength(1);
});

test('an invoice that is on its way when the kind changes is not sent', async ({ trial, viettel }) => {
  const { set, shop, sell, issue } = trial;
  const fields = invoicingFields();
  await ok(set('invoicing', 'test'));
  await shop.changeStore(fields);
  const account = viettel.account(fields.invoice_username);
  account.beforeCall = async () => void (await ok(set('invoicing', 'live', true)));
  await expectRefused(issue(await sell()), 409);
  expect(account.calls).not.toContain('create');
});

test('counter sales wait while the provider is off, and go once it is on', async ({ trial, viettel }) => {
  const { services, set, shop, beer } = trial;
  const fields = { ...invoicingFields(), template_code: '1/002', invoice_series: 'C26MAA' };
  await shop.changeStore({ ...fields, invoices_counter: 1 });
  const payments = [{ value: 11_000, payment_method: 'cash' }];
  const sale = await counterOf(shop.api).sell([[beer, 1, 10_000]], { payments });
  await services.background.idle();
  await followInvoices(services);
  expect(viettel.account(fields.invoice_username).calls).toEqual([]);
  await expectInvalid(set('invoicing', 'test', true), 'mode');

  await ok(set('invoicing', 'live'));
  await followInvoices(services);
  expect(await ok(shop.api.get(`/order/${sale.id}`))).toMatchObject({ invoice_status: 'issued' });
});

test('SAMPLE_INVOICES alone fixes the kind, and leaves the switch', async () => {
  const { set, shop } = await install({}, { SAMPLE_INVOICES: '1' });
  await shop.changeStore(invoicingFields());
  await expectRefused(set('invoicing', 'live'), 409);
  expect(await ok(set('invoicing', 'test'))).toEqual({
    mode: 'test',
    fixed_by: null,
    kind_fixed_by: 'SAMPLE_INVOICES',
  });
});

test('the feed follows its switch, and neither a token nor a transfer passes from test to live', async () => {
  const sandbox = await startSepay();
  onTestFinished(sandbox.close);
  const { services, admin, set, shop } = await install({ sepayTest: sandbox.url });
  const tryOut = (mode: string) => admin.post('/server-settings/bank-feed/test', { mode });
  expect((await tryOut('test')).body.message).toContain('reaches SePay');
  expect(await expectRefused(tryOut('live'), 409)).toContain('does not answer');

  const account = { account_number: '8800123', bank_name: BANK };
  const company = sandbox.company('sandbox-token');
  company.accounts.push(account);
  const bank = await openAccount(shop.api, { account_number: account.account_number });
  await ok(set('bank-feed', 'test'));
  const feed = await ok(shop.api.post('/bank-feeds', { api_token: 'sandbox-token' }));
  company.add({ ...account, amount: 5_000, note: 'thu' });
  await ok(set('bank-feed', 'off'));
  await pollDueFeeds(services);
  expect(await bank.lines()).toEqual([]);
  await expectInvalid(set('bank-feed', 'live'), 'mode');

  await ok(set('bank-feed', 'test'));
  await pollDueFeeds(services);
  const [line] = await bank.lines();
  await ok(shop.api.delete(`/bank-feeds/${feed.id}`));
  await expectInvalid(set('bank-feed', 'live'), 'mode');
  await ok(bank.ignore(line));
  await ok(set('bank-feed', 'live'));
});

test('the demo keeps its mocks, and calls nothing else', async ({ viettel }) => {
  const { services, admin, set } = await install({}, { VIETTEL_BASE_URL: viettel.url });
  services.settings.IS_DEMO = true;
  await expectRefused(set('bank-feed', 'live'), 409);
  const mail = { mail_host: '127.0.0.1', sender: 'lan@example.com', email: 'lan@example.com' };
  for (const refused of [
    admin.put('/server-settings/mail', mail),
    admin.post('/server-settings/mail/test', mail),
    admin.post('/server-settings/address/test', {}),
  ])
    expect(await expectRefused(refused, 409)).toContain('was fixed');
  await ok(admin.post('/server-settings/invoicing/test', { mode: 'live' }));
});
