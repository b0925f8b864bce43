import { sql } from 'kysely';
import type { Db, Tables } from '../../../db/types';
import { recordChanges } from '../../../http/audit';
import type { Context } from '../../../http/context';
import { approvePlan, type DeletionPlan, effectsOn } from '../../../http/deletion';
import { defineHook } from '../../../http/modules';
import { inScope, lockStores } from '../../../http/scope';
import { acrossStores } from '../../../http/siblings';
import { conflict, forbidden, type Refusal } from '../../../messages/refusals';
import { accounts } from './queries';
import type { Account } from './schema';
import { keepOneAdmin, lockEditable, lockHomeOf } from './service';

/** A later area's table, whose `created_by` keeps an account from being deleted. */
export const authoredTables = defineHook<keyof Tables>();

async function isOnDocument(db: Db, id: number): Promise<boolean> {
  const uses = [
    sql`documents where ${id} in (created_by, approved_by, cancelled_by, sales_id)`,
    ...authoredTables.parts().map((table) => sql`${sql.table(table)} where created_by = ${id}`),
  ];
  const { rows } = await sql`select 1 from ${sql.join(uses, sql` union all select 1 from `)} limit 1`.execute(
    db,
  );
  return rows.length > 0;
}

async function obstacle({ db, actor }: Context, account: Account): Promise<Refusal | undefined> {
  const { id, name } = account;
  if (!account.is_editable) return forbidden('beyond_own_access');
  if (id === actor.id) return conflict('own_account');
  if (await isOnDocument(db, id)) return conflict('used_by_documents', { name });
  const waiting = db.selectFrom('price_changes').select('id').where('created_by', '=', id).limit(1);
  return (await waiting.executeTakeFirst()) && conflict('has_waiting_prices', { name });
}

export async function planDeletion(context: Context, account: Account): Promise<DeletionPlan> {
  const { db, actor } = context;
  const refusal = await obstacle(context, account);
  if (refusal) return { refusal, effects: [] };

  const assigned = db.selectFrom('assigned_products').select('product_id').where('sales_id', '=', account.id);
  return {
    effects: await effectsOn({
      agents_losing_sales: db
        .selectFrom('parties')
        .select('name')
        .where('sales_id', '=', account.id)
        .where(inScope(actor, 'store_id')),
      deleted_api_keys: db.selectFrom('api_keys').select('name').where('account_id', '=', account.id),
      deleted_assignments: db
        .selectFrom('products')
        .select('name')
        .where('id', 'in', assigned)
        .where(inScope(actor, 'store_id')),
    }),
  };
}

async function releaseAgents(context: Context, { id, name }: Account): Promise<void> {
  const agents = await context.db
    .updateTable('parties')
    .set({ sales_id: null })
    .where('sales_id', '=', id)
    .returning(['id', 'store_id as storeId', 'name as label'])
    .execute();
  await recordChanges(
    context,
    agents.map((agent) => ({ ...agent, entity: 'agent', action: 'changed', before: { sales_name: name } })),
  );
}

async function keepLoginHistory(db: Db, id: number): Promise<void> {
  const account = await db
    .selectFrom('accounts as a')
    .innerJoin('stores as s', 's.id', 'a.store_id')
    .select(['a.id', 'a.name', 'a.name_sort', 'a.user_name', 'a.user_name_key', 'a.search_text'])
    .select(['a.store_id', 's.name as store_name', 's.name_sort as store_sort'])
    .where('a.id', '=', id)
    .executeTakeFirstOrThrow();
  await db.insertInto('former_accounts').values(account).execute();
  await db.updateTable('sign_ins').set({ former_account_id: id }).where('account_id', '=', id).execute();
}

/** Its agents and assigned products change with it, and may be in other businesses than its home's. */
async function lockItsTrade(context: Context, { id, store_id }: Account): Promise<void> {
  const storesIn = (table: 'parties' | 'assigned_products') =>
    context.db.selectFrom(table).select('store_id').where('sales_id', '=', id);
  const stores = await storesIn('parties').union(storesIn('assigned_products')).execute();
  await lockStores(acrossStores(context), [store_id, ...stores.map((row) => row.store_id)]);
}

export async function deleteAccount(context: Context, id: number): Promise<void> {
  const { db } = context;
  const account = await lockEditable(context, id);
  await lockItsTrade(context, account);
  await lockHomeOf(context, account);
  await accounts.deleted(context, account, approvePlan(await planDeletion(context, account)));
  await releaseAgents(context, account);
  await keepLoginHistory(db, id);
  await db.deleteFrom('accounts').where('id', '=', id).execute();
  await keepOneAdmin(db);
}
