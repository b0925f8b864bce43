import type { Database as SqliteFile } from 'better-sqlite3';
import { LOG, quoted, referencesOf, type Table } from './tables';

// The row locks that SQLite lacks: an ordinary write may not change a row that the long write has touched, nor
// point at one.

const isLogged = ({ log, key }: Table, values: string): string =>
  `exists (select 1 from ${log} where (${quoted(key)}) = (${values}))`;

/** A product's units, components and listed prices are in other tables, but each moves its row in `changes`. */
function isHeld(parent: Table, id: string): string {
  if (parent.name !== 'products') return isLogged(parent, id);
  return `${isLogged(parent, id)} or exists (select 1 from changes c join ${LOG}changes u on u.id = c.id
    where c.type = 'product' and c.record_id = ${id})`;
}

function conditions(file: SqliteFile, table: Table, all: readonly Table[]): Record<string, string[]> {
  const references = referencesOf(file, table, all);
  const pointing = (row: string): string[] =>
    references.map(({ column, parent }) => isHeld(parent, `${row}."${column}"`));
  const own = (row: string): string[] => [isLogged(table, quoted(table.key, row)), ...pointing(row)];
  // Approving a draft need not write to its lines.
  const lines =
    table.name === 'documents'
      ? [
          `exists (select 1 from document_lines l join ${LOG}products u on u.id = l.product_id where l.document_id = old.id)`,
        ]
      : [];
  return { insert: own('new'), update: [...own('old'), ...pointing('new'), ...lines], delete: own('old') };
}

/** Calls `onMeeting`, which must throw, from inside any such statement of this connection. Gives the way to end that. */
export function guard(file: SqliteFile, tables: readonly Table[], onMeeting: () => never): () => void {
  file.function('meet_long_write', onMeeting);
  const triggers = tables.flatMap((table) =>
    Object.entries(conditions(file, table, tables)).map(([event, tests]) => ({
      name: `guard_${table.name}_${event}`,
      body: `after ${event} on ${table.name} when ${tests.join(' or ')} begin select meet_long_write(); end`,
    })),
  );
  const runAll = (statements: string[]): void =>
    file.transaction(() => void file.exec(statements.join(';')))();
  runAll(triggers.map(({ name, body }) => `create temp trigger ${name} ${body}`));
  return () => runAll(triggers.map(({ name }) => `drop trigger ${name}`));
}

/** Whether a sale may have been refused for a record's half-made change, rather than by its own fault. */
export function hasChangedRecords(file: SqliteFile): boolean {
  const select = `select 1 from ${LOG}changes where was_there = 1 and type != 'store' limit 1`;
  return file.prepare(select).get() !== undefined;
}
