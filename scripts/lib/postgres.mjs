import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import {
  chmodSync,
  chownSync,
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from './ports.mjs';
import { findPostgres } from './programs.mjs';

/** Nothing has to outlive the machine, no replica follows, and no core is free for a parallel query. */
const THROWAWAY = [
  'fsync=off',
  'full_page_writes=off',
  'wal_level=minimal',
  'max_wal_senders=0',
  'max_parallel_workers_per_gather=0',
];

/** PostgreSQL refuses to run as root. @returns {{ uid: number, gid: number } | undefined} */
function otherUser() {
  if (process.getuid?.() !== 0) return undefined;
  const idOf = (/** @type {string} */ flag) => Number(execFileSync('id', [flag, 'postgres']));
  return { uid: idOf('-u'), gid: idOf('-g') };
}

/** @param {import('node:child_process').ChildProcessWithoutNullStreams} server @returns {Promise<void>} */
function untilReady(server) {
  return new Promise((resolve, reject) => {
    let log = '';
    server.stderr.on('data', (text) => {
      log = (log + text).slice(-2_000);
      if (log.includes('ready to accept connections')) resolve();
    });
    server.on('close', () => reject(new Error(`PostgreSQL did not start:\n${log}`)));
  });
}

/**
 * @typedef {object} Cluster
 * @property {string} url
 * @property {string} folder
 * @property {(signal: NodeJS.Signals) => Promise<void>} halt Ends the server and keeps its data.
 * @property {() => Promise<void>} resume
 * @property {() => Promise<void>} stop Ends the server and removes its data.
 */

/**
 * A throwaway cluster on loopback: empty, or a copy of a halted one's folder.
 * @param {{ durable?: boolean, copyOf?: string }} options
 * @returns {Promise<Cluster>}
 */
export async function startPostgres({ durable = false, copyOf } = {}) {
  const programs = findPostgres();
  if (!programs) throw new Error('PostgreSQL was not found: install it, or set TEST_DATABASE_URL.');
  const folder = mkdtempSync(join(tmpdir(), 'sokho-postgres-'));
  if (copyOf) cpSync(copyOf, folder, { recursive: true });
  else writeFileSync(join(folder, 'password'), randomUUID());
  const user = otherUser();
  if (user)
    for (const path of ['', ...readdirSync(folder, { recursive: true, encoding: 'utf8' })])
      chownSync(join(folder, path), user.uid, user.gid);
  const options = { ...user, cwd: folder };

  const password = readFileSync(join(folder, 'password'), 'utf8');
  const init = '-D data -U sokho -A scram-sha-256 --pwfile password -E UTF8 --no-locale --no-sync';
  if (copyOf) chmodSync(join(folder, 'data'), 0o700);
  else execFileSync(join(programs, 'initdb'), init.split(' '), options);

  const port = await freePort();
  // Tables this new have no statistics, so the planner may take a small query for one worth compiling.
  const settings = ['unix_socket_directories=', 'jit=off', ...(durable ? [] : THROWAWAY)];
  const run = `-D data -h 127.0.0.1 -p ${port} -c ${settings.join(' -c ')}`;
  const launch = async () => {
    const server = spawn(join(programs, 'postgres'), run.split(' '), options);
    const closed = once(server, 'close');
    await untilReady(server);
    return { server, closed };
  };
  let running = await launch();

  /** @param {NodeJS.Signals} signal @returns {Promise<void>} */
  async function halt(signal) {
    running.server.kill(signal);
    await running.closed;
  }

  return {
    url: `postgres://sokho:${password}@127.0.0.1:${port}/postgres`,
    folder,
    halt,
    async resume() {
      running = await launch();
    },
    async stop() {
      await halt('SIGINT');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
