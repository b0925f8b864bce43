import { negate, scale, sumBy } from '../../domain/arithmetic';
import { groupBy } from '../../domain/collections';
import type { DocumentStatus } from '../../domain/documents';
import { partInStock } from '../../domain/landed-costs';
import type { Dong } from '../../domain/money';
import type { Milli } from '../../domain/quantity';
import type { Db } from '../db/types';
import { found } from '../messages/refusals';
import { loadHoldings } from './holdings';
import type { Posting } from './posting';
import { postStock, type StockEntry, type StockMove } from './stock';

// A sale past the stock keeps its estimate, and the arrival that covers it bears the rest of its cost. Cancelling
// the sale releases that rest, in an entry of the arrival, so that cancelling the arrival too takes back no more.

type Entry = StockEntry & { id: number; status: DocumentStatus };

interface Covered {
  /** Each standing cover, with the sale's part of what it added to cost of sales. */
  shares: { cover: Entry; cost: Dong }[];
  /** What was sold, less what is still short. */
  quantity: Milli;
}

function isReleasable({ movement, is_reversal, status }: Entry): boolean {
  return (movement === 'purchase' || movement === 'transfer') && !is_reversal && status === 'approved';
}

/** Arrivals cover the oldest shortage first, but a cancelled sale covers its own. */
function coveredOf(sold: Milli, leftInStock: Milli, since: readonly Entry[]): Covered {
  const deficit = Math.max(-leftInStock, 0);
  const short = { own: Math.min(sold, deficit), older: Math.max(deficit - sold, 0), newer: 0 };
  const newerSales = new Set<number>();
  const shares: Covered['shares'] = [];
  for (const [index, entry] of since.entries()) {
    if (short.own === 0) break;
    if (entry.quantity < 0) {
      short.newer -= entry.quantity;
      if (entry.movement === 'sale') newerSales.add(entry.document_id);
    }
    if (entry.quantity <= 0) continue;
    const covered = Math.min(entry.quantity, short.older + short.own + short.newer);
    let left = covered;
    const take = (part: keyof typeof short): Milli => {
      const taken = Math.min(left, short[part]);
      left -= taken;
      short[part] -= taken;
      return taken;
    };
    if (newerSales.has(entry.document_id)) take('newer');
    const [older, own] = [take('older'), take('own'), take('newer')];
    const cover = since[index - 1];
    if (cover?.movement !== 'cover' || cover.line_id !== entry.line_id || !isReleasable(entry)) continue;
    const upTo = (quantity: Milli): Dong => scale(negate(cover.value), quantity, covered);
    if (own > 0) shares.push({ cover, cost: upTo(older + own) - upTo(older) });
  }
  return { shares, quantity: sold - short.own };
}

function selectEntries(db: Db) {
  return db
    .selectFrom('stock_entries as e')
    .innerJoin('documents as d', 'd.id', 'e.document_id')
    .selectAll('e')
    .select('d.status')
    .orderBy('e.id');
}

/** For a sale whose cancellation has just brought its goods back. What went on to other sales keeps its cover. */
export async function releaseCovers(db: Db, posting: Posting): Promise<void> {
  const sold = await selectEntries(db)
    .innerJoin('counter_sales as c', 'c.order_id', 'd.id')
    .where((eb) => eb.and({ 'd.id': posting.document_id, 'e.movement': 'sale', 'e.is_reversal': 0 }))
    .execute();
  const byProduct = groupBy(sold, (entry) => entry.product_id);
  const moves: StockMove[] = [];
  for (const { id: product_id, quantity: onHand } of (
    await loadHoldings(db, [...byProduct.keys()])
  ).values()) {
    const own = found(byProduct.get(product_id));
    const since = await selectEntries(db)
      .where('e.product_id', '=', product_id)
      .where('e.id', '>', found(own.at(-1)).id)
      .execute();
    const { shares, quantity } = coveredOf(
      -sumBy(own, (entry) => entry.quantity),
      onHand - sumBy(since, (entry) => entry.quantity),
      since.filter((entry) => entry.document_id !== posting.document_id),
    );
    for (const { cover, cost } of shares) {
      const { line_id, document_id, date } = cover;
      moves.push({
        line_id,
        product_id,
        movement: 'cover',
        quantity: 0,
        worth: partInStock(cost, onHand, quantity),
        field: 'details',
        corrects: { document_id, date: date > posting.date ? date : posting.date },
      });
    }
  }
  // As a reversal it would bring the sale's lots back a second time.
  if (moves.length > 0) await postStock(db, { ...posting, is_reversal: 0 }, moves, new Map());
}
