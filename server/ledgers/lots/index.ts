import { type Expression, type RawBuilder, sql } from 'kysely';
import { sumBy } from '../../../domain/arithmetic';
import { groupBy } from '../../../domain/collections';
import type { Day } from '../../../domain/dates';
import type { Milli } from '../../../domain/quantity';
import { type Operand, operand } from '../../db/expressions';
import type { Db } from '../../db/types';
import { type Problem, refuseAny } from '../../messages/refusals';
import { type Holding, loadHoldings } from '../holdings';
import type { StockMove } from '../moves';
import type { Posting } from '../posting';
import { applyMoves, reverseEntries, settle } from './moves';
import { byExpiry, enter, type Shelf, take, unnamed } from './shelf';
import { traceCovers } from './short-sales';
import {
  type LineLots,
  loadLineLots,
  loadShelves,
  type LotEntry,
  originalLotEntries,
  saveShelves,
} from './storage';

export { isChosen } from './shelf';
export { eraseLotEntries } from './storage';

/** The part of a product's stock that a sale on this day cannot take. */
export function expiredQuantity(productId: Operand, day: Day | Expression<Day>): RawBuilder<Milli> {
  return sql`(select coalesce(sum(old.quantity), 0) from lots old
    join products tracked on tracked.id = old.product_id and tracked.tracks_lots = 1
    where old.product_id = ${operand(productId)} and old.quantity > 0 and old.expires_on < ${day})`;
}

function moveLots(
  shelf: Shelf,
  posting: Posting,
  moves: readonly StockMove[],
  undone: readonly LotEntry[],
  lines: Map<number, LineLots>,
): Problem[] {
  const first = moves[0] ?? undone[0];
  if (!first) return [];
  const floor = moves.some((move) => move.mayGoShort) ? -Infinity : Math.min(unnamed(shelf), 0);
  const own = moves.filter((move) => !move.corrects);
  const problems = posting.is_reversal
    ? reverseEntries(shelf, posting, undone)
    : applyMoves(shelf, posting, own, lines);
  shelf.stock = shelf.holding.quantity + sumBy(moves, (move) => move.quantity);

  // A count that had already seen the goods leaves the lots as it found them, as it does the stock.
  const fix = moves.find((move) => move.corrects);
  if (fix?.corrects && shelf.stock === shelf.holding.quantity) {
    const cause = { ...fix.corrects, is_reversal: 0, line_id: fix.line_id, movement: 'count' } as const;
    // A count of just the total knew no lots, and what it found is now known to be these.
    if (fix.quantity < 0 && !posting.is_reversal && !lines.get(fix.line_id)?.isByLot)
      take(shelf, cause, byExpiry(shelf.lots), floor - unnamed(shelf));
    else for (const { lot, quantity } of shelf.changes.slice()) enter(shelf, cause, lot, -quantity);
    return [];
  }
  settle(shelf, { ...posting, line_id: first.line_id, movement: 'cover' }, floor);
  return problems;
}

/** Shares a posting's moves out over lots, or refuses them. `known` are the holdings before those moves. */
export async function postLots(
  db: Db,
  posting: Posting,
  allMoves: readonly StockMove[],
  known: Map<number, Holding>,
): Promise<void> {
  const undone = posting.is_reversal ? await originalLotEntries(db, posting) : [];
  const undoneOf = groupBy(undone, (entry) => entry.product_id);
  // A count that only moved goods between lots has no stock entry to reverse.
  const unmoved = await loadHoldings(
    db,
    [...undoneOf.keys()].filter((id) => !known.has(id)),
  );
  const holdings = [...known.values(), ...unmoved.values()].filter((one) => one.tracks_lots || one.has_lots);
  if (holdings.length === 0) return;

  const movesOf = groupBy(allMoves, (move) => move.product_id);
  const moves = holdings.flatMap(({ id }) => movesOf.get(id) ?? []);
  const lines = await loadLineLots(db, posting.is_reversal ? [] : moves);
  const shelves = await loadShelves(db, holdings, [
    ...undone,
    ...moves.flatMap((move) => move.lots ?? []),
    ...[...lines.values()].flatMap(({ choice, left }) => [choice, ...left]),
  ]);
  refuseAny(
    shelves.flatMap((shelf) => {
      const { id } = shelf.holding;
      return moveLots(shelf, posting, movesOf.get(id) ?? [], undoneOf.get(id) ?? [], lines);
    }),
  );
  for (const shelf of shelves) await traceCovers(db, posting, shelf);
  await saveShelves(db, posting.store_id, shelves);
}
