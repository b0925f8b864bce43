// npm runs this before it packs Sokho, and in a temporary clone when it installs Sokho from a git URL.
import { existsSync, mkdirSync, readFileSync, realpathSync, unlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensureBuilt } from './lib/build.mjs';
import { ensureBuildTools, ROOT } from './lib/install.mjs';

/**
 * npm passes `--global` on to the install that prepares its clone. That puts a link to the clone, which is
 * about to be deleted, in place of the folder that Sokho will be unpacked into. The folder is still empty
 * only because package.json bundles a dependency, which makes npm unpack Sokho before any other package.
 * @returns {void}
 */
function undoLinkToClone() {
  const { _PACOTE_NO_PREPARE_: gitUrl, npm_config_global_prefix: prefix = '' } = process.env;
  const folder = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'sokho');
  if (!gitUrl || !existsSync(folder) || realpathSync(folder) !== realpathSync(ROOT)) return;
  unlinkSync(folder);
  mkdirSync(folder);
}

/**
 * better-sqlite3's manifest says that there is nothing to compile, but npm drops that whenever it writes the lock
 * file. An install from the lock file would then run node-gyp, which needs Python and downloads Node's headers.
 * @returns {void}
 */
function markSqliteAsPrebuilt() {
  const path = join(ROOT, 'package-lock.json');
  const lock = JSON.parse(readFileSync(path, 'utf8'));
  const sqlite = lock.packages['node_modules/better-sqlite3'];
  if ('gypfile' in sqlite) return;
  sqlite.gypfile = false;
  writeFileSync(path, `${JSON.stringify(lock, null, 2)}\n`);
}

// `npm ci` only installs, since each command builds what it needs.
if (process.env.npm_command !== 'ci') {
  undoLinkToClone();
  markSqliteAsPrebuilt();
  ensureBuildTools();
  await ensureBuilt();
}
