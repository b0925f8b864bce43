import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { SQLITE_IDS } from '../../../db/row-ids';
import { takeBackup } from '../../../runtime/backups/take';
import { writeSetting } from '../../../runtime/stored-settings';
import { ADMIN, expect, expectInvalid, expectRefused, ok, openShop, test } from '../../../testing';
import { passDays, passMinutes } from '../../../testing/clock';
import { findDiskFullOnce, install, inSqliteFile } from '../../../testing/installation';
import { PASSPHRASE, restoreOn, withSecondDisk } from '../../../testing/second-copies';
import { backUpDaily } from './jobs';
import { recordRestore } from './restores';
import { copyIfDue } from './second-copy';
import { SECOND_FOLDER } from './standing';

// Each copy costs two seconds of scrypt, so these tests make few.

const NEWEST_ONLY = { BACKUP_KEEP: '1', BACKUP_KEEP_WEEKS: '0', BACKUP_KEEP_MONTHS: '0', BACKUP_DAILY: '0' };
const stateOf = async (api) => (await ok(api.get('/backups/state'))).state;

test('a folder is found by browsing, and one of no use is refused', async () => {
  const { admin, disk, path, choose } = await withSecondDisk();
  for (const name of ['Ảnh', 'Báo cáo', '.hidden', 'taken']) mkdirSync(join(disk, name));
  writeFileSync(join(disk, 'taken', 'sokho-backups'), 'a file in the way');
  expect((await ok(admin.get('/backups/folders'))).folders).not.toEqual([]);
  expect(await ok(admin.get('/backups/folders', { path: ` "${disk}" ` }))).toMatchObject({
    parent: dirname(disk),
    folders: [{ name: 'Ảnh', path: join(disk, 'Ảnh') }, { name: 'Báo cáo' }, { name: 'taken' }],
  });

  symlinkSync(path('.'), join(disk, 'link'));
  for (const [second_folder, words] of [
    [join(disk, 'unplugged'), 'không có thư mục'],
    ['server', 'không có thư mục'],
    [path('.'), 'trong thư mục dữ liệu'],
    [join(disk, 'link'), 'trong thư mục dữ liệu'],
    [join(disk, 'taken'), 'không ghi được'],
  ])
    expect(await expectInvalid(choose({ second_folder }), 'second_folder')).toContain(words);
  for (const passphrase of ['', 'ngắn']) await expectInvalid(choose({ passphrase }), 'passphrase');
  expect(await stateOf(admin)).toBe('none');
  expect(readdirSync(disk)).not.toContain('sokho-backups');
});

test('a disk that was unplugged catches up, and only own copies are removed, after a good one', async () => {
  const { admin, services, disk, folder, path, choose } = await withSecondDisk(NEWEST_ONLY);
  const { api: owner } = await openShop(admin);
  expect(await ok(choose())).toMatchObject({ folder, is_same_disk: true, failure: null });
  const [first] = readdirSync(folder);
  expect(first).toMatch(/^sokho-.*-manual-cua-hang-cua-toi-\w{8}\.tar\.gz\.age$/);
  expect(readFileSync(join(folder, first)).includes('SQLite format')).toBe(false);
  const others = [first.replace(/\w{8}\.tar/, '00000000.tar'), first.replace('.tar', ' (kept).tar')];
  for (const name of others) writeFileSync(join(folder, name), 'not this installation’s');
  const holds = (name: string) =>
    expect(readdirSync(folder).toSorted()).toEqual([name, ...others].toSorted());
  const unplug = () => renameSync(folder, join(disk, 'away'));
  const plugIn = () => renameSync(join(disk, 'away'), folder);

  unplug();
  await copyIfDue(services);
  expect(await stateOf(owner)).toBe('good');
  passDays(2);
  expect(await stateOf(owner)).toBe('old');
  const { data: rotten, message } = (await admin.post('/backups')).body;
  expect(message).toContain('chưa chép được');
  expect([await stateOf(owner), readdirSync(disk)]).toEqual(['unplugged', ['away']]);

  const file = path('backups', rotten.name);
  const start = inSqliteFile(file, (db) =>
    db
      .prepare(
        "select (rootpage - 1) * page_size from sqlite_schema, pragma_page_size where name = 'accounts'",
      )
      .pluck()
      .get(),
  ) as number;
  writeFileSync(file, readFileSync(file).fill(0xff, start, start + 100));
  plugIn();
  await expect(copyIfDue(services)).rejects.toThrow(/damaged/);
  expect((await ok(admin.get('/backups'))).second.failure.kind).toBe('damaged');
  expect(await stateOf(owner)).toBe('failing');
  holds(first);

  unplug();
  passMinutes(1);
  const { name, created_at } = await ok(admin.post('/backups'));
  plugIn();
  await copyIfDue(services);
  expect(await ok(owner.get('/backups/state'))).toEqual({ state: 'good', copied_at: created_at });
  holds(first.replace(/^.*-manual/, name.replace('.sqlite', '')));

  await ok(admin.delete('/backups/second'));
  expect([await stateOf(owner), readdirSync(folder).length]).toEqual(['none', 3]);
  const trail = JSON.stringify(await ok(admin.get('/audit-trail', { entity: 'server_settings' })));
  expect([trail.includes('sokho-backups'), trail.includes(PASSPHRASE)]).toEqual([true, false]);
});

