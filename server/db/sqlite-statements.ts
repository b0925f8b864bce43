import type { Database as SqliteFile, Statement } from 'better-sqlite3';
import type { QueryResult } from 'kysely';

const MAX_CACHED_STATEMENTS = 500;

type Run = (parameters: readonly unknown[]) => QueryResult<unknown>;

type RowMaker = (values: unknown) => unknown;

/** One object literal for the statement is several times faster than the addon, or than a loop over the columns. */
export function rowMakerOf(statement: Statement): RowMaker {
  const fields = statement.columns().map(({ name }, index) => `${JSON.stringify(name)}: values[${index}]`);
  statement.raw();
  return new Function('values', `return { ${fields.join()} }`) as RowMaker;
}

function runnerOf(statement: Statement): Run {
  if (!statement.reader)
    return (parameters) => ({ rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) });
  const toRow = rowMakerOf(statement);
  return (parameters) => ({ rows: statement.all(parameters).map(toRow) });
}

export type RunStatement = (sql: string, parameters: readonly unknown[]) => QueryResult<unknown>;

/** Unlike Kysely's own driver, keeps prepared statements: preparing costs more than most of our queries. */
export function statementRunner(file: SqliteFile): RunStatement {
  const statements = new Map<string, Run>();
  return (sql, parameters) => {
    let statement = statements.get(sql);
    if (!statement) {
      if (statements.size >= MAX_CACHED_STATEMENTS) statements.clear();
      statement = runnerOf(file.prepare(sql));
      statements.set(sql, statement);
    }
    return statement(parameters);
  };
}
