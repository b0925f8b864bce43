import { scale } from '../../../../domain/arithmetic';
import { type Day, today } from '../../../../domain/dates';
import { formatMilli, type Milli, ONE } from '../../../../domain/quantity';
import { uniqueKey } from '../../../../domain/text';
import type { Context } from '../../../http/context';
import { stockMover } from '../../../ledgers/counted-moves';
import type { StockMove } from '../../../ledgers/stock';
import { conflict, found, type Problem, problem, refuseAny } from '../../../messages/refusals';
import {
  BLANK_TERMS,
  checkDate,
  checkNotBefore,
  type Document,
  insertApproved,
  insertLines,
  type Line,
  priceLines,
  type StoredLine,
} from '../../../documents';
import { loadSentLines } from './expected';
import { lockTransfer } from './locks';
import { type SentLine, transfers, type TransferView } from './queries';
import { lastReceiptOf, receiptType } from './receipts';
import type { TransferReceiving } from './schema';

/** A sent transfer is received or cancelled only while its goods are on the road. */
export async function checkOnRoad({ db }: Context, transfer: Document, date: Day): Promise<void> {
  const receipt = await lastReceiptOf(db, transfer.id);
  if (receipt?.cancel_date === null)
    throw conflict('transfer_is_received', { code: transfer.code, receipt: receipt.code });
  if (receipt) checkNotBefore({ code: receipt.code, date: receipt.cancel_date }, date);
}

function checkIsSent({ code, status, receive_later }: Document): void {
  if (status === 'cancelled') throw conflict('already_cancelled', { code });
  if (!receive_later) throw conflict(status === 'draft' ? 'transfer_not_sent' : 'already_approved', { code });
}

/** By line, what came, in the receiver's base unit. A line that is left out came whole. */
function arrivals(lines: readonly SentLine[], items: TransferReceiving['items'] = []): Map<number, Milli> {
  const arrived = new Map<number, Milli>();
  const problems: Problem[] = [];
  for (const [index, { id, quantity, unit }] of items.entries()) {
    const path = `items.${index}`;
    const line = lines.find((one) => one.id === id);
    if (!line || arrived.has(id)) {
      problems.push(problem(`${path}.id`, line ? 'listed_twice' : 'unknown_choice'));
      continue;
    }
    const sent = [
      { unit: line.unit, whole: line.quantity },
      { unit: line.base_unit, whole: line.base_quantity_sent },
    ].find((one) => uniqueKey(one.unit) === uniqueKey(unit ?? line.unit));
    if (!sent)
      problems.push(problem(`${path}.unit`, 'unknown_unit', { product: line.name, unit: unit ?? '' }));
    else if (quantity > sent.whole)
      problems.push(
        problem(`${path}.quantity`, 'more_than_sent', { sent: formatMilli(sent.whole), unit: sent.unit }),
      );
    else arrived.set(id, scale(line.base_quantity_sent, quantity, sent.whole));
  }
  refuseAny(problems);
  return arrived;
}

function receiptLines(transfer: TransferView, arrived: Map<number, Milli>): Line[] {
  const lines = transfer.items.map(
    ({ id, to_product_id, to_product_name, base_unit, base_quantity_sent }) => ({
      ...BLANK_TERMS,
      product_id: found(to_product_id ?? undefined),
      kind: 'goods' as const,
      name: to_product_name,
      unit: base_unit,
      factor: ONE,
      quantity: arrived.get(id) ?? base_quantity_sent,
      base_quantity: arrived.get(id) ?? base_quantity_sent,
      book_quantity: base_quantity_sent,
      source_line_id: id,
      reference_price: 0,
      components: [],
    }),
  );
  return priceLines(lines, 'items').lines;
}

/** The missing goods leave at their share of the value sent, whatever the receiver's average. */
function movesOf(line: StoredLine, sent: { quantity: Milli; value: number }): StockMove[] {
  const about = { line_id: line.id, product_id: line.product_id, field: `items.${line.position}.quantity` };
  const missing = sent.quantity - line.base_quantity;
  return [
    { ...about, movement: 'transfer', quantity: sent.quantity, worth: sent.value },
    {
      ...about,
      movement: 'transfer_loss',
      quantity: -missing,
      worth: scale(sent.value, missing, sent.quantity),
      counterpart: 0,
      isValuedOnItsDate: true,
    },
  ];
}

export async function receiveTransfer(
  context: Context,
  id: number,
  { date: sentDate, note, items, already_counted }: TransferReceiving,
): Promise<TransferView> {
  const { db } = context;
  const { document, stores } = await lockTransfer(context, id, () => ['to_store_id']);
  const date = sentDate ?? today();
  checkIsSent(document);
  await checkOnRoad(context, document, date);
  checkNotBefore(document, date);
  checkDate(stores, date);

  const transfer = await transfers.load(context, id);
  const lines = receiptLines(transfer, arrivals(transfer.items, items));
  const store_id = transfer.to_store_id;
  const { posting } = await insertApproved(
    context,
    { kind: 'transfer_receipt', store_id, date, note, received_transfer_id: id },
    transfer.code,
  );
  await insertLines(db, { id: posting.document_id, store_id }, lines);
  const receipt = await receiptType.records.created(context, posting.document_id);
  const sent = await loadSentLines(db, [id]);
  // The goods may have been on the shelf, and counted, at any time since they left.
  const instant = date < today() || already_counted ? '' : (document.approved_at ?? '');
  const moveStock = stockMover(db, posting, { already_counted, perhapsFrom: { date, instant } });
  await moveStock(receipt.lines.flatMap((line) => movesOf(line, found(sent.get(line.source_line_id ?? 0)))));
  return transfers.load(context, id);
}
