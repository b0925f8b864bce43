import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { Db } from '../db/types';
import { type Adapter, localAdapters } from './adapters';
import { isEveryAddress, isLoopback, webAddressOf } from './addresses';
import type { Settings } from './settings';
import { readSetting, type StoredSetting } from './stored-settings';

// The server's own listener stays on loopback. The switch adds one on each local address, and none on a public one.

export const NETWORK_TICK_MS = 5_000;
export const STOP_GRACE_MS = 8_000;

export const PHONES: StoredSetting<{ local_network: boolean }> = {
  name: 'machine.phones',
  schema: z.object({ local_network: z.boolean().default(false) }),
};

export interface Entrance {
  name: string;
  url: string;
  /** The system's code, where the port could not be opened. */
  failure: string | null;
}

export interface LocalNetwork {
  /** Where a phone reaches this process, or would with the switch on. */
  addresses(): (Adapter & { url: string })[];
  /** Opens and closes to match the switch and the machine's present addresses. */
  follow(): Promise<{ is_open: boolean; entrances: Entrance[] }>;
  stop(): Promise<void>;
}

/** Requests under way are answered first, such as the one that turned the switch off. */
async function shut(listener: Server): Promise<void> {
  const sweep = setInterval(() => listener.closeIdleConnections(), 100);
  const end = setTimeout(() => listener.closeAllConnections(), STOP_GRACE_MS);
  await once(listener.close(), 'close');
  clearInterval(sweep);
  clearTimeout(end);
}

export function createLocalNetwork(
  app: FastifyInstance,
  db: Db,
  { HOST }: Settings,
  adapters = (): Adapter[] => localAdapters(networkInterfaces()),
): LocalNetwork {
  const listeners = new Map<string, Server>();
  const closing = new Set<Promise<unknown>>();
  let turn: Promise<unknown> = Promise.resolve();
  let isStopped = false;

  const port = (): number => (app.server.address() as AddressInfo).port;

  function addresses(): ReturnType<LocalNetwork['addresses']> {
    if (!app.server.listening) return [];
    const reached = !HOST || isEveryAddress(HOST) ? adapters() : [{ name: HOST, address: HOST }];
    return reached.map((adapter) => ({ ...adapter, url: webAddressOf(adapter.address, port()) }));
  }

  async function open(address: string): Promise<string | null> {
    if (listeners.has(address)) return null;
    const { keepAliveTimeout, requestTimeout } = app.server;
    const listener = createServer({ keepAliveTimeout, requestTimeout }, (request, response) =>
      listener.listening ? app.routing(request, response) : request.socket.destroy(),
    );
    try {
      await once(listener.listen(port(), address), 'listening');
    } catch (error) {
      return (error as NodeJS.ErrnoException).code ?? 'ERROR';
    }
    listener.on('error', (err) => app.log.error({ err }, 'a connection from the local network failed'));
    listeners.set(address, listener);
    return null;
  }

  function closeAllBut(kept: readonly Adapter[]): void {
    for (const [address, listener] of listeners) {
      if (kept.some((adapter) => adapter.address === address)) continue;
      listeners.delete(address);
      const closed: Promise<unknown> = shut(listener).finally(() => closing.delete(closed));
      closing.add(closed);
    }
  }

  async function follow(): ReturnType<LocalNetwork['follow']> {
    const is_open = HOST
      ? isEveryAddress(HOST) || !isLoopback(webAddressOf(HOST, 80))
      : (await readSetting(db, PHONES)).value.local_network;
    const wanted = is_open && !isStopped ? addresses() : [];
    closeAllBut(wanted);
    const entrances: Entrance[] = [];
    for (const { name, address, url } of wanted)
      entrances.push({ name, url, failure: HOST ? null : await open(address) });
    return { is_open, entrances };
  }

  return {
    addresses,
    follow() {
      const followed = turn.then(follow);
      turn = followed.catch(() => undefined);
      return followed;
    },
    async stop() {
      isStopped = true;
      await turn;
      closeAllBut([]);
      await Promise.all(closing);
    },
  };
}
