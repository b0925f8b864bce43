import { groupBy } from '../../../../domain/collections';
import { withViews } from '../../../../domain/permissions';
import { matches } from '../../../db/expressions';
import type { SelectedBy } from '../../../db/rows';
import { pick } from '../../../http/audit';
import { keyWithStores, lastUseOf } from '../../../http/authenticate';
import type { Context } from '../../../http/context';
import { defineEntity } from '../../../http/entity';
import { defineList, Keyword } from '../../../http/list';
import { inScope, ownsStore } from '../../../http/scope';
import { found } from '../../../messages/refusals';
import { ApiKey } from './schema';

/** An owner sees every key that was given one of its stores, whoever made it. */
function selectKeys({ db, actor }: Context, storeId?: number) {
  const reaching = db
    .selectFrom('api_key_stores')
    .select('key_id')
    .where(inScope(actor, 'store_id', storeId));
  return db
    .selectFrom('api_keys as k')
    .innerJoin('accounts as a', 'a.id', 'k.account_id')
    .selectAll('k')
    .select('a.name as created_by_name')
    .$if(storeId !== undefined, (keys) => keys.where('k.id', 'in', reaching))
    .$if(!actor.isAdmin, (keys) =>
      keys.where((eb) => eb('k.id', 'in', reaching).or('k.account_id', '=', actor.id)),
    );
}

async function present({ db, actor }: Context, rows: SelectedBy<typeof selectKeys>[]): Promise<ApiKey[]> {
  const ids = rows.map(({ id }) => id);
  const given = await db
    .selectFrom('api_key_stores as m')
    .innerJoin('stores as s', 's.id', 'm.store_id')
    .select(['m.key_id', 's.id', 's.name'])
    .where('m.key_id', 'in', ids)
    .orderBy('s.id')
    .execute();
  const storesOf = groupBy(given, (store) => store.key_id);
  const working = groupBy(await keyWithStores(db).where('k.id', 'in', ids).execute(), (one) => one.key_id);
  return rows.map((row) => {
    const stores = (storesOf.get(row.id) ?? []).filter(({ id }) => ownsStore(actor, id));
    const reached = row.ended_by ? [] : (working.get(row.id) ?? []);
    const state = reached.length > 0 ? 'active' : 'paused';
    return {
      ...row,
      permissions: withViews(row.permissions.split(' ')),
      stores,
      store_id: (stores.find(({ id }) => id === row.home_id) ?? stores[0])?.id ?? null,
      status: row.ended_by ? 'ended' : state,
      last_used_at: lastUseOf(row),
      // A store that is locked, or no longer the maker's, loses nothing by the key's end.
      is_editable: reached.every(({ store_id }) => ownsStore(actor, store_id)),
    };
  });
}

export const apiKeyList = defineList({
  filters: { name: Keyword },
  item: ApiKey,
  select: (context, { store_id, name }) =>
    selectKeys(context, store_id).where(matches(name, 'k.search_text')),
  sortable: {
    id: 'k.id',
    name: 'k.name_sort',
    created_by_name: 'a.name_sort',
    created_at: 'k.created_at',
    last_used_at: 'k.last_used_at',
  },
  present,
});

export const apiKeys = defineEntity<ApiKey>({
  name: 'api_key',
  load: async (context, id) =>
    found((await present(context, await selectKeys(context).where('k.id', '=', id).execute()))[0]),
  label: (key) => key.name,
  facts: (key) => ({
    ...pick(key, ['name', 'token_hint', 'permissions']),
    stores: key.stores.map(({ name }) => name),
  }),
});
