// npm runs this before it packs Sokho, and in a temporary clone when it installs Sokho from a git URL.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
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

// `npm ci` only installs, since each command builds what it needs.
if (process.env.npm_command !== 'ci') {
  undoLinkToClone();
  ensureBuildTools();
  await ensureBuilt();
}
