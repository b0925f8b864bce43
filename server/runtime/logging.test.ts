import { sql } from 'kysely';
import { onTestFinished } from 'vitest';
import { ADMIN, expect, formOf, ok, openShop, startApp, test } from '../testing';

async function loggedApp(settings: Record<string, string> = {}) {
  const lines: string[] = [];
  const app = await startApp(settings, { logStream: { write: (line) => lines.push(line) } });
  onTestFinished(app.close);
  const linesOf = (id: string) => lines.filter((line) => line.includes(id)).map((line) => JSON.parse(line));
  return { app, lines, linesOf };
}

test("a fault's reply hides the cause, and its request id finds it in the log", async () => {
  const { app, linesOf } = await loggedApp({ LOG_LEVEL: 'warn' });
  const admin = await app.guest.signIn(ADMIN);
  await app.database.write((db) => sql`alter table brands rename to lost`.execute(db));

  const { status, body, headers } = await admin.get('/brands');
  expect([status, body.request_id]).toEqual([500, headers['x-request-id']]);
  expect(JSON.stringify(body)).not.toContain('brands');
  expect(linesOf(body.request_id)).toMatchObject([
    {
      level: 'error',
      time: expect.stringMatching(/^\d{4}-.*Z$/),
      req: { method: 'GET', path: '/api/brands' },
      err: { message: expect.stringContaining('brands') },
    },
  ]);
});

test('at the level info each request has one line, under an id that the caller cannot choose', async () => {
  const { app, linesOf } = await loggedApp({ LOG_LEVEL: 'info' });
  const { headers } = await app.guest.with({ 'x-request-id': 'mine' }).get('/products', { name: 'bia' });

  expect(headers['x-request-id']).toMatch(/^[0-9a-f]{8}$/);
  expect(linesOf(headers['x-request-id'])).toMatchObject([
    { level: 'info', status: 401, ms: expect.any(Number), req: { path: '/api/products' } },
  ]);
});

test('no password, hash or token reaches the log, even when a write fails', async () => {
  const { app, lines } = await loggedApp({ LOG_LEVEL: 'info', SECRET_KEY: 'a-long-enough-secret' });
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
