import type { Database as SqliteFile } from 'better-sqlite3';

const LARGE_MS = 150;
/** Enough for those who were waiting to finish what they were doing. */
const SPARED_WRITES = 8;

/**
 * Wraps the work of each transaction. A large one's commit would also copy the log into the database, and those who
 * have waited for it would wait for that too. A write a little later does it instead.
 */
export function sparingWaiters(
  file: SqliteFile,
  usualPages: number,
): <Result>(work: () => Promise<Result>) => Promise<Result> {
  let left = 0;
  return async (work) => {
    const start = performance.now();
    const result = await work();
    if (left > 0) {
      if (--left === 0) file.pragma(`wal_autocheckpoint = ${usualPages}`);
    } else if (performance.now() - start > LARGE_MS) {
      left = SPARED_WRITES;
      file.pragma('wal_autocheckpoint = 0');
    }
    return result;
  };
}
