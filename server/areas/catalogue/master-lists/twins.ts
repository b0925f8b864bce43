import { sql } from 'kysely';
import type { Db } from '../../../db/types';
import { pick } from '../../../http/audit';
import { type NamedTableName, twinIds } from '../../../http/list-twins';

/** How a table's columns are shared. One that is named in neither part is the same in every store. */
export interface Sharing<Row> {
  /** Each store's own, with what another store's row starts with. Undefined starts as the original has it. */
  own: Partial<Row>;
  /** The ids of list entries, which lead to each store's twin of the entry. */
  lists: { [Column in keyof Row]?: NamedTableName };
}

/** Carries ids and rows from one store to another. */
export interface Crossing<Row> {
  twinOf(table: NamedTableName, id: number | null): number | null;
  /** The row that the other store should have, given the one that it has. */
  rowOf(original: Row, present: Row | undefined): Omit<Row, 'id' | 'version'>;
}

interface StoreRow {
  id: number;
  store_id: number;
  version: number;
  created_at: string;
}

export async function crossing<Row extends StoreRow>(
  db: Db,
  { own, lists }: Sharing<Row>,
  from: number,
  to: number,
): Promise<Crossing<Row>> {
  const links = Object.entries(lists) as [keyof Row, NamedTableName][];
  const twins = new Map<NamedTableName, Map<number, number>>();
  for (const [, table] of links) if (!twins.has(table)) twins.set(table, await twinIds(db, table, from, to));
  const twinOf: Crossing<Row>['twinOf'] = (table, id) => twins.get(table)?.get(id ?? 0) ?? null;
  const kept = [...Object.keys(own), 'created_at'] as (keyof Row)[];
  const starting = Object.fromEntries(Object.entries(own).filter(([, value]) => value !== undefined));
  return {
    twinOf,
    rowOf(original, present) {
      const { id: _id, version: _version, ...row } = original;
      return {
        ...row,
        ...Object.fromEntries(
          links.map(([column, table]) => [column, twinOf(table, original[column] as number)]),
        ),
        ...(present ? pick(present, kept) : starting),
        store_id: to,
      };
    },
  };
}

/** A part of a store's row that is not what the business shares. */
export interface Mismatch {
  subject: string;
  check: string;
  stored: string | number | null;
  expected: string | number | null;
}

type Values = Record<string, string | number | null>;

export function mismatches(table: string, stored: Values | undefined, expected: Values): Mismatch[] {
  const subject = String(expected.name);
  if (!stored) return [{ subject, check: table, stored: 0, expected: 1 }];
  return Object.entries(expected)
    .filter(([column, value]) => stored[column] !== value)
    .map(([column, value]) => ({
      subject,
      check: `${table}.${column}`,
      stored: stored[column] ?? null,
      expected: value,
    }));
}

/** Automatic codes are counted for the business: each store goes on from the highest that any has given. */
export async function shareCounter(db: Db, prefix: string, storeIds: readonly number[]): Promise<void> {
  const ids = sql.join(storeIds);
  await sql`insert into counters (store_id, prefix, last_number)
    select s.id, c.prefix, max(c.last_number) from stores s, counters c
    where s.id in (${ids}) and c.store_id in (${ids}) and c.prefix = ${prefix} group by s.id, c.prefix
    on conflict (store_id, prefix) do update set last_number = excluded.last_number`.execute(db);
}
