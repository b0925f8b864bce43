import { onTestFinished } from 'vitest';
import { clearProviderPasswords } from '../../../runtime/secrets';
import { ADMIN, expect, expectInvalid, expectRefused, ok, startApp, test as base } from '../../../testing';
import { openMailbox } from '../../../testing/mail';

const MAIL = '/server-settings/mail';
const PASSWORD = 'hush #1/%@';

const test = base.extend({
  mailing: async ({ admin }, provide) => {
    const api = admin.with({ 'accept-language': 'en' });
    const mailbox = await openMailbox();
    const server = {
      mail_host: '127.0.0.1',
      port: Number(new URL(mailbox.url).port),
      security: 'none',
      user_name: 'shop',
      sender: 'Tạp hoá Lan <lan@example.com>',
    };
    const typed = { ...server, mail_password: PASSWORD };
    const tryWith = (fields) => api.post(`${MAIL}/test`, { email: 'to@example.com', ...fields });
    await provide({ api, mailbox, server, typed, tryWith });
    await ok(api.put(MAIL, {}));
    await ok(api.put('/server-settings/address', {}));
    await mailbox.close();
  },
});

async function askReset({ guest, services }, { email, phone }) {
  const headers = { 'accept-language': 'en', host: 'stranger.example' };
  const { body } = await guest.with(headers).post('/reset-password', { email, phone });
  await services.background.idle();
  return body.message;
}

test('a saved server mails resets at once in every process, with the chosen address and never the request’s', async ({
  app,
  shop,
  mailing: { api, mailbox, typed },
}) => {
  const other = await startApp(app.env);
  onTestFinished(other.close);
  expect(await askReset(other, shop.owner)).toContain('not set up');
  await ok(api.put(MAIL, typed));
  await askReset(other, shop.owner);
  await ok(api.put('/server-settings/address', { public_address: 'kho.example.com' }));
  await askReset(other, shop.owner);

  expect(mailbox.passwords).toEqual([PASSWORD, PASSWORD]);
  expect(mailbox.mails.map(({ text }) => /Sign in at (\S+)/.exec(text)?.[1])).toEqual([
    undefined,
    'https://kho.example.com',
  ]);
});

test('the password is encrypted, is never shown, and goes with a lost secret key', async ({
  app,
  shop,
  mailing: { api, typed },
}) => {
  const saved = await ok(api.put(MAIL, typed));
  const trail = await ok(api.get('/audit-trail', { entity: 'server_settings' }));
  const rows = await app.database.reader.selectFrom('server_settings').selectAll().execute();
  expect(saved.has_password).toBe(true);
  expect(trail[0].details).toContainEqual(expect.objectContaining({ label: 'Mail password', added: [] }));
  expect(JSON.stringify([saved, trail, rows, await ok(api.get('/server-settings'))])).not.toContain('hush #');
  expect(await ok(shop.api.get('/audit-trail', { entity: 'server_settings' }))).toEqual([]);

  await app.database.write((db) => clearProviderPasswords(db, app.services.secrets));
  expect((await ok(api.get('/server-settings'))).mail.has_password).toBe(false);
  expect(await askReset(app, shop.owner)).toContain('not set up');
});

test('a saved password serves only the server that it was typed for', async ({ mailing }) => {
  const { api, mailbox, server, typed, tryWith } = mailing;
  const elsewhere = await openMailbox();
  onTestFinished(elsewhere.close);
  await ok(api.put(MAIL, typed));
  const port = Number(new URL(elsewhere.url).port);
  for (const change of [{ port }, { mail_host: 'localhost' }, { user_name: 'other' }, { security: 'tls' }]) {
    await expectInvalid(tryWith({ ...server, ...change }), 'mail_password');
    await expectInvalid(api.put(MAIL, { ...server, ...change }), 'mail_password');
  }
  await ok(api.put(MAIL, { ...server, sender: 'hoa@example.com' }));
  expect((await tryWith(server)).body.message).toContain('to@example.com');
  expect([mailbox.passwords, elsewhere.passwords]).toEqual([[PASSWORD], []]);
});

