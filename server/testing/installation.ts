import { existsSync, readdirSync } from 'node:fs';
import disk from 'node:fs/promises';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, vi } from 'vitest';
import { ADMIN } from './accounts';
import { createApi, overHttp } from './api';
import { startApp } from './app';
import { type ServerProcess, spawnServer } from './process';
import { freshStorage } from './storage';

/** A fresh installation, and a way to start its server any number of times. All of it ends with the test. */
export async function install(ownSettings: Record<string, string> = {}) {
  const storage = await freshStorage();
  const env: Record<string, string> = { ...storage.env, ADMIN_PASSWORD: ADMIN.password, ...ownSettings };
  onTestFinished(storage.remove);
  const path = (...parts: string[]) => join(env.DATA_DIR, ...parts);
  function start(settings = {}, ...words: string[]) {
    const server = spawnServer({ ...env, ...settings }, ...words);
    onTestFinished(async () => void (await server.stop('SIGKILL')));
    return server;
  }
  return {
    env,
    start,
    path,
    files: (folder: string) => (existsSync(path(folder)) ? readdirSync(path(folder)).toSorted() : []),
    /** A command, run to its end. */
    run: (...words: string[]) => start({}, ...words).ended,
    /** The app in this process, which starts faster. */
    async open(settings = {}) {
      const app = await startApp({ ...env, ...settings });
      onTestFinished(app.close);
      return { ...app, admin: await app.guest.signIn(ADMIN) };
    },
  };
}

export async function guestOf(server: ServerProcess) {
  return createApi(overHttp(await server.address()));
}

/** Expects a command to end with this code, having printed one line that matches. */
export async function expectOneLine(
  ended: Promise<{ code: number; output: string }>,
  code: number,
  words: RegExp,
) {
  const { output, ...rest } = await ended;
  expect({ ...rest, lines: output.trim().split('\n') }).toEqual({
    code,
    lines: [expect.stringMatching(words)],
  });
}

export function inSqliteFile<Result>(path: string, work: (file: Sqlite.Database) => Result): Result {
  const file = new Sqlite(path);
  try {
    return work(file);
  } finally {
    file.close();
  }
}

/** The next look at a disk's room, in this process, finds 1 MB. */
export function findDiskFullOnce(): void {
  const statfs = vi.spyOn(disk, 'statfs').mockResolvedValueOnce({ bavail: 256, bsize: 4_096 });
  syncBuiltinESMExports();
  onTestFinished(() => {
    statfs.mockRestore();
    syncBuiltinESMExports();
  });
}
