import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MIGRATIONS } from '../../../db/migrations';
import { expect, expectInvalid, expectRefused, ok, openShop, test as base } from '../../../testing';
import { expectOneLine, install, inSqliteFile } from '../../../testing/installation';
import { FORMAT_1, releasedStorage } from '../../../testing/released';
import { archiveOf, encrypted, PASSPHRASE, restoreOn } from '../../../testing/second-copies';

const test = base.extend({
  /** Of an installation with one product in stock, as a plain file and as an archive. */
  backup: [
    async ({ app, admin }, provide) => {
      const shop = await openShop(admin);
      const beer = await shop.stocked(5, 8_000);
      const read = (...path: string[]) => readFileSync(join(app.env.DATA_DIR, ...path));
      const plain = read('backups', (await ok(admin.post('/backups'))).name);
      const packed = (database: Buffer) =>
        archiveOf({ 'secret.key': read('secret.key'), 'sokho.sqlite': database });
      function changed(statement: string) {
        writeFileSync(join(app.env.DATA_DIR, 'changed'), plain);
        inSqliteFile(join(app.env.DATA_DIR, 'changed'), (file) => file.exec(statement));
        return read('changed');
      }
      await provide({ owner: shop.owner, beer, plain, archive: await packed(plain), packed, changed });
    },
    { scope: 'file' },
  ],
});

test('a file comes in parts, its passphrase can be retyped, and the same server then sells', async ({
  backup,
}) => {
  const installation = await install();
  const { guest, send, finish, close } = await restoreOn(installation);
  const [first, rest] = [backup.archive.subarray(0, 1_000), backup.archive.subarray(1_000)];
  await expectRefused(send(first, { token: 'mistyped' }), 403);
  await ok(send(first));
  await expectRefused(send(rest, { offset: 1_001 }), 409);
  for (const _ of ['lost reply', 'sent again']) await ok(send(rest, { offset: 1_000 }));
  await expectRefused(finish({ token: 'mistyped' }), 403);
  for (const passphrase of ['', 'another one']) await expectInvalid(finish({ passphrase }), 'passphrase');
  await ok(finish());

  expect(await ok(guest.get('/setup'))).toEqual({ needed: false });
  await expectRefused(send(first), 403);
  const owner = await guest.signIn(backup.owner);
  await ok(owner.put(`/products/${backup.beer.id}`, { name: 'Bia mới' }));
  expect(await ok(owner.get('/audit-trail', { action: 'restored' }))).toHaveLength(1);
  await close();
  expect(installation.files('.')).not.toContain('upload.unfinished');
  const { admin } = await installation.open();
  expect(await ok(admin.get(`/products/${backup.beer.id}`))).toMatchObject({ name: 'Bia mới' });
});

test('a file that is unfit is named so, and leaves the link as it was', async ({ backup }) => {
  const { archive, plain, packed, changed } = backup;
  const { restore } = await restoreOn(await install());
  const newer = changed(`insert into migrations values (${MIGRATIONS.length + 1}, '')`);
  const unfit = {
    'không phải bản sao lưu': [
      Buffer.alloc(0),
      Buffer.from('name,price\n'),
      await encrypted(Buffer.from('A letter')),
      await archiveOf({ '../sokho.sqlite': plain }),
      await archiveOf({ 'sokho.sqlite': plain }),
      changed('alter table installation rename to notes'),
    ],
    'bị hỏng': [
      archive.subarray(0, 60),
      archive.subarray(0, -1),
      Buffer.from(archive).fill(0, 5_000, 5_010),
      plain.subarray(0, -10),
      await packed(plain.subarray(0, -10)),
    ],
    'mới hơn': [await packed(newer)],
    'chưa có tài khoản': [changed('pragma foreign_keys = off; delete from accounts')],
  };
  for (const [words, files] of Object.entries(unfit))
    for (const file of files) expect(await expectInvalid(restore(file), 'file')).toContain(words);
  await ok(restore(archive));
});

