import { negate, scale, sumBy } from '../../domain/arithmetic';
import { groupBy } from '../../domain/collections';
import type { DocumentStatus } from '../../domain/documents';
import { partInStock } from '../../domain/landed-costs';
import type { Dong } from '../../domain/money';
import type { Milli } from '../../domain/quantity';
import { returnedPart } from '../../domain/valuation';
import type { Db } from '../db/types';
import { found } from '../messages/refusals';
import { loadHoldings } from './holdings';
import type { Posting } from './posting';
import { postStock, type StockEntry, type StockMove } from './stock';

// A sale past the stock keeps its estimate, and the arrival that covers it bears the rest of its cost. Cancelling or
// returning the sale releases that rest, in an entry of the arrival, so that cancelling the arrival too takes back no more.

type Entry = StockEntry & { id: number; status: DocumentStatus; corrected_order_id: number | null };

interface Covered {
  /** Each standing cover, with the sale's part of what it added to cost of sales. */
  shares: { cover: Entry; cost: Dong }[];
  /** What no arrival has covered yet. */
  short: Milli;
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
  return { shares, short: short.own };
}

function selectEntries(db: Db) {
  return db
    .selectFrom('stock_entries as e')
    .innerJoin('documents as d', 'd.id', 'e.document_id')
    .selectAll('e')
    .select(['d.status', 'd.corrected_order_id'])
    .orderBy('e.id');
}

function quantityOf(entries: readonly Entry[]): Milli {
  return sumBy(entries, (entry) => entry.quantity);
}

function release(
  { line_id, product_id, document_id, date }: Entry,
  worth: Dong,
  posting: Posting,
): StockMove {
  const corrects = { document_id, date: date > posting.date ? date : posting.date };
  return { line_id, product_id, movement: 'cover', quantity: 0, worth, field: 'details', corrects };
}

async function postReleases(db: Db, posting: Posting, moves: readonly StockMove[]): Promise<void> {
  // As a reversal it would move the document's lots a second time.
  if (moves.length > 0) await postStock(db, { ...posting, is_reversal: 0 }, moves, new Map());
}

/** For a cancellation or return that has just brought a sale's goods back. What went on to other sales keeps its cover. */
export async function releaseCovers(db: Db, posting: Posting, orderId = posting.document_id): Promise<void> {
  const sold = await selectEntries(db)
    .innerJoin('counter_sales as c', 'c.order_id', 'd.id')
    .where((eb) => eb.and({ 'd.id': orderId, 'e.movement': 'sale', 'e.is_reversal': 0 }))
    .execute();
  const byProduct = groupBy(sold, (entry) => entry.product_id);
  const holdings = await loadHoldings(db, [...byProduct.keys()]);
  const moves: StockMove[] = [];
  for (const { id: product_id, quantity: onHand } of holdings.values()) {
    if (onHand <= 0) continue;
    const own = found(byProduct.get(product_id));
    const since = await selectEntries(db)
      .where('e.product_id', '=', product_id)
      .where('e.id', '>', found(own.at(-1)).id)
      .execute();
    const others = since.filter((entry) => entry.document_id !== posting.document_id);
    const back = quantityOf(since) - quantityOf(others);
    const { shares, short } = coveredOf(-quantityOf(own), onHand - quantityOf(since), others);
    if (back <= short) continue;
    const returns = others.filter((one) => one.corrected_order_id === orderId && one.status === 'approved');
    for (const { cover, cost } of shares) {
      // A cover is shared over the goods that the customer still had when it was made.
      const before = quantityOf(returns.filter((entry) => entry.id < cover.id));
      const part = returnedPart(cost, {
        sold: -quantityOf(own) - before,
        returnedBefore: quantityOf(returns) - before,
        returnedNow: back,
      });
      moves.push(release(cover, partInStock(part, onHand, back - short), posting));
    }
  }
  await postReleases(db, posting, moves);
}

/** Before a cancelled return's goods leave again. A cancelled arrival has already taken back what was released. */
export async function restoreCovers(db: Db, posting: Posting): Promise<void> {
  const released = await selectEntries(db)
    .where((eb) =>
      eb.and({ 'e.cause_id': posting.document_id, 'e.movement': 'cover', 'd.status': 'approved' }),
    )
    .where('d.kind', '<>', 'check_sheet')
    .execute();
  await postReleases(
    db,
    posting,
    released.map((entry) => release(entry, negate(entry.value), posting)),
  );
}
