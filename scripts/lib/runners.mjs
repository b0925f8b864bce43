import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, statfsSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from './install.mjs';
import { LONG_LIVED } from './node-flags.mjs';

/** @typedef {{ passed: number, failed: number, skipped: number, failures?: string[] }} Counts */

// Left alone, both runners would use one worker on two cores.
const WORKERS = Math.min(availableParallelism(), 4);
const MEMORY_DISK = '/dev/shm';
/** glibc keeps freed memory and takes it in large pages, since a virtual machine pays dearly for each new page. */
const GLIBC_TUNABLES = ['hugetlb=1', 'trim_threshold=268435456', 'mmap_threshold=33554432', 'top_pad=4194304']
  .map((setting) => `glibc.malloc.${setting}`)
  .join(':');

/** Where the tests keep their databases: in memory if there is room, so that no commit waits for a disk. @returns {string} */
function scratchDisk() {
  if (process.env.TMPDIR || !existsSync(MEMORY_DISK)) return tmpdir();
  const { bavail, bsize } = statfsSync(MEMORY_DISK);
  return bavail * bsize > 4 * 2 ** 30 ? MEMORY_DISK : tmpdir();
}

/**
 * Runs a test runner, which writes its JSON report to the path that `launch` is given.
 * @template Report
 * @param {(reportPath: string) => { words: string[], env?: Record<string, string> }} launch
 * @param {(report: Report) => Counts} count
 * @param {import('node:stream').Writable} [output] Takes the place of the terminal.
 * @returns {Promise<Counts>}
 */
async function run(launch, count, output) {
  const folder = mkdtempSync(join(tmpdir(), 'sokho-report-'));
  const reportPath = join(folder, 'report.json');
  const { words, env } = launch(reportPath);
  const runner = spawn(process.execPath, [...LONG_LIVED, ...words], {
    cwd: ROOT,
    stdio: ['inherit', output ? 'pipe' : 'inherit', 'inherit'],
    env: { GLIBC_TUNABLES, ...process.env, TMPDIR: scratchDisk(), ...env },
  });
  if (output) runner.stdout?.on('data', (text) => output.write(text));
  const [status] = await once(runner, 'close');
  const counts = existsSync(reportPath)
    ? count(JSON.parse(readFileSync(reportPath, 'utf8')))
    : { passed: 0, failed: 0, skipped: 0 };
  rmSync(folder, { recursive: true });
  // A file that does not load fails the run without failing any test.
  return status === 0 ? counts : { ...counts, failed: Math.max(counts.failed, 1) };
}

/** A file's failed tests with the start of each error, or else the file's own error. @param {import('vitest/node').JsonTestResult} file @returns {string[]} */
function failuresOf({ name, message, assertionResults }) {
  const failed = assertionResults.filter(({ status }) => status === 'failed');
  const errors = failed.map(({ fullName, failureMessages }) => `${fullName}\n${failureMessages?.[0]}`);
  return (errors.length > 0 ? errors : [message]).map((error) => `${name}: ${error.slice(0, 700)}`);
}

/** @param {string[]} projects @param {string[]} filters @returns {Promise<Counts>} */
export function runVitest(projects, filters) {
  return run(
    (reportPath) => ({
      words: [
        ...'node_modules/vitest/vitest.mjs run --passWithNoTests --reporter=default --reporter=json'.split(
          ' ',
        ),
        `--outputFile.json=${reportPath}`,
        `--maxWorkers=${WORKERS}`,
        ...projects.map((name) => `--project=${name}`),
        ...filters,
      ],
    }),
    (/** @type {import('vitest/node').JsonTestResults} */ report) => ({
      passed: report.numPassedTests,
      failed: report.numFailedTests,
      skipped: report.numPendingTests + report.numTodoTests,
      failures: report.testResults.filter(({ status }) => status === 'failed').flatMap(failuresOf),
    }),
  );
}

/** @param {string[]} filters @param {import('node:stream').Writable} output @returns {Promise<Counts>} */
export function runPlaywright(filters, output) {
  return run(
    (reportPath) => ({
      words: [
        ...'node_modules/playwright/cli.js test --pass-with-no-tests --reporter=list,json'.split(' '),
        `--workers=${WORKERS}`,
        ...filters,
      ],
      env: { PLAYWRIGHT_JSON_OUTPUT_FILE: reportPath },
    }),
    (/** @type {import('playwright/types/testReporter').JSONReport} */ { stats }) => ({
      passed: stats.expected,
      failed: stats.unexpected + stats.flaky,
      skipped: stats.skipped,
    }),
    output,
  );
}
