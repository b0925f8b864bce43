import { sql } from 'kysely';
import { orZero } from '../../../../db/expressions';
import { flag } from '../../../../db/flag';
import { now } from '../../../../db/instants';
import { insertAll } from '../../../../db/rows';
import type { Db, Row } from '../../../../db/types';
import type { Context } from '../../../../http/context';
import type { NamedList } from '../../../../http/named-list';
import type { Subject } from '../subjects';
import { importRecords } from './history';

export type Changes = Record<string, [before: unknown, after: unknown]>;

export interface Changed {
  id: number;
  changes: Changes;
}

/** A record that an import saved. One without `changes` is new. */
interface Trace {
  id: number;
  changes?: Changes;
  isOpened?: boolean;
  madeCode?: string;
}

/** Keeps what undoing an import needs. */
export interface Journal {
  saved(
    entity: Subject | 'document' | 'price_lists' | 'price_list_rows',
    traces: readonly Trace[],
  ): Promise<void>;
  /** Gives the id that `ensure` gives, and notes it if the name is new to its list. */
  ensured(list: NamedList, ensure: () => Promise<number>): Promise<number>;
}

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export function changesOf<Values extends object>(before: Values, after: Values): Changes {
  const fields = Object.keys(before) as (keyof Values)[];
  return Object.fromEntries(
    fields
      .filter((field) => !isSame(before[field], after[field]))
      .map((field) => [field, [before[field], after[field]]]),
  );
}

export function differs<Values extends object>(before: Values, after: Values): boolean {
  return Object.keys(changesOf(before, after)).length > 0;
}

/** What to put back, if anything. A field that someone has changed again since keeps their value. */
export function formerValues<Values extends object>(
  present: Values,
  changes: Changes,
): Partial<Values> | undefined {
  const former = Object.entries(changes)
    .filter(([field, [, after]]) => isSame(present[field as keyof Values], after))
    .map(([field, [before]]) => [field, before]);
  return former.length > 0 ? Object.fromEntries(former) : undefined;
}

/** A former value may name a record that has been deleted since. Such a field is left empty. */
export async function withoutDeleted<Values extends Record<string, unknown>>(
  db: Db,
  former: Values,
  tables: Partial<Record<keyof Values, NamedList['table'] | 'accounts' | 'price_lists'>>,
): Promise<Values> {
  const emptied: Record<string, null> = {};
  for (const [field, table] of Object.entries(tables)) {
    const id = former[field];
    if (!table || typeof id !== 'number') continue;
    const { rows } = await sql`select 1 from ${sql.table(table)} where id = ${id}`.execute(db);
    if (rows.length === 0) emptied[field] = null;
  }
  return { ...former, ...emptied };
}

/** A record that an import made up a code for. */
export interface MadeRecord {
  id: number;
  import_id: number;
  code: string | null;
}

/** In the order of their files. */
export function madeRecords(db: Db, storeId: number, subject: Subject): Promise<MadeRecord[]> {
  return db
    .selectFrom('imports as i')
    .innerJoin('import_records as r', 'r.import_id', 'i.id')
    .select(['r.record_id as id', 'r.import_id', 'r.made_code as code'])
    .where((eb) => eb.and({ 'i.store_id': storeId, 'r.entity': subject }))
    .where('r.made_code', 'is not', null)
    .orderBy('r.record_id')
    .execute();
}

async function newestId(db: Db, table: NamedList['table'] | 'documents'): Promise<number> {
  const { id } = await db
    .selectFrom(table)
    .select(orZero(sql`max(id)`).as('id'))
    .executeTakeFirstOrThrow();
  return id;
}

/** Runs an import's writing, and gives the id that undoes it, or null if it changed nothing. */
export async function journalled(
  context: Context,
  about: Pick<Row<'imports'>, 'store_id' | 'subject' | 'file_name' | 'date' | 'created' | 'updated'>,
  write: (journal: Journal) => Promise<void>,
): Promise<number | null> {
  const { db, actor } = context;
  let importId: number | undefined;

  async function keep(entity: string, traces: readonly Trace[]): Promise<void> {
    const rows = traces
      .filter(({ changes, isOpened }) => !changes || isOpened || Object.keys(changes).length > 0)
      .map(({ id, changes, isOpened = false, madeCode }) => ({
        entity,
        record_id: id,
        changes: changes ? JSON.stringify(changes) : null,
        is_opened: flag(isOpened),
        made_code: changes ? null : (madeCode ?? null),
      }));
    if (rows.length === 0) return;
    const begin = db
      .insertInto('imports')
      .values({ ...about, account_name: actor.name, created_at: now(), last_document_id: 0 })
      .returning('id');
    const import_id = (importId ??= (await begin.executeTakeFirstOrThrow()).id);
    await insertAll(
      db,
      'import_records',
      rows.map((row) => Object.assign(row, { import_id })),
    );
  }

  await write({
    saved: keep,
    async ensured(list, ensure) {
      const newest = await newestId(db, list.table);
      const id = await ensure();
      if (id > newest) await keep(list.table, [{ id }]);
      return id;
    },
  });
  if (importId === undefined) return null;
  const ending = { created_at: now(), last_document_id: await newestId(db, 'documents') };
  await db.updateTable('imports').set(ending).where('id', '=', importId).execute();
  await importRecords(about.subject).created(context, importId);
  return importId;
}
