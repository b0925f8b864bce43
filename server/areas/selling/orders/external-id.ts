import { searchText } from '../../../../domain/text';
import type { Context } from '../../../http/context';
import { scoped } from '../../../http/row-scope';
import { lockStore } from '../../../http/scope';
import { invalid } from '../../../messages/refusals';
import type { Document, DocumentFields } from '../../../documents';
import { orders, type OrderView } from './queries';
import type { OrderSave } from './schema';

async function holderOf({ db }: Context, store_id: number, external_id: string): Promise<number | undefined> {
  const holders = db.selectFrom('documents').select('id');
  return (await holders.where((eb) => eb.and({ store_id, external_id })).executeTakeFirst())?.id;
}

/** The order that an earlier request made under this `external_id`. The lock makes a simultaneous repeat wait. */
export async function sentBefore(
  context: Context,
  { id, store_id, external_id }: OrderSave,
): Promise<OrderView | undefined> {
  if (id !== undefined || !external_id) return undefined;
  const store = await lockStore(context, store_id);
  const orderId = await holderOf(scoped(context), store.id, external_id);
  // Nothing has changed, so this only tells an `Idempotency-Key` whose record its reply shows.
  return orderId === undefined ? undefined : orders.changed(context, await orders.load(context, orderId));
}

/** Refuses the `external_id` of another order, also of one that the caller may not see. */
export async function externalFields(
  context: Context,
  storeId: number,
  { external_id }: OrderSave,
  current?: Document,
): Promise<DocumentFields> {
  if (external_id === undefined || external_id === (current?.external_id ?? null)) return {};
  if (external_id && (await holderOf(context, storeId, external_id)))
    throw invalid('external_id', 'already_taken');
  return { external_id, ...(current && { search_text: searchText(current.code, external_id) }) };
}