test.for([
  ['Thủy hòa quý khỏe toàn', 'Thuỷ hoà quý khoẻ toàn'],
  ['Thuỷ hoà quý khoẻ toàn', 'Thủy hòa quý khỏe toàn'],
])('“%s” opens from a keyboard that types “%s”', async ([chosen, passphrase]) => {
  const { restore } = await restoreOn(await install());
  const file = await archiveOf({ 'secret.key': 'key', 'sokho.sqlite': 'no database' }, chosen);
  // Only a file that has opened is judged by what it holds.
  await expectInvalid(restore(file, { passphrase }), 'file');
  await expectInvalid(restore(file, { passphrase: 'Thuy hoa quy khoe toan' }), 'passphrase');
});

test('a plain backup asks before it drops passwords or takes books that disagree', async ({ backup }) => {
  const { restore, finish } = await restoreOn(await install());
  const file = backup.changed(
    "update stores set invoice_password = 'sealed'; update stock_balances set value = 1",
  );
  expect(await restore(file)).toMatchObject({ status: 409, body: { needs: 'clear_provider_passwords' } });
  const consents = ['clear_provider_passwords'];
  expect(await finish({ consents })).toMatchObject({ status: 409, body: { needs: 'accept_differences' } });
  await ok(finish({ consents: [...consents, 'accept_differences'] }));
});

test("a released version's backup is upgraded, whatever the size of its pages", async () => {
  const released = await releasedStorage(FORMAT_1);
  const file = join(released.env.DATA_DIR, 'sokho.sqlite');
  inSqliteFile(file, (db) => db.exec('pragma journal_mode = delete; pragma page_size = 4096; vacuum'));
  const bytes = readFileSync(file);
  await released.remove();
  const { restore, database } = await restoreOn(await install());
  await ok(restore(bytes, { consents: ['clear_provider_passwords'] }));
  const rowsOf = (table) => database.reader.selectFrom(table).selectAll().execute();
  expect(await rowsOf('migrations')).toHaveLength(MIGRATIONS.length);
  expect(await rowsOf('documents')).toHaveLength(FORMAT_1.tables.documents.length - 1);
});

test('of two people at once, one restores and the other is told', async ({ backup }) => {
  const { send, finish } = await restoreOn(await install());
  const other = { upload: 'the-other-upload' };
  await ok(send(backup.archive, other));
  await ok(send(backup.archive));
  await expectRefused(finish(other), 409);
  const replies = await Promise.all([finish(), finish()]);
  expect(replies.map(({ status }) => status).toSorted()).toEqual([200, 403]);
});

test('what a killed restore left is gone at the next start', async () => {
  const installation = await install();
  mkdirSync(installation.path('upload.unfinished', 'staged'), { recursive: true });
  expect((await restoreOn(installation)).setupToken).not.toBeNull();
  expect(installation.files('.')).not.toContain('upload.unfinished');
});

test("the commands take an archive too, and the machine's own settings stay", async ({ backup }) => {
  const { start, run, open, path } = await install();
  const setting = (name: string) => `insert into server_settings (name, value) values ('${name}', '{}');`;
  await (await open()).close();
  inSqliteFile(path('sokho.sqlite'), (file) => file.exec(setting('machine.here')));
  const file = path('copy.age');
  writeFileSync(file, await backup.packed(backup.changed(setting('machine.there') + setting('shared'))));
  const given = (BACKUP_PASSPHRASE: string, command: string) =>
    start({ BACKUP_PASSPHRASE }, command, file).ended;

  await expectOneLine(run('restore', file), 1, /is encrypted: set BACKUP_PASSPHRASE/);
  await expectOneLine(given('another one', 'verify'), 1, /does not open with this passphrase/);
  expect(await given(PASSPHRASE, 'restore')).toMatchObject({ code: 0 });
  const { guest, database } = await open();
  await guest.signIn(backup.owner);
  const rows = await database.reader.selectFrom('server_settings').select('name').execute();
  const names = rows.map(({ name }) => name).filter((name) => /here|shared/.test(name));
  expect(names.toSorted()).toEqual(['machine.here', 'shared']);
});
