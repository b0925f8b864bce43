// Makes the zip for Windows in dist/. `npm run windows -- <folder>` takes Node.js from there, not conda-forge.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { ensureBuilt, filesUnder } from './lib/build.mjs';
import { ensureBuildTools, npm, readPackage, ROOT } from './lib/install.mjs';

/** The long-term releases that run better-sqlite3's own binary. */
const NODE = 'nodejs>=22.14,<23|>=24,<25';

/** The files to double-click, and the launcher's action for each. Without accents, which some unzippers spoil. */
const BUTTONS = {
  'Mo Sokho': 'open',
  'Tat Sokho': 'stop',
  'Tu mo khi bat may': 'start-with-pc',
  'Thoi tu mo khi bat may': 'start-by-hand',
};

/** Windows unzips slowly, file by file, so types, source maps, tests and other systems' binaries stay out. */
const NEVER_RUN =
  /\.(map|[cm]?ts)$|\/node_modules\/.+\/tests?\/|\.bare$|\/better-sqlite3\/(deps|src|prebuilds\/(?!win32-x64))/;

/** Node.js carries its own C runtime, but argon2 needs Microsoft's, which a new Windows lacks. It is sought beside the addon. */
const ARGON2 = 'app/node_modules/@node-rs/argon2-win32-x64-msvc';
const RUNTIME = ['vcruntime140.dll', 'vcruntime140_1.dll'];

/** Each binary's name in the zip, and its path here. @param {string} folder @returns {Record<string, string>} */
function binariesIn(folder) {
  const runtime = RUNTIME.map((name) => [`${ARGON2}/${name}`, join(folder, name)]);
  return { 'app/node.exe': join(folder, 'node.exe'), ...Object.fromEntries(runtime) };
}

/** @param {string} prefix @returns {Record<string, string>} */
function fromCondaForge(prefix) {
  const create = 'create --yes --quiet --platform win-64 --override-channels --channel conda-forge';
  const words = [...create.split(' '), '--prefix', prefix, NODE, 'vc14_runtime'];
  if (spawnSync('micromamba', words, { stdio: 'inherit' }).status !== 0)
    throw new Error('micromamba is missing or failed: install it, or name a folder that holds node.exe.');

  /** @param {string} name @param {string} file @returns {string} */
  function licenceOf(name, file) {
    const records = join(prefix, 'conda-meta');
    const record = readdirSync(records).find((entry) => entry.startsWith(`${name}-`)) ?? '';
    const { extracted_package_dir: unpacked } = JSON.parse(readFileSync(join(records, record), 'utf8'));
    return join(unpacked, 'info/licenses', file);
  }
  return {
    ...binariesIn(prefix),
    'app/LICENSE-node.txt': licenceOf('nodejs', 'LICENSE'),
    'app/LICENSE-vcruntime.rtf': licenceOf('vc14_runtime', 'LICENSE.RTF'),
  };
}

/** @param {string} folder @returns {Record<string, string>} */
function fromFolder(folder) {
  const given = { ...binariesIn(folder), 'app/LICENSE-node.txt': join(folder, 'LICENSE') };
  if (Object.values(given).every(existsSync)) return given;
  throw new Error(`${folder} must hold node.exe for x64, its LICENSE, ${RUNTIME.join(' and ')}.`);
}

/** The packed files, and the locked dependencies with their Windows binaries. @param {string} app @returns {void} */
function layOutApp(app) {
  for (const path of ['package.json', 'package-lock.json', 'dist/server', 'dist/web', 'docs'])
    cpSync(join(ROOT, path), join(app, path), { recursive: true });
  npm('ci --omit=dev --ignore-scripts --no-bin-links --os=win32 --cpu=x64 --loglevel=error', app);
}

/** @param {string} name @returns {string} */
function windowsText(name) {
  return readFileSync(join(ROOT, 'scripts/windows', name), 'utf8').replace(/\r?\n/g, '\r\n');
}

/** @param {string} scratch @param {string | undefined} nodeFolder @returns {Promise<string>} */
async function makeZip(scratch, nodeFolder) {
  const borrowed = nodeFolder
    ? fromFolder(resolve(process.env.INIT_CWD ?? '', nodeFolder))
    : fromCondaForge(join(scratch, 'node'));
  ensureBuildTools();
  await ensureBuilt();
  layOutApp(join(scratch, 'app'));

  const { version } = readPackage('package.json');
  const built = new Date().toISOString();
  const manifest = { name: 'sokho', version, built, type: 'module', main: 'dist/server/launcher.js' };
  /** @type {Record<string, Buffer>} */
  const files = {};
  for (const file of filesUnder(join(scratch, 'app'))) {
    const name = relative(scratch, file).replaceAll('\\', '/');
    if (!NEVER_RUN.test(name)) files[name] = readFileSync(file);
  }
  files['app/package.json'] = Buffer.from(JSON.stringify(manifest));
  for (const [name, path] of Object.entries(borrowed)) files[name] = readFileSync(path);
  files['app/sokho.cmd'] = Buffer.from(windowsText('sokho.cmd'));
  files['Huong dan.txt'] = Buffer.from(`\uFEFF${windowsText('huong-dan.txt')}`);
  for (const [name, action] of Object.entries(BUTTONS))
    files[`${name}.cmd`] = Buffer.from(windowsText('button.cmd').replace('ACTION', action));

  // Windows unzips into a folder of the zip's name, so a newer one never lands on a running one.
  const zip = join(ROOT, 'dist', `Sokho-${version}-${built.slice(0, 16).replace(/\D/g, '')}.zip`);
  const { zipSync } = await import('fflate');
  writeFileSync(zip, zipSync(files));
  return zip;
}

const scratch = mkdtempSync(join(tmpdir(), 'sokho-windows-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
try {
  console.log(await makeZip(scratch, process.argv[2]));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
