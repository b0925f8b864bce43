import { sql, type SqlBool } from 'kysely';
import { type Day, today } from '../../domain/dates';
import type { Db } from '../db/types';

/** A stock entry after which the earlier average cost is gone. */
export const IS_ARRIVAL = sql<SqlBool>`(quantity > 0 or movement = 'landed_cost')`;

/** The latest day on which a product came in, and the document to cancel if that day is still to come. */
export interface Arrival {
  date: Day | null;
  futureCode?: string;
}

/** Only a wrong clock dates an arrival in the future. It stops counting once its document is cancelled. */
export async function standingArrival(db: Db, productId: number, latest: Day | null): Promise<Arrival> {
  const day = today();
  if (latest === null || latest <= day) return { date: latest };
  const standing = await db
    .selectFrom('stock_entries as e')
    .innerJoin('documents as d', 'd.id', 'e.document_id')
    .select(['e.date', 'd.code'])
    .where('e.product_id', '=', productId)
    .where(IS_ARRIVAL)
    .where((eb) => eb('e.date', '<=', day).or('d.status', '=', 'approved'))
    .orderBy('e.date', 'desc')
    .orderBy('e.id', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (!standing) return { date: null };
  return { date: standing.date, futureCode: standing.date > day ? standing.code : undefined };
}
