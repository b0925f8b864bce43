import { scale, sumBy } from '../../../domain/arithmetic';
import type { Day } from '../../../domain/dates';
import { isExpired, lotLabel, type LotPart, namesLot, UNNAMED_LOT } from '../../../domain/lots';
import { formatMilli } from '../../../domain/quantity';
import { type Problem, problem } from '../../messages/refusals';
import type { StockMove } from '../moves';
import type { Posting } from '../posting';
import {
  arrivedLots,
  byExpiry,
  type Cause,
  enter,
  isChosen,
  type Lot,
  lotOf,
  type Shelf,
  take,
  typedLot,
  unnamed,
} from './shelf';
import type { LineLots, LotEntry } from './storage';

// Which lots a product's moves change. Whatever they leave unsaid is a change of the unnamed lot.

const NOTHING_SAID: LineLots = { choice: UNNAMED_LOT, left: [] };

function goodFirst(lots: readonly Lot[], day: Day): Lot[] {
  return byExpiry(lots).toSorted((a, b) => Number(isExpired(a, day)) - Number(isExpired(b, day)));
}

/** A part below 0 is a count's book, which names its lot exactly. */
function enterTyped(shelf: Shelf, cause: Cause, { field }: StockMove, part: LotPart): Problem[] {
  if (!namesLot(part) || part.quantity === 0) return [];
  const lot = part.quantity < 0 ? lotOf(shelf, part) : typedLot(shelf, part);
  const names = { product: shelf.holding.name, lot: lotLabel(part) };
  if (!lot) return [problem(field.replace(/\w+$/, 'expires_on'), 'lot_needs_date', names)];
  enter(shelf, cause, lot, part.quantity);
  return [];
}

/** Goods come into the lots that they left, and the rest into the one that their line names. */
function bringIn(shelf: Shelf, cause: Cause, move: StockMove, { choice, left, sent }: LineLots): Problem[] {
  const own = left.filter((part) => part.product_id === (sent?.product_id ?? move.product_id));
  let rest = move.quantity;
  for (const part of byExpiry(own).filter((one) => isChosen(one, choice))) {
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
  if (sent || rest === 0) return [];
  if (!own.some((part) => part.quantity > 0))
    return enterTyped(shelf, cause, move, { ...choice, quantity: rest });
  const { name: product, unit } = shelf.holding;
  const available = formatMilli(move.quantity - rest);
  return [problem(move.field, 'lot_not_sold', { product, unit, available, lot: lotLabel(choice) })];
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
  // Another store wants goods that it can sell.
  const inTurn = move.movement === 'transfer' ? goodFirst(shelf.lots, cause.date) : byExpiry(shelf.lots);
  const fitting = inTurn.filter((lot) => lot.quantity > 0 && isChosen(lot, choice));
  const allowed = fitting.filter((lot) => !(isSold && isExpired(lot, move.soldOn ?? cause.date)));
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

/** Arrivals come first. Either way, lines that name a lot precede the others, which might take it from them. */
export function applyMoves(
  shelf: Shelf,
  posting: Posting,
  moves: readonly StockMove[],
  lines: Map<number, LineLots>,
): Problem[] {
  const lineOf = (move: StockMove): LineLots => lines.get(move.line_id) ?? NOTHING_SAID;
  const rank = (move: StockMove): number =>
    (move.quantity > 0 ? 0 : 2) + (namesLot(lineOf(move).choice) ? 0 : 1);
  const problems: Problem[] = [];
  for (const move of moves.toSorted((a, b) => rank(a) - rank(b))) {
    const cause = { ...posting, line_id: move.line_id, movement: move.movement };
    // Once a product no longer tracks lots, they only run out.
    if (!shelf.holding.tracks_lots) take(shelf, cause, byExpiry(shelf.lots), -move.quantity);
    else if (move.lots) problems.push(...move.lots.flatMap((part) => enterTyped(shelf, cause, move, part)));
    else if (move.quantity > 0) problems.push(...bringIn(shelf, cause, move, lineOf(move)));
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

/** No lot stays below 0 but the unnamed one, down to `floor`, and what has just arrived covers that deficit. */
export function settle(shelf: Shelf, cause: Cause, floor: number): void {
  const arrived = arrivedLots(shelf);
  for (const lot of shelf.lots) enter(shelf, cause, lot, Math.max(-lot.quantity, 0));
  take(shelf, cause, goodFirst(shelf.lots, cause.date), floor - unnamed(shelf));
  take(shelf, cause, goodFirst(arrived, cause.date), -unnamed(shelf));
}
