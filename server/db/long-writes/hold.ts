import { setImmediate as yieldToOthers } from 'node:timers/promises';
import Sqlite, { type Database as SqliteFile } from 'better-sqlite3';
import { sql } from 'kysely';
import { dealings } from '../long-write';
import { kyselyOver } from '../sqlite-driver';
import type { Frozen } from '../sqlite-snapshots';
import { type RunStatement, statementRunner } from '../sqlite-statements';
import { takingTurns } from '../sqlite-turns';
import type { Db, LongWrite } from '../types';
import { guard, hasChangedRecords } from './guards';
import { inSlices, type Turns } from './slices';
import { describe, loggableTables } from './tables';
import { dropLog, noteRows, startLog, undoLongWrite } from './undo-log';

/** Rolls back a write that has met the long one. It runs again when that has ended. */
export class MustWait extends Error {}

export interface Writer {
  path: string;
  /** The connection of ordinary writes. */
  file: SqliteFile;
  turns: Turns;
}

/** A business while a long write has it. */
export interface Hold extends LongWrite {
  storeIds: Set<number>;
  /** The database as it was before the work. */
  before: Frozen & { run: RunStatement };
  hasSold: boolean;
  hasChangedRecords(): boolean;
  run<Result>(work: (db: Db) => Promise<Result>): Promise<Result>;
  undo(): Promise<void>;
}

function connect(path: string): SqliteFile {
  const file = new Sqlite(path);
  for (const setting of ['synchronous = FULL', 'temp_store = MEMORY', 'wal_autocheckpoint = 0'])
    file.pragma(setting);
  return file;
}

/** Call it in a turn of the writer's, with `frozen` fixed in that turn. `onEnd` also runs in a turn. */
export function takeHold(
  { path, file, turns }: Writer,
  long: LongWrite,
  frozen: Frozen,
  onEnd: () => void,
): Hold {
  const [own, past] = [connect(path), new Sqlite(path, { readonly: true })];
  const tables = loggableTables(own);
  const siblings =
    'select id from stores where business_id in (select business_id from stores where id in (?, ?))';
  try {
    past.exec('begin; select 1 from sqlite_schema limit 1');
    startLog(own, tables);
  } catch (error) {
    for (const connection of [own, past]) connection.close();
    throw error;
  }
  // This connection learns of the logs only by reading.
  const storeIds = new Set(
    file
      .prepare<number[], number>(siblings)
      .pluck()
      .all(long.storeId, long.otherStoreId ?? 0),
  );
  const unguard = guard(file, tables, () => {
    throw new MustWait();
  });
  const slices = inSlices(own, turns);
  const db = kyselyOver(takingTurns(slices.run));
  dealings.set(db, {
    async reserve(name, which) {
      const note = sql`${sql.raw(noteRows(describe(own, name)))} where ${which} on conflict do nothing`;
      return Number((await note.execute(db)).numAffectedRows);
    },
  });

  function end(): void {
    unguard();
    past.close();
    onEnd();
  }

  return {
    ...long,
    storeIds,
    before: { ...frozen, run: statementRunner(past) },
    hasSold: false,
    hasChangedRecords: () => hasChangedRecords(file),
    async run(work) {
      try {
        // Setting up has kept the others waiting already.
        await yieldToOthers();
        const result = await work(db);
        await slices.finish(() => dropLog(own, tables), end);
        return result;
      } finally {
        slices.abandon();
        own.close();
      }
    },
    undo: () => undoLongWrite(path, (step) => turns.take(async () => step()), end),
  };
}
