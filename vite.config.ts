import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vitest/config';
import { CHUNKS, FIRST_PAGES } from './scripts/lib/chunks.mjs';
import { laterWords } from './scripts/lib/later-words.mjs';
import { LONG_LIVED } from './scripts/lib/node-flags.mjs';
import { LongFirst } from './scripts/lib/sequencer.mjs';
import { serviceWorker } from './scripts/lib/service-worker.mjs';

/** These run no SQL that the files which run on both databases do not. */
const SQLITE_ONLY = [
  '**/*.sqlite.test.ts',
  'server/{messages,print,sheets,viettel,sepay}/**',
  'server/http/security.test.ts',
  'server/areas/operations/imports/files.test.ts',
  'server/areas/money/bank-lines/statements.test.ts',
  // The demo is always on SQLite.
  'server/commands/demo.test.ts',
];

/** Starts the workers through tsx, as `npm run dev` does, so it runs without `builtThreads`. */
const FROM_SOURCE = 'server/**/*.source.test.ts';

const serverTests = (dialect: string, exclude: string[]) => ({
  name: dialect,
  include: ['server/**/*.test.ts'],
  exclude: [FROM_SOURCE, ...exclude],
  globalSetup: 'server/testing/global-setup.ts',
  setupFiles: ['server/testing/setup.ts'],
  alias: { '@node-rs/argon2': fileURLToPath(new URL('server/testing/cheap-argon2.ts', import.meta.url)) },
  // Far from Vietnam, so that a day taken from the machine's clock shows.
  env: { TEST_DIALECT: dialect, TZ: 'America/Los_Angeles' },
});

/** Workers start far sooner from the built server than through tsx. */
const builtThreads: Plugin = {
  name: 'built-threads',
  transform: (code, id) =>
    id.endsWith('server/workers/worker.ts')
      ? code.replaceAll('import.meta.url', JSON.stringify(new URL('dist/server/main.js', import.meta.url)))
      : undefined,
};

export default defineConfig({
  plugins: [react(), laterWords(FIRST_PAGES), serviceWorker],
  resolve: {
    // Polyglot would bring 5 kB of stand-ins for what every browser has.
    alias: { 'object.entries': fileURLToPath(new URL('scripts/lib/object-entries.cjs', import.meta.url)) },
  },
  server: { proxy: { '/api/': process.env.API_URL ?? 'http://127.0.0.1:3000' } },
  build: {
    outDir: 'dist/web',
    // The content security policy admits no data: fonts.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 800,
    reportCompressedSize: false,
    rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } },
  },
  test: {
    silent: 'passed-only',
    // Loading the app takes longer than most files' tests, so a worker loads it once.
    isolate: false,
    execArgv: LONG_LIVED,
    sequence: { sequencer: LongFirst },
    // These end a test that hangs. A busy machine must not reach them.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 60_000 } },
    projects: [
      { extends: true, test: { name: 'domain', include: ['{domain,locales}/**/*.test.ts', FROM_SOURCE] } },
      { extends: true, plugins: [builtThreads], test: serverTests('sqlite', ['**/*.postgres.test.ts']) },
      { extends: true, plugins: [builtThreads], test: serverTests('postgres', SQLITE_ONLY) },
      {
        extends: true,
        test: {
          name: 'components',
          include: ['src/**/*.test.tsx'],
          environment: 'happy-dom',
          setupFiles: ['src/testing/setup.ts'],
        },
      },
    ],
  },
});
