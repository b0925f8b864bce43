import Sqlite from 'better-sqlite3';
import { withLongWrites } from './long-writes';
import { loggedTables } from './long-writes/tables';
import { undoLongWrite } from './long-writes/undo-log';
import { kyselyOver } from './sqlite-driver';
import { openSnapshots } from './sqlite-snapshots';
import { type RunStatement, statementRunner } from './sqlite-statements';
import { takingTurns } from './sqlite-turns';
import type { ColumnTypes, Database, Db } from './types';

const columnTypes: ColumnTypes = {
  id: 'integer primary key autoincrement',
  serial: 'integer primary key',
  key: 'text',
  bytes: 'blob',
  clustered: 'without rowid',
  triggersEachRow: true,
  trigger: (name, event, table, body) =>
    `create trigger ${name} after ${event} on ${table} begin ${body} end;`,
  rowTrigger: (name, event, body, when) => `
    drop trigger if exists ${name};
    create trigger ${name} after ${event} ${when ? `when ${when}` : ''} begin ${body} end;`,
  amongChanged: (column, age, source) => `${column} = ${age}.${source}`,
  changedRows(age, columnsOf) {
    const { keys, amounts } = columnsOf(age);
    return `values (${[...keys, ...amounts]})`;
  },
};

const PAGE_BYTES = 2_048;
const CHECKPOINT_BYTES = 4 * 2 ** 20;
const MAX_IDLE_LOG_BYTES = 32 * 2 ** 20;

/** One connection writes and another reads, so reads go on while a transaction is open. */
export function openSqlite(path: string): Database {
  const writeFile = new Sqlite(path);
  // A sale changes a few bytes on about a hundred pages, and a commit writes them whole. A new file takes this size.
  writeFile.pragma(`page_size = ${PAGE_BYTES}`);
  writeFile.pragma('journal_mode = WAL');
  writeFile.pragma(`wal_autocheckpoint = ${CHECKPOINT_BYTES / PAGE_BYTES}`);
  writeFile.pragma('synchronous = FULL');
  writeFile.pragma('foreign_keys = ON');
  // A statement that fires a trigger keeps an undo journal, which need not be a file.
  writeFile.pragma('temp_store = MEMORY');
  // The log grows while a long read is open, and would keep that size.
  writeFile.pragma(`journal_size_limit = ${MAX_IDLE_LOG_BYTES}`);
  const readFile = new Sqlite(path, { readonly: true });
  const snapshots = openSnapshots(path);
  const run = statementRunner(writeFile);
  const begin = writeFile.prepare('begin immediate');
  const commit = writeFile.prepare('commit');
  let lastWrite: Promise<unknown> = Promise.resolve();
  let queued = 0;
  const leave = (): void => void (queued -= 1);

  async function transact<Result>(work: (db: Db) => Promise<Result>): Promise<Result> {
    let hasEnded = false;
    // After a failure, which may have rolled back by itself, a statement that was waiting beside it must not run.
    const runWithin: RunStatement = (sql, parameters) => {
      if (hasEnded || !writeFile.inTransaction) throw new Error('The transaction has ended');
      return run(sql, parameters);
    };
    begin.run();
    try {
      const result = await work(kyselyOver(takingTurns(runWithin)));
      commit.run();
      return result;
    } finally {
      hasEnded = true;
      if (writeFile.inTransaction) writeFile.exec('rollback');
    }
  }

  // Writes queue as promises: waiting on SQLite's own lock would block the event loop.
  function betweenWrites<Result>(work: () => Promise<Result>): Promise<Result> {
    queued += 1;
    const result = lastWrite.then(work);
    lastWrite = result.then(leave, leave);
    return result;
  }

  const read = statementRunner(readFile);
  const turns = { take: betweenWrites, isAnyWaiting: () => queued > 1 };
  const { write, seenBy, idle } = withLongWrites({ path, file: writeFile, turns, transact, read, snapshots });

  return {
    columnTypes,
    reader: kyselyOver(read),
    write,
    writeSchema: write,
    betweenWrites,
    scan: snapshots.scan,
    snapshot: snapshots.snapshot,
    seenBy,
    hasUnfinished: () => loggedTables(readFile).length > 0,
    undoUnfinished: () => undoLongWrite(path),
    async close() {
      await idle();
      await Promise.all([lastWrite, snapshots.close()]);
      readFile.close();
      writeFile.close();
    },
  };
}
