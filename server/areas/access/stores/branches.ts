import { ROLE } from '../../../../domain/permissions';
import { lockInstallation } from '../../../db/installation';
import { insertAll } from '../../../db/rows';
import { sentOr } from '../../../db/names';
import type { Db, Row } from '../../../db/types';
import { pick } from '../../../http/audit';
import { demandBusinessOwner, hasEveryStore, storesOfBusiness } from '../../../http/business-scope';
import type { Context } from '../../../http/context';
import { loadImage } from '../../../http/images';
import { defineEvent } from '../../../http/modules';
import { lockStores, ownsStore } from '../../../http/scope';
import { invalid } from '../../../messages/refusals';
import type { SecretBox } from '../../../runtime/secrets';
import { accounts } from '../accounts';
import { storeDeleting } from './deletion';
import { storedStore, stores } from './queries';
import type { Store, StoreCreate } from './schema';
import { insertStore, refuseAdminFields } from './service';

/** A branch has just been made from another store of its business. It has heard `storeOpened`, and is the caller's. */
export const branchOpened = defineEvent<{ storeId: number; fromId: number }, Context>();

/** What a branch takes from the store that it came from, unless the request says otherwise. */
const INHERITED = [
  'status',
  'expired_at',
  'contract_url',
  'default_vat',
  'prices_include_vat',
  'sells_short',
  'expiry_warning_days',
  'form_circular',
  'price_list_id',
] as const;

async function inheritedBy(db: Db, from: Row<'stores'>, input: StoreCreate): Promise<StoreCreate> {
  const logo = await loadImage(db, from.logo_id);
  const sent = Object.entries(input).filter(([, value]) => value !== undefined);
  return {
    ...input,
    ...pick(from, INHERITED),
    ...Object.fromEntries(sent),
    logo: sentOr(input.logo, logo?.content),
  };
}

async function refusePastCap(db: Db, businessId: number): Promise<void> {
  const business = db.selectFrom('businesses').select('max_stores').where('id', '=', businessId);
  const { max_stores: max } = await business.executeTakeFirstOrThrow();
  if (max !== null && (await storesOfBusiness(db, businessId)).length >= max)
    throw invalid('branch_of', 'too_many_stores', { max });
}

/** Each owner of the whole business gets the branch, and so stays one. */
export async function openBranch(
  caller: Context,
  secrets: SecretBox,
  fromId: number,
  input: StoreCreate,
): Promise<Store> {
  const { db, actor } = caller;
  await lockInstallation(db);
  if (!ownsStore(actor, fromId) || (await lockStores(caller, [fromId])).length === 0)
    throw invalid('branch_of', 'unknown_choice');
  const from = await storedStore(caller, fromId);
  const { business_id } = from;
  await demandBusinessOwner(caller, business_id);
  refuseAdminFields(actor, input, from);
  await refusePastCap(db, business_id);

  const owners = await db
    .selectFrom('accounts')
    .select('id')
    .where('role_id', '=', ROLE.owner)
    .where((eb) => hasEveryStore(eb.ref('accounts.id'), business_id))
    .execute();
  const storeId = await insertStore(db, secrets, await inheritedBy(db, from, input), business_id);
  await db.updateTable('stores').set({ branch_of: fromId }).where('id', '=', storeId).execute();
  const branch = { id: storeId, business_id, expired_at: from.expired_at };
  const context = { db, actor: { ...actor, stores: [...actor.stores, branch] } };
  const store = await stores.created(context, storeId);

  // An owner's home may be a store that the caller cannot see.
  const system = { db, actor: { ...actor, isAdmin: true } };
  for (const { id } of owners) {
    const before = await accounts.load(system, id);
    await insertAll(db, 'account_stores', [{ account_id: id, store_id: storeId }]);
    await accounts.changed(system, before);
  }
  await branchOpened.tell(context, { storeId, fromId });
  return store;
}

/** A deleted store's branches go on following the store that it came from. */
export const passOnBranches = storeDeleting.plug(async (db, id) => {
  const origin = db.selectFrom('stores as gone').select('gone.branch_of').where('gone.id', '=', id);
  await db.updateTable('stores').set({ branch_of: origin }).where('branch_of', '=', id).execute();
});
