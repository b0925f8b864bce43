import { sql } from 'kysely';
import { type Reservable, reserve } from '../../../db/long-write';
import { chunked } from '../../../db/rows';
import type { Db } from '../../../db/types';

const SHARED_BY = { products: 'item_id', parties: 'contact_id' } as const;

/** In every store of the business. Gives how many were free until now. */
export async function reserveRecords(db: Db, table: Reservable, ids: readonly number[]): Promise<number> {
  const [records, shared] = [sql.table(table), sql.ref(SHARED_BY[table])];
  let count = 0;
  for (const some of chunked(ids))
    count += await reserve(
      db,
      table,
      sql`${shared} in (select ${shared} from ${records} where id in (${sql.join(some)}))`,
    );
  return count;
}
