import { filterBy, matches } from '../../../db/expressions';
import { storesBeside } from '../../../http/business-scope';
import type { Context } from '../../../http/context';
import { asStored, defineList, IdFilter, Keyword } from '../../../http/list';
import { optionsRoute } from '../../../http/list-routes';
import { Named } from '../../../http/replies';
import { chosenStore, inScope } from '../../../http/scope';

/** Where a store's goods may go: the caller's stores, and the open ones of the same business. */
export function selectReceivers({ db, actor }: Context, storeId?: number) {
  const sender = chosenStore(actor, storeId);
  return db
    .selectFrom('stores')
    .select(['id', 'name'])
    .where((eb) => eb.or([inScope(actor, 'id'), eb('id', 'in', storesBeside(sender)).and('status', '=', 1)]));
}

export const receiverOptionsRoute = optionsRoute(
  {
    path: '/common/get-receiver-options',
    name: 'listReceiverOptions',
    summary: 'The stores that `store_id` can transfer goods to',
    permission: 'inventory-list',
  },
  defineList({
    filters: { search: Keyword, id: IdFilter },
    item: Named,
    select: (context, { store_id, search, id }) =>
      selectReceivers(context, store_id)
        .where(matches(search, 'search_text'))
        .where(filterBy('id', id))
        // A saved draft's receiver is asked for by its id alone, and may be the caller's home store.
        .where('id', '!=', id === undefined ? chosenStore(context.actor, store_id) : 0),
    sortable: { id: 'id', name: 'name_sort' },
    present: asStored,
  }),
);
