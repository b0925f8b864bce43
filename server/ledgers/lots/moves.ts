import { scale, sumBy } from '../../../domain/arithmetic';
import type { Day } from '../../../domain/dates';
import { isExpired, lotLabel, namesLot, UNNAMED_LOT } from '../../../domain/lots';
import { formatMilli } from '../../../domain/quantity';
import { type Problem, problem } from '../../messages/refusals';
import type { StockMove } from '../moves';
import type { Posting } from '../posting';
import {
  arrivedLots,
  byExpiry,
  type Cause,
  enter,
  enterTyped,
  isChosen,
  type Lot,
  lotOf,
  type Shelf,
  take,
  unnamed,
} from './shelf';
import type { LineLots, LotEntry } from './storage';

// Which lots a product's moves change. Whatever they leave unsaid is a change of the unnamed lot.

const NOTHING_SAID: LineLots = { choice: UNNAMED_LOT, left: [] };

/** Goods come into the lots that they left, and the rest into the one that their line names. */
function bringIn(shelf: Shelf, cause: Cause, move: StockMove, { choice, left, sent }: LineLots): void {
  let rest = move.quantity;
  for (const part of byExpiry(left)) {
    if (part.product_id !== (sent?.product_id ?? move.product_id) || !isChosen(part, choice)) continue;
    // The two stores of a transfer may count in different units.
    const quantity = Math.min(
      rest,
      sent ? scale(part.quantity, move.quantity, sent.quantity) : part.quantity,
    );
    if (quantity <= 0) continue;
    enter(shelf, cause, lotOf(shelf, part), quantity);
    part.quantity -= quantity;
    rest -= quantity;
  }
  if (!sent) enterTyped(shelf, cause, choice, rest);
}

function takeOut(shelf: Shelf, cause: Cause, move: StockMove, { choice }: LineLots): Problem[] {
  const { name: product, unit } = shelf.holding;
  const asked = -move.quantity;
  if (move.movement === 'transfer_loss') {
    const arrived = shelf.changes.filter((change) => change.cause.line_id === move.line_id);
    let missing = asked;
    for (const { lot, quantity } of arrived)
      missing -= Math.min(missing, quantity) - take(shelf, cause, [lot], Math.min(missing, quantity));
    return [];
  }
  const isSold = move.movement === 'sale' || move.isForCustomer;
  const fitting = byExpiry(shelf.lots).filter((lot) => lot.quantity > 0 && isChosen(lot, choice));
  const allowed = fitting.filter((lot) => !(isSold && isExpired(lot, cause.date)));
  const first = namesLot(choice) ? 0 : Math.max(unnamed(shelf), 0);
  const lacking = take(shelf, cause, allowed, asked - first);
  if (lacking === 0 || (move.mayGoShort && !namesLot(choice))) return [];

  const figures = { product, unit, asked: formatMilli(asked), available: formatMilli(asked - lacking) };
  const expired = fitting.filter((lot) => !allowed.includes(lot));
  if (!namesLot(choice)) {
    const quantity = formatMilli(sumBy(expired, (lot) => lot.quantity));
    return [problem(move.field, 'stock_expired', { ...figures, expired: quantity })];
  }
  return [
    expired[0]
      ? problem(move.field, 'lot_expired', { product, lot: lotLabel(expired[0]) })
      : problem(move.field, 'lot_short', { ...figures, lot: lotLabel(choice) }),
  ];
}

/** Arrivals come first, and then the lines that name a lot, so that no other line takes it from them. */
export function applyMoves(
  shelf: Shelf,
  posting: Posting,
  moves: readonly StockMove[],
  lines: Map<number, LineLots>,
): Problem[] {
  const lineOf = (move: StockMove): LineLots => lines.get(move.line_id) ?? NOTHING_SAID;
  const rank = (move: StockMove): number => (move.quantity > 0 ? 0 : namesLot(lineOf(move).choice) ? 1 : 2);
  const problems: Problem[] = [];
  for (const move of moves.toSorted((a, b) => rank(a) - rank(b))) {
    const cause = { ...posting, line_id: move.line_id, movement: move.movement };
    // Once a product no longer tracks lots, they only run out.
    if (!shelf.holding.tracks_lots) take(shelf, cause, byExpiry(shelf.lots), -move.quantity);
    else if (move.lots) for (const part of move.lots) enterTyped(shelf, cause, part, part.quantity);
    else if (move.quantity > 0) bringIn(shelf, cause, move, lineOf(move));
    else if (move.quantity < 0) problems.push(...takeOut(shelf, cause, move, lineOf(move)));
    shelf.stock += move.quantity;
  }
  return problems;
}

/** What came into a lot must still be there. */
export function reverseEntries(shelf: Shelf, posting: Posting, entries: readonly LotEntry[]): Problem[] {
  const { name: product, unit, tracks_lots } = shelf.holding;
  const before = new Map(shelf.lots.map((lot) => [lot, lot.quantity]));
  for (const { line_id, movement, quantity, ...name } of entries)
    enter(shelf, { ...posting, line_id, movement }, lotOf(shelf, name), -quantity);
  return [...before].flatMap(([lot, had]) => {
    const figures = { asked: formatMilli(had - lot.quantity), available: formatMilli(had) };
    return tracks_lots && lot.quantity < 0
      ? problem('details', 'lot_short', { product, unit, lot: lotLabel(lot), ...figures })
      : [];
  });
}

function goodFirst(lots: readonly Lot[], day: Day): Lot[] {
  return byExpiry(lots).toSorted((a, b) => Number(isExpired(a, day)) - Number(isExpired(b, day)));
}

/** No lot stays below 0 but the unnamed one, down to `floor`, and what has just arrived covers that deficit. */
export function settle(shelf: Shelf, cause: Cause, floor: number): void {
  const arrived = arrivedLots(shelf);
  for (const lot of shelf.lots) enter(shelf, cause, lot, Math.max(-lot.quantity, 0));
  take(shelf, cause, goodFirst(shelf.lots, cause.date), floor - unnamed(shelf));
  take(shelf, cause, goodFirst(arrived, cause.date), -unnamed(shelf));
}
