import { afterAll, vi } from 'vitest';
// oxlint-disable-next-line no-unassigned-import -- A module is loaded once for each worker, and this file for each test file.
import './kept-plans';

// The next file runs in the same process.
afterAll(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});
