import { setImmediate as yieldToOthers } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { kyselyOver } from './sqlite-driver';
import type { ColumnTypes, Database, Db, Selection } from './types';

const columnTypes: ColumnTypes = {
  id: 'integer primary key autoincrement',
  serial: 'integer primary key',
  key: 'text',
  bytes: 'blob',
  clustered: 'without rowid',
};

async function* batches<Output>(selection: Selection<Output>, size: number): AsyncIterable<Output[]> {
  let batch: Output[] = [];
  for await (const row of selection.stream()) {
    if (batch.push(row) < size) continue;
    yield batch;
    batch = [];
    await yieldToOthers();
  }
  if (batch.length > 0) yield batch;
}

/** One connection writes and another reads, so reads go on while a transaction is open. */
export function openSqlite(path: string): Database {
  const writeFile = new Sqlite(path);
  writeFile.pragma('journal_mode = WAL');
  writeFile.pragma('synchronous = FULL');
  writeFile.pragma('foreign_keys = ON');
  const readFile = new Sqlite(path, { readonly: true });
  const writer = kyselyOver(writeFile);
  const begin = writeFile.prepare('begin immediate');
  const commit = writeFile.prepare('commit');
  let lastWrite: Promise<unknown> = Promise.resolve();

  async function transact<Result>(work: (db: Db) => Promise<Result>): Promise<Result> {
    begin.run();
    try {
      const result = await work(writer);
      commit.run();
      return result;
    } finally {
      if (writeFile.inTransaction) writeFile.exec('rollback');
    }
  }

  // Writes queue as promises: waiting on SQLite's own lock would block the event loop.
  function write<Result>(work: (db: Db) => Promise<Result>): Promise<Result> {
    const result = lastWrite.then(() => transact(work));
    lastWrite = result.catch(() => undefined);
    return result;
  }

  return {
    columnTypes,
    reader: kyselyOver(readFile),
    write,
    writeSchema: write,
    async snapshot(work) {
      const file = new Sqlite(path, { readonly: true });
      try {
        file.exec('begin');
        return await work({ db: kyselyOver(file), batches });
      } finally {
        file.close();
      }
    },
    async close() {
      await lastWrite;
      readFile.close();
      writeFile.close();
    },
  };
}
