// npm test -- [part…] [word of a file's path…]. See docs/testing.md.
import { PassThrough } from 'node:stream';
import { finished } from 'node:stream/promises';
import { ensureBuilt } from './lib/build.mjs';
import { ensureInstalled } from './lib/install.mjs';
import { findChromium, findPostgres, hasPoppler } from './lib/programs.mjs';
import { runPlaywright, runVitest } from './lib/runners.mjs';

const PARTS = ['domain', 'sqlite', 'postgres', 'components', 'browser'];

/** @param {string} part @returns {Promise<string | undefined>} */
async function reasonToSkip(part) {
  if (part === 'postgres' && !process.env.TEST_DATABASE_URL && !findPostgres())
    return 'Skipped the server tests on PostgreSQL: install it, or set TEST_DATABASE_URL.';
  if (part === 'browser' && !(await findChromium()))
    return 'Skipped the browser tests: install Chromium, or set CHROMIUM_PATH.';
  return undefined;
}

ensureInstalled();

const words = process.argv.slice(2);
const named = PARTS.filter((part) => words.includes(part));
const filters = words.filter((word) => !PARTS.includes(word));
const parts = [];
const skips = [];
for (const part of named.length > 0 ? named : PARTS) {
  const reason = await reasonToSkip(part);
  if (reason) skips.push(reason);
  else parts.push(part);
}

if (!hasPoppler() && parts.some((part) => ['sqlite', 'postgres', 'browser'].includes(part)))
  skips.push('Skipped the tests that read printed papers: install poppler (pdftoppm and pdftotext).');

const projects = parts.filter((part) => part !== 'browser');
const hasBrowser = parts.includes('browser');
if (hasBrowser) await ensureBuilt();

// A browser test often waits, so the runners work side by side. The second one's lines are held back.
const heldLines = new PassThrough();
const inNode = projects.length > 0 ? [runVitest(projects, filters)] : [];
const inBrowser = hasBrowser ? [runPlaywright(filters, heldLines)] : [];
await Promise.all(inNode);
heldLines.pipe(process.stdout);
const runs = await Promise.all([...inNode, ...inBrowser]);
await finished(heldLines.end());

const total = (/** @type {'passed' | 'failed' | 'skipped'} */ key) =>
  runs.reduce((sum, counts) => sum + counts[key], 0);

if (total('skipped') > 0) skips.push(`Skipped ${total('skipped')} single tests, listed above.`);
const forbidden = process.env.TEST_NO_SKIP === '1' ? skips.length : 0;
const [passed, failed] = [total('passed'), total('failed') + forbidden];

// The browser's lines have pushed Vitest's far up, and a log is often read from its end.
if (hasBrowser)
  for (const failure of runs.flatMap(({ failures = [] }) => failures)) console.log(`Failed: ${failure}`);
for (const skip of skips) console.log(skip);
if (forbidden > 0) console.log('TEST_NO_SKIP is set, so skipping counts as failing.');
if (passed + failed === 0)
  console.log(`No test ran. The parts are ${PARTS.join(', ')}; any other word picks files by path.`);
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 || passed === 0 ? 1 : 0;
