import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPostgres } from '../scripts/lib/postgres.mjs';
import { atEnd } from './clean-up';

export const ENGINES = ['sqlite', 'postgres'] as const;
export type Engine = (typeof ENGINES)[number];

/** The settings that tell a server where its data is. */
export interface Storage {
  DATA_DIR: string;
  DATABASE_URL?: string;
}

/** An empty folder and, for PostgreSQL, a cluster of its own with the default settings. */
export async function emptyStorage(engine: Engine = 'sqlite'): Promise<Storage> {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'sokho-bench-'));
  atEnd(async () => rmSync(DATA_DIR, { recursive: true, force: true }));
  if (engine === 'sqlite') return { DATA_DIR };
  const cluster = await startPostgres({ durable: true });
  atEnd(() => cluster.stop());
  return { DATA_DIR, DATABASE_URL: cluster.url };
}
