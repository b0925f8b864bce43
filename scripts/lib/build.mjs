import { createHash } from 'node:crypto';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { spawnSync } from 'node:child_process';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { readPackage, ROOT } from './install.mjs';
import { sharedShapes } from './shared-shapes.mjs';

const SHARED_SOURCES = ['domain', 'locales', 'package-lock.json', 'scripts/lib/build.mjs'];

/** Loading these from their hundreds of files would take a fifth of the server's start. */
const BUNDLED = new Set(['kysely', 'zod']);

/** What `public/api-reference` loads. */
const API_REFERENCE = [
  'openapi/openapi.json',
  'node_modules/swagger-ui-dist/swagger-ui-bundle.js',
  'node_modules/swagger-ui-dist/swagger-ui.css',
];

/** @param {string} path @returns {string[]} */
export function filesUnder(path) {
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
    .filter((file) => !/\.test\.tsx?$|[\\/]testing[\\/]/.test(file.slice(ROOT.length)));
  for (const file of files) hash.update(file.slice(ROOT.length)).update(readFileSync(file));
  return hash.digest('hex');
}

/**
 * V8 keeps a script's source, at two bytes a letter if one comment or pattern is not in ASCII.
 * @param {string} code @returns {string}
 */
function asAscii(code) {
  return code.replace(/[\x80-\uffff]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** @param {string} outdir @returns {Promise<void>} */
async function buildServer(outdir) {
  const { build } = await import('esbuild');
  await build({
    entryPoints: [
      join(ROOT, 'server/main.ts'),
      join(ROOT, 'server/desktop/launcher.ts'),
      ...filesUnder(join(ROOT, 'server')).filter((file) => /^\d{3}-|-worker\.ts$/.test(basename(file))),
    ],
    entryNames: '[name]',
    outdir,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    external: Object.keys(readPackage('package.json').dependencies).filter((name) => !BUNDLED.has(name)),
    plugins: [sharedShapes],
    sourcemap: true,
    banner: { js: '#!/usr/bin/env node' },
  });
  for (const file of filesUnder(outdir).filter((name) => name.endsWith('.js')))
    writeFileSync(file, asAscii(readFileSync(file, 'utf8')));
}

/** Writes the copies that the server sends in place of a file. @param {string} file @returns {Promise<void>} */
async function precompress(file) {
  const content = readFileSync(file);
  // The best brotli is too slow for the megabytes of the API reference and the scanner.
  const params = { [constants.BROTLI_PARAM_QUALITY]: /api-reference|\.wasm$/.test(file) ? 6 : 11 };
  writeFileSync(`${file}.br`, await promisify(brotliCompress)(content, { params }));
  writeFileSync(`${file}.gz`, await promisify(gzip)(content, { level: 9 }));
}

/** @param {string} outdir @returns {Promise<void>} */
async function buildPages(outdir) {
  // In a process of its own, so that the server does not carry the bundler's memory.
  const vite = [join(ROOT, 'node_modules/vite/bin/vite.js'), 'build', '--logLevel', 'error'];
  const { status } = spawnSync(process.execPath, [...vite, '--outDir', outdir], {
    cwd: ROOT,
    stdio: 'inherit',
    env: { ...process.env, NODE_ENV: 'production' },
  });
  if (status !== 0) process.exit(1);
  for (const file of API_REFERENCE) cpSync(join(ROOT, file), join(outdir, 'api-reference', basename(file)));
  await Promise.all(
    filesUnder(outdir)
      .filter((name) => /\.(js|css|html|svg|json|wasm)$/.test(name))
      .map(precompress),
  );
}

/** @type {Record<string, { title: string, folder: string, sources: string[], build(outdir: string): Promise<void> }>} */
const PARTS = {
  server: { title: 'server', folder: 'server', sources: ['server'], build: buildServer },
  web: {
    title: 'front end',
    folder: 'web',
    sources: ['src', 'public', 'index.html', 'vite.config.ts', 'scripts/lib', ...API_REFERENCE],
    build: buildPages,
  },
};

/** Builds into dist/ each part whose sources have changed. @param {string[]} names @returns {Promise<void>} */
export async function ensureBuilt(names = Object.keys(PARTS)) {
  for (const [name, { title, folder, sources, build }] of Object.entries(PARTS)) {
    if (!names.includes(name)) continue;
    const outdir = join(ROOT, 'dist', folder);
    const stamp = join(ROOT, 'dist', `${name}.stamp`);
    const wanted = fingerprint([...sources, ...SHARED_SOURCES]);
    if (existsSync(outdir) && existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) continue;

    console.error(`Building the ${title}…`);
    for (const path of [stamp, outdir]) rmSync(path, { recursive: true, force: true });
    await build(outdir);
    writeFileSync(stamp, wanted);
  }
}
