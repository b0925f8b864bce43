import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { freePort } from '../../scripts/lib/ports.mjs';
import { DEMO_PASSWORD, USER_NAMES } from '../demo/cast/people';
import {
  createApi,
  daysAgo,
  during,
  expect,
  freshStorage,
  ok,
  overHttp,
  startApp,
  stepsOf,
  test,
} from '../testing';
import { keepDemo } from '../testing/demo';
import { spawnServer } from '../testing/process';

const REPORTS = [
  '/sales-report',
  '/agency/debt-report',
  '/supplier/debt-report',
  '/abilities',
  '/abilities/ability-report',
  '/inventory/in-out-balance',
  '/month-end',
  '/dashboard/attention',
  '/orders',
  '/receipt',
  '/products',
];

test(
  'the demo seeds a sound year once, in its own folder, and its backup gives the same reports',
  { timeout: 600_000 },
  async () => {
    const { env, remove } = await freshStorage();
    onTestFinished(remove);
    const DEMO_DIR = join(env.DATA_DIR, 'demo');
    const DATABASE_URL = `postgres://127.0.0.1:${await freePort()}/real`;
    const start = () => {
      const server = spawnServer({ ...env, DEMO_DIR, DATABASE_URL }, 'demo');
      onTestFinished(async () => void (await server.stop('SIGKILL')));
      return server;
    };
    mkdirSync(join(DEMO_DIR, 'song-xanh.unfinished'), { recursive: true });
    writeFileSync(join(DEMO_DIR, 'song-xanh.unfinished', 'sokho.sqlite'), 'what an interrupted seeding left');

    const first = start();
    await first.address();
    expect((await first.stop()).output).toContain(DEMO_PASSWORD);
    expect([readdirSync(env.DATA_DIR), readdirSync(DEMO_DIR)]).toEqual([['demo'], ['song-xanh']]);
    keepDemo(DEMO_DIR);

    const second = start();
    const guest = createApi(overHttp(await second.address()));
    expect(second.output()).not.toContain('Posting');
    const signIn = (user_name: string) => guest.signIn({ user_name, password: DEMO_PASSWORD });
    for (const user of USER_NAMES) await signIn(user);

    const owner = await signIn('owner');
    const { verify, sales } = stepsOf(owner);
    expect(await verify()).toEqual({ ok: true, problems: [] });
    for (const range of [during(daysAgo(365), daysAgo(335)), during(daysAgo(7), daysAgo(0))])
      expect((await sales(range)).profit).toBeGreaterThan(0);
    const [invoice] = await ok(owner.get('/viettel-invoices', { kind: 'money_adjustment' }));
    expect(invoice).toMatchObject({ status: 'issued', is_sample: true });
    expect(String(await ok(owner.post(`/viettel-invoices/download-by-id/${invoice.id}`)))).toMatch(/^%PDF/);
    for (const status of ['draft', 'approved', 'cancelled'])
      expect(await ok(owner.get('/orders', { status }))).not.toEqual([]);

    const attention = await ok(owner.get('/dashboard/attention'));
    expect(attention.not_handed_in).not.toEqual([]);
    expect(attention.below_minimum.count).toBeGreaterThan(0);
    expect((await ok(owner.get('/dashboard/dead-stock'))).count).toBeGreaterThanOrEqual(3);
    expect(attention.oldest_debts[0].oldest_debt_date > daysAgo(250)).toBe(true);

    // Seeding is slow, so the same year also shows that a backup restores in full. The demo's jobs would change it.
    await second.stop();
    const original = join(DEMO_DIR, 'song-xanh');
    const backup = join(env.DATA_DIR, 'demo.sqlite');
    const elsewhere = {
      DATA_DIR: join(env.DATA_DIR, 'restored'),
      SECRET_KEY: readFileSync(join(original, 'secret.key'), 'utf8'),
    };
    expect(await spawnServer({ DATA_DIR: original }, 'backup', backup).ended).toMatchObject({ code: 0 });
    expect(await spawnServer(elsewhere, 'restore', backup).ended).toMatchObject({ code: 0 });
    async function ownerAt(settings: Record<string, string>) {
      const app = await startApp(settings);
      onTestFinished(app.close);
      return app.guest.signIn({ user_name: 'owner', password: DEMO_PASSWORD });
    }
    const [before, after] = [await ownerAt({ DATA_DIR: original }), await ownerAt(elsewhere)];
    for (const path of REPORTS) {
      const query = { ...during(daysAgo(400), daysAgo(0)), per_page: 1_000 };
      const { status, body } = await before.get(path, query);
      expect(status, path).toBe(200);
      expect((await after.get(path, query)).body, path).toEqual(body);
    }
  },
);
