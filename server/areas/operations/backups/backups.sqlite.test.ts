import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { sql } from 'kysely';
import { onTestFinished, vi } from 'vitest';
import { addDays, today } from '../../../../domain/dates';
import { MIGRATIONS } from '../../../db/migrations';
import { openSqlite } from '../../../db/sqlite';
import { daysAgo, expect, expectRefused, ok, openShop, test } from '../../../testing';
import { passDays } from '../../../testing/clock';
import { expectOneLine, findDiskFullOnce, install, inSqliteFile } from '../../../testing/installation';

const oldName = (days: number, kind: string) => `sokho-${daysAgo(days)}-000000-${kind}.sqlite`;
const migrationsIn = (path: string) =>
  inSqliteFile(path, (file) => file.prepare('select count(*) from migrations').pluck().get());

const NEWEST_ONLY = { BACKUP_KEEP: '1', BACKUP_KEEP_WEEKS: '0', BACKUP_KEEP_MONTHS: '0' };

/** An installation with backups of its own under these names. */
async function withOldFiles(names: string[], settings = {}) {
  const installation = await install(settings);
  const { open, path } = installation;
  await (await open()).close();
  inSqliteFile(path('sokho.sqlite'), (file) => file.prepare('vacuum into ?').run(path('copy')));
  mkdirSync(path('backups'));
  for (const name of names) copyFileSync(path('copy'), path('backups', name));
  return installation;
}

/** A database as the program before the last migration left it. */
async function writeOlderDatabase(path: string): Promise<void> {
  const database = openSqlite(path);
  await database.close();
  inSqliteFile(path, (file) => {
    file.exec('create table migrations (number integer primary key, applied_at text not null)');
    for (const [index, migration] of MIGRATIONS.slice(0, -1).entries()) {
      file.exec(migration(database.columnTypes));
      file.prepare('insert into migrations values (?, ?)').run(index + 1, new Date().toISOString());
    }
  });
}

test('a backup taken amid sales downloads as one instant of sound books', async () => {
  const { open, run, path, files } = await install();
  const { admin, database } = await open();
  const shop = await openShop(admin);
  const beer = await shop.stocked(100_000, 8_000);
  // Large enough to be copied in many steps, with sales between them.
  await database.write((db) => sql`create table padding as select zeroblob(20000000) as bytes`.execute(db));
  const sell = async () => shop.approveOrder(await shop.draftOrder(shop.walkIn, [[beer, 1]]));
  await sell();

  const backup = { taking: ok(admin.post('/backups')), isDone: false };
  void backup.taking.finally(() => (backup.isDone = true));
  let sales = 1;
  for (; !backup.isDone; sales += 1) await sell();
  const taken = await backup.taking;
  expect(files('backups')).toEqual([taken.name]);
  expect(statSync(path('backups', taken.name)).mode & 0o077).toBe(0);
  expect((await ok(admin.get('/backups'))).backups).toEqual([{ ...taken, kind: 'manual' }]);

  const { body, headers } = await admin.get('/backups/download', { name: taken.name });
  expect([body.length, headers['content-disposition']]).toEqual([
    taken.bytes,
    expect.stringContaining(taken.name),
  ]);
  writeFileSync(path('downloaded'), body);
  await expectOneLine(run('verify', path('downloaded')), 0, /agree/);
  const saved = inSqliteFile(path('downloaded'), (file) =>
    file.prepare("select count(*) from documents where kind = 'order' and status = 'approved'").pluck().get(),
  );
  expect(saved).toBeGreaterThan(0);
  expect(saved).toBeLessThan(sales);
});

test.for(['../secret.key', '../sokho.sqlite', oldName(1, 'daily')])(
  'downloads nothing for the name %s',
  async (name, { admin }) => {
    await expectRefused(admin.get('/backups/download', { name }), 404);
  },
);

test('rotation keeps the newest of each kind, and only removes sound files of its own', async () => {
  const kept = [
    oldName(9, 'daily'),
    oldName(8, 'upgrade'),
    oldName(-5, 'manual'),
    oldName(3, 'manual'),
    'notes.txt',
  ];
  const [stale, inHand] = [1, 2].map((days) => `${oldName(days, 'manual')}.1a2b.unfinished`);
  const { open, files, path } = await withOldFiles([...kept, oldName(4, 'manual'), stale, inHand], {
    ...NEWEST_ONLY,
    BACKUP_KEEP: '2',
  });
  utimesSync(path('backups', stale), 0, 0);
  writeFileSync(path('backups', oldName(1, 'manual')), 'damaged');

  const { name } = await ok((await open()).admin.post('/backups'));
  expect(files('backups')).toEqual([...kept, inHand, oldName(1, 'manual'), name].toSorted());
});

test('rotation also keeps the first of each of the latest weeks and months', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2027-03-17T03:00:00Z'), shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const lately = Array.from({ length: 24 }, (_, index) => addDays('2027-02-21', index));
  const days = ['2026-08-03', '2026-11-09', '2026-11-20', ...lately];
  const { open, files } = await withOldFiles(
    days.map((day) => `sokho-${day}-000000-manual.sqlite`),
    { BACKUP_KEEP: '2', BACKUP_KEEP_MONTHS: '3' },
  );
  await ok((await open()).admin.post('/backups'));
  expect(
    files('backups')
      .map((name) => name.slice(11, 16))
      .join(' '),
  ).toBe('11-09 02-21 02-22 03-01 03-08 03-15 03-16 03-17');
});

