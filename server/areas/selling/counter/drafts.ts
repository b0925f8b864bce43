import type { z } from 'zod';
import type { Context } from '../../../http/context';
import { scoped } from '../../../http/row-scope';
import { inScope, lockStore } from '../../../http/scope';
import { orders, saveOrder } from '../orders';
import type { DraftOutcome, QueuedDraft } from './schema';

/** Makes a draft order once for its `client_id`, also after that draft is deleted. */
export async function takeDraft(
  context: Context,
  { client_id, ...draft }: QueuedDraft,
): Promise<z.input<typeof DraftOutcome>> {
  const { db, actor } = context;
  const store = await lockStore(context, draft.store_id);
  const earlier = await db
    .selectFrom('queued_drafts')
    .select('order_id')
    .where('client_id', '=', client_id)
    .where(inScope(actor, 'store_id'))
    .executeTakeFirst();
  if (earlier) {
    const visible = scoped(context).db.selectFrom('documents').select('id');
    const order = await visible.where('id', '=', earlier.order_id).executeTakeFirst();
    return order ? orders.load(context, order.id) : { status: 'gone', client_id };
  }
  const order = await saveOrder(context, draft);
  await db
    .insertInto('queued_drafts')
    .values({ client_id, store_id: store.id, order_id: order.id })
    .execute();
  return order;
}
