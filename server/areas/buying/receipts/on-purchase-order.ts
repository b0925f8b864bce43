import { RECEIPT_TYPE } from '../../../../domain/documents';
import { sentOr } from '../../../db/names';
import type { Context } from '../../../http/context';
import type { Document } from '../../../documents';
import { leftToReceive, requirePurchaseOrder } from '../purchase-orders';
import type { ReceiptSave } from './schema';

/** The request with its purchase order checked. What a new stock-in leaves out is taken from that order. */
export async function onPurchaseOrder(
  context: Context,
  storeId: number,
  input: ReceiptSave,
  current?: Document,
): Promise<ReceiptSave> {
  const isStockIn = current ? current.kind === 'stock_in' : input.receipt_type === RECEIPT_TYPE.in;
  if (!isStockIn) return { ...input, purchase_order_id: undefined };
  const id = sentOr(input.purchase_order_id, current?.purchase_order_id);
  const supplierId = input.supplier_id ?? current?.party_id;
  // A draft may keep an order that has been cancelled since, until its approval.
  if (id == null || (id === current?.purchase_order_id && supplierId === current.party_id)) return input;

  const order = await requirePurchaseOrder(context, storeId, id, supplierId);
  if (current) return input;
  return {
    ...input,
    supplier_id: order.party_id,
    items: input.items ?? (await leftToReceive(context, order)),
  };
}
