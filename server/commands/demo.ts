import { existsSync, renameSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type AppOptions, openApp } from '../app';
import { DEMO_PASSWORD, PEOPLE } from '../demo/cast/people';
import { seedDemo } from '../demo/seed';
import { readSettings, type Settings } from '../runtime/settings';
import { serve } from './serve';

/** Seeds beside the final folder and then renames, so an interrupted seeding is never taken for a whole one. */
async function seedInto(settings: Settings): Promise<void> {
  console.log('Posting a year of trade…');
  const unfinished = `${settings.DATA_DIR}.unfinished`;
  if (existsSync(unfinished)) rmSync(unfinished, { recursive: true });
  const app = await openApp({ ...settings, DATA_DIR: unfinished });
  try {
    await seedDemo(app);
  } finally {
    await app.server.close();
  }
  renameSync(unfinished, settings.DATA_DIR);
}

export async function serveDemo(environment: NodeJS.ProcessEnv, options: AppOptions): Promise<void> {
  // Only these settings carry over, so the demo can reach no real database, key or mail server.
  const { PORT, HOST, LOG_LEVEL, TRUST_PROXY, DEMO_DIR } = environment;
  const DATA_DIR = join(resolve(DEMO_DIR || 'demo-data'), 'song-xanh');
  const settings = readSettings({ PORT, HOST, LOG_LEVEL, TRUST_PROXY, DATA_DIR });
  if (!existsSync(DATA_DIR)) await seedInto(settings);

  await serve(await openApp(settings, options), environment.DEV_FRONT_URL);
  console.log(`Sign in with the password ${DEMO_PASSWORD} as:`);
  for (const [user, { name, description }] of Object.entries(PEOPLE))
    console.log(`  ${user.padEnd(12)}${name}, ${description}`);
  console.log(`For a fresh year that ends today, delete ${DATA_DIR} and start again.`);
}
