import { closeSync, fdatasyncSync, openSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { undoLongWrite } from './long-writes/undo-log';

const PAGES_AT_ONCE = 256;

async function copyPages(source: string, target: string): Promise<void> {
  // It holds password hashes, so it is the owner's alone from its first byte.
  const written = openSync(target, 'wx', 0o600);
  let file: Sqlite.Database | undefined;
  try {
    file = new Sqlite(source, { readonly: true, fileMustExist: true });
    // SQLite begins a copy again whenever the source changes. Inside a read transaction, it never does.
    file.exec('begin; select count(*) from sqlite_schema');
    await file.backup(target, {
      progress() {
        // Flushed as it goes, so that a sale's own fsync never waits behind the whole file.
        fdatasyncSync(written);
        return PAGES_AT_ONCE;
      },
    });
  } finally {
    file?.close();
    closeSync(written);
  }
}

/** Copies one instant of a database that others are writing to, into one file that needs no WAL beside it. */
export async function copyDatabase(source: string, target: string): Promise<void> {
  await copyPages(source, target);
  await undoLongWrite(target);
  const copy = new Sqlite(target);
  try {
    copy.pragma('journal_mode = DELETE');
  } finally {
    copy.close();
  }
}

/**
 * Gives an open database the pages of another, in one transaction: a crash or a full disk leaves it as it was, and
 * no file is renamed under its connections. Nothing else may write to it meanwhile.
 */
export async function overwriteDatabase(source: string, target: string): Promise<void> {
  const live = new Sqlite(target, { fileMustExist: true });
  let file: Sqlite.Database | undefined;
  try {
    file = new Sqlite(source, { fileMustExist: true });
    // A database with a WAL takes only pages of its own size, and Sokho's have not always had the same.
    const size = live.pragma('page_size', { simple: true });
    if (file.pragma('page_size', { simple: true }) !== size)
      file.exec(`pragma journal_mode = delete; pragma page_size = ${size}; vacuum`);
    await file.backup(target);
  } finally {
    file?.close();
    foldLog(live);
  }
}

function foldLog(file: Sqlite.Database): void {
  try {
    file.pragma('wal_checkpoint(truncate)');
  } catch {
    // On a full disk the pages stay in the log, where they count just the same.
  } finally {
    file.close();
  }
}
