import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Cluster, startPostgres } from '../scripts/lib/postgres.mjs';
import { atEnd } from './clean-up';

export const ENGINES = ['sqlite', 'postgres'] as const;
export type Engine = (typeof ENGINES)[number];

/** The settings that tell a server where its data is. */
export interface Storage {
  DATA_DIR: string;
  DATABASE_URL?: string;
}

const clusters = new WeakMap<Storage, Cluster>();

export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'sokho-bench-'));
  atEnd(async () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

async function newStorage(engine: Engine, copyOf?: string): Promise<Storage> {
  const storage: Storage = { DATA_DIR: temporaryFolder() };
  if (engine === 'sqlite') return storage;
  const cluster = await startPostgres({ durable: true, copyOf });
  atEnd(() => cluster.stop());
  clusters.set(storage, cluster);
  return Object.assign(storage, { DATABASE_URL: cluster.url });
}

/** An empty folder and, for PostgreSQL, a cluster of its own with the default settings. */
export function emptyStorage(engine: Engine = 'sqlite'): Promise<Storage> {
  return newStorage(engine);
}

/** Ends its cluster, since files in use cannot be copied. */
export async function saveStorage(storage: Storage, folder: string): Promise<void> {
  cpSync(storage.DATA_DIR, join(folder, 'data'), { recursive: true });
  const cluster = clusters.get(storage);
  if (!cluster) return;
  await cluster.halt('SIGINT');
  cpSync(cluster.folder, join(folder, 'cluster'), { recursive: true });
}

export async function copyStorage(engine: Engine, folder: string): Promise<Storage> {
  const storage = await newStorage(engine, join(folder, 'cluster'));
  cpSync(join(folder, 'data'), storage.DATA_DIR, { recursive: true });
  return storage;
}
