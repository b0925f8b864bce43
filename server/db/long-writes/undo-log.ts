import { setImmediate as yieldToOthers } from 'node:timers/promises';
import Sqlite, { type Database as SqliteFile } from 'better-sqlite3';
import { loggedTables, quoted, type Table } from './tables';

const ROWS_AT_ONCE = 200;
const STEP_MS = 60;

/**
 * Undoing an import erases entries of these, whose next id is the highest plus one. A row that belongs to nothing
 * stands above them meanwhile, so that nobody takes the id of an entry that may have to come back.
 */
const ERASABLE = ['stock_entries', 'lot_entries', 'debt_entries'];

const columnsOf = ({ columns }: Table): string[] => columns.map(({ name }) => name);

function logTable({ log, columns, key }: Table): string {
  const declared = columns.map(({ name, type }) => `"${name}" ${type}`);
  return `create table ${log} (was_there integer not null, ${declared}, primary key (${quoted(key)}));`;
}

/** Only the first note of a key counts. */
function loggers(table: Table): string {
  const { name, log, key } = table;
  const note = (flag: number, columns: string[], row: string): string =>
    `insert into ${log} (was_there, ${quoted(columns)}) values (${flag}, ${quoted(columns, row)}) on conflict do nothing;`;
  const [former, added] = [note(1, columnsOf(table), 'old'), note(0, key, 'new')];
  return Object.entries({ insert: added, update: former + added, delete: former })
    .map(
      ([event, body]) => `create temp trigger ${log}_${event} after ${event} on ${name} begin ${body} end;`,
    )
    .join('');
}

function placeholder(table: Table): string {
  return `insert into ${table.name} values (${columnsOf(table).map((name) => (name === 'id' ? 'null' : 0))})`;
}

/** From now on, whatever this connection writes is noted in the same transaction. */
export function startLog(file: SqliteFile, tables: readonly Table[]): void {
  const erasable = tables.filter(({ name }) => ERASABLE.includes(name));
  file.pragma('foreign_keys = OFF');
  file
    .transaction(() => {
      file.exec(tables.map((table) => logTable(table) + loggers(table)).join(''));
      for (const table of erasable) file.exec(placeholder(table));
    })
    .immediate();
  file.pragma('foreign_keys = ON');
}

/** The start of a statement that notes rows as they are. */
export function noteRows(table: Table): string {
  const columns = quoted(columnsOf(table));
  return `insert into ${table.log} (was_there, ${columns}) select 1, ${columns} from ${table.name}`;
}

/** In the work's last transaction: once that commits, the work stands. */
export function dropLog(file: SqliteFile, tables: readonly Table[]): void {
  for (const { name, log } of tables) {
    if (ERASABLE.includes(name))
      file.exec(
        `delete from ${name} where id = (select min(id) from ${log} where was_there = 0) and document_id = 0`,
      );
    file.exec(`drop table ${log}`);
  }
}

/** What a trigger did is in the log too, so none may fire again. They are back before anything commits. */
function withoutTriggers(file: SqliteFile, { name }: Table, work: () => void): void {
  const select = "select name, sql from sqlite_schema where type = 'trigger' and tbl_name = ? order by rowid";
  const triggers = file.prepare<[string], { name: string; sql: string }>(select).all(name);
  for (const trigger of triggers) file.exec(`drop trigger ${trigger.name}`);
  work();
  for (const trigger of triggers) file.exec(trigger.sql);
}

/** Both can be done twice. An added key leaves the log with its row, since others may then be given that id. */
function undoing(table: Table, wasThere: number, range: string): string {
  const { name, log, key } = table;
  const rows = `from ${log} where ${range} and was_there = ${wasThere}`;
  if (wasThere) return `insert or replace into ${name} select ${quoted(columnsOf(table))} ${rows}`;
  const added = `from ${name} where (${quoted(key)}) in (select ${quoted(key)} ${rows})`;
  const uncount = `update audit_tallies as t set row_count = row_count - gone.entries
    from (select coalesce(store_id, 0) as store_id, count(*) as entries ${added} group by 1) gone
    where t.store_id = gone.store_id;`;
  return `${name === 'audit_trail' ? uncount : ''} delete ${added}; delete ${rows}`;
}

type InTurn = (step: () => void) => Promise<void>;

async function undoTable(file: SqliteFile, table: Table, wasThere: number, inTurn: InTurn): Promise<void> {
  const nextEnd = file
    .prepare<[number], number | null>(
      `select max(rowid) from (select rowid from ${table.log}
        where rowid > ? and was_there = ${wasThere} order by rowid limit ${ROWS_AT_ONCE})`,
    )
    .pluck();
  let done = Number.MIN_SAFE_INTEGER;
  let end = nextEnd.get(done) ?? null;
  function step(): void {
    for (const deadline = performance.now() + STEP_MS; end !== null && performance.now() < deadline;) {
      file.exec(undoing(table, wasThere, `rowid > ${done} and rowid <= ${end}`));
      done = end;
      end = nextEnd.get(done) ?? null;
    }
  }
  const hasMore = (): boolean => end !== null;
  while (hasMore()) {
    await inTurn(() => file.transaction(() => withoutTriggers(file, table, step)).immediate());
    await yieldToOthers();
  }
}

/**
 * Puts back all that an unfinished long write did to this database, if there is one, in short transactions. Nothing
 * may be going on with that write. `afterwards` runs in the turn that drops the log.
 */
export async function undoLongWrite(
  path: string,
  inTurn: InTurn = async (step) => step(),
  afterwards?: () => void,
): Promise<void> {
  const file = new Sqlite(path, { fileMustExist: true });
  try {
    file.pragma('foreign_keys = OFF');
    file.pragma('synchronous = FULL');
    // Tokens are checked against the database itself, where a store without its business would sign its people out.
    const isFirst = ({ name }: Table): number => Number(name === 'businesses');
    const tables = loggedTables(file).toSorted((a, b) => isFirst(b) - isFirst(a));
    for (const table of tables) for (const wasThere of [1, 0]) await undoTable(file, table, wasThere, inTurn);
    await inTurn(() => {
      if (tables.length > 0) file.transaction(() => dropLog(file, tables)).immediate();
      afterwards?.();
    });
  } finally {
    file.close();
  }
}
