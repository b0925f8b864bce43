import { sumBy } from '../../../../domain/arithmetic';
import { groupBy } from '../../../../domain/collections';
import { formatMilli } from '../../../../domain/quantity';
import type { Flag } from '../../../db/flag';
import type { Context } from '../../../http/context';
import { found, invalid } from '../../../messages/refusals';
import { type Document, documentCancelling, type StoredLine } from '../../../documents';
import { loadUnits } from '../../catalogue';
import { loadProgress, storeProgress } from './progress';
import { purchaseOrderType, selectPurchaseOrders } from './queries';
import type { Remainder } from './remainder';

// What a stock-in asks of the purchase order that it names.

const FIELD = 'purchase_order_id';
const NAMED_IN_REFUSAL = 5;

/** An approved order of the store. A stock-in that has no supplier yet may name any supplier's. */
export async function requirePurchaseOrder(
  context: Context,
  storeId: number,
  id: number,
  supplierId: number | null | undefined,
): Promise<Document> {
  const order = await selectPurchaseOrders(context, storeId).where('d.id', '=', id).executeTakeFirst();
  if (!order) throw invalid(FIELD, 'unknown_choice');
  const { code } = order;
  if (order.status !== 'approved') throw invalid(FIELD, 'purchase_order_not_approved', { code });
  if (supplierId != null && supplierId !== order.party_id)
    throw invalid(FIELD, 'purchase_order_of_other', { code, name: order.party_name ?? '' });
  return order;
}

export async function leftToReceive(context: Context, { id, code }: Document): Promise<Remainder[]> {
  const { to_receive } = await purchaseOrderType.records.load(context, id);
  if (to_receive.length === 0) throw invalid(FIELD, 'nothing_to_come', { code });
  return to_receive;
}

async function refuseSurplus({ db }: Context, order: Document, lines: readonly StoredLine[]): Promise<void> {
  const progress = groupBy(await loadProgress(db, [order.id]), (line) => line.product_id);
  const surpluses = [...groupBy(lines, (line) => line.product_id)]
    .map(([id, own]) => ({
      id,
      name: found(own[0]).name,
      more:
        sumBy(own, (line) => line.base_quantity) -
        sumBy(progress.get(id) ?? [], (line) => line.remaining_quantity),
    }))
    .filter(({ more }) => more > 0);
  if (surpluses.length === 0) return;
  const named = surpluses.slice(0, NAMED_IN_REFUSAL);
  const units = await loadUnits(
    db,
    named.map(({ id }) => id),
  );
  const goods = named.map(({ id, name, more }) => `${name} +${formatMilli(more)} ${units.get(id)?.unit}`);
  if (surpluses.length > named.length) goods.push('…');
  throw invalid('over_order', 'more_than_ordered', { code: order.code, goods: goods.join('; ') });
}

/** For a stock-in that is being approved. */
export async function receiveOnOrder(
  context: Context,
  { id, store_id, party_id, purchase_order_id }: Document,
  lines: readonly StoredLine[],
  allowsSurplus: Flag | undefined,
): Promise<void> {
  if (purchase_order_id === null) return;
  const order = await requirePurchaseOrder(context, store_id, purchase_order_id, party_id);
  if (!allowsSurplus) await refuseSurplus(context, order, lines);
  await storeProgress(context.db, order.id, id);
}

export const reopenOnCancelling = documentCancelling.plug(async ({ db }, { id, purchase_order_id }) => {
  if (purchase_order_id !== null) await storeProgress(db, purchase_order_id, id);
});