test("two installations with one folder neither remove, replace, skip nor read each other's backups", async () => {
  const [ours, theirs] = [await install(NEWEST_ONLY), await install(NEWEST_ONLY)];
  for (const { open } of [ours, theirs]) await (await open()).close();
  // A clock that stands still gives both the same name.
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 86_400_000 });
  onTestFinished(() => void vi.useRealTimers());
  const lists = [];
  for (const { open } of [ours, theirs]) {
    const { admin, services } = await open({ BACKUP_DIR: ours.path('backups') });
    await services.background.idle();
    lists.push({ admin, names: (await ok(admin.get('/backups'))).backups.map(({ name }) => name) });
  }
  expect(lists.map(({ names }) => names)).toEqual(ours.files('backups').map((name) => [name]));
  await expectRefused(lists[0].admin.get('/backups/download', { name: lists[1].names[0] }), 404);
});

test('after a leap of the clock, backups are taken and none is removed until it is confirmed', async () => {
  const old = oldName(1, 'manual');
  const { open, files } = await withOldFiles([old], { ...NEWEST_ONLY, BACKUP_DAILY: '0' });
  passDays(365);
  const { admin } = await open();
  const { name } = await ok(admin.post('/backups'));
  expect(files('backups')).toEqual([old, name]);

  await ok(admin.post('/clock/confirm'));
  const next = await ok(admin.post('/backups'));
  expect(files('backups')).toEqual([next.name]);
});

test('a disk without room is refused before the copy, and the old backup stays', async () => {
  const { open, files } = await withOldFiles([oldName(1, 'manual')], NEWEST_ONLY);
  const { admin } = await open();
  findDiskFullOnce();
  expect(await expectRefused(admin.post('/backups'), 409)).toContain('1 MB free');
  expect(files('backups')).toEqual([oldName(1, 'manual')]);
});

test('a write that fails in mid-copy leaves no half file, and the old backup stays', async () => {
  const { env, open, files } = await withOldFiles([oldName(1, 'manual')], NEWEST_ONLY);
  await (await open()).close();
  const limited = 'ulimit -f 128 && exec "$0" dist/server/main.js backup';
  const { status, stderr } = spawnSync('/bin/sh', ['-c', limited, process.execPath], {
    env,
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^No backup was made in .*disk.*\n$/)]);
  expect(files('backups')).toEqual([oldName(1, 'manual')]);
});

test('a damaged database never takes the place of a good backup', async () => {
  const { open, run, path, files } = await withOldFiles([oldName(1, 'manual')], NEWEST_ONLY);
  await (await open()).close();
  const bytes = readFileSync(path('sokho.sqlite'));
  writeFileSync(path('sokho.sqlite'), bytes.fill(0xff, bytes.length - 4_096));
  await expectOneLine(run('backup'), 1, /may be damaged/);
  expect(files('backups')).toEqual([oldName(1, 'manual')]);
});

test('the command backs up to a named file or folder, and overwrites nothing', async () => {
  const { open, run, path, files } = await install();
  await open();
  mkdirSync(path('usb'));
  await expectOneLine(run('backup', path('usb')), 0, /usb.sokho-.*-manual\.sqlite$/);
  await expectOneLine(run('backup', path('usb', 'mine.db')), 0, /mine\.db$/);
  await expectOneLine(run('backup', path('sokho.sqlite')), 1, /already exists/);
  await expectOneLine(run('backup', path('unplugged', 'mine.db')), 1, /^No backup was made/);
  expect([files('usb').length, files('backups')]).toEqual([2, []]);
});

test("the day's backup is taken once, at whatever hour the server starts", async () => {
  const { open, path, files } = await withOldFiles([oldName(3, 'daily')]);
  const afterStart = async (settings = {}) => {
    await (await open(settings)).close();
    return files('backups').slice(1);
  };
  expect(await afterStart()).toEqual([]);
  inSqliteFile(path('sokho.sqlite'), (file) =>
    file.exec("update migrations set applied_at = '2020-01-01T00:00:00Z'"),
  );
  expect(await afterStart({ BACKUP_DAILY: '0' })).toEqual([]);

  const [name] = await afterStart();
  expect(name).toMatch(new RegExp(`^sokho-${today()}-\\d{6}-daily`));
  const { ino } = statSync(path('backups', name));
  expect(await afterStart()).toEqual([name]);
  expect(statSync(path('backups', name)).ino).toBe(ino);
});

test('an upgrade is backed up first or not made, and that backup restores', async () => {
  const { open, run, path, files } = await install();
  await writeOlderDatabase(path('sokho.sqlite'));
  await expectOneLine(run('verify'), 1, /older Sokho/);
  writeFileSync(path('file'), '');
  await expect(open({ BACKUP_DIR: path('file', 'backups') })).rejects.toThrow(/not upgraded/);
  expect(migrationsIn(path('sokho.sqlite'))).toBe(MIGRATIONS.length - 1);

  await (await open()).close();
  expect(files('backups')).toEqual([expect.stringMatching(/-upgrade\.sqlite$/)]);
  const backup = path('backups', files('backups')[0]);
  expect([backup, path('sokho.sqlite')].map(migrationsIn)).toEqual([
    MIGRATIONS.length - 1,
    MIGRATIONS.length,
  ]);
  expect(await run('restore', backup)).toMatchObject({ code: 0 });
  await expectOneLine(run('verify'), 0, /agree/);
});
