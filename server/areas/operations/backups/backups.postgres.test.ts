import { expect, expectRefused, ok, test } from '../../../testing';
import { expectOneLine, install } from '../../../testing/installation';
import { restoreOn } from '../../../testing/second-copies';

test("backups are left to PostgreSQL's own tools", async ({ admin }) => {
  expect(await ok(admin.get('/backups'))).toMatchObject({ is_available: false, backups: [] });
  expect(await expectRefused(admin.post('/backups'), 409)).toContain('pg_dump');
  const { run } = await install();
  await expectOneLine(run('backup'), 1, /pg_dump/);
  await expectOneLine(run('restore', 'file'), 1, /pg_restore/);
});

test('the dashboard says so, and neither a second folder nor the set-up page takes their place', async ({
  admin,
}) => {
  expect(await ok(admin.get('/backups/state'))).toEqual({ state: 'operator', copied_at: null });
  expect(await expectRefused(admin.put('/backups/second', { second_folder: 'usb' }), 409)).toContain(
    'pg_dump',
  );
  const { send } = await restoreOn(await install());
  expect(await expectRefused(send(Buffer.from('SQLite format 3\0')), 409)).toContain('pg_restore');
});
