import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

export const IS_POSTGRES = process.env.TEST_DIALECT === 'postgres';

async function onCluster(statement: string): Promise<void> {
  const client = new pg.Client(process.env.TEST_DATABASE_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** An empty data folder and, when TEST_DIALECT says so, an empty PostgreSQL database. */
export async function freshStorage(): Promise<{ env: Record<string, string>; remove(): Promise<void> }> {
  const env: Record<string, string> = { DATA_DIR: mkdtempSync(join(tmpdir(), 'sokho-test-')) };
  const name = `sokho_test_${randomUUID().replaceAll('-', '')}`;
  if (IS_POSTGRES) {
    const url = new URL(process.env.TEST_DATABASE_URL);
    url.pathname = name;
    env.DATABASE_URL = url.href;
    await onCluster(`create database ${name}`);
  }
  return {
    env,
    async remove() {
      rmSync(env.DATA_DIR, { recursive: true, force: true });
      if (IS_POSTGRES) await onCluster(`drop database ${name} with (force)`);
    },
  };
}
