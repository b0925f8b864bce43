import { negate } from '../../../../domain/arithmetic';
import type { Context } from '../../../http/context';
import { isCover } from '../../../ledgers/covers';
import { type MoveStock, oppositeMoves, type StockEntry, type StockMove } from '../../../ledgers/stock';
import { found, invalid, required } from '../../../messages/refusals';
import {
  approveDocument,
  type Document,
  type DocumentType,
  newLine,
  priceLines,
  saveDraft,
} from '../../../documents';
import { resolveLines } from '../../catalogue';
import { lockTransfer } from './locks';
import { counterpartsOf } from './matching';
import { transfers, type TransferView } from './queries';
import { selectReceivers } from './receivers';
import { checkOnRoad } from './receiving';
import type { TransferApproval, TransferSave } from './schema';

const SENDER = ['store_id'] as const;
const BOTH = ['store_id', 'to_store_id'] as const;

/** What left one store enters the other at the same value. */
function arrivals(left: StockEntry[], counterparts: Map<number, number>): StockMove[] {
  return left.map(({ line_id, product_id, quantity, value }) => ({
    line_id,
    product_id: found(counterparts.get(product_id)),
    movement: 'transfer',
    quantity: negate(quantity),
    worth: negate(value),
    field: 'items',
  }));
}

async function sendBack({ db }: Context, transfer: Document, moveStock: MoveStock): Promise<void> {
  const { id: document_id, store_id } = transfer;
  if (transfer.receive_later)
    return void (await moveStock(await oppositeMoves(db, { document_id, store_id })));
  const receiver = found(transfer.to_store_id ?? undefined);
  const received = await oppositeMoves(db, { document_id, store_id: receiver });
  const left = await moveStock(
    received.map((move) => (isCover(move) ? move : { ...move, counterpart: undefined })),
    receiver,
  );
  const sent = await oppositeMoves(db, { document_id, store_id });
  const valueOf = new Map(left.map((entry) => [entry.line_id, negate(entry.value)]));
  // The quantity is the sender's own, since either store may have changed its base unit since.
  await moveStock(
    sent.map((move) => ({ ...move, worth: valueOf.get(move.line_id) ?? 0, counterpart: undefined })),
  );
}

export const transferType: DocumentType<TransferView> = {
  kinds: ['transfer'],
  linesField: 'items',
  records: transfers,
  lock: (context, id) =>
    lockTransfer(context, id, ({ status, receive_later }) =>
      status === 'draft' || receive_later ? SENDER : BOTH,
    ),
  beforeCancel: (context, transfer, { cancel_date }) =>
    checkOnRoad(context, transfer, found(cancel_date ?? undefined)),
  reverseStock: sendBack,
};

export function saveTransfer(context: Context, input: TransferSave): Promise<TransferView> {
  return saveDraft(context, transferType, input, async (store, current) => {
    const to_store_id = required('to_store_id', input.to_store_id ?? current?.to_store_id);
    if (to_store_id === store.id) throw invalid('to_store_id', 'same_store');
    const receiver = selectReceivers(context, store.id).where('id', '=', to_store_id);
    if (!(await receiver.executeTakeFirst())) throw invalid('to_store_id', 'unknown_choice');
    if (!input.items && current) return { kind: 'transfer', to_store_id };
    if (!input.items) throw invalid('items', 'min_items', { min: 1 });

    const items = await resolveLines(context, store.id, input.items, { field: 'items', goodsOnly: true });
    return {
      kind: 'transfer',
      to_store_id,
      ...priceLines(
        items.map((item) => newLine(item, { quantity: item.request.quantity })),
        'items',
      ),
    };
  });
}

async function noteCounterparts(
  { db }: Context,
  id: number,
  counterparts: Map<number, number>,
): Promise<void> {
  for (const [product_id, to_product_id] of counterparts)
    await db
      .updateTable('document_lines')
      .set({ to_product_id })
      .where((eb) => eb.and({ document_id: id, product_id }))
      .execute();
}

export function approveTransfer(
  context: Context,
  id: number,
  { receive_later, matches, ...approval }: TransferApproval,
): Promise<TransferView> {
  const type: typeof transferType = {
    ...transferType,
    lock: () => lockTransfer(context, id, () => (receive_later ? SENDER : BOTH)),
  };
  return approveDocument(context, type, { id, ...approval }, async ({ document, lines, moveStock }) => {
    const receiver = found(document.to_store_id ?? undefined);
    const moves = lines.map(({ id: line_id, product_id, base_quantity, position }): StockMove => ({
      line_id,
      product_id,
      movement: 'transfer',
      quantity: -base_quantity,
      worth: 'average',
      field: `items.${position}.quantity`,
    }));
    const left = await moveStock(moves);
    const counterparts = await counterpartsOf(context, lines, receiver, matches);
    if (!receive_later) return void (await moveStock(arrivals(left, counterparts), receiver));
    await noteCounterparts(context, id, counterparts);
    return { fields: { receive_later }, after: { on_road: true } };
  });
}
