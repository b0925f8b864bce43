import { negate, sumBy } from '../../domain/arithmetic';
import { distinct, groupBy } from '../../domain/collections';
import { type Day, formatDay } from '../../domain/dates';
import type { Dong } from '../../domain/money';
import { formatMilli } from '../../domain/quantity';
import { averageValue, costBasis, coverOf, hasAverage, movedValue, type Stock } from '../../domain/valuation';
import { sentOr } from '../db/names';
import { insertAll } from '../db/rows';
import type { Db, Row } from '../db/types';
import { found, type Problem, problem, refuseAny } from '../messages/refusals';
import { loadCostBases } from './cost-basis';
import { isCover, postCovers } from './covers';
import { type Arrival, standingArrival } from './future-arrivals';
import { type Holding, loadHoldings, saveBalances } from './holdings';
import { postLots } from './lots';
import type { StockMove } from './moves';
import { checkExact, type Posting } from './posting';
import { stockElsewhere } from './stock-elsewhere';

export type { StockMove };

export type StockEntry = Omit<Row<'stock_entries'>, 'id'>;

/** Posts a document's moves, in its own store unless another is given. */
export type MoveStock = (moves: readonly StockMove[], storeId?: number) => Promise<StockEntry[]>;

/** `moves` are one product's, with whatever comes in first. */
async function outboundProblems(
  db: Db,
  holding: Holding,
  moves: StockMove[],
  date: Day,
  arrival: Arrival,
): Promise<Problem[]> {
  const { name: product, unit } = holding;
  const outbound = moves.filter((move) => move.quantity < 0 && !move.corrects);
  if (outbound.length === 0) return [];
  const asked = -sumBy(moves, (move) => move.quantity);
  if (asked > Math.max(holding.quantity, 0) && !outbound.every((move) => move.mayGoShort)) {
    const figures = { product, unit, asked: formatMilli(asked), available: formatMilli(holding.quantity) };
    const stores = await stockElsewhere(db, holding);
    return distinct(outbound.map((move) => move.field)).map((field) =>
      problem(field, stores ? 'stock_elsewhere' : 'stock_short', { ...figures, stores }),
    );
  }
  // A later inbound movement has already changed the average that this one should have used.
  const { date: arrived, futureCode: code } = arrival;
  if (arrived === null || arrived <= date || outbound.every((move) => move.isValuedOnItsDate)) return [];
  const about = { product, date: formatDay(arrived) };
  return [
    code ? problem('date', 'in_from_future', { ...about, code }) : problem('date', 'out_before_in', about),
  ];
}

/** By product, what goods are valued by while the stock has no average. */
type Bases = Map<number, Stock | undefined>;

/** Signed like the move. */
function worthOf(holding: Holding, move: StockMove, basis: Stock | undefined): Dong {
  const { worth, quantity, statedWorth = 0 } = move;
  if (typeof worth === 'object') return negate(worth.withdraws);
  if (typeof worth === 'number') return quantity < 0 ? negate(worth) : worth;
  if (worth === 'average' && holding.quantity !== 0) return averageValue(holding, quantity);
  if (!basis) return statedWorth;
  return averageValue(hasAverage(holding) ? holding : basis, quantity);
}

function enter(holding: Holding, move: StockMove, posting: Posting, value: Dong): StockEntry {
  const { line_id, product_id, movement, quantity, counterpart, corrects } = move;
  holding.quantity += quantity;
  holding.value += value;
  checkExact(holding.quantity, holding.value);
  const entry: StockEntry = {
    ...posting,
    line_id,
    product_id,
    movement,
    quantity,
    value,
    gain: counterpart === undefined ? 0 : value - counterpart,
    cause_id: corrects ? posting.document_id : null,
    ...(corrects && { ...corrects, is_reversal: 0 }),
  };
  if (quantity > 0 && entry.date > (holding.last_inbound_date ?? '')) holding.last_inbound_date = entry.date;
  return entry;
}

