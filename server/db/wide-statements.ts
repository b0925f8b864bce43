import type { Compilable, CompiledQuery } from 'kysely';
import type { Db } from './types';

// Building a statement of thousands of values takes longer than running it. Each such statement has the same text
// for any values, so it is built once, of nulls.

const ROWS_PER_STATEMENT = 250;

export type Values = Record<string, unknown>;

const templates = new WeakMap<object, Map<string, CompiledQuery>>();

/** The columns that the rows give, if each gives the same. */
export function commonColumns(rows: readonly Values[]): string[] | undefined {
  const counts = new Map<string, number>();
  for (const row of rows)
    for (const column in row)
      if (row[column] !== undefined) counts.set(column, (counts.get(column) ?? 0) + 1);
  return [...counts.values()].every((count) => count === rows.length) ? [...counts.keys()] : undefined;
}

/**
 * Runs a statement for each few hundred rows. Its only parameters must be their values, row by row, and `name` must
 * tell it from any other statement of those columns.
 */
export async function inWideStatements<Output>(
  db: Db,
  { name, columns, rows }: { name: string; columns: readonly string[]; rows: readonly Values[] },
  build: (blanks: Values[]) => Compilable<Output>,
): Promise<Output[]> {
  const { adapter } = db.getExecutor();
  const built = templates.get(adapter) ?? new Map<string, CompiledQuery>();
  templates.set(adapter, built);
  const key = `${name} ${columns}`;
  const blank = Object.fromEntries(columns.map((column) => [column, null]));
  const compile = (chunk: Values[]): CompiledQuery => build(chunk.map(() => blank)).compile();

  const output: Output[] = [];
  for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT) {
    const chunk = rows.slice(start, start + ROWS_PER_STATEMENT);
    const isFull = chunk.length === ROWS_PER_STATEMENT;
    const query = (isFull && built.get(key)) || compile(chunk);
    if (isFull) built.set(key, query);
    const parameters = [];
    for (const row of chunk) for (const column of columns) parameters.push(row[column] ?? null);
    output.push(...(await db.executeQuery<Output>({ ...query, parameters })).rows);
  }
  return output;
}
