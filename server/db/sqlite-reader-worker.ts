import { parentPort, workerData } from 'node:worker_threads';
import Sqlite from 'better-sqlite3';
import { rowMakerOf, statementCache, statementRunner } from './sqlite-statements';

export type Question =
  | { ask: 'all' | 'packed' | 'open'; sql: string; parameters: readonly unknown[] }
  | { ask: 'next'; size: number }
  | { ask: 'end' };
export type Answer = { rows: unknown[] } | { failure: Error; code?: string };

const file = new Sqlite(workerData as string, { readonly: true });
// A scan reads each page once, so the usual 16 MB of cache would only hold memory.
file.pragma('cache_size = -2000');
const run = statementRunner(file);
let cursor: { values: IterableIterator<unknown>; toRow(values: unknown): unknown } | undefined;

function nextRows(size: number): unknown[] {
  const rows = [];
  for (let open = cursor; open && rows.length < size; open = cursor) {
    const { done, value } = open.values.next();
    if (done) cursor = undefined;
    else rows.push(open.toRow(value));
  }
  return rows;
}

function closeCursor(): void {
  cursor?.values.return?.();
  cursor = undefined;
}

/** The names of a select's columns, and its rows as one JSON text. */
const packedRows = statementCache((sql) => {
  const names = file
    .prepare(sql)
    .columns()
    .map(({ name }) => name);
  const values = names.map((name) => `"${name}"`);
  const packing = file.prepare(`select json_group_array(json_array(${values})) from (${sql})`).pluck();
  return (parameters) => [names, packing.get(parameters)];
});

function rowsFor(question: Question): unknown[] {
  switch (question.ask) {
    case 'all':
      return run(question.sql, question.parameters).rows;
    case 'packed':
      return packedRows(question.sql, question.parameters);
    case 'next':
      return nextRows(question.size);
    case 'open': {
      closeCursor();
      const statement = file.prepare(question.sql);
      cursor = { toRow: rowMakerOf(statement), values: statement.iterate(question.parameters) };
      return [];
    }
    case 'end':
      closeCursor();
      if (file.inTransaction) file.exec('rollback');
      return [];
  }
}

parentPort?.on('message', (question: Question | 'close') => {
  if (question === 'close') {
    file.close();
    return parentPort?.close();
  }
  try {
    parentPort?.postMessage({ rows: rowsFor(question) } satisfies Answer);
  } catch (error) {
    // Only a plain error crosses to another thread.
    const { message, code } = error as NodeJS.ErrnoException;
    parentPort?.postMessage({ failure: new Error(message), code } satisfies Answer);
  }
});
