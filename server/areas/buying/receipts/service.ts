import { negate } from '../../../../domain/arithmetic';
import { RECEIPT_TYPE } from '../../../../domain/documents';
import { keepStated } from '../../../../domain/stated-amounts';
import { flag } from '../../../db/flag';
import { sentOr } from '../../../db/names';
import { demand } from '../../../http/access';
import type { Context } from '../../../http/context';
import type { StoreRules } from '../../../http/scope';
import { containersOf, postContainers } from '../../../ledgers/containers';
import { postDebt } from '../../../ledgers/debt';
import type { StockMove } from '../../../ledgers/stock';
import { invalid, required } from '../../../messages/refusals';
import {
  approveDocument,
  checkDraftDueDate,
  type Composition,
  type Document,
  dueDateOf,
  loadLines,
  newLine,
  priceLines,
  saveDraft,
  type StoredLine,
} from '../../../documents';
import { requireParty, resolveLines } from '../../catalogue';
import { payWithDocument } from '../../money';
import { receiveOnOrder } from '../purchase-orders';
import { receiptBill } from './bill';
import { requireOrder } from './for-order';
import { tradedLines } from './lines';
import { onPurchaseOrder } from './on-purchase-order';
import { receiptType, type ReceiptView } from './queries';
import type { ReceiptApproval, ReceiptSave } from './schema';

function kindOf({ receipt_type }: ReceiptSave, current?: Document): Document['kind'] {
  if (current && receipt_type === undefined) return current.kind;
  const kind = required('receipt_type', receipt_type) === RECEIPT_TYPE.in ? 'stock_in' : 'stock_out';
  if (current && current.kind !== kind) throw invalid('receipt_type', 'cannot_change');
  return kind;
}

async function composeReceipt(
  context: Context,
  store: StoreRules,
  input: ReceiptSave,
  current?: Document,
): Promise<Composition> {
  const kind = kindOf(input, current);
  const reason = kind === 'stock_in' ? null : required('reason', input.reason ?? current?.stock_out_reason);
  const isInternal = reason === 'internal';
  const supplier = isInternal
    ? null
    : await requireParty(context, 'supplier', store.id, input.supplier_id ?? current?.party_id);
  const bought_for_id = kind === 'stock_in' ? input.order_id : undefined;
  if (bought_for_id && bought_for_id !== current?.bought_for_id)
    await requireOrder(context, store.id, bought_for_id);
  const { due_date, purchase_order_id } = input;
  if (due_date && kind !== 'stock_in') throw invalid('due_date', 'nothing_falls_due');
  checkDraftDueDate(input, current);
  const discount_amount = sentOr(input.discount_amount, current?.discount_amount) ?? 0;
  if (discount_amount > 0 && kind !== 'stock_in') throw invalid('discount_amount', 'max_value', { max: '0' });
  const own = { kind, due_date, stock_out_reason: reason, bought_for_id, party_id: supplier?.id ?? null };
  const header = {
    ...own,
    purchase_order_id,
    ...(await receiptBill(context.db, { ...current, ...own, store_id: store.id }, input)),
  };
  // Internal use has no prices, so another reason needs its lines again.
  if (!input.items && current?.stock_out_reason === reason) {
    if (discount_amount === current.discount_amount) return header;
    return {
      ...header,
      ...priceLines(await loadLines(context.db, current.id), 'items', { discount_amount }),
    };
  }
  if (!input.items) throw invalid('items', 'min_items', { min: 1 });

  const items = await resolveLines(context, store.id, input.items, { field: 'items', goodsOnly: true });
  const lines = supplier
    ? await tradedLines(context, items, reason === 'supplier_return' ? supplier.id : undefined)
    : items.map((item) => newLine(item, { quantity: item.request.quantity }));
  const saved = current && supplier ? await loadLines(context.db, current.id) : [];
  return { ...header, ...priceLines(keepStated(lines, saved), 'items', { discount_amount }) };
}

export function saveReceipt(context: Context, input: ReceiptSave): Promise<ReceiptView> {
  const sent = { ...input, items: input.items ?? input.receipt_detail };
  return saveDraft(context, receiptType, input, async (store, current) =>
    composeReceipt(context, store, await onPurchaseOrder(context, store.id, sent, current), current),
  );
}

function moveOf(receipt: Document, line: StoredLine): StockMove {
  const subject = { line_id: line.id, product_id: line.product_id, field: `items.${line.position}.quantity` };
  const value = line.net + (receipt.vat_is_cost ? line.tax : 0);
  if (receipt.kind === 'stock_in')
    return { ...subject, movement: 'purchase', quantity: line.base_quantity, worth: value };
  const movement = receipt.stock_out_reason === 'internal' ? 'internal' : 'supplier_return';
  return {
    ...subject,
    movement,
    quantity: -line.base_quantity,
    worth: 'average',
    counterpart: negate(value),
  };
}

export function approveReceipt(
  context: Context,
  id: number,
  {
    payment,
    over_order,
    due_date: sentDueDate,
    isForCustomer,
    ...approval
  }: ReceiptApproval & Pick<StockMove, 'isForCustomer'>,
): Promise<ReceiptView> {
  if (payment) demand(context.actor, 'abilities-create');
  return approveDocument(
    context,
    receiptType,
    { id, ...approval },
    async ({ document, stores, lines, posting, moveStock }) => {
      const isPurchase = document.kind === 'stock_in';
      if (sentDueDate && !isPurchase) throw invalid('due_date', 'nothing_falls_due');
      await receiveOnOrder(context, document, lines, over_order);
      // A household cannot deduct the VAT that it pays, so that is part of its cost.
      const fields = { vat_is_cost: flag(!stores[0].is_company) };
      await moveStock(lines.map((line) => ({ ...moveOf({ ...document, ...fields }, line), isForCustomer })));
      if (document.party_id === null) {
        if (payment) throw invalid('payment', 'nobody_to_pay');
        return { fields };
      }
      const party = await requireParty(context, 'supplier', document.store_id, document.party_id);
      const due_date = isPurchase ? dueDateOf(posting, sentDueDate ?? document.due_date, party) : null;
      await postContainers(context.db, posting, containersOf(lines, party.id, isPurchase ? 1 : -1));
      await postDebt(context.db, posting, {
        party,
        due_date,
        amount: isPurchase ? document.total : negate(document.total),
      });
      if (payment)
        await payWithDocument(
          context,
          posting,
          party,
          isPurchase ? 'payment_voucher' : 'receipt_voucher',
          payment,
        );
      return { fields: { ...fields, due_date } };
    },
  );
}