/** An arrival first puts what was sold short at its true cost, in an entry of its own. */
function apply(holding: Holding, move: StockMove, posting: Posting, bases: Bases): StockEntry[] {
  const { quantity } = move;
  const wanted = { quantity, value: worthOf(holding, move, bases.get(holding.id)) };
  const cover = coverOf(holding, wanted);
  const covering = { ...move, movement: 'cover', quantity: 0, counterpart: undefined } as const;
  const covers = cover === 0 ? [] : [enter(holding, covering, posting, -cover)];
  const entry = enter(holding, move, posting, movedValue(holding, wanted));
  if (holding.quantity === 0 && quantity !== 0) {
    const last = { quantity: Math.abs(quantity), value: Math.abs(entry.value) };
    bases.set(holding.id, costBasis(holding, last, holding.cost_price));
  }
  return [...covers, entry];
}

/** Refuses a surplus whose cost nobody knows. Such goods are sold short at no cost, which their arrival puts right. */
async function loadBases(
  db: Db,
  moves: StockMove[],
  holdingOf: (move: StockMove) => Holding,
): Promise<Bases> {
  const surpluses = moves.filter((move) => move.worth === 'surplus');
  const short = moves.filter((move) => move.mayGoShort);
  const bases = await loadCostBases(db, distinct([...surpluses, ...short].map(holdingOf)));
  refuseAny(
    surpluses
      .filter((move) => !bases.has(move.product_id) && move.statedWorth === undefined)
      .map((move) =>
        problem(move.field.replace(/\w+$/, 'unit_cost'), 'cost_unknown', { product: holdingOf(move).name }),
      ),
  );
  return bases;
}

/**
 * Posts the moves in order, each at the running average, or refuses them all. Only goods have stock.
 * `arrivals` gives, for some products, the latest arrival to go by in place of their balance's.
 */
export async function postStock(
  db: Db,
  posting: Posting,
  allMoves: readonly StockMove[],
  arrivals: Map<number, Day | null>,
): Promise<StockEntry[]> {
  const holdings = await loadHoldings(
    db,
    allMoves.map((move) => move.product_id),
  );
  const holdingOf = (move: StockMove): Holding => found(holdings.get(move.product_id));
  const moves = allMoves.filter(
    (move) =>
      holdingOf(move).kind === 'goods' &&
      (move.quantity !== 0 || (move.worth !== 0 && typeof move.worth !== 'string')),
  );
  const byHolding = groupBy(moves, holdingOf);
  const problems: Problem[] = [];
  for (const [holding, own] of byHolding) {
    const latest = sentOr(arrivals.get(holding.id), holding.last_inbound_date);
    const arrival = await standingArrival(db, holding.id, latest);
    problems.push(...(await outboundProblems(db, holding, own, posting.date, arrival)));
  }
  refuseAny(problems);
  await postLots(db, posting, allMoves, holdings);

  const bases = await loadBases(db, moves, holdingOf);
  const entries = moves.flatMap((move) => apply(holdingOf(move), move, posting, bases));
  await insertAll(db, 'stock_entries', entries);
  await saveBalances(db, posting.store_id, [...byHolding.keys()]);
  await postCovers(db, entries.filter(isCover));
  return entries.filter((entry) => entry.cause_id === null && !isCover(entry));
}

/** What a document moved in one store when it was approved. A check sheet's corrections are among them. */
export function originalStockEntries(
  db: Db,
  { document_id, store_id }: Pick<Posting, 'document_id' | 'store_id'>,
): Promise<StockEntry[]> {
  return db
    .selectFrom('stock_entries')
    .selectAll()
    .where((eb) => eb.and({ document_id, store_id, is_reversal: 0 }))
    .orderBy('id')
    .execute();
}

/** Goods that went out come back at their value. Goods that came in must still be there. */
export function oppositeMove({
  line_id,
  product_id,
  movement,
  quantity,
  value,
  gain,
}: StockEntry): StockMove {
  const worth = quantity < 0 ? negate(value) : { withdraws: value };
  return {
    line_id,
    product_id,
    movement,
    quantity: negate(quantity),
    worth,
    counterpart: gain - value,
    field: 'details',
  };
}

/** What went out comes back first, since a corrected count may have moved a product both ways. Covers go next. */
export async function oppositeMoves(
  db: Db,
  posting: Pick<Posting, 'document_id' | 'store_id'>,
): Promise<StockMove[]> {
  const moves = (await originalStockEntries(db, posting)).map(oppositeMove);
  return moves.toSorted((a, b) => Math.sign(b.quantity) - Math.sign(a.quantity));
}
