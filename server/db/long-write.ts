import type { Expression } from 'kysely';
import type { Db } from './types';

// SQLite has one writer, so a long write takes turns with the others there. See docs/long-work.md.
// On PostgreSQL it is an ordinary transaction, and the calls here do nothing.

export type Reservable = 'products' | 'parties';

/** What a transaction can do about the long write that is under way. */
export interface Dealings {
  reserve?(table: Reservable, which: Expression<unknown>): Promise<number>;
  giveWay?(storeId?: number): void;
}

export const dealings = new WeakMap<Db, Dealings>();

/** In a long write: sales of these records wait from now on. Gives how many were free until now. */
export async function reserve(db: Db, table: Reservable, which: Expression<unknown>): Promise<number> {
  return (await dealings.get(db)?.reserve?.(table, which)) ?? 0;
}

/**
 * For a write with no caller. While a long write holds this store, or with none given any store, it rolls the
 * transaction back, which then runs again afterwards.
 */
export function giveWayToLongWrite(db: Db, storeId?: number): void {
  dealings.get(db)?.giveWay?.(storeId);
}
