import { setImmediate as nextTurn } from 'node:timers/promises';
import { type RawBuilder, sql, type SqlBool } from 'kysely';
import { distinct } from '../../../domain/collections';
import { giveWayToLongWrite } from '../../db/long-write';
import type { SummedLedger } from '../../db/tables/sums';
import type { Database, Db } from '../../db/types';
import { STOCK_SUMS, SUMS } from './declared';
import { asSums, columnsOf, type Sum } from './sum';

type Marks = Record<SummedLedger, number>;

const LEDGERS = distinct(SUMS.map((sum) => sum.ledger));

/** Keeps the sums from being filled until this transaction ends. Whatever changes an entry calls it first. */
export function holdSums(db: Db): Promise<Marks> {
  return db.selectFrom('summed_until').selectAll().forNoKeyUpdate().executeTakeFirstOrThrow();
}

function merged(table: string, name: string): string {
  const [held, added] = [`${table}.${name}`, `excluded.${name}`];
  if (name === 'texts' || name === 'search_text') return `${held} || ${added}`;
  const beats = { first_id: '<', last_id: '>' }[name];
  return beats ? `case when ${added} ${beats} ${held} then ${added} else ${held} end` : `${held} + ${added}`;
}

async function add(db: Db, sum: Sum, rows: RawBuilder<unknown>): Promise<void> {
  const { by, figures } = columnsOf(sum);
  const changes = figures.map((name) => `${name} = ${merged(sum.table, name)}`);
  await sql`insert into ${sql.raw(`${sum.table} (${[...by, ...figures]})`)} ${rows}
    on conflict ${sql.raw(`(${by}) do update set ${changes}`)}`.execute(db);
}

/** False when no entry is left. */
async function sumSome(db: Db, ledger: SummedLedger, newest: number, size: number): Promise<boolean> {
  giveWayToLongWrite(db);
  const mark = (await holdSums(db))[ledger];
  const next = db.selectFrom(ledger).select('id').where('id', '>', mark).where('id', '<=', newest);
  const { last } = await db
    .selectFrom(next.orderBy('id').limit(size).as('next'))
    .select(sql<number | null>`max(id)`.as('last'))
    .executeTakeFirstOrThrow();
  if (last === null) return false;
  for (const sum of SUMS.filter((one) => one.ledger === ledger))
    await add(db, sum, asSums(sum, sql<SqlBool>`id > ${mark} and id <= ${last}`));
  await db
    .updateTable('summed_until')
    .set({ [ledger]: last })
    .execute();
  return true;
}

/** On PostgreSQL an entry may commit after one with a later id. It is written under its business's lock, so this waits for it. */
async function outwaitWriters(database: Database): Promise<void> {
  for (const { id } of await database.reader.selectFrom('businesses').select('id').execute())
    await database.write((db) =>
      db.selectFrom('businesses').select('id').where('id', '=', id).forNoKeyUpdate().execute(),
    );
}

/** Brings up to date the sums of each ledger that are `behind` entries behind, `size` entries to a transaction. */
export async function sumLedgers(
  database: Database,
  { behind, size }: { behind: number; size: number },
): Promise<void> {
  const ledgers = LEDGERS.map(
    (ledger) => sql`select ${sql.lit(ledger)} as ledger, ${sql.ref(ledger)} as mark,
      (select max(id) from ${sql.table(ledger)}) as newest from summed_until`,
  );
  const { rows } = await sql<{ ledger: SummedLedger; newest: number }>`select ledger, newest
    from (${sql.join(ledgers, sql` union all `)}) as ledgers where newest - mark >= ${behind}`.execute(
    database.reader,
  );
  if (rows.length > 0) await outwaitWriters(database);
  for (const { ledger, newest } of rows)
    while (await database.write((db) => sumSome(db, ledger, newest, size))) await nextTurn();
}

/** Before the entries of opening documents are deleted. SQLite gives the last ids out again, so the mark steps back. */
export async function forgetStockEntries(db: Db, documentIds: readonly number[]): Promise<void> {
  const { stock_entries: mark } = await holdSums(db);
  const isErased = sql<SqlBool>`document_id in (${sql.join(documentIds)})`;
  const { by, figures } = columnsOf(STOCK_SUMS);
  const opposite = sql`select ${sql.raw([...by, ...figures.map((name) => `-${name}`)].join())}
    from (${asSums(STOCK_SUMS, sql<SqlBool>`${isErased} and id <= ${mark}`)}) as s where true`;
  await add(db, STOCK_SUMS, opposite);
  const kept = sql<number>`coalesce((select id from stock_entries where id <= ${mark} and not ${isErased} order by id desc limit 1), 0)`;
  await db.updateTable('summed_until').set({ stock_entries: kept }).execute();
}
