// npm run screenshots -- [name…]. See docs/testing.md.
import { spawnSync } from 'node:child_process';
import { ensureInstalled, ROOT } from './lib/install.mjs';

ensureInstalled();
const names = process.argv.slice(2).join('|');
const words = [
  'node_modules/playwright/cli.js',
  'test',
  '--config=e2e/screenshots',
  `--grep=${names || '.'}`,
];
process.exitCode = spawnSync(process.execPath, words, { cwd: ROOT, stdio: 'inherit' }).status ?? 1;
