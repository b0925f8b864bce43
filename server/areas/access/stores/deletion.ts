import { lockInstallation } from '../../../db/installation';
import type { Db } from '../../../db/types';
import type { Context } from '../../../http/context';
import { approvePlan, type DeletionPlan, effectsOn } from '../../../http/deletion';
import { defineEvent } from '../../../http/modules';
import { inChunks, siblingsOf } from '../../../http/siblings';
import { conflict, type Refusal } from '../../../messages/refusals';
import { accounts } from '../accounts';
import { deleteIfEmpty } from '../businesses';
import { stores } from './queries';
import type { Store } from './schema';
import { lockExisting } from './service';

/** A store, by id, is about to be deleted. */
export const storeDeleting = defineEvent<number, Db>();

function membersOf(db: Db, storeId: number) {
  return db
    .selectFrom('accounts')
    .where('id', 'in', db.selectFrom('account_stores').select('account_id').where('store_id', '=', storeId));
}

async function obstacle(db: Db, { id, name }: Store): Promise<Refusal | undefined> {
  const document = await db
    .selectFrom('documents')
    .select('id')
    .where((eb) => eb.or({ store_id: id, to_store_id: id }))
    .limit(1)
    .executeTakeFirst();
  if (document) return conflict('store_has_documents', { name });
  const residents = await membersOf(db, id).select('user_name').where('store_id', '=', id).execute();
  if (residents.length === 0) return undefined;
  return conflict('store_has_accounts', { name, accounts: residents.map((one) => one.user_name).join(', ') });
}

export async function planDeletion({ db }: Context, store: Store): Promise<DeletionPlan> {
  const refusal = await obstacle(db, store);
  if (refusal) return { refusal, effects: [] };

  const own = (table: 'products' | 'roles' | 'printers' | 'categories' | 'brands') =>
    db.selectFrom(table).select('name').where('store_id', '=', store.id);
  const parties = (kind: 'agent' | 'supplier') =>
    db
      .selectFrom('parties')
      .select('name')
      .where((eb) => eb.and({ store_id: store.id, kind, is_default: 0 }));
  // The business's other stores keep what is shared.
  const isLast = (await siblingsOf(db, store.id)).length === 1;
  return {
    effects: await effectsOn({
      ...(isLast && {
        deleted_products: own('products'),
        deleted_agents: parties('agent'),
        deleted_suppliers: parties('supplier'),
        deleted_categories: own('categories'),
        deleted_brands: own('brands'),
        deleted_roles: own('roles'),
      }),
      deleted_printers: own('printers'),
      deleted_bank_lines: db.selectFrom('bank_lines').select('note as name').where('store_id', '=', store.id),
      accounts_losing_store: membersOf(db, store.id).select('name'),
    }),
  };
}

export async function deleteStore(context: Context, id: number): Promise<void> {
  const { db } = context;
  await lockInstallation(db);
  const store = await lockExisting(context, id);
  await stores.deleted(context, store, approvePlan(await planDeletion(context, store)));

  const members = [];
  for (const member of await membersOf(db, id).select('id').execute())
    members.push(await accounts.load(context, member.id));
  await storeDeleting.tell(db, id);
  const [, heir] = await siblingsOf(db, id);
  if (heir) await db.updateTable('roles').set({ store_id: heir.id }).where('store_id', '=', id).execute();
  // PostgreSQL's cascade could reach a unit or a category before the product that uses it.
  for (const table of ['bank_lines', 'combo_components'] as const)
    await db.deleteFrom(table).where('store_id', '=', id).execute();
  for (const table of ['products', 'parties'] as const) {
    const rows = await db.selectFrom(table).select('id').where('store_id', '=', id).execute();
    await inChunks(
      rows.map((row) => row.id),
      async (ids) => void (await db.deleteFrom(table).where('id', 'in', ids).execute()),
    );
  }
  await db.deleteFrom('stores').where('id', '=', id).execute();
  await deleteIfEmpty(db, store.business_id);
  for (const member of members) await accounts.changed(context, member);
}