test('the test says what is wrong, and saves nothing', async ({
  mailing: { api, mailbox, typed, tryWith },
}) => {
  const failure = (change = {}) => expectRefused(tryWith({ ...typed, ...change }), 409);
  expect(await failure({ security: 'starttls' })).toContain('kind of security');
  expect(await failure({ security: 'tls' })).toContain('kind of security');
  expect(mailbox.passwords).toEqual([]);
  mailbox.refused.add('to@example.com');
  expect(await failure()).toContain('recipient');
  mailbox.refused.add('lan@example.com');
  expect(await failure()).toContain('this sender');
  mailbox.refused.add(PASSWORD);
  expect(await failure()).toMatch(/^The mail server does not accept this user name and password(?!.*hush)/);
  expect((await ok(api.get('/server-settings'))).mail.mail_host).toBeNull();
});

test.for([
  ['mail_host', { mail_host: 'smtp://mail.example.com' }],
  ['mail_host', { mail_host: 'mail.example.com:587' }],
  ['security', { mail_host: 'mail.example.com', security: 'none' }],
  ['port', { port: 70_000 }],
  ['sender', { sender: '' }],
  ['sender', { sender: 'lan@example.com, hoa@example.com' }],
  ['user_name', { user_name: '' }],
  ['mail_password', { mail_password: '' }],
])('refuses the %s in %j', async ([field, change], { admin }) => {
  const server = {
    mail_host: '127.0.0.1',
    user_name: 'shop',
    mail_password: PASSWORD,
    sender: 'lan@example.com',
  };
  await expectInvalid(admin.put(MAIL, { ...server, ...change }), field);
});

test('the saved sender outlasts MAIL_FROM', async ({ app, mailing: { api, typed } }) => {
  await ok(api.put(MAIL, typed));
  const fixed = await startApp({ ...app.env, MAIL_FROM: 'Sokho <no-reply@localhost>' });
  onTestFinished(fixed.close);
  await ok(fixed.guest.with(api.headers).put(MAIL, { ...typed, sender: null }));
  expect((await ok(api.get('/server-settings'))).mail.sender).toBe(typed.sender);
});

test('variables win, and the settings say so', async ({ app, mailing: { api, mailbox, typed } }) => {
  await ok(api.put(MAIL, typed));
  const SMTP_URL = mailbox.url.replace('//', '//operator:secret@');
  const fixed = await startApp({
    ...app.env,
    SMTP_URL,
    PUBLIC_URL: 'https://fixed.example/',
    HOST: '127.0.0.1',
  });
  onTestFinished(fixed.close);
  const admin = await fixed.guest.signIn(ADMIN);

  const settings = await ok(admin.get('/server-settings'));
  expect(settings).toMatchObject({
    mail: { user_name: 'operator', fixed_by: 'SMTP_URL' },
    invoicing: { mode: 'live', fixed_by: 'VIETTEL_BASE_URL' },
    bank_feed: { mode: 'live', fixed_by: 'SEPAY_BASE_URL' },
    address: { public_address: 'https://fixed.example', fixed_by: 'PUBLIC_URL' },
  });
  expect(JSON.stringify(settings)).not.toContain('secret');
  expect(await ok(admin.get('/server-settings/network'))).toMatchObject({ is_open: false, fixed_by: 'HOST' });
  for (const name of ['mail', 'invoicing', 'bank-feed', 'address', 'network'])
    await expectRefused(admin.put(`/server-settings/${name}`, { mode: 'off', is_open: true }), 409);
  await ok(admin.post(`${MAIL}/test`, { ...typed, email: 'to@example.com' }));
  expect(mailbox.passwords).toEqual(['secret']);
});
