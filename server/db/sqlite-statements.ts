import type { Database as SqliteFile, Statement } from 'better-sqlite3';
import type { QueryResult } from 'kysely';

const MAX_CACHED_STATEMENTS = 500;

type Run = (parameters: readonly unknown[]) => QueryResult<unknown>;

type RowMaker = (values: unknown) => unknown;

/** One object literal for the statement is several times faster than the addon, or than a loop over the columns. */
export function rowMakerFor(names: readonly string[]): RowMaker {
  const fields = names.map((name, index) => `${JSON.stringify(name)}: values[${index}]`);
  return new Function('values', `return { ${fields.join()} }`) as RowMaker;
}

export function rowMakerOf(statement: Statement): RowMaker {
  return rowMakerFor(
    statement
      .raw()
      .columns()
      .map(({ name }) => name),
  );
}

function runnerOf(statement: Statement): Run {
  if (!statement.reader)
    return (parameters) => ({ rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) });
  const toRow = rowMakerOf(statement);
  return (parameters) => ({ rows: statement.all(parameters).map(toRow) });
}

export type RunStatement = (sql: string, parameters: readonly unknown[]) => QueryResult<unknown>;

/** Unlike Kysely's own driver, keeps prepared statements: preparing costs more than most of our queries. */
export function statementCache<Result>(
  prepare: (sql: string) => (parameters: readonly unknown[]) => Result,
): (sql: string, parameters: readonly unknown[]) => Result {
  const statements = new Map<string, ReturnType<typeof prepare>>();
  return (sql, parameters) => {
    let statement = statements.get(sql);
    if (!statement) {
      if (statements.size >= MAX_CACHED_STATEMENTS) statements.clear();
      statement = prepare(sql);
      statements.set(sql, statement);
    }
    return statement(parameters);
  };
}

export function statementRunner(file: SqliteFile): RunStatement {
  return statementCache((sql) => runnerOf(file.prepare(sql)));
}
