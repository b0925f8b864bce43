import { sql } from 'kysely';
import { negate, sumBy } from '../../domain/arithmetic';
import { byId, distinct, groupBy } from '../../domain/collections';
import { type Day, formatDay } from '../../domain/dates';
import type { ProductKind, StockMovement } from '../../domain/documents';
import type { Dong } from '../../domain/money';
import { formatMilli, type Milli } from '../../domain/quantity';
import { averageValue, type Stock, withdrawnValue } from '../../domain/valuation';
import { compiledOnce, type Slots } from '../db/compiled-once';
import { lookUp, orZero } from '../db/expressions';
import { sentOr } from '../db/names';
import { chunked, insertAll } from '../db/rows';
import type { Db, Row } from '../db/types';
import { found, type Problem, problem, refuseAny } from '../messages/refusals';
import { loadCostBases } from './cost-basis';
import { type Arrival, standingArrival } from './future-arrivals';
import { checkExact, type Posting } from './posting';
import { stockElsewhere } from './stock-elsewhere';

export interface StockMove {
  line_id: number;
  product_id: number;
  movement: StockMovement;
  /** Above 0 comes in, below 0 goes out. */
  quantity: Milli;
  /** What the goods are worth, without a sign: a known value, or how to find it from the running stock. */
  worth: Dong | 'average' | 'surplus' | { withdraws: Dong };
  /** For a surplus of a product that has no cost: what it is worth. Without it, such a surplus is refused. */
  statedWorth?: Dong;
  /** The signed value that the other books saw. Any gap between it and the stock's is an other gain or loss. */
  counterpart?: Dong;
  /** The request's field to blame for a refusal. */
  field: string;
  /** Its worth is that of the posting's date, so that no later arrival stands in its way. */
  isValuedOnItsDate?: true;
  /** The move corrects a count, and is entered under that check sheet. */
  corrects?: { document_id: number; date: Day };
}

export type StockEntry = Omit<Row<'stock_entries'>, 'id'>;

/** Posts a document's moves, in its own store unless another is given. */
export type MoveStock = (moves: readonly StockMove[], storeId?: number) => Promise<StockEntry[]>;

export interface Holding extends Stock {
  id: number;
  kind: ProductKind;
  name: string;
  unit: string;
  cost_price: Dong;
  last_inbound_date: Day | null;
}

const selectHoldings = compiledOnce((db, ids: Slots<number[]>) =>
  db
    .selectFrom('products as p')
    .leftJoin('stock_balances as b', 'b.product_id', 'p.id')
    .select(['p.id', 'p.kind', 'p.name', 'p.cost_price', 'b.last_inbound_date'])
    .select([
      lookUp<string>('units', 'name', 'p.unit_id').as('unit'),
      orZero('b.quantity').as('quantity'),
      orZero('b.value').as('value'),
    ])
    .where('p.id', 'in', ids),
);

export async function loadHoldings(db: Db, productIds: number[]): Promise<Map<number, Holding>> {
  const rows: Holding[] = [];
  for (const ids of chunked(distinct(productIds))) rows.push(...(await selectHoldings(db, ids)));
  return byId(rows);
}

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
  if (asked > holding.quantity) {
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

function worthOf(holding: Holding, move: StockMove, basis: Stock | undefined): Dong {
  const { worth, quantity, statedWorth = 0 } = move;
  if (typeof worth === 'number') return worth;
  if (worth === 'average') return averageValue(holding, -quantity);
  if (worth !== 'surplus')
    return withdrawnValue(holding, { quantity: Math.abs(quantity), value: worth.withdraws });
  if (!basis) return statedWorth;
  return averageValue(holding.quantity > 0 ? holding : basis, quantity);
}

function apply(holding: Holding, move: StockMove, posting: Posting, basis: Stock | undefined): StockEntry {
  const { line_id, product_id, movement, quantity, worth, counterpart, corrects } = move;
  const goesOut = quantity < 0 || typeof worth === 'object';
  const size = worthOf(holding, move, basis);
  const wanted = goesOut ? negate(size) : size;
  holding.quantity += quantity;
  // An empty stock has no value, even when a returned share is too small to be a quantity.
  const value = holding.quantity === 0 ? negate(holding.value) : wanted;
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

/** The bases of the products that have a surplus. Refuses a surplus whose cost nobody knows. */
async function surplusBases(
  db: Db,
  moves: StockMove[],
  holdingOf: (move: StockMove) => Holding,
): Promise<Map<number, Stock>> {
  const surpluses = moves.filter((move) => move.worth === 'surplus');
  const bases = await loadCostBases(db, distinct(surpluses.map(holdingOf)));
  refuseAny(
    surpluses
      .filter((move) => !bases.has(move.product_id) && move.statedWorth === undefined)
      .map((move) =>
        problem(move.field.replace(/\w+$/, 'unit_cost'), 'cost_unknown', { product: holdingOf(move).name }),
      ),
  );
  return bases;
}

const upsertBalances = compiledOnce((db, chunk: Slots<Row<'stock_balances'>[]>) =>
  db
    .insertInto('stock_balances')
    .values(chunk)
    .onConflict((conflict) =>
      conflict.column('product_id').doUpdateSet({
        quantity: sql`excluded.quantity`,
        value: sql`excluded.value`,
        last_inbound_date: sql`excluded.last_inbound_date`,
      }),
    ),
);

async function saveBalances(db: Db, store_id: number, holdings: Holding[]): Promise<void> {
  const balances = holdings.map(({ id, quantity, value, last_inbound_date }) => ({
    product_id: id,
    store_id,
    quantity,
    value,
    last_inbound_date,
  }));
  for (const chunk of chunked(balances)) await upsertBalances(db, chunk);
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

  const bases = await surplusBases(db, moves, holdingOf);
  const entries = moves.map((move) => apply(holdingOf(move), move, posting, bases.get(move.product_id)));
  await insertAll(db, 'stock_entries', entries);
  await saveBalances(db, posting.store_id, [...byHolding.keys()]);
  return entries.filter((entry) => entry.cause_id === null);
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

/** What went out comes back first, since a corrected count may have moved a product both ways. */
export async function oppositeMoves(
  db: Db,
  posting: Pick<Posting, 'document_id' | 'store_id'>,
): Promise<StockMove[]> {
  const moves = (await originalStockEntries(db, posting)).map(oppositeMove);
  return moves.toSorted((a, b) => Number(b.quantity > 0) - Number(a.quantity > 0));
}
