import type { Compilable } from 'kysely';
import { connectionOf, type Grammar } from './connection';
import type { Db } from './types';

// Building a statement of thousands of values takes longer than running it. Each such statement has the same text
// for any values, so it is built once, of nulls.

const ROWS_PER_STATEMENT = 250;

export type Values = Record<string, unknown>;

const templates = new WeakMap<Grammar, Map<string, string>>();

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
  const { grammar, execute } = connectionOf(db);
  const built = templates.get(grammar) ?? new Map<string, string>();
  templates.set(grammar, built);
  const key = `${name} ${columns}`;
  const blank = Object.fromEntries(columns.map((column) => [column, null]));
  const compile = (chunk: Values[]): string => build(chunk.map(() => blank)).compile().sql;

  const output: Output[] = [];
  for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT) {
    const chunk = rows.slice(start, start + ROWS_PER_STATEMENT);
    const isFull = chunk.length === ROWS_PER_STATEMENT;
    const text = (isFull && built.get(key)) || compile(chunk);
    if (isFull) built.set(key, text);
    const parameters = [];
    for (const row of chunk) for (const column of columns) parameters.push(row[column] ?? null);
    output.push(...((await execute(text, parameters)).rows as Output[]));
  }
  return output;
}
