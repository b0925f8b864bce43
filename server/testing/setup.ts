import { afterAll, beforeEach, vi } from 'vitest';
// oxlint-disable-next-line no-unassigned-import -- A module is loaded once for each worker, and this file for each test file.
import './kept-plans';
import { waitOutMidnight } from './midnight';

// A file may note the date as it loads.
await waitOutMidnight(75);
beforeEach(() => waitOutMidnight(30));

// The next file runs in the same process.
afterAll(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});
