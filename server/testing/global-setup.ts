import type { TestProject } from 'vitest/node';
import { ensureBuilt } from '../../scripts/lib/build.mjs';
import { startPostgres } from '../../scripts/lib/postgres.mjs';

/** Once for each dialect: builds the server for the tests that start it, and finds PostgreSQL a cluster. */
export async function setup({ config }: TestProject) {
  await ensureBuilt(['server']);
  if (config.env.TEST_DIALECT !== 'postgres' || process.env.TEST_DATABASE_URL) return;
  const { url, stop } = await startPostgres();
  process.env.TEST_DATABASE_URL = url;
  return stop;
}
