import { type Expression, sql } from 'kysely';
import type { Db } from '../db/types';
import { forbidden } from '../messages/refusals';
import { isOwner } from './access';
import type { Context } from './context';

/** The ids of a business's stores in order, whoever may see them. */
export async function storesOfBusiness(db: Db, businessId: number): Promise<number[]> {
  const stores = db.selectFrom('stores').select('id').where('business_id', '=', businessId).orderBy('id');
  return (await stores.execute()).map(({ id }) => id);
}

/** For `in`: the ids of every store in this store's business, itself included. */
export function storesBeside(storeId: number | Expression<number>): Expression<number> {
  return sql<number>`(select sibling.id from stores as sibling
    join stores as own_store on own_store.business_id = sibling.business_id where own_store.id = ${storeId})`;
}

/** Whether an account has every store of a business. A locked store counts, though it is hidden from the account. */
export function hasEveryStore(
  accountId: number | Expression<number>,
  businessId: number | Expression<number>,
): Expression<boolean> {
  return sql<boolean>`not exists (select 1 from stores as each_store where each_store.business_id = ${businessId}
    and each_store.id not in (select store_id from account_stores where account_id = ${accountId}))`;
}

/** Whether the caller is the Super Admin, or an owner of every store of the business. */
export async function ownsBusiness({ db, actor }: Context, businessId: number): Promise<boolean> {
  if (actor.isAdmin || !isOwner(actor)) return actor.isAdmin;
  const business = db.selectFrom('businesses').select('id').where('id', '=', businessId);
  return (await business.where(hasEveryStore(actor.id, businessId)).executeTakeFirst()) !== undefined;
}

/** In a write, call it with the business locked. */
export async function demandBusinessOwner(context: Context, businessId: number): Promise<void> {
  if (!(await ownsBusiness(context, businessId))) throw forbidden('not_business_owner');
}
