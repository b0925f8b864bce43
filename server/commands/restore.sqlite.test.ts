import { copyFileSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { vi } from 'vitest';
import { formatInstant } from '../../domain/dates';
import { MIGRATIONS } from '../db/migrations';
import { lockFile } from '../db/sqlite-lock';
import { newBackupName } from '../runtime/backups/folder';
import { addKey, ADMIN, expect, expectRefused, ok, openShop, stepsOf, test as base } from '../testing';
import { passDays, passMinutes } from '../testing/clock';
import { expectOneLine, guestOf, install, inSqliteFile } from '../testing/installation';

const test = base.extend({
  /** The backup of an installation whose only product is "Bia cũ". */
  backup: [
    async ({ app, admin }, provide) => {
      const shop = await openShop(admin);
      await ok(shop.api.put(`/products/${(await shop.stocked(5, 8_000)).id}`, { name: 'Bia cũ' }));
      await provide(join(app.env.DATA_DIR, 'backups', (await ok(admin.post('/backups'))).name));
    },
    { scope: 'file' },
  ],
});

const change = (statement: string) => (path: string) => inSqliteFile(path, (file) => file.exec(statement));
const addProduct = (admin, name: string) => ok(admin.post('/products', { name, unit: 'lon', price: 1 }));
const keptIn = (output: string) => /kept as (.+)\n/.exec(output)[1];

function scribbleOnAnIndex(path: string): void {
  const page = inSqliteFile(path, (file) =>
    file
      .prepare("select rootpage from sqlite_schema where type = 'index' and tbl_name = 'products'")
      .pluck()
      .get(),
  );
  const size = inSqliteFile(path, (file) => file.pragma('page_size', { simple: true }));
  writeFileSync(path, readFileSync(path).fill(0xff, (page - 1) * size, page * size));
}

async function productsOf({ open }): Promise<string[]> {
  const { admin, close } = await open();
  const products = await ok(admin.get('/products'));
  await close();
  return products.map(({ name }) => name);
}

/** An installation, and in it a copy of the backup that `spoil` has had. */
async function withCopy(backup: string, spoil: (path: string) => unknown) {
  const installation = await install();
  const file = installation.path('copy.sqlite');
  copyFileSync(backup, file);
  spoil(file);
  return { ...installation, file };
}

test('refuses while the server runs, and after a kill keeps all that it replaces', async ({ backup }) => {
  const installation = await install();
  const { start, run, path } = installation;
  const server = start();
  await addProduct(await (await guestOf(server)).signIn(ADMIN), 'Bia mới');
  await expectOneLine(run('restore', backup), 1, /^Sokho is running .* stop it/);

  await server.stop('SIGKILL');
  expect(statSync(path('sokho.sqlite-wal')).size).toBeGreaterThan(0);
  const { code, output } = await run('restore', backup);
  expect(code).toBe(0);
  expect(await productsOf(installation)).toEqual(['Bia cũ']);

  expect(await run('restore', keptIn(output))).toMatchObject({ code: 0 });
  expect(await productsOf(installation)).toEqual(['Bia mới']);
});

test('no server starts in the middle of a restore', async () => {
  const { open, path } = await install();
  const release = lockFile(path('sokho.lock'), 'exclusive');
  await expect(open().finally(release)).rejects.toThrow(/being restored/);
});

test('a lock that cannot be held alone is refused, not shared', async ({ backup }) => {
  const { run, path } = await install();
  change('vacuum')(path('sokho.lock'));
  // Permissions do not bind root, but SQLite also writes to no file with this in its header.
  writeFileSync(path('sokho.lock'), readFileSync(path('sokho.lock')).fill(3, 18, 19));
  await expectOneLine(run('restore', backup), 1, /sokho\.lock is read-only/);
});

test('replaces a database that cannot be opened, and keeps that too', async ({ backup }) => {
  const installation = await install();
  writeFileSync(installation.path('sokho.sqlite'), 'what a failing disk left');
  const { output } = await installation.run('restore', backup);
  expect(readFileSync(keptIn(output), 'utf8')).toBe('what a failing disk left');
  expect(await productsOf(installation)).toEqual(['Bia cũ']);
});

test.for([
  ['empty', (path) => truncateSync(path), /is not a SQLite database/],
  ['a spreadsheet', (path) => writeFileSync(path, 'name,price\n'.repeat(50)), /is not a SQLite database/],
  ['cut short', (path) => truncateSync(path, statSync(path).size - 10), /is cut short/],
  ['damaged', scribbleOnAnIndex, /is damaged/],
  ["another program's", change('alter table installation rename to notes'), /another program's/],
  ['newer', change(`insert into migrations values (${MIGRATIONS.length + 1}, '')`), /newer Sokho/],
])('refuses a file that is %s, and changes nothing', async ([, spoil, words], { backup }) => {
  const { run, path, files, file } = await withCopy(backup, spoil);
  writeFileSync(path('sokho.sqlite'), 'the present data');
  const before = readFileSync(file);

  await expectOneLine(run('restore', file), 1, words);
  expect(files('.')).toEqual(['copy.sqlite', 'sokho.lock', 'sokho.sqlite']);
  expect(readFileSync(path('sokho.sqlite'), 'utf8')).toBe('the present data');
  expect(readFileSync(file).equals(before)).toBe(true);
});

test('names a file that is not there', async () => {
  const { run, path } = await install();
  await expectOneLine(run('restore', path('none.sqlite')), 1, /^There is no file .*none\.sqlite/);
});

test('restores books that disagree only when told to', async ({ backup }) => {
  const installation = await withCopy(backup, change('update stock_balances set value = 1'));
  const { run, file, files } = installation;
  const naming = expect.stringMatching(/Bia cũ.* is 1, but should be 40000/);
  expect(await run('verify', backup)).toEqual({ code: 0, output: 'The books agree.\n' });
  expect(await run('verify', file)).toEqual({ code: 1, output: naming });
  expect(await run('restore', file)).toEqual({ code: 1, output: naming });
  expect(files('.')).not.toContain('sokho.sqlite');

  expect(await run('--accept-differences', 'restore', file)).toEqual({ code: 0, output: naming });
  expect(await productsOf(installation)).toEqual(['Bia cũ']);
});

test('gives up provider passwords of another key only when told to', async ({ app, backup }) => {
  const { run, file, path } = await withCopy(backup, change("update stores set invoice_password = 'sealed'"));
  const passwords = () =>
    inSqliteFile(path('sokho.sqlite'), (db) =>
      db.prepare('select distinct invoice_password from stores').pluck().all(),
    );
  await expectOneLine(run('restore', file), 1, /another secret key/);

  expect(await run('restore', file, '--clear-provider-passwords')).toMatchObject({ code: 0 });
  expect(passwords()).toEqual([null]);

  copyFileSync(join(app.env.DATA_DIR, 'secret.key'), path('secret.key'));
  expect(await run('restore', file)).toMatchObject({ code: 0 });
  expect(passwords()).toEqual(['sealed']);
});

/** An installation whose backup holds one order, and which then made a second, and a product. */
async function tradedPastBackup({ backsUpAgain = false } = {}) {
  const installation = await install({ BACKUP_DAILY: '0' });
  passMinutes(-90);
  const { admin, close } = await installation.open();
  const shop = await openShop(admin);
  const beer = await shop.stocked(5, 8_000);
  const sell = (steps) => steps.sell(shop.walkIn, [[beer, 1]]);
  const lastChange = async () => (await ok(admin.get('/audit-trail')))[0].created_at;
  await sell(shop);
  const file = installation.path('backups', (await ok(admin.post('/backups'))).name);
  const kept = await lastChange();
  vi.useRealTimers();
  await sell(shop);
  const product = await shop.addProduct();
  const lost = await lastChange();
  if (backsUpAgain) await ok(admin.post('/backups'));
  await close();
  async function reopen() {
    const app = await installation.open();
    const api = await app.guest.signIn(shop.owner);
    return { ...app, api, steps: stepsOf(api) };
  }
  return { ...installation, file, kept, lost, product, sell, reopen };
}

test('numbers go on from the replaced database, and the trail says what was lost', async () => {
  const { run, file, kept, lost, product, sell, reopen } = await tradedPastBackup();
  const { output } = await run('restore', file);
  expect(output).toContain(`between ${formatInstant(kept)} and ${formatInstant(lost)} is lost`);

  const { admin, api, steps } = await reopen();
  expect(
    await ok(api.with({ 'accept-language': 'en' }).get('/audit-trail', { action: 'restored' })),
  ).toMatchObject([
    {
      account_name: null,
      details: [
        { label: 'Data kept until', added: [formatInstant(kept)] },
        { label: 'Later changes lost until', added: [formatInstant(lost)] },
      ],
    },
  ]);
  expect((await ok(admin.get('/backups'))).last_restore).toMatchObject({ lost_from: kept, lost_until: lost });
  expect((await sell(steps)).code).toMatch(/000003$/);
  expect((await steps.addProduct()).id).toBe(product.id + 1);
  expect(await steps.verify()).toEqual({ ok: true, problems: [] });
});

test('a restore ends every API key, since the backup may hold one that was ended after it', async () => {
  const { open, path, run } = await install({ BACKUP_DAILY: '0' });
  const before = await open();
  const key = await addKey(before.admin, ['product-list']);
  const file = path('backups', (await ok(before.admin.post('/backups'))).name);
  await ok(before.admin.delete(`/api-keys/${key.id}`));
  await before.close();
  expect(await run('restore', file)).toMatchObject({ code: 0 });

  const { admin } = await open();
  await expectRefused(admin.with(key.api.headers).get('/products'), 401);
  expect(await ok(admin.get('/api-keys'))).toMatchObject([{ status: 'ended', ended_by: 'by_restore' }]);
});

test('a second restore still tells of what the first one lost, and undoing them loses nothing', async () => {
  const { run, file, kept, lost } = await tradedPastBackup();
  const original = keptIn((await run('restore', file)).output);
  const { output } = await run('restore', file);
  expect(output).toContain(`between ${formatInstant(kept)} and ${formatInstant(lost)} is lost`);
  expect((await run('restore', original)).output).toContain('No change was lost');
});

/** The same, with a product and a backup made under a clock a year ahead, which is then put right. */
async function backedUpAhead() {
  const traded = await tradedPastBackup();
  passDays(365);
  const { admin, steps, close } = await traded.reopen();
  await steps.addProduct();
  const ahead = traded.path('backups', (await ok(admin.post('/backups'))).name);
  await close();
  vi.useRealTimers();
  return { ...traded, ahead };
}

test('a backup that a wrong clock dated ahead does not hide what its restore loses', async () => {
  const { run, ahead, lost, sell, reopen } = await backedUpAhead();
  const { steps, close } = await reopen();
  await sell(steps);
  await close();
  expect((await run('restore', ahead)).output).toContain(`between ${formatInstant(lost)} and `);
});

test('nor is it, or an empty file, named as the one to restore', async () => {
  const { open, path, file } = await backedUpAhead();
  writeFileSync(path('backups', newBackupName('daily')), '');
  rmSync(path('sokho.sqlite'));
  await expect(open()).rejects.toThrow(`run "sokho restore ${file}"`);
});

test('with the database lost, numbers go on from a later backup', async () => {
  const { run, path, file, kept, sell, reopen } = await tradedPastBackup({ backsUpAgain: true });
  truncateSync(path('sokho.sqlite'));
  expect((await run('restore', file)).output).toContain(`after ${formatInstant(kept)} is lost`);
  expect((await sell((await reopen()).steps)).code).toMatch(/000003$/);
});

test("another installation's numbers are not taken over", async ({ backup }) => {
  const { run, open } = await tradedPastBackup();
  expect(await run('restore', backup)).toMatchObject({ code: 0 });
  const { database } = await open();
  const counters = await database.reader.selectFrom('counters').select('last_number').distinct().execute();
  expect(counters).toEqual([{ last_number: 1 }]);
});

test.for([
  ['missing', (path) => rmSync(path)],
  ['emptied', (path) => truncateSync(path)],
  ['without a table', (path) => (rmSync(path), change('vacuum')(path))],
])('a database that is %s beside its backups does not start as new', async ([, lose]) => {
  const { open, path, files, file } = await tradedPastBackup();
  lose(path('sokho.sqlite'));
  const before = [files('backups'), files('.').includes('sokho.sqlite')];
  await expect(open()).rejects.toThrow(`run "sokho restore ${file}"`);
  expect([files('backups'), files('.').includes('sokho.sqlite')]).toEqual(before);
});

test.for(['sokho.sqlite-wal', 'replaced'])('nor does one of which only %s is left', async (name) => {
  const { open, path } = await install();
  writeFileSync(path(name), 'the last sales');
  await expect(open()).rejects.toThrow(/empty or missing.*sokho restore/);
  expect(readFileSync(path(name), 'utf8')).toBe('the last sales');
});

test('backing an emptied database up leaves its WAL alone, and points to restore', async () => {
  const { run, path } = await install();
  writeFileSync(path('sokho.sqlite'), '');
  writeFileSync(path('sokho.sqlite-wal'), 'the last sales');
  await expectOneLine(run('backup'), 1, /empty or missing.*sokho restore/);
  expect(readFileSync(path('sokho.sqlite-wal'), 'utf8')).toBe('the last sales');
});

test('a damaged database points to restore', async () => {
  const { open, path } = await install();
  writeFileSync(path('sokho.sqlite'), Buffer.alloc(8_192));
  await expect(open()).rejects.toThrow(/is damaged: run "sokho restore"/);
});
