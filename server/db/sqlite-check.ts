import { closeSync, existsSync, openSync, readSync, statSync } from 'node:fs';
import Sqlite from 'better-sqlite3';

export type Flaw = 'not_a_database' | 'truncated' | 'corrupt' | 'foreign';

const SIGNATURE = 'SQLite format 3\0';
const HEADER = { bytes: 100, pageSizeAt: 16, pageCountAt: 28 };
/** Every version of Sokho has these. */
const OWN_TABLES = ['migrations', 'installation', 'stores', 'account_stores'];

// SQLite calls a file that was cut short "malformed", which does not tell the operator to copy it again.
function flawOfHeader(path: string): Flaw | null {
  const header = Buffer.alloc(HEADER.bytes);
  const file = openSync(path, 'r');
  readSync(file, header);
  closeSync(file);
  if (header.toString('latin1', 0, SIGNATURE.length) !== SIGNATURE) return 'not_a_database';
  // The pages that the file lacks may be in its WAL.
  if (existsSync(`${path}-wal`)) return null;
  const promised = header.readUInt16BE(HEADER.pageSizeAt) * header.readUInt32BE(HEADER.pageCountAt);
  return statSync(path).size < Math.max(promised, HEADER.bytes) ? 'truncated' : null;
}

function flawOfContent(file: Sqlite.Database): Flaw | null {
  const tables = file.prepare("select name from sqlite_schema where type = 'table'").pluck().all();
  if (!OWN_TABLES.every((name) => tables.includes(name))) return 'foreign';
  return file.pragma('integrity_check(1)', { simple: true }) === 'ok' ? null : 'corrupt';
}

/** Reads every page and index of a file that nothing else has open. Null if it is a sound database of ours. */
export function flawOf(path: string): Flaw | null {
  const flaw = flawOfHeader(path);
  if (flaw) return flaw;
  const file = new Sqlite(path, { fileMustExist: true });
  try {
    return flawOfContent(file);
  } catch (error) {
    if (error instanceof Sqlite.SqliteError && /^SQLITE_(CORRUPT|NOTADB|ERROR)/.test(error.code))
      return 'corrupt';
    throw error;
  } finally {
    file.close();
  }
}
