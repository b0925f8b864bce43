import { type RawBuilder, sql } from 'kysely';
import { lookUp } from '../../../db/expressions';
import type { Db } from '../../../db/types';

// A label carries the ids of the store that printed it, and stays on the goods when that store is deleted.

const TWINNED_BY = { products: 'item_id', units: 'name_key' } as const;

/** The row that a label's id stands for today. */
export function labelledId(table: keyof typeof TWINNED_BY, id: number): RawBuilder<number> {
  return sql`coalesce(${lookUp(`former_${table}`, 'heir_id', sql`${id}`)}, ${id})`;
}

/** Call it before a store's rows are deleted. */
export async function passOnLabels(db: Db, storeId: number, heirId: number): Promise<void> {
  for (const [table, key] of Object.entries(TWINNED_BY)) {
    const former = sql.table(`former_${table}`);
    const twins = sql`${sql.table(table)} as gone join ${sql.table(table)} as heir
      on ${sql.ref(`heir.${key}`)} = ${sql.ref(`gone.${key}`)} and heir.store_id = ${heirId} and gone.store_id = ${storeId}`;
    await sql`update ${former} set heir_id = heir.id from ${twins} where gone.id = heir_id`.execute(db);
    await sql`insert into ${former} (id, heir_id) select gone.id, heir.id from ${twins}`.execute(db);
  }
}
