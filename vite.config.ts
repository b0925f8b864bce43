import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';

/** One request per language, however many areas it has. Vietnamese ships with the entry. */
function localeChunk(moduleId: string): string | null {
  const language = /\/providers\/locales\/(\w+)\//.exec(moduleId)?.[1];
  return language && language !== 'vi' ? `locale-${language}` : null;
}

const serverTests = ['server/**/*.test.ts'];

export default defineConfig({
  plugins: [react()],
  server: { proxy: { '/api': process.env.API_URL ?? 'http://127.0.0.1:3000' } },
  build: {
    outDir: 'dist/web',
    // The content security policy admits no data: fonts.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 800,
    reportCompressedSize: false,
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: localeChunk, debugName: 'locales' }] } } },
  },
  test: {
    silent: 'passed-only',
    testTimeout: 30_000,
    hookTimeout: 30_000,
    projects: [
      { extends: true, test: { name: 'domain', include: ['domain/**/*.test.ts'] } },
      { extends: true, test: { name: 'sqlite', include: serverTests } },
      { extends: true, test: { name: 'postgres', include: serverTests, env: { TEST_DIALECT: 'postgres' } } },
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
