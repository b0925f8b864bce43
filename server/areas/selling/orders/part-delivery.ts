import { byId } from '../../../../domain/collections';
import { namesLot, UNNAMED_LOT } from '../../../../domain/lots';
import { formatMilli, type Milli } from '../../../../domain/quantity';
import { splitDiscount } from '../../../../domain/totals';
import { pick } from '../../../http/audit';
import type { Context } from '../../../http/context';
import { isChosen } from '../../../ledgers/lots';
import { invalid } from '../../../messages/refusals';
import {
  checkQuantities,
  type Document,
  insertDraft,
  loadLines,
  replaceLines,
  type StoredLine,
  withQuantity,
} from '../../../documents';
import { priceOrder, subTotalOf } from './draft';
import { orderType } from './order-type';
import type { OrderApproval } from './schema';

export interface Delivery {
  lines: StoredLine[];
  amounts: Pick<Document, 'sub_total' | 'discount_amount' | 'total_vat' | 'total'>;
}

export const AMOUNTS = ['sub_total', 'discount_amount', 'total_vat', 'total'] as const;

function deliveredQuantities(
  lines: StoredLine[],
  details: NonNullable<OrderApproval['details']>,
): Map<number, Milli> {
  const lineOf = byId(lines);
  const delivered = new Map<number, Milli>();
  for (const [index, { id, quantity }] of details.entries()) {
    const line = lineOf.get(id);
    if (!line) throw invalid(`details.${index}.id`, 'unknown_choice');
    if (delivered.has(id)) throw invalid(`details.${index}.id`, 'listed_twice');
    if (quantity > line.quantity)
      throw invalid(`details.${index}.quantity`, 'max_value', {
        max: formatMilli(line.quantity),
      });
    for (const part of [quantity, line.quantity - quantity])
      checkQuantities(withQuantity(line, part), `details.${index}`);
    delivered.set(id, quantity);
  }
  return delivered;
}

/** Cuts the order down to what is delivered now. The rest becomes a new draft, the back-order. */
export async function deliver(
  context: Context,
  order: Document,
  lines: StoredLine[],
  details: OrderApproval['details'] = [],
): Promise<Delivery> {
  const delivered = deliveredQuantities(lines, details);
  const partOf = (quantityOf: (line: StoredLine, now: Milli) => Milli): StoredLine[] =>
    lines.flatMap((line) => {
      const quantity = quantityOf(line, delivered.get(line.id) ?? line.quantity);
      return quantity > 0 ? [withQuantity(line, quantity)] : [];
    });
  const rest = partOf((line, now) => line.quantity - now);
  if (rest.length === 0) return { lines, amounts: pick(order, AMOUNTS) };
  const kept = partOf((_, now) => now);
  if (kept.length === 0) throw invalid('details', 'nothing_delivered');

  const discount = splitDiscount(order.discount_amount, {
    former: order.sub_total,
    kept: subTotalOf(kept),
    rest: subTotalOf(rest),
  });
  const priced = priceOrder(kept, { ...order, discount_amount: discount.kept, discount_percent: null });
  await replaceLines(context.db, order, priced.lines);
  await insertDraft(context, orderType, order.store_id, {
    kind: 'order',
    party_id: order.party_id,
    note: order.note,
    delivery_address: order.delivery_address,
    due_date: order.due_date,
    split_from_id: order.id,
    ...priceOrder(
      rest.map((line) => ({
        ...line,
        id: undefined,
      })),
      {
        ...order,
        discount_amount: discount.rest,
      },
    ),
  });
  return { lines: await loadLines(context.db, order.id), amounts: pick(priced, AMOUNTS) };
}

/** Once the delivery is posted: a back-order's line whose chosen lot has run out goes by the earliest expiry. */
export async function forgetEmptiedLots({ db }: Context, orderId: number): Promise<void> {
  const lines = await db
    .selectFrom('documents as d')
    .innerJoin('document_lines as l', 'l.document_id', 'd.id')
    .select(['l.id', 'l.product_id', 'l.lot', 'l.expires_on'])
    .where('d.split_from_id', '=', orderId)
    .execute();
  for (const line of lines.filter(namesLot)) {
    const held = await db
      .selectFrom('lots')
      .select(['lot', 'expires_on'])
      .where('product_id', '=', line.product_id)
      .where('quantity', '>', 0)
      .execute();
    if (!held.some((lot) => isChosen(lot, line)))
      await db.updateTable('document_lines').set(UNNAMED_LOT).where('id', '=', line.id).execute();
  }
}
