import { addKey, ADMIN, expect, expectRefused, ok, startApp, test as base } from '../../../testing';
import { passMinutes } from '../../../testing/clock';
import { openMailbox } from '../../../testing/mail';
import { spawnServer } from '../../../testing/process';

const test = base.extend({
  app: [
    // oxlint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const mailbox = await openMailbox();
      const app = await startApp({ SMTP_URL: mailbox.url });
      await provide({ ...app, mailbox });
      await app.close();
      await mailbox.close();
    },
    { scope: 'file' },
  ],
});

/** Asks for a reset, and gives the reply and the mails that it caused. */
async function askReset({ guest, services, mailbox }, { email, phone }) {
  const { status, body } = await guest
    .with({ 'accept-language': 'en' })
    .post('/reset-password', { email, phone });
  await services.background.idle();
  const mails = mailbox.mails.splice(0).map(({ to, text }) => ({
    to,
    user_name: /Account: (\S+)/.exec(text)[1],
    password: /Temporary password: (\S+)/.exec(text)[1],
  }));
  return { reply: { status, body }, mails };
}

test('the reply is the same whether or not an account matches, and is true without mail', async ({
  app,
  shop,
}) => {
  const matched = await askReset(app, shop.owner);
  expect(matched).toMatchObject({ reply: { status: 200 }, mails: [{ to: shop.owner.email }] });

  const silent = { reply: matched.reply, mails: [] };
  expect(await askReset(app, { ...shop.owner, phone: '0905550199' })).toEqual(silent);
  expect(await askReset(app, { ...shop.owner, email: 'nobody@example.com' })).toEqual(silent);
  const mailless = await startApp({ ...app.env, SMTP_URL: '' });
  const ask = (fields) => askReset({ ...mailless, mailbox: app.mailbox }, fields);
  const [known, unknown] = [await ask(shop.owner), await ask({ ...shop.owner, email: 'nobody@example.com' })];
  await mailless.close();
  expect(known).toEqual(unknown);
  expect(known.reply).toMatchObject({
    status: 200,
    body: { message: expect.stringMatching(/not set up.*store owner/) },
  });
  expect(matched.reply.body.message).toMatch(/^If .* ask your store owner/);
});

test.for([
  ['+84 912 345 678', '0912345678'],
  ['0912.345.678', '+84 912 345 678'],
  ['+84 (0) 24 3825 1234', '02438251234'],
  ['0841234567', '84841234567'],
])('the stored phone %s matches %s', async ([stored, phone], { app, shop }) => {
  const { email } = await shop.hire([], { phone: stored });
  expect((await askReset(app, { email, phone })).mails).toHaveLength(1);
});

test('a failed send uses no quota', async ({ app, shop }) => {
  app.mailbox.refused.add(shop.owner.email);
  for (let tries = 0; tries < 3; tries++) expect((await askReset(app, shop.owner)).mails).toEqual([]);
  app.mailbox.refused.clear();
  expect((await askReset(app, shop.owner)).mails).toHaveLength(1);
});

test('each matching account gets its own mail, at most 3 an hour', async ({ app, shop }) => {
  const twin = await shop.hire([], { email: shop.owner.email });
  const named = async () => (await askReset(app, twin)).mails.map(({ user_name }) => user_name).toSorted();
  const both = [shop.owner.user_name, twin.user_name].toSorted();
  expect([await named(), await named(), await named(), await named()]).toEqual([both, both, both, []]);
  passMinutes(61);
  expect(await named()).toEqual(both);
});

test('a mailed password works once, must be changed, and ends the old one only when used', async ({
  app,
  shop,
}) => {
  const [mailed] = (await askReset(app, shop.owner)).mails;
  await app.guest.signIn(shop.owner);
  const key = await addKey(shop.api, ['product-list']);

  const api = await app.guest.signIn(mailed);
  await expectRefused(app.guest.post('/login', mailed), 401);
  await expectRefused(app.guest.post('/login', shop.owner), 401);
  await expectRefused(shop.api.get('/products'), 401);
  expect(await ok(api.get('/auth/get-user'))).toMatchObject({ must_change_password: true });
  await expectRefused(api.get('/products'), 403);

  await ok(api.put('/auth/password', { password: 'another-secret' }));
  await ok(api.get('/products'));
  await expectRefused(key.api.get('/products'), 401);
  await app.guest.signIn({ ...mailed, password: 'another-secret' });
});

test('a mailed password lapses after 30 minutes', async ({ app, shop }) => {
  const [mailed] = (await askReset(app, shop.owner)).mails;
  passMinutes(31);
  await expectRefused(app.guest.post('/login', mailed), 401);
  await app.guest.signIn(shop.owner);
});

test('the command resets a password while the server runs', async ({ app, shop }) => {
  const { user_name } = shop.owner;
  const { code, output } = await spawnServer(app.env, 'reset-password', user_name).ended;
  expect(code).toBe(0);
  await expectRefused(shop.api.get('/products'), 401);
  await app.guest.signIn({ user_name, password: /is (\S+)/.exec(output)[1] });
});

test('the command refuses an unknown user name, and changes nothing', async ({ app }) => {
  expect(await spawnServer(app.env, 'reset-password', 'nobody').ended).toEqual({
    code: 1,
    output: 'No account has the user name "nobody".\n',
  });
  await app.guest.signIn(ADMIN);
});

test('a mailed password works for someone whom their own failures had stopped', async ({ app, shop }) => {
  for (let tries = 0; tries < 10; tries += 1)
    await app.guest.post('/login', { ...shop.owner, password: 'forgotten' });
  await expectRefused(app.guest.post('/login', shop.owner), 429);
  const { mails } = await askReset(app, shop.owner);
  await app.guest.signIn(mails[0]);
});
