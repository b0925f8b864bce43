import { type Insertable, type Kysely, sql } from 'kysely';
import { compiledOnce } from './compiled-once';
import type { Db, Tables } from './types';

// Keeps the widest table under SQLite's 32,766 parameters a statement.
const ROWS_PER_STATEMENT = 500;

/** A row of the query that a function builds. */
export type SelectedBy<Select extends (...input: never[]) => { execute(): Promise<unknown[]> }> = Awaited<
  ReturnType<ReturnType<Select>['execute']>
>[number];

export function chunked<Item>(items: readonly Item[], size: number = ROWS_PER_STATEMENT): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

type Inserted<Table extends keyof Tables> = readonly Insertable<Tables[Table]>[];

const inserters = new Map<keyof Tables, (db: Db, rows: never) => Promise<unknown>>();

/** The rows hold plain values only. */
export async function insertAll<Table extends keyof Tables>(
  db: Db,
  table: Table,
  rows: Inserted<Table>,
): Promise<void> {
  const insert =
    inserters.get(table) ?? compiledOnce((into, chunk: never) => into.insertInto(table).values(chunk));
  inserters.set(table, insert);
  for (const chunk of chunked(rows)) await insert(db, chunk as never);
}

/** Inserts rows that all have the same columns, or updates those whose key exists. Gives their ids in order. */
export async function upsertAll<Table extends 'products' | 'parties'>(
  db: Db,
  table: Table,
  key: readonly string[],
  rows: readonly (Insertable<Tables[Table]> & { code_key: string })[],
): Promise<number[]> {
  const loosely = db as unknown as Kysely<Record<string, Record<string, unknown>>>;
  const changing = Object.keys(rows[0] ?? {}).filter((column) => !key.includes(column));
  const changes = Object.fromEntries(changing.map((column) => [column, sql.ref(`excluded.${column}`)]));
  const ids = new Map<unknown, unknown>();
  for (const chunk of chunked(rows)) {
    const saved = await loosely
      .insertInto(table as string)
      .values(chunk as Record<string, unknown>[])
      .onConflict((conflict) => conflict.columns(key).doUpdateSet(changes))
      .returning(['id', 'code_key'])
      .execute();
    // Neither database promises to return them in order.
    for (const { id, code_key } of saved) ids.set(code_key, id);
  }
  return rows.map((row) => Number(ids.get(row.code_key)));
}
