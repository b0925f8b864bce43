import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { spawnSync } from 'node:child_process';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { ROOT } from './install.mjs';

const SHARED_SOURCES = ['domain', 'package-lock.json', 'scripts/lib/build.mjs'];

/** @param {string} path @returns {string[]} */
function filesUnder(path) {
  if (!existsSync(path)) return [];
  return statSync(path).isDirectory()
    ? readdirSync(path).flatMap((name) => filesUnder(join(path, name)))
    : [path];
}

/** @param {string[]} sources @returns {string} */
function fingerprint(sources) {
  const hash = createHash('sha256');
  const files = sources
    .flatMap((source) => filesUnder(join(ROOT, source)))
    .filter((file) => !/\.test\.tsx?$/.test(file));
  for (const file of files) hash.update(file.slice(ROOT.length)).update(readFileSync(file));
  return hash.digest('hex');
}

/** @param {string} outdir @returns {Promise<void>} */
async function buildServer(outdir) {
  const { build } = await import('esbuild');
  await build({
    entryPoints: [
      join(ROOT, 'server/main.ts'),
      ...filesUnder(join(ROOT, 'server')).filter((file) => file.endsWith('-worker.ts')),
    ],
    entryNames: '[name]',
    outdir,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    sourcemap: true,
    banner: { js: '#!/usr/bin/env node' },
  });
}

/** @param {string} outdir @returns {Promise<void>} */
async function buildWeb(outdir) {
  // In a process of its own, so that the server does not carry the bundler's memory.
  const vite = [join(ROOT, 'node_modules/vite/bin/vite.js'), 'build', '--logLevel', 'error'];
  const { status } = spawnSync(process.execPath, vite, {
    cwd: ROOT,
    stdio: 'inherit',
    env: { ...process.env, NODE_ENV: 'production' },
  });
  if (status !== 0) process.exit(1);
  for (const file of filesUnder(outdir).filter((name) => /\.(js|css|html|svg)$/.test(name))) {
    const content = readFileSync(file);
    writeFileSync(
      `${file}.br`,
      brotliCompressSync(content, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
    );
    writeFileSync(`${file}.gz`, gzipSync(content));
  }
}

const PARTS = {
  server: { sources: ['server'], build: buildServer },
  web: { sources: ['src', 'public', 'index.html', 'vite.config.ts'], build: buildWeb },
};

/** Builds into dist/ each part whose sources have changed. @param {(keyof typeof PARTS)[]} names @returns {Promise<void>} */
export async function ensureBuilt(names = ['server', 'web']) {
  for (const name of names) {
    const outdir = join(ROOT, 'dist', name);
    const stamp = `${outdir}.stamp`;
    const wanted = fingerprint([...PARTS[name].sources, ...SHARED_SOURCES]);
    if (existsSync(outdir) && existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) continue;

    console.error(`Building the ${name === 'web' ? 'front end' : name}…`);
    for (const path of [stamp, outdir]) rmSync(path, { recursive: true, force: true });
    await PARTS[name].build(outdir);
    writeFileSync(stamp, wanted);
  }
}
