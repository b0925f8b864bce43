import { sumBy } from '../../../../domain/arithmetic';
import { groupBy } from '../../../../domain/collections';
import type { Milli } from '../../../../domain/quantity';
import { lookUp } from '../../../db/expressions';
import type { Db } from '../../../db/types';
import type { Document } from '../../../documents';
import { found } from '../../../messages/refusals';
import { giftExcess, loadGiftAccount } from '../gifts';

interface UnearnedGift {
  product_id: number;
  name: string;
  unit: string;
  quantity: Milli;
  order_detail_id: number | null;
  returnable_quantity: Milli;
}

interface GoodsBack {
  source_line_id: number | null;
  base_quantity: Milli;
}

/** The id of a return that is not saved yet, and so comes after all others. */
const UNSAVED = 0;

/** The lines of the standing returns on these orders, up to this one, in the order of their approval. */
async function returnedUpTo(db: Db, ownId: number, orderIds: number[]) {
  const lines = await db
    .selectFrom('documents as r')
    .innerJoin('document_lines as l', 'l.document_id', 'r.id')
    .select(['r.id', 'r.status', 'r.waives_gifts', 'l.source_line_id', 'l.base_quantity'])
    .where('r.corrected_order_id', 'in', orderIds)
    .where('r.kind', '=', 'return')
    .where((eb) => eb('r.status', '=', 'approved').or('r.id', '=', ownId))
    .orderBy('r.approved_at', (order) => order.asc().nullsLast())
    .orderBy('r.id')
    .execute();
  return ownId === UNSAVED ? lines : lines.slice(0, lines.findLastIndex(({ id }) => id === ownId) + 1);
}

/** The gifts that what the customer keeps after a return no longer earns, less those that an earlier one waived. */
async function unearnedBy(
  db: Db,
  orderId: number,
  ownId: number,
  unsaved: GoodsBack[] = [],
): Promise<UnearnedGift[]> {
  const account = await loadGiftAccount(db, orderId);
  if (!account || account.lines.length === 0) return [];
  const returned = await returnedUpTo(db, ownId, [...new Set(account.lines.map((line) => line.document_id))]);
  const sold = account.lines;
  function keptAfter(back: GoodsBack[]) {
    const ofLine = groupBy(back, (line) => line.source_line_id);
    return sold.map((line) => ({
      ...line,
      base_quantity: line.base_quantity - sumBy(ofLine.get(line.id) ?? [], (part) => part.base_quantity),
    }));
  }
  const lastWaiver = returned.findLastIndex(({ id, waives_gifts }) => waives_gifts && id !== ownId);
  const waived =
    lastWaiver < 0 ? undefined : giftExcess(account.terms, keptAfter(returned.slice(0, lastWaiver + 1)));
  const kept = keptAfter([...returned, ...unsaved]);

  const gifts: UnearnedGift[] = [];
  for (const [promotionId, excess] of giftExcess(account.terms, kept)) {
    const quantity = excess - (waived?.get(promotionId) ?? 0);
    if (quantity <= 0) continue;
    const given = kept.filter((line) => line.promotion_id === promotionId);
    const here = given.find((line) => line.document_id === orderId && line.base_quantity > 0);
    const { product_id, name } = found(given[0]);
    const { unit } = await db
      .selectFrom('products')
      .select(lookUp<string>('units', 'name', 'products.unit_id').as('unit'))
      .where('id', '=', product_id)
      .executeTakeFirstOrThrow();
    const returnable_quantity = Math.min(quantity, here?.base_quantity ?? 0);
    gifts.push({ product_id, name, unit, quantity, order_detail_id: here?.id ?? null, returnable_quantity });
  }
  return gifts;
}

/** What would be unearned if these goods of an order came back too. */
export function unearnedIfReturned(db: Db, orderId: number, goods: GoodsBack[]): Promise<UnearnedGift[]> {
  return unearnedBy(db, orderId, UNSAVED, goods);
}

export async function loadUnearned(db: Db, { id, status, corrected_order_id: orderId }: Document) {
  const unearned_details =
    orderId === null || status === 'cancelled' ? [] : await unearnedBy(db, orderId, id);
  const unearned_gifts = [...groupBy(unearned_details, (gift) => gift.product_id)].map(
    ([product_id, gifts]) => ({
      product_id,
      quantity: sumBy(gifts, (gift) => gift.quantity),
    }),
  );
  return { unearned_gifts, unearned_details };
}
