import { onTestFinished } from 'vitest';
import { ADMIN } from './accounts';
import { createApi, overHttp } from './api';
import { type ServerProcess, spawnServer } from './process';
import { freshStorage } from './storage';

/** A fresh installation, and a way to start its server any number of times. All of it ends with the test. */
export async function install() {
  const storage = await freshStorage();
  const env: Record<string, string> = { ...storage.env, ADMIN_PASSWORD: ADMIN.password };
  onTestFinished(storage.remove);
  return {
    env,
    start(settings = {}, ...words: string[]) {
      const server = spawnServer({ ...env, ...settings }, ...words);
      onTestFinished(async () => void (await server.stop('SIGKILL')));
      return server;
    },
  };
}

export async function guestOf(server: ServerProcess) {
  return createApi(overHttp(await server.address()));
}
