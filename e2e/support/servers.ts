import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { ADMIN } from '../../server/testing/accounts';
import { copyDemo } from '../../server/testing/demo';
import { spawnServer } from '../../server/testing/process';
import { freshStorage } from '../../server/testing/storage';

/** A database with the account ADMIN, an empty one that awaits set-up, or the demo. */
export type Start = 'admin' | 'nothing' | 'demo';
export type Installation = Awaited<ReturnType<typeof install>>;

/** Behind a long test, the mock provider would draw the PDF of every invoice that the demo has yet to fetch. */
async function copyQuietDemo(folder: string): Promise<void> {
  await copyDemo(folder);
  new Sqlite(join(folder, 'song-xanh/sokho.sqlite')).exec('update invoices set files_at = null').close();
}

/** The built server on a folder of its own. */
export async function install(start: Start, settings: Record<string, string> = {}) {
  const { env, remove } = await freshStorage();
  if (start === 'demo') await copyQuietDemo(env.DATA_DIR);
  const ADMIN_PASSWORD = start === 'admin' ? ADMIN.password : '';
  const server = spawnServer(
    { ...env, DEMO_DIR: env.DATA_DIR, ADMIN_PASSWORD, ...settings },
    start === 'demo' ? 'demo' : 'start',
  );
  return { server, remove: () => server.stop().then(remove) };
}
