import type { TestProject } from 'vitest/node';
import { ensureBuilt } from '../../scripts/lib/build.mjs';
import { startPostgres } from '../../scripts/lib/postgres.mjs';
import { migrate } from '../db/migrate';
import { openPostgres } from '../db/postgres';
import { demandSuitableNode } from '../runtime/node-version';
import { createDatabase } from './storage';

/**
 * Once for each dialect: builds the server for the tests that start it. PostgreSQL also gets a cluster,
 * and a migrated database for `startApp` to copy.
 */
export async function setup({ config }: TestProject) {
  demandSuitableNode();
  await ensureBuilt(['server']);
  if (config.env.TEST_DIALECT !== 'postgres') return;
  const cluster = process.env.TEST_DATABASE_URL ? undefined : await startPostgres();
  if (cluster) process.env.TEST_DATABASE_URL = cluster.url;

  const template = await createDatabase();
  const cleanUp = () => (cluster ? cluster.stop() : template.drop());
  const database = openPostgres(template.url);
  try {
    await migrate(database).finally(database.close);
  } catch (error) {
    await cleanUp();
    throw error;
  }
  process.env.TEST_TEMPLATE = template.name;
  return cleanUp;
}
