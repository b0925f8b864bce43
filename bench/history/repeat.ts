import { sql } from 'kysely';
import { DOCUMENT_LINKS } from '../../server/db/tables/documents';
import type { Db } from '../../server/db/types';
import type { Engine } from '../storage';
import { PERIOD_DAYS } from './period';

// Posting a million lines one request at a time takes most of an hour. So one settled period is posted, and
// its rows are copied forward with later ids, codes and dates. The bench then has the server verify the books.

/** Each table that trade adds to, and the table whose ids each of its own columns holds. */
const TABLES: Record<string, Record<string, string>> = {
  documents: Object.fromEntries(DOCUMENT_LINKS.map((link) => [link, 'documents'])),
  document_lines: { source_line_id: 'document_lines', counted_after_entry: 'stock_entries' },
  vouchers: {},
  stock_entries: {},
  debt_entries: { settles_id: 'documents' },
  debits: { entry_id: 'debt_entries' },
  cash_entries: {},
  sales_postings: {},
  sales_entries: { posting_id: 'sales_postings' },
  audit_trail: { entity_id: 'documents' },
  cash_days: {},
  sales_days: {},
};
const COMMON_IDS = { document_id: 'documents', line_id: 'document_lines' };
const DATED = /^(date|due_date|listed_on|created_at|approved_at)$/;
const ABOUT_DOCUMENTS = `entity in ('order', 'receipt', 'return', 'check_sheet', 'voucher', 'debt_adjustment')`;

const DIALECTS = {
  sqlite: {
    later: (day: string, days: number) => `date(${day}, '+${days} days')`,
    padded: (number: string) => `printf('%06d', ${number})`,
  },
  postgres: {
    later: (day: string, days: number) => `(${day}::date + ${days})::text`,
    padded: (number: string) => `to_char(${number}, 'FM000000')`,
  },
};

const run = (db: Db, statement: string): Promise<unknown> => sql.raw(statement).execute(db);

/** The period was posted today with earlier dates. This stamps it as made on those dates. */
export async function backdate(db: Db): Promise<void> {
  const since = new Date(Date.now() - 3_600_000).toISOString();
  const morning = `date || 'T00:00:00.000Z'`;
  await run(
    db,
    `update documents set created_at = ${morning}, approved_at = ${morning} where created_at > '${since}'`,
  );
  await run(
    db,
    `update audit_trail set created_at = (select ${morning} from documents where id = entity_id)
      where created_at > '${since}' and ${ABOUT_DOCUMENTS}`,
  );
}

/** Sets the period's rows aside, and gives the last id of each table that has ids. */
async function setAside(db: Db, columnsOf: Map<string, string[]>): Promise<Map<string, number>> {
  const lastIds = new Map<string, number>();
  for (const table of Object.keys(TABLES)) {
    const only = table === 'audit_trail' ? ABOUT_DOCUMENTS : 'true';
    await run(db, `create temporary table first_${table} as select * from ${table} where ${only}`);
    if (!columnsOf.get(table)?.includes('id')) continue;
    const { rows } = await sql<{ id: number }>`select max(id) as id from ${sql.table(table)}`.execute(db);
    lastIds.set(table, rows[0]?.id ?? 0);
  }
  return lastIds;
}

/** Makes the database's one period into `periods` of them. */
export async function repeatPeriod(db: Db, engine: Engine, periods: number): Promise<void> {
  const { later, padded } = DIALECTS[engine];
  const columnsOf = new Map(
    (await db.introspection.getTables()).map(({ name, columns }) => [name, columns.map((one) => one.name)]),
  );
  const lastIds = await setAside(db, columnsOf);

  function inCopy(copy: number, table: string, column: string): string {
    const ids: Record<string, string> = { id: table, ...COMMON_IDS, ...TABLES[table] };
    const owner = ids[column];
    if (owner) return `${column} + ${copy * (lastIds.get(owner) ?? 0)}`;
    if (DATED.test(column))
      return `${later(`substr(${column}, 1, 10)`, copy * PERIOD_DAYS)} || substr(${column}, 11)`;
    const code = table === 'audit_trail' ? 'label' : 'code';
    const prefix = `substr(${code}, 1, 2)`;
    const given = `(select last_number from counters where prefix = ${prefix})`;
    const next = `${prefix} || ${padded(`cast(substr(${code}, 3) as integer) + ${copy} * ${given}`)}`;
    if (column === 'search_text') return `replace(search_text, lower(${code}), lower(${next}))`;
    return column === code ? next : column;
  }

  for (let copy = 1; copy < periods; copy++) {
    for (const table of Object.keys(TABLES)) {
      const columns = columnsOf.get(table) ?? [];
      const values = columns.map((column) => inCopy(copy, table, column));
      await run(db, `insert into ${table} (${columns.join()}) select ${values.join()} from first_${table}`);
    }
  }

  await run(db, `update counters set last_number = last_number * ${periods}`);
  await run(db, `update cash_balances set balance = balance * ${periods}`);
  await run(db, `update debt_balances set payments = payments * ${periods}`);
  if (engine === 'postgres')
    for (const [table, lastId] of lastIds)
      await run(db, `select setval(pg_get_serial_sequence('${table}', 'id'), ${lastId * periods})`);
}
