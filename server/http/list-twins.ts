import { isDeepStrictEqual } from 'node:util';
import type { Kysely, Selectable } from 'kysely';
import { byId } from '../../domain/collections';
import type { NamedTable } from '../db/tables/catalogue';
import type { Db, Tables } from '../db/types';
import { pick } from './audit';

// Each store of a business has its own rows of a shared list. An entry's twins are those of the same name.

export type NamedTableName = {
  [Table in keyof Tables]: Tables[Table] extends NamedTable ? Table : never;
}[keyof Tables];
export type NamedRow = Selectable<NamedTable> & { parent_id?: number | null };

/** Every such table has these columns, which Kysely cannot work out from a union of tables. */
export function loosely(db: Db): Kysely<Record<string, NamedTable>> {
  return db as unknown as Kysely<Record<string, NamedTable>>;
}

/** A store's entries by what their twins have in common, each after its parent. */
export async function entriesOf(
  db: Db,
  table: NamedTableName,
  storeId: number,
): Promise<Map<string, NamedRow>> {
  const rows: NamedRow[] = await loosely(db)
    .selectFrom(table as string)
    .selectAll()
    .where('store_id', '=', storeId)
    .orderBy('id')
    .execute();
  const parents = byId(rows);
  return new Map(
    rows.map((row) => [JSON.stringify([parents.get(row.parent_id ?? 0)?.name_key, row.name_key]), row]),
  );
}

/** From the ids of one store's entries to those of their twins in another. */
export async function twinIds(
  db: Db,
  table: NamedTableName,
  from: number,
  to: number,
): Promise<Map<number, number>> {
  const twins = await entriesOf(db, table, to);
  return new Map(
    [...(await entriesOf(db, table, from))].flatMap(([key, { id }]) => {
      const twin = twins.get(key);
      return twin ? [[id, twin.id]] : [];
    }),
  );
}

export async function insertTwin(
  db: Db,
  table: NamedTableName,
  { id: _id, version: _version, ...entry }: NamedRow,
  store_id: number,
  parent_id: number | undefined,
): Promise<number> {
  const { id } = await loosely(db)
    .insertInto(table as string)
    .values({ ...entry, store_id, ...(parent_id && { parent_id }) })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

/** What twins agree in, given a list's further columns. */
export function sharedPart(entry: NamedRow, columns: object = {}): Partial<NamedRow> {
  const further = Object.keys(columns).filter((name) => name !== 'parent_id') as (keyof NamedRow)[];
  return pick(entry, ['name', 'name_key', 'name_sort', 'search_text', ...further]);
}

/** Gives a store the entries of another that it lacks, and that one's spelling and columns for those that it has. */
export async function copyList(
  db: Db,
  { table, columns }: { table: NamedTableName; columns?: object },
  from: number,
  to: number,
): Promise<void> {
  const twins = await entriesOf(db, table, to);
  const ids = new Map<number | null | undefined, number>();
  for (const [key, entry] of await entriesOf(db, table, from)) {
    const twin = twins.get(key);
    ids.set(entry.id, twin?.id ?? (await insertTwin(db, table, entry, to, ids.get(entry.parent_id))));
    // Saving a unit tells the devices of every product that has it.
    if (twin && !isDeepStrictEqual(sharedPart(twin, columns), sharedPart(entry, columns)))
      await loosely(db)
        .updateTable(table as string)
        .set(sharedPart(entry, columns))
        .where('id', '=', twin.id)
        .execute();
  }
}
