import type { Database as SqliteFile } from 'better-sqlite3';

// While a long write is unfinished, each table has a log beside it, with a row for each key that the work has touched.
// `was_there` is 1 where the row is the former one, and 0 where the work added it.

export const LOG = 'undo_';

export interface Table {
  name: string;
  log: string;
  columns: { name: string; type: string }[];
  key: string[];
}

export function quoted(names: readonly string[], row?: string): string {
  return names.map((name) => `${row ? `${row}.` : ''}"${name}"`).join(', ');
}

function namesOf(file: SqliteFile): string[] {
  const select = "select name from sqlite_schema where type = 'table' and name not glob 'sqlite_*'";
  return file.prepare<[], string>(select).pluck().all();
}

export function describe(file: SqliteFile, name: string): Table {
  const columns = file.pragma(`table_info(${name})`) as { name: string; type: string; pk: number }[];
  const key = columns.filter(({ pk }) => pk > 0).toSorted((a, b) => a.pk - b.pk);
  return { name, log: LOG + name, columns, key: key.map((column) => column.name) };
}

/**
 * Those that get a log. Every write adds to its store's row of `audit_tallies`, so that row is no one write's to
 * put back. A table without a key belongs to no business.
 */
export function loggableTables(file: SqliteFile): Table[] {
  return namesOf(file)
    .filter((name) => name !== 'audit_tallies')
    .map((name) => describe(file, name))
    .filter(({ key }) => key.length > 0);
}

/** Those that have one. */
export function loggedTables(file: SqliteFile): Table[] {
  return namesOf(file).flatMap((name) =>
    name.startsWith(LOG) ? describe(file, name.slice(LOG.length)) : [],
  );
}

/** The columns that name a row of another table by its one key. */
export function referencesOf(file: SqliteFile, { name }: Table, among: readonly Table[]) {
  const keys = file.pragma(`foreign_key_list(${name})`) as {
    table: string;
    from: string;
    to: string | null;
  }[];
  return keys.flatMap(({ table, from, to }) => {
    const parent = among.find((other) => other.name === table);
    const [key, more] = parent?.key ?? [];
    return parent && !more && (to ?? key) === key ? { column: from, parent } : [];
  });
}
