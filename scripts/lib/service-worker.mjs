import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';

const SOURCE = new URL('../../src/device/service-worker.ts', import.meta.url);

/** Fonts of scripts that none of our languages uses. */
const UNUSED = /cyrillic|greek/;

/** Writes the service worker, with the list of this release's files. @type {import('vite').Plugin} */
export const serviceWorker = {
  name: 'service-worker',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      const assets = Object.keys(bundle).filter((name) => name.startsWith('assets/') && !UNUSED.test(name));
      const files = JSON.stringify(
        ['favicon.svg', 'manifest.json', ...assets.toSorted()].map((name) => `/${name}`),
      );
      const release = createHash('sha256').update(files).digest('hex').slice(0, 16);
      const define = { RELEASE: JSON.stringify(release), FILES: files };
      const { code: source } = transformSync(readFileSync(SOURCE, 'utf8'), {
        loader: 'ts',
        format: 'iife',
        define,
      });
      this.emitFile({ type: 'asset', fileName: 'service-worker.js', source });
    },
  },
};
