import { scale, sumBy } from '../../domain/arithmetic';
import { distinct, groupBy } from '../../domain/collections';
import { type Day, dayOf, formatDay, today } from '../../domain/dates';
import { formatMilli, type Milli } from '../../domain/quantity';
import type { Stock } from '../../domain/valuation';
import type { Flag } from '../db/flag';
import type { Db } from '../db/types';
import { invalid, problem, refuseAny } from '../messages/refusals';
import { correctionsBy, type Count, countsFrom, postedByCounts, tradedArrivals } from './counts';
import type { Posting } from './posting';
import { type MoveStock, oppositeMove, postStock, type StockMove } from './stock';

// A count is true of its own moment. Goods that moved before it, but are entered after it, may already be
// in its difference. Only the user knows, so the posting asks, and then corrects the count.

export interface Timing {
  /** The user's answer. Null also asks about the counts in `perhapsFrom`. */
  already_counted?: Flag | null;
  /** Counts dated later came after the goods moved. The posting's date by default. */
  movedOn?: Day;
  /** Counts from this day on that were approved after this instant may have come after it too. */
  perhapsFrom?: { date: Day; instant: string };
  /** When the goods moved, where that is known. Then nothing else decides which counts came after. */
  movedAt?: string;
}

const NAMED_IN_QUESTION = 3;

/** For each product, the first count that came after its goods moved, or may have. */
async function laterCounts(db: Db, posting: Posting, productIds: number[], timing: Timing): Promise<Count[]> {
  const { already_counted, movedOn = posting.date, movedAt } = timing;
  if (movedAt) {
    const since = await countsFrom(db, posting, productIds, dayOf(movedAt));
    return [...since.values()].flatMap((own) => own.find(({ counted_at }) => counted_at > movedAt) ?? []);
  }
  const perhaps = already_counted === undefined ? undefined : timing.perhapsFrom;
  if (already_counted === 0 || (!perhaps && movedOn >= today())) return [];
  const counts = await countsFrom(db, posting, productIds, perhaps?.date ?? movedOn);
  return [...counts.values()].flatMap(
    (own) =>
      own.find(({ date }) => date > movedOn) ??
      own.find(({ approved_at }) => perhaps && approved_at > perhaps.instant) ??
      [],
  );
}

function ask(counts: Count[]): never {
  const named = (texts: string[]): string =>
    texts.slice(0, NAMED_IN_QUESTION).join(', ') + (texts.length > NAMED_IN_QUESTION ? ', …' : '');
  throw invalid('already_counted', 'counted_since', {
    products: named(counts.map((count) => count.product)),
    sheets: named(distinct(counts.map(({ code, date }) => `${code} (${formatDay(date)})`))),
  });
}

function underSheet(sheet: { document_id: number; date: Day }, posting: Posting): StockMove['corrects'] {
  return { document_id: sheet.document_id, date: sheet.date > posting.date ? sheet.date : posting.date };
}

/** Undoes the count's own difference at the value that it had. The rest is a new shortage or surplus. */
function corrections(count: Count, posted: Stock, change: Milli, posting: Posting): StockMove[] {
  const { line_id, product_id } = count;
  const about = {
    line_id,
    product_id,
    movement: 'count',
    counterpart: 0,
    field: 'already_counted',
    corrects: underSheet(count, posting),
  } as const;
  const sign = Math.sign(change);
  const undone =
    Math.sign(posted.quantity) === -sign ? Math.min(Math.abs(change), Math.abs(posted.quantity)) : 0;
  const worth = undone && scale(Math.abs(posted.value), undone, Math.abs(posted.quantity));
  const moves: StockMove[] = [
    { ...about, quantity: sign * undone, worth: sign > 0 ? worth : { withdraws: worth } },
    { ...about, quantity: change - sign * undone, worth: sign > 0 ? 'surplus' : 'average', statedWorth: 0 },
  ];
  return moves.filter((move) => move.quantity !== 0);
}

async function correctCounts(
  db: Db,
  posting: Posting,
  counts: Count[],
  movesOf: Map<number, StockMove[]>,
): Promise<StockMove[]> {
  const postedBy = await postedByCounts(db, counts);
  return counts.flatMap((count) => {
    const own = movesOf.get(count.product_id) ?? [];
    const change = -sumBy(own, (move) => move.quantity);
    const posted = postedBy.get(count.line_id) ?? { quantity: 0, value: 0 };
    // What left before the count must have been in the book of that time.
    const book = Math.max(count.counted - posted.quantity, 0);
    if (posting.date < count.date && change > book && !own.some((move) => move.mayGoShort)) {
      const figures = {
        product: count.product,
        unit: count.unit,
        asked: formatMilli(change),
        available: formatMilli(book),
      };
      refuseAny(own.map(({ field }) => problem(field, 'stock_short', figures)));
    }
    return corrections(count, posted, change, posting);
  });
}

/** The counts that a document corrected when it was approved, and the opposites of those corrections. */
async function takenBack(db: Db, posting: Posting): Promise<{ counts: Count[]; fixes: StockMove[] }> {
  const entries = await correctionsBy(db, posting);
  const counts = await countsFrom(db, posting, distinct(entries.map((entry) => entry.product_id)), '');
  return {
    counts: [...counts.values()].flat().filter((count) => entries.some((e) => e.line_id === count.line_id)),
    fixes: entries.map((entry) => ({ ...oppositeMove(entry), corrects: underSheet(entry, posting) })),
  };
}

/** How a document moves stock. Its cancellation takes back its corrections, unless the goods really move now. */
export function stockMover(db: Db, document: Posting, timing: Timing): MoveStock {
  const { already_counted } = timing;
  return async (moves, store_id = document.store_id) => {
    const posting = { ...document, store_id };
    const { counts: corrected, fixes } =
      posting.is_reversal && already_counted !== 0 ? await takenBack(db, posting) : { counts: [], fixes: [] };
    // A sheet that has been corrected since moves more, or less, than what it takes back.
    const movesOf = groupBy([...moves, ...fixes], (move) => move.product_id);
    const moved = [...movesOf].flatMap(([id, own]) =>
      sumBy(own, (move) => move.quantity) === 0 || own.some((move) => move.corrects) ? [] : id,
    );

    const later = await laterCounts(db, posting, moved, timing);
    const counts = [...corrected, ...later];
    if (already_counted === null ? counts.length > 0 : !already_counted && later.length > 0) ask(counts);
    if (counts.length > 0) fixes.push(...(await correctCounts(db, posting, counts, movesOf)));
    const arrivals = await tradedArrivals(db, distinct(fixes.map((fix) => fix.product_id)), posting.date);
    const [comingIn, goingOut] = [
      fixes.filter((fix) => fix.quantity > 0),
      fixes.filter((fix) => fix.quantity <= 0),
    ];
    return postStock(db, posting, [...comingIn, ...moves, ...goingOut], arrivals);
  };
}
