import { execFile } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { MAIN } from '../testing/process';
import { firstFreePort } from './ports';

const STAND_INS = resolve('server/testing/windows');

function openPc() {
  const user = fs.mkdtempSync(join(tmpdir(), 'Cô Hoà & 100% '));
  const env = { PATH: `${STAND_INS}:${process.env.PATH}`, HOME: user, LOCALAPPDATA: user, PORT: '0' };
  const read = (name) => (fs.existsSync(join(user, name)) ? fs.readFileSync(join(user, name), 'utf8') : null);

  function unzip(built) {
    const folder = join(user, built);
    fs.cpSync(dirname(MAIN), join(folder, 'dist/server'), {
      recursive: true,
      filter: (path) => !path.endsWith('.map'),
    });
    fs.symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
    fs.symlinkSync(process.execPath, join(folder, 'node.exe'));
    const manifest = { built, type: 'module', main: 'dist/server/launcher.js' };
    fs.writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
    const click = (action) =>
      new Promise((done) =>
        execFile(process.execPath, [folder, action], { env }, (error, said) =>
          done({ code: error?.code ?? 0, said }),
        ),
      );
    return { folder: fs.realpathSync(folder), click };
  }

  const first = unzip('2026');
  onTestFinished(async () => {
    await first.click('stop');
    fs.rmSync(user, { recursive: true });
  });
  return { user, read, unzip, first, starts: () => read('Sokho/sokho.log').match(/is running at/g).length };
}

const onPosix = test.skipIf(process.platform === 'win32');

onPosix('double-clicks set Sokho up, start it with the PC, upgrade it and stop it', async () => {
  const { user, read, unzip, first, starts } = openPc();
  expect(await Promise.all([first.click('open'), first.click('open')])).toMatchObject([
    { code: 0 },
    { code: 0 },
  ]);
  const { origin, pathname, hash } = new URL(read('browser'));
  expect([pathname, starts(), read('entry')]).toEqual(['/setup', 1, null]);

  const contact = { email: 'hoa@example.com', phone: '0901234567' };
  const store = { name: 'Cô Hoà', business_name: 'Cô Hoà', address: 'Huế', supplier_tax_code: '0300000025' };
  const account = { token: hash.slice(1), name: 'Hoà', user_name: 'hoa', password: 'tạp hoá 2026!' };
  const reply = await fetch(`${origin}/api/setup`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ ...account, ...contact, store: { ...store, ...contact, is_company: false } }),
  });
  expect(reply.ok, await reply.text()).toBe(true);
  await first.click('open');
  expect([read('browser'), starts()]).toEqual([origin, 1]);

  await first.click('start-with-pc');
  expect(read('entry')).toBe(`"${first.folder}/node.exe" "${first.folder}" open`);

  const newer = unzip('2027');
  expect((await newer.click('open')).said).toContain('chuyển sang bản mới');
  expect(new URL(read('browser')).pathname).toBe('/');
  await first.click('open');
  expect([read('entry'), starts()]).toEqual([`"${newer.folder}/node.exe" "${newer.folder}" open`, 2]);

  // What Windows leaves of a folder that is deleted while its Sokho runs.
  await first.click('stop');
  fs.rmSync(join(newer.folder, 'dist'), { recursive: true });
  expect(await first.click('open')).toMatchObject({ code: 0 });
  expect([read('entry'), starts()]).toEqual([`"${first.folder}/node.exe" "${first.folder}" open`, 3]);

  await first.click('start-by-hand');
  expect(read('entry')).toBeNull();
  expect((await first.click('stop')).said).toContain('Sokho đã tắt');
  const data = fs.readdirSync(join(user, 'Sokho/data'));
  expect(data).toEqual(expect.arrayContaining(['sokho.sqlite', 'secret.key']));
  expect(data).not.toContain('sokho.sqlite-wal');
});

onPosix('a start that fails says what to do in Vietnamese, and opens nothing', async () => {
  const { user, read, first } = openPc();
  fs.mkdirSync(join(user, 'Sokho/data/replaced'), { recursive: true });
  expect(await first.click('open')).toEqual({
    code: 2,
    said: expect.stringMatching(/Sokho gặp trục trặc[^]+bị hỏng hoặc bị mất[^]+sokho\.log/),
  });
  expect(read('browser')).toBeNull();
});

test('a port that another program has is passed over', async () => {
  const other = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void other.close());
  await once(other, 'listening');
  const { port } = other.address();
  expect(await firstFreePort(port)).toBeGreaterThan(port);
});
