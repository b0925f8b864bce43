import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export interface Server {
  get<Data>(path: string): Promise<Data>;
  post<Data = { id: number }>(path: string, body?: object, headers?: Record<string, string>): Promise<Data>;
}

const PASSWORD = 'bench-password';
const stops: (() => Promise<void>)[] = [];

/** Only Linux tells the most memory that another process has held. */
function peakMegabytesOf(pid: number | undefined): number | undefined {
  const path = `/proc/${pid}/status`;
  const kilobytes = existsSync(path) && /VmHWM:\s*(\d+)/.exec(readFileSync(path, 'utf8'))?.[1];
  return kilobytes ? Math.round(Number(kilobytes) / 1024) : undefined;
}

async function launch(script: string): Promise<{ address: string; pid?: number }> {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'sokho-bench-'));
  const child = spawn(process.execPath, [fileURLToPath(new URL(script, import.meta.url))], {
    env: { DATA_DIR, PORT: '0', ADMIN_PASSWORD: PASSWORD, NODE_OPTIONS: process.env.NODE_OPTIONS },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(child, 'close');
  stops.push(async () => {
    child.kill();
    await ended;
    rmSync(DATA_DIR, { recursive: true, force: true });
  });
  for await (const line of createInterface(child.stdout)) {
    const address = /running at (\S+)/.exec(line)?.[1];
    if (address) return { address, pid: child.pid };
  }
  throw new Error(`${script} did not start`);
}

async function call<Reply>(url: string, headers: Record<string, string>, body?: object): Promise<Reply> {
  const sent =
    body instanceof FormData || !body
      ? { headers, body }
      : { headers: { 'content-type': 'application/json', ...headers }, body: JSON.stringify(body) };
  const reply = await fetch(url, { method: body ? 'POST' : 'GET', ...sent });
  if (!reply.ok) throw new Error(`${url} answered ${reply.status}: ${await reply.text()}`);
  return (await reply.json()) as Reply;
}

function clientOf(address: string, token: string): Server {
  const authorization = `Bearer ${token}`;
  const send = async <Data>(path: string, body?: object, headers?: Record<string, string>): Promise<Data> =>
    (await call<{ data: Data }>(`${address}/api${path}`, { authorization, ...headers }, body)).data;
  return { get: (path) => send(path), post: (path, body = {}, headers) => send(path, body, headers) };
}

export async function startFloor(): Promise<Server> {
  return clientOf((await launch('./floor-server.mjs')).address, 'none');
}

/** The built server on an empty SQLite folder, with the owner of its one store signed in. */
export async function startSokho(): Promise<Server & { peakMegabytes(): number | undefined }> {
  const { address, pid } = await launch('../dist/server/main.js');
  const signIn = async (user_name: string): Promise<Server> =>
    clientOf(
      address,
      (await call<{ access_token: string }>(`${address}/api/login`, {}, { user_name, password: PASSWORD }))
        .access_token,
    );
  const owner = {
    user_name: 'owner',
    password: PASSWORD,
    role: 2,
    name: 'Chủ',
    email: 'owner@example.com',
    phone: '0900000000',
    identity_number: '1',
    address: 'Huế',
  };
  await (await signIn('admin')).post('/accounts', owner);
  return { ...(await signIn('owner')), peakMegabytes: () => peakMegabytesOf(pid) };
}

export async function stopServers(): Promise<void> {
  await Promise.all(stops.splice(0).map((stop) => stop()));
}
