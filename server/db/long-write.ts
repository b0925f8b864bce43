import { type Expression, type RawBuilder, sql } from 'kysely';
import type { Db, Tables } from './types';

// SQLite has one writer, so a long write takes turns with the others there. See docs/long-work.md.
// On PostgreSQL it is an ordinary transaction, and the calls here do nothing.

export type Reservable = 'products' | 'parties';

/** What a transaction can do about the long write that is under way. */
export interface Dealings {
  reserve?(table: Reservable, which: Expression<unknown>): Promise<number>;
  giveWay?(storeId?: number): void;
  /** The ids that the long write has touched. */
  touched?(table: keyof Tables): RawBuilder<unknown>;
}

export const dealings = new WeakMap<Db, Dealings>();

/** In a long write: sales of these records wait from now on. Gives how many were free until now. */
export async function reserve(db: Db, table: Reservable, which: Expression<unknown>): Promise<number> {
  return (await dealings.get(db)?.reserve?.(table, which)) ?? 0;
}

/**
 * For a write with no caller, or one that reaches past its caller's stores. While a long write holds this store, or
 * with none given any store, it rolls the transaction back, which then runs again afterwards.
 */
export function giveWayToLongWrite(db: Db, storeId?: number): void {
  dealings.get(db)?.giveWay?.(storeId);
}

/** A mark that every later entry of a ledger lies beyond. Undoing a long write frees its ids, so they do not count. */
export function newestEntry(db: Db, ledger: 'cash_entries' | 'sales_postings'): RawBuilder<number> {
  const touched = dealings.get(db)?.touched?.(ledger);
  const settled = touched ? sql`where id not in (${touched})` : sql``;
  return sql`(select coalesce(max(id), 0) from ${sql.table(ledger)} ${settled})`;
}
