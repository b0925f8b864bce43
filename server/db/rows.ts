import { type Compilable, type Insertable, type Kysely, sql, type Updateable } from 'kysely';
import { type AnySlots, compiledOnce, MAX_CACHED_VALUES, type ValuesFor } from './compiled-once';
import type { Manner } from './connection';
import type { Db, Tables } from './types';
import { commonColumns, inWideStatements, type Values } from './wide-statements';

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

const loosely = (db: Db): Kysely<Record<string, Values>> => db as unknown as Kysely<Record<string, Values>>;

/** An insert of any number of rows, which hold plain values only. `name` tells it from any other. */
export function bulkInsert<Given extends readonly AnySlots[], Output>(
  name: string,
  build: (db: Db, rows: Given) => Compilable<Output>,
  manner?: Manner,
): (db: Db, rows: ValuesFor<Given>) => Promise<Output[]> {
  const insertFew = compiledOnce(build, manner);
  return async (db, given) => {
    const rows = given as readonly Values[];
    const columns =
      rows.length * Object.keys(rows[0] ?? {}).length > MAX_CACHED_VALUES && commonColumns(rows);
    if (columns) return inWideStatements(db, { name, columns, rows }, (blanks) => build(db, blanks as never));
    const output: Output[] = [];
    for (const chunk of chunked(rows)) output.push(...(await insertFew(db, chunk as never)));
    return output;
  };
}

const inserters = new Map<keyof Tables, (db: Db, rows: never) => Promise<unknown>>();

/** The rows hold plain values only. */
export async function insertAll<Table extends keyof Tables>(
  db: Db,
  table: Table,
  rows: Inserted<Table>,
): Promise<void> {
  const insert =
    inserters.get(table) ??
    bulkInsert(`insert ${table}`, (into, chunk: never) => into.insertInto(table).values(chunk), 'ahead');
  inserters.set(table, insert);
  await insert(db, rows as never);
}

/** Inserts rows that all have the same columns, or updates those whose key exists. Gives their ids in order. */
export async function upsertAll<Table extends 'products' | 'parties'>(
  db: Db,
  table: Table,
  key: readonly string[],
  rows: readonly (Insertable<Tables[Table]> & { code_key: string })[],
): Promise<number[]> {
  const columns = Object.keys(rows[0] ?? {});
  const changing = columns.filter((column) => !key.includes(column));
  const changes = Object.fromEntries(changing.map((column) => [column, sql.ref(`excluded.${column}`)]));
  const saved = await inWideStatements(db, { name: `upsert ${table} ${key}`, columns, rows }, (blanks) =>
    loosely(db)
      .insertInto(table as string)
      .values(blanks)
      .onConflict((conflict) => conflict.columns(key).doUpdateSet(changes))
      .returning(['id', 'code_key']),
  );
  // Neither database promises to return them in order.
  const ids = new Map(saved.map(({ id, code_key }) => [code_key, id]));
  return rows.map((row) => Number(ids.get(row.code_key)));
}

/** Gives each row that `key` finds its own values. All have the same columns. */
export async function updateAll<Table extends keyof Tables>(
  db: Db,
  table: Table,
  key: readonly (keyof Tables[Table] & string)[],
  rows: readonly Updateable<Tables[Table]>[],
): Promise<void> {
  const columns = Object.keys(rows[0] ?? {});
  const target = sql.table(table);
  const equal = (own: string, column: string) => sql`${sql.ref(own)} = ${sql.ref(`given.${column}`)}`;
  const changes = columns
    .filter((column) => !key.some((own) => own === column))
    .map((column) => equal(column, column));
  const isSame = key.map((column) => equal(`${table}.${column}`, column));
  // A first row that finds nothing tells PostgreSQL the type of each value.
  const types = columns.map((column) => sql`(select ${sql.ref(column)} from ${target} where false)`);
  await inWideStatements(
    db,
    { name: `update ${table} ${key}`, columns, rows: rows as readonly Values[] },
    (blanks) => {
      const values = [types, ...blanks.map((blank) => Object.values(blank))].map(
        (row) => sql`(${sql.join(row)})`,
      );
      const statement = sql`with given (${sql.join(columns.map((column) => sql.ref(column)))}) as (values ${sql.join(values)})
      update ${target} set ${sql.join(changes)} from given where ${sql.join(isSame, sql` and `)}`;
      return { compile: () => statement.compile(db) };
    },
  );
}
