import { randomUUID } from 'node:crypto';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

export const IS_POSTGRES = process.env.TEST_DIALECT === 'postgres';

async function onCluster(statement: string): Promise<void> {
  const client = new pg.Client(process.env.TEST_DATABASE_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** A new PostgreSQL database, which is empty or a copy of `template`. */
export async function createDatabase(template = 'template1') {
  const name = `sokho_test_${randomUUID().replaceAll('-', '')}`;
  const url = new URL(process.env.TEST_DATABASE_URL);
  url.pathname = name;
  await onCluster(`create database ${name} template ${template}`);
  return { name, url: url.href, drop: () => onCluster(`drop database ${name} with (force)`) };
}

/** A data folder and, when TEST_DIALECT says so, a PostgreSQL database. `template` is a folder or database to copy. */
export async function freshStorage(template?: string) {
  const env: Record<string, string> = { DATA_DIR: mkdtempSync(join(tmpdir(), 'sokho-test-')) };
  const database = IS_POSTGRES ? await createDatabase(template) : undefined;
  if (database) env.DATABASE_URL = database.url;
  else if (template) cpSync(template, env.DATA_DIR, { recursive: true });
  return {
    env,
    async remove() {
      rmSync(env.DATA_DIR, { recursive: true, force: true });
      await database?.drop();
    },
  };
}
