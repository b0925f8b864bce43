import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { ensureBuilt } from '../../scripts/lib/build.mjs';
import { startPostgres } from '../../scripts/lib/postgres.mjs';
import { demandSuitableNode } from '../runtime/node-version';
import { readSettings } from '../runtime/settings';
import { openStorage } from '../runtime/storage';
import { createDatabase } from './storage';

async function postgresTemplate() {
  const cluster = process.env.TEST_DATABASE_URL ? undefined : await startPostgres();
  if (cluster) process.env.TEST_DATABASE_URL = cluster.url;
  const template = await createDatabase();
  return { ...template, drop: () => (cluster ? cluster.stop() : template.drop()) };
}

/** Once for each dialect: builds the server for the tests that start it, and migrates a database for `startApp` to copy. */
export async function setup({ config }: TestProject) {
  demandSuitableNode();
  await ensureBuilt(['server']);
  const dialect = config.env.TEST_DIALECT;
  const postgres = dialect === 'postgres' ? await postgresTemplate() : undefined;
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'sokho-template-'));
  async function cleanUp() {
    rmSync(DATA_DIR, { recursive: true });
    await postgres?.drop();
  }
  try {
    await (await openStorage(readSettings({ DATA_DIR, DATABASE_URL: postgres?.url }))).close();
  } catch (error) {
    await cleanUp();
    throw error;
  }
  process.env[`TEST_TEMPLATE_${dialect}`] = postgres?.name ?? DATA_DIR;
  return cleanUp;
}
