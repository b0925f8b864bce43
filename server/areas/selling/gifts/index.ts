import { sumBy } from '../../../../domain/arithmetic';
import { groupBy } from '../../../../domain/collections';
import { timesEarned } from '../../../../domain/earned-gifts';
import type { Milli } from '../../../../domain/quantity';
import { insertAll } from '../../../db/rows';
import type { Db, Row } from '../../../db/types';
import { loadLinesOf, type StoredLine } from '../../../documents';

// An order and its back-orders earn their gifts together, on the terms that held when the first was approved.

export type GiftTerm = Omit<Row<'gift_terms'>, 'order_id'>;
type Held = Pick<StoredLine, 'product_id' | 'is_gift' | 'promotion_id' | 'base_quantity'>;

interface GiftAccount {
  terms: GiftTerm[];
  /** Of all those orders that are not cancelled. */
  lines: StoredLine[];
}

export async function keepGiftTerms(db: Db, order_id: number, terms: readonly GiftTerm[]): Promise<void> {
  await insertAll(
    db,
    'gift_terms',
    terms.map((term) => ({ ...term, order_id })),
  );
}

/** Undefined where no promotion gave a gift. */
export async function loadGiftAccount(db: Db, orderId: number): Promise<GiftAccount | undefined> {
  const orders = db.selectFrom('documents').select(['id', 'status', 'split_from_id']);
  let first = await orders.where('id', '=', orderId).executeTakeFirstOrThrow();
  while (first.split_from_id !== null)
    first = await orders.where('id', '=', first.split_from_id).executeTakeFirstOrThrow();
  const terms = await db.selectFrom('gift_terms').selectAll().where('order_id', '=', first.id).execute();
  if (terms.length === 0) return undefined;

  const family = [first];
  for (const { id } of family) family.push(...(await orders.where('split_from_id', '=', id).execute()));
  const ids = family.filter(({ status }) => status !== 'cancelled').map(({ id }) => id);
  return { terms, lines: ids.length > 0 ? await loadLinesOf(db, ids) : [] };
}

/** By promotion: how much of its gift these lines hold beyond what they earn, in base units. */
export function giftExcess(terms: readonly GiftTerm[], lines: readonly Held[]): Map<number, Milli> {
  const held = (counts: (line: Held) => boolean): Milli =>
    sumBy(lines.filter(counts), (line) => line.base_quantity);
  return new Map(
    [...groupBy(terms, (term) => term.promotion_id)].map(([id, own]) => {
      const goods = own
        .filter((term) => !term.is_gift)
        .map(({ product_id, quantity: per }) => ({
          per,
          quantity: held((line) => !line.is_gift && line.product_id === product_id),
        }));
      const earned = timesEarned(goods) * (own.find((term) => term.is_gift)?.quantity ?? 0);
      return [id, Math.max(held((line) => line.promotion_id === id) - earned, 0)];
    }),
  );
}
