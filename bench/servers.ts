import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { startMockViettel } from '../server/viettel/mock';
import { atEnd } from './clean-up';
import { type Client, clientOf, signIn } from './client';
import { emptyStorage, type Storage } from './storage';

interface Process {
  address: string;
  pid: number;
  stop(): Promise<void>;
}

/** The built server, with the owner of its one store signed in. */
export interface Sokho extends Client, Process {
  admin: Client;
}

const PASSWORD = 'bench-password';
export const OWNER = {
  user_name: 'owner',
  password: PASSWORD,
  role: 2,
  name: 'Chủ',
  email: 'owner@example.com',
  phone: '0900000000',
  identity_number: '1',
  address: 'Huế',
};

async function launch(script: string, settings: Storage & { VIETTEL_BASE_URL?: string }): Promise<Process> {
  const child = spawn(process.execPath, [fileURLToPath(new URL(script, import.meta.url))], {
    // A daily backup would start in the middle of a measure.
    env: {
      ...settings,
      BACKUP_DAILY: '0',
      PORT: '0',
      ADMIN_PASSWORD: PASSWORD,
      NODE_OPTIONS: process.env.NODE_OPTIONS,
    },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(child, 'close');
  const stop = async (): Promise<void> => {
    child.kill();
    await ended;
  };
  atEnd(stop);
  for await (const line of createInterface(child.stdout)) {
    const address = /running at (\S+)/.exec(line)?.[1];
    if (!address || !child.pid) continue;
    setImmediate(() => child.stdout.resume());
    return { address, pid: child.pid, stop };
  }
  throw new Error(`${script} did not start`);
}

export async function startFloor(): Promise<Client> {
  return clientOf((await launch('./floor-server.mjs', await emptyStorage())).address, 'none');
}

export async function startSokho(given?: Storage, script = '../dist/server/main.js'): Promise<Sokho> {
  const storage = given ?? (await emptyStorage());
  const viettel = await startMockViettel({ file: join(storage.DATA_DIR, 'mock-invoices.json') });
  atEnd(() => viettel.close());
  const server = await launch(script, { ...storage, VIETTEL_BASE_URL: viettel.url });
  const admin = await signIn(server.address, 'admin', PASSWORD);
  if ((await admin.get<unknown[]>('/accounts')).length === 1) await admin.post('/accounts', OWNER);
  return { ...server, ...(await signIn(server.address, OWNER.user_name, PASSWORD)), admin };
}
