// Runs on a fresh clone, so it imports nothing but Node's own modules.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** @param {string} path @returns {{ version: string, dependencies: Record<string, string>, devDependencies: Record<string, string> }} */
export function readPackage(path) {
  return JSON.parse(readFileSync(join(ROOT, path), 'utf8'));
}

/** Versions in package.json are exact, and an alias ends with its own. @returns {boolean} */
function isInstalled() {
  const { dependencies, devDependencies } = readPackage('package.json');
  return Object.entries({ ...dependencies, ...devDependencies }).every(([name, version]) => {
    const path = join('node_modules', name, 'package.json');
    return existsSync(join(ROOT, path)) && readPackage(path).version === version.split('@').at(-1);
  });
}

/** False after an interrupted install or a change of Node.js version. @returns {boolean} */
function sqliteLoads() {
  try {
    const Sqlite = createRequire(import.meta.url)('better-sqlite3');
    new Sqlite(':memory:').close();
    return true;
  } catch {
    return false;
  }
}

/** @param {string} command @returns {void} */
function npm(command) {
  console.error('Installing packages. The first time, this can take a few minutes…');
  // The flags of an npm that runs this script would carry over, and a global install's do not fit a project.
  const { status } = spawnSync(`npm ${command} --no-global --no-dry-run --no-audit --no-fund`, {
    cwd: ROOT,
    env: { ...process.env, npm_config_allow_scripts: undefined },
    stdio: ['inherit', process.stderr, process.stderr],
    shell: true,
  });
  if (status === 0) return;
  console.error(`"npm ${command}" failed; its own messages above say why.`);
  process.exit(1);
}

/** @returns {void} */
export function ensureInstalled() {
  if (!isInstalled()) npm('ci --include=dev');
  else if (!sqliteLoads()) npm('rebuild better-sqlite3');
}

/** Building needs no compiled addon. @returns {void} */
export function ensureBuildTools() {
  if (!isInstalled()) npm('ci --include=dev --ignore-scripts');
}
