import type { BusinessKind } from '../../../../domain/features';
import type { Db } from '../../../db/types';

export async function insertBusiness(db: Db, name: string, kind: BusinessKind): Promise<number> {
  const business = db.insertInto('businesses').values({ name, kind, preset: kind }).returning('id');
  return (await business.executeTakeFirstOrThrow()).id;
}

/** A business goes with its last store. */
export async function deleteIfEmpty(db: Db, id: number): Promise<void> {
  const stores = db.selectFrom('stores').select('id').where('business_id', '=', id);
  await db
    .deleteFrom('businesses')
    .where((eb) => eb.and([eb('id', '=', id), eb.not(eb.exists(stores))]))
    .execute();
}
