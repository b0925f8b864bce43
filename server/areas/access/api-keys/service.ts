import { KEY_PERMISSIONS } from '../../../../domain/api-keys';
import { distinct } from '../../../../domain/collections';
import { withViews } from '../../../../domain/permissions';
import { lockInstallation } from '../../../db/installation';
import { now } from '../../../db/instants';
import { nameColumns } from '../../../db/names';
import { insertAll } from '../../../db/rows';
import { storesOfBusiness } from '../../../http/business-scope';
import type { Context } from '../../../http/context';
import { chosenStore, lockStore } from '../../../http/scope';
import { digest, KEY_PREFIX, newToken } from '../../../http/tokens';
import { forbidden, invalid } from '../../../messages/refusals';
import { apiKeys } from './queries';
import type { ApiKeyCreate, NewApiKey } from './schema';

const HINT_LENGTH = 4;

/** They are fixed now, so that a store which its maker gets later is not opened to the program unasked. */
async function storesFor({ db, actor }: Context, sent: number[] | null | undefined): Promise<number[]> {
  if (!sent)
    return actor.isAdmin ? storesOfBusiness(db, actor.homeBusinessId) : actor.stores.map(({ id }) => id);
  const ids = distinct(sent).map((id) => chosenStore(actor, id));
  const stores = await db.selectFrom('stores').select('id').where('id', 'in', ids).orderBy('id').execute();
  if (stores.length < ids.length) throw invalid('store_ids', 'unknown_choice');
  return stores.map(({ id }) => id);
}

export async function createApiKey(context: Context, input: ApiKeyCreate): Promise<NewApiKey> {
  const { db, actor } = context;
  // A program may ask for all that a role has, and gets the part of it that a key can hold.
  const permissions = withViews(input.permissions).filter((name) => KEY_PERMISSIONS.includes(name));
  if (permissions.length === 0)
    throw invalid('permissions', 'permission_not_for_keys', { name: distinct(input.permissions).join(', ') });
  await lockInstallation(db);
  const storeIds = await storesFor(context, input.store_ids);
  const home = await lockStore(
    context,
    storeIds.includes(actor.homeStoreId) ? actor.homeStoreId : storeIds[0],
  );
  const token = KEY_PREFIX + newToken();
  const { id } = await db
    .insertInto('api_keys')
    .values({
      account_id: actor.id,
      home_id: home.id,
      ...nameColumns(input.name),
      permissions: permissions.join(' '),
      token_hash: digest(token),
      token_hint: token.slice(-HINT_LENGTH),
      created_at: now(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await insertAll(
    db,
    'api_key_stores',
    storeIds.map((store_id) => ({ key_id: id, store_id })),
  );
  return { ...(await apiKeys.created(context, id)), token };
}

/** Open to an expired store's owners, since its keys still read it. */
export async function deleteApiKey(context: Context, id: number): Promise<void> {
  await lockInstallation(context.db);
  const key = await apiKeys.load(context, id);
  if (!key.is_editable) throw forbidden('beyond_own_access');
  await apiKeys.deleted(context, key);
  await context.db.deleteFrom('api_keys').where('id', '=', id).execute();
}
