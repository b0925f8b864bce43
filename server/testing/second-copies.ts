import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { Encrypter } from 'age-encryption';
import tar from 'tar-stream';
import { onTestFinished } from 'vitest';
import { formOf } from './api';
import { startApp } from './app';
import { install } from './installation';

export const PASSPHRASE = 'ba con mèo nhỏ ngủ trưa';

/** An open installation, and a folder outside it that stands for a USB disk. */
export async function withSecondDisk(settings = {}) {
  const disk = mkdtempSync(join(tmpdir(), 'sokho-usb-'));
  onTestFinished(() => rmSync(disk, { recursive: true }));
  const installation = await install(settings);
  const app = await installation.open();
  // Only the test makes copies.
  await app.services.background.stop();
  const choose = (fields?: object) =>
    app.admin.put('/backups/second', { second_folder: disk, passphrase: PASSPHRASE, ...fields });
  return { ...installation, ...app, disk, folder: join(disk, 'sokho-backups'), choose };
}

/** Under a passphrase that costs nothing to try. */
export async function encrypted(bytes: Uint8Array, passphrase = PASSPHRASE): Promise<Buffer> {
  const encrypter = new Encrypter();
  encrypter.setPassphrase(passphrase);
  encrypter.setScryptWorkFactor(2);
  return Buffer.from(await encrypter.encrypt(bytes));
}

export async function archiveOf(
  files: Record<string, Buffer | string>,
  passphrase?: string,
): Promise<Buffer> {
  const pack = tar.pack();
  for (const [name, content] of Object.entries(files)) pack.entry({ name }, content);
  pack.finalize();
  return encrypted(gzipSync(await buffer(pack)), passphrase);
}

/** Opens an installation that awaits set-up, with the steps of its page. */
export async function restoreOn({ env }) {
  const app = await startApp({ ...env, ADMIN_PASSWORD: '' });
  onTestFinished(app.close);
  const [token, upload] = [app.setupToken, randomUUID()];
  const send = (part: Buffer, fields?: object) =>
    app.guest.post('/setup/upload', formOf({ token, upload, offset: 0, file: new Blob([part]), ...fields }));
  const finish = (fields?: object) =>
    app.guest.post('/setup/restore', { token, upload, passphrase: PASSPHRASE, ...fields });
  async function restore(bytes: Buffer, fields?: object) {
    const sent = await send(bytes);
    return sent.status === 200 ? finish(fields) : sent;
  }
  return { ...app, send, finish, restore };
}
