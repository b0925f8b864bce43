import type { Database as SqliteFile } from 'better-sqlite3';
import type { QueryResult } from 'kysely';
import { statementRunner } from '../sqlite-statements';

/** While others wait. Each commit writes its pages to the log again, so shorter slices take more disk. */
const SLICE_MS = 80;
/** While nobody does: whoever comes next waits for the commit of all this. */
const LONE_SLICE_MS = 1_000;
const POLL_MS = 5;

/** The queue of SQLite's one writer. */
export interface Turns {
  take<Result>(work: () => Promise<Result>): Promise<Result>;
  isAnyWaiting(): boolean;
}

export interface Slices {
  run(sql: string, parameters: readonly unknown[]): Promise<QueryResult<unknown>>;
  /** Commits the last slice with what `last` writes. `afterwards` runs before any other write. */
  finish(last: () => void, afterwards: () => void): Promise<void>;
  /** Rolls back the open slice only. */
  abandon(): void;
}

/** Runs a connection's statements in a series of transactions, between which other writes have their turn. */
export function inSlices(file: SqliteFile, turns: Turns): Slices {
  const runStatement = statementRunner(file);
  let open: Promise<void> | undefined;
  let leave: (() => void) | undefined;
  let failure: unknown;
  let savepoints = 0;

  function begin(): Promise<void> {
    return new Promise((begun, refused) => {
      const slice = async (): Promise<void> => {
        file.exec('begin immediate');
        const since = performance.now();
        const poll = setInterval(() => {
          const limit = turns.isAnyWaiting() ? SLICE_MS : LONE_SLICE_MS;
          if (savepoints === 0 && performance.now() - since >= limit) commit();
        }, POLL_MS);
        await new Promise<void>((left) => {
          leave = () => {
            clearInterval(poll);
            left();
          };
          begun();
        });
      };
      turns.take(slice).catch(refused);
    });
  }

  function abandon(): void {
    if (file.inTransaction) file.exec('rollback');
    leave?.();
    [open, leave] = [undefined, undefined];
  }

  function commit(): void {
    try {
      file.exec('commit');
    } catch (error) {
      failure = error;
    }
    abandon();
  }

  async function inSlice<Result>(work: () => Result): Promise<Result> {
    if (!failure) await (open ??= begin());
    if (failure) throw failure;
    try {
      return work();
    } catch (error) {
      // A full disk ends the transaction, and the work must not go on without that slice.
      if (!file.inTransaction) failure = error;
      throw error;
    }
  }

  return {
    run: (sql, parameters) =>
      inSlice(() => {
        const result = runStatement(sql, parameters);
        if (sql.startsWith('savepoint ')) savepoints += 1;
        if (sql.startsWith('release ')) savepoints -= 1;
        return result;
      }),
    finish: (last, afterwards) =>
      inSlice(() => {
        last();
        file.exec('commit');
        abandon();
        afterwards();
      }),
    abandon,
  };
}
