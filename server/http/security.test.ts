import { sql } from 'kysely';
import { onTestFinished } from 'vitest';
import { ADMIN, expect, formOf, ok, openShop, startApp, test } from '../testing';

test.for(['/health', '/products', '/no-such-path'])(
  'the reply to %s has the security headers',
  async (path, { app }) => {
    const { headers } = await app.guest.get(path);
    expect(headers).toMatchObject({
      'x-content-type-options': 'nosniff',
      'x-frame-options': 'DENY',
      'referrer-policy': 'no-referrer',
    });
    expect(headers).not.toHaveProperty('access-control-allow-origin');
    expect(headers['content-security-policy'].split(';')).toEqual(
      expect.arrayContaining([
        "default-src 'self'",
        "script-src 'self' 'wasm-unsafe-eval'",
        'object-src blob:',
        "frame-ancestors 'none'",
      ]),
    );
  },
);

test("a store's data is never cached", async ({ admin }) => {
  for (const path of ['/products', '/products/export']) {
    expect((await admin.get(path)).headers['cache-control']).toBe('no-store');
  }
});

test('no password, hash or token reaches the log, even when a write fails', async () => {
  const lines: string[] = [];
  const app = await startApp(
    { LOG_LEVEL: 'info', SECRET_KEY: 'a-long-enough-secret' },
    { logStream: { write: (line) => lines.push(line) } },
  );
  onTestFinished(app.close);

  const admin = await app.guest.signIn(ADMIN);
  const shop = await openShop(admin);
  await app.guest.post('/login', { ...ADMIN, password: 'mistyped-secret' });
  await app.guest.post('/login', '{"password": "malformed-secret"');
  await app.guest.get('/health', { token: 'query-secret' });
  await ok(
    shop.api.put(
      `/stores/${shop.store_id}`,
      formOf({ invoice_username: 'shop', invoice_password: 'provider-secret' }),
    ),
  );
  await app.database.write((db) => sql`drop table password_resets`.execute(db));
  expect((await admin.put(`/accounts/${shop.owner.id}`, { password: 'unsaved-secret' })).status).toBe(500);

  const log = lines.join('');
  expect(log).toContain('/api/login');
  expect(log).toContain('password_resets');
  expect(log).not.toMatch(/-secret|\$argon2/);
  for (const { headers } of [admin, shop.api])
    expect(log).not.toContain(headers.authorization.replace('Bearer ', ''));
});
