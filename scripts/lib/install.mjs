// Runs on a fresh clone, so it imports nothing but Node's own modules.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const SQLITE = 'better-sqlite3';

/** @param {string} path @returns {{ version: string, dependencies: Record<string, string>, devDependencies: Record<string, string> }} */
export function readPackage(path) {
  return JSON.parse(readFileSync(join(ROOT, path), 'utf8'));
}

/**
 * package.json names two releases of better-sqlite3. The newer, which the lock file holds, brings its binaries with
 * it, but they need Node-API 10. Node.js 20 lacks that, and compiles the older.
 * @returns {{ version: string, isCompiled: boolean }}
 */
function sqliteForThisNode() {
  const [older = '', newer = ''] = String(readPackage('package.json').dependencies[SQLITE]).split(' || ');
  const isCompiled = Number(process.versions.napi) < 10;
  return { version: isCompiled ? older : newer, isCompiled };
}

/** An alias ends with its own version. @param {[string, string]} dependency @returns {boolean} */
function isInstalled([name, version]) {
  const path = join('node_modules', name, 'package.json');
  return existsSync(join(ROOT, path)) && readPackage(path).version === version.split('@').at(-1);
}

/** False until it has been compiled. @returns {boolean} */
function sqliteLoads() {
  try {
    const Sqlite = createRequire(import.meta.url)(SQLITE);
    new Sqlite(':memory:').close();
    return true;
  } catch {
    return false;
  }
}

/** @param {string} command @param {string} cwd @returns {void} */
export function npm(command, cwd = ROOT) {
  console.error('Installing packages. The first time, this can take a few minutes…');
  // The flags of an npm that runs this script would carry over, and a global install's do not fit a project.
  const { status } = spawnSync(`npm ${command} --no-global --no-dry-run --no-audit --no-fund`, {
    cwd,
    env: { ...process.env, npm_config_allow_scripts: undefined },
    stdio: ['inherit', process.stderr, process.stderr],
    shell: true,
  });
  if (status === 0) return;
  console.error(`"npm ${command}" failed; its own messages above say why.`);
  process.exit(1);
}

/** Building needs no compiled addon, and no other package needs its install script. @returns {void} */
export function ensureBuildTools() {
  const { dependencies, devDependencies } = readPackage('package.json');
  const { version } = sqliteForThisNode();
  const others = Object.entries({ ...dependencies, ...devDependencies }).filter(([name]) => name !== SQLITE);
  if (!others.every(isInstalled)) npm('ci --include=dev --ignore-scripts');
  if (!isInstalled([SQLITE, version]))
    npm(`install ${SQLITE}@${version} --no-save --include=dev --ignore-scripts`);
}

/** @returns {void} */
export function ensureInstalled() {
  ensureBuildTools();
  if (sqliteForThisNode().isCompiled && !sqliteLoads()) npm(`rebuild ${SQLITE}`);
}