test('a copied data folder removes none of the original’s copies, and no copy fills the disk of the data', async () => {
  const { admin, services, folder, path, choose, close } = await withSecondDisk(NEWEST_ONLY);
  await ok(choose());
  const [original] = readdirSync(folder);

  passMinutes(1);
  await takeBackup(services.settings, 'manual');
  findDiskFullOnce();
  await expect(copyIfDue(services)).rejects.toThrow(/1 MB free/);
  expect((await ok(admin.get('/backups'))).second.failure.kind).toBe('no_room');
  await close();

  const trial = await install(NEWEST_ONLY);
  cpSync(path('.'), trial.path('.'), { recursive: true });
  passMinutes(1);
  await ok((await trial.open()).admin.post('/backups'));
  expect(readdirSync(folder).toSorted()).toEqual([original, expect.stringMatching(/\.age$/)]);
});

test('data that was restored on this machine is backed up for its own copy, and once', async () => {
  const { admin, services, database, disk, files } = await withSecondDisk();
  await takeBackup(services.settings, 'daily');
  await database.write(async (db) => {
    await writeSetting(db, SECOND_FOLDER, { second_folder: join(disk, 'unplugged') }, 'sealed');
    await recordRestore(db, SQLITE_IDS, null);
  });
  for (const _ of ['at start', 'an hour later']) await backUpDaily(services);
  expect([files('backups').length, await stateOf(admin)]).toEqual([2, 'unplugged']);
});

test('a first backup that fails is on the dashboard until one succeeds', async () => {
  const { admin, path } = await withSecondDisk({ BACKUP_DAILY: '0' });
  writeFileSync(path('backups'), 'a file in the way');
  await expectRefused(admin.post('/backups'), 409);
  expect(await stateOf(admin)).toBe('first_failing');
  rmSync(path('backups'));
  await ok(admin.post('/backups'));
  expect(await stateOf(admin)).toBe('none');
});

test('a copy brings the provider passwords to a machine with another key, and leaves its folder behind', async () => {
  const { admin, folder, database, services, choose } = await withSecondDisk({
    SECRET_KEY: 'the key of the lost machine',
    BACKUP_DAILY: '0',
  });
  const invoice_password = services.secrets.seal('mật khẩu hoá đơn');
  await database.write((db) => db.updateTable('stores').set({ invoice_password }).execute());
  await ok(choose());
  const bytes = readFileSync(join(folder, readdirSync(folder)[0]));

  const fresh = await restoreOn(await install({ SECRET_KEY: 'the key of the new machine' }));
  // As another keyboard would type it.
  await ok(fresh.restore(bytes, { passphrase: `${PASSPHRASE.normalize('NFD')} ` }));
  const store = await fresh.database.reader.selectFrom('stores').selectAll().executeTakeFirst();
  expect(fresh.services.secrets.open(store.invoice_password)).toBe('mật khẩu hoá đơn');
  const restored = await fresh.guest.signIn(ADMIN);
  expect(await ok(restored.get('/backups'))).toMatchObject({
    second: null,
    last_restore: { lost_until: null },
  });
  expect([await stateOf(restored), await stateOf(admin)]).toEqual(['none', 'good']);
});
