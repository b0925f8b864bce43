import { scale } from '../../../../domain/arithmetic';
import { purchaseToFollow, vatToOrder } from '../../../../domain/purchases';
import type { Context } from '../../../http/context';
import { lockStoreOf, type StoreRules } from '../../../http/scope';
import { conflict, found, invalid, problem, refuseAny } from '../../../messages/refusals';
import {
  type Approval,
  approveDocument,
  newLine,
  priceLines,
  saveDraft,
  type UnpricedLine,
  updateDocument,
} from '../../../documents';
import { lastPurchases, requireParty, type ResolvedLine, resolveLines } from '../../catalogue';
import { storeProgress } from './progress';
import { purchaseOrderType, type PurchaseOrderView } from './queries';
import type { Closing, PurchaseItem, PurchaseOrderSave } from './schema';

async function orderedLines(
  context: Context,
  store: StoreRules,
  items: readonly ResolvedLine<PurchaseItem>[],
  supplierId: number,
): Promise<UnpricedLine[]> {
  const open = items.filter(({ request }) => request.price == null || request.vat == null);
  const products = open.map((item) => item.product);
  const histories = [
    await lastPurchases(context, products, supplierId),
    await lastPurchases(context, products),
  ];
  const { gives_invoices } = await context.db
    .selectFrom('parties')
    .select('gives_invoices')
    .where('id', '=', supplierId)
    .executeTakeFirstOrThrow();
  const invoicing = {
    givesInvoices: gives_invoices === null ? null : gives_invoices === 1,
    isCompany: store.is_company === 1,
  };
  return items.map((item) => {
    const { product, unit, request } = item;
    const last = purchaseToFollow(
      histories.map((history) => history.get(product.id)),
      unit.name,
    );
    return newLine(item, {
      quantity: request.quantity,
      default_price: request.default_price ?? null,
      unit_price: request.price ?? (last ? scale(last.price, unit.factor, last.factor) : 0),
      vat: request.vat ?? vatToOrder(invoicing, product.vat, last?.vat),
    });
  });
}

export function savePurchaseOrder(context: Context, input: PurchaseOrderSave): Promise<PurchaseOrderView> {
  return saveDraft(context, purchaseOrderType, input, async (store, current) => {
    const supplier = await requireParty(
      context,
      'supplier',
      store.id,
      input.supplier_id ?? current?.party_id,
    );
    const header = { kind: 'purchase_order', party_id: supplier.id } as const;
    if (!input.items && current) return header;
    if (!input.items) throw invalid('items', 'min_items', { min: 1 });
    const items = await resolveLines(context, store.id, input.items, { field: 'items', goodsOnly: true });
    return { ...header, ...priceLines(await orderedLines(context, store, items, supplier.id), 'items') };
  });
}

export function approvePurchaseOrder(
  context: Context,
  id: number,
  { version }: Pick<Approval, 'version'>,
): Promise<PurchaseOrderView> {
  return approveDocument(context, purchaseOrderType, { id, version }, () => storeProgress(context.db, id));
}

/** Expects no more of some lines, or of any. They stay closed whatever becomes of the stock-ins. */
export async function closePurchaseOrder(
  context: Context,
  id: number,
  { items }: Closing,
): Promise<PurchaseOrderView> {
  const { db } = context;
  await lockStoreOf(context, 'documents', id);
  const order = await purchaseOrderType.records.load(context, id);
  const lines = new Map(order.items.map((line) => [line.id, line]));
  refuseAny(
    (items ?? []).flatMap((item, index) =>
      lines.has(item.id) ? [] : problem(`items.${index}.id`, 'unknown_choice'),
    ),
  );
  if (order.status !== 'approved') throw conflict('purchase_order_not_approved', { code: order.code });
  const closing = (items ?? order.items)
    .map((item) => found(lines.get(item.id)))
    .filter((line) => !line.is_closed);
  if (!closing.some((line) => line.base_remaining > 0))
    throw conflict('nothing_to_come', { code: order.code });

  for (const line of closing) {
    await db
      .updateTable('purchase_progress')
      .set({ remaining_quantity: 0, closed_quantity: Math.min(line.base_received, line.base_quantity) })
      .where('line_id', '=', line.id)
      .execute();
  }
  await updateDocument(context, order, {});
  return purchaseOrderType.records.changed(context, order);
}
