import { type Expression, sql } from 'kysely';
import type { Db } from '../db/types';
import { forbidden, invalid } from '../messages/refusals';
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

/** Refuses a `price_list_id` that is not of this business. */
export async function checkPriceList(
  db: Db,
  businessId: number,
  id: number | null | undefined,
): Promise<void> {
  if (id == null) return;
  const list = db
    .selectFrom('price_lists')
    .select('id')
    .where('id', '=', id)
    .where('business_id', '=', businessId);
  if (!(await list.executeTakeFirst())) throw invalid('price_list_id', 'unknown_choice');
}
