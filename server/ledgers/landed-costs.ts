import { type Day, formatDay } from '../../domain/dates';
import { partInStock } from '../../domain/landed-costs';
import type { Dong } from '../../domain/money';
import type { Milli } from '../../domain/quantity';
import { sumOf } from '../db/expressions';
import { insertAll } from '../db/rows';
import type { Db } from '../db/types';
import { found, invalid } from '../messages/refusals';
import { isCover, postCovers } from './covers';
import { standingArrival } from './future-arrivals';
import { type Holding, loadHoldings, saveBalances } from './holdings';
import { checkExact, type Posting } from './posting';
import type { StockEntry } from './stock';

/** One product's part of a landed cost. */
export interface Share {
  line_id: number;
  product_id: number;
  received: Milli;
  value: Dong;
}

/** Like whatever else takes value out of stock, a cancellation cannot go back behind a later arrival. */
async function checkNoLaterArrival(db: Db, holding: Holding, posting: Posting): Promise<void> {
  const { date } = await standingArrival(db, holding.id, holding.last_inbound_date);
  if (date !== null && date > posting.date)
    throw invalid('date', 'out_before_in', { product: holding.name, date: formatDay(date) });
}

/** For a back-dated charge it is the least held since, or its value would rest on no goods on some day between. */
async function onHandSince(db: Db, holding: Holding, date: Day): Promise<Milli> {
  if ((holding.last_inbound_date ?? '') <= date) return holding.quantity;
  const days = await db
    .selectFrom('stock_entries')
    .select(sumOf('quantity').as('moved'))
    .where('product_id', '=', holding.id)
    .where('date', '>', date)
    .groupBy('date')
    .orderBy('date', 'desc')
    .execute();
  let held = holding.quantity;
  return Math.min(held, ...days.map(({ moved }) => (held -= moved)));
}

/**
 * Adds each share to its stock's value, or on a reversal takes it out. The part for goods that have gone
 * passes through to cost of sales, as a cover does.
 */
export async function postLandedCost(db: Db, posting: Posting, allShares: readonly Share[]): Promise<void> {
  const shares = allShares.filter(({ value }) => value > 0);
  const holdings = await loadHoldings(
    db,
    shares.map(({ product_id }) => product_id),
  );
  const sign = posting.is_reversal ? -1 : 1;
  const entries: StockEntry[] = [];
  for (const { line_id, product_id, received, value } of shares) {
    const holding = found(holdings.get(product_id));
    if (posting.is_reversal) await checkNoLaterArrival(db, holding, posting);
    const part = partInStock(value, await onHandSince(db, holding, posting.date), received);
    const kept = posting.is_reversal ? Math.min(part, Math.max(holding.value, 0)) : part;
    holding.value += sign * kept;
    checkExact(holding.value);
    if (posting.date > (holding.last_inbound_date ?? '')) holding.last_inbound_date = posting.date;

    const entry = { ...posting, line_id, product_id, quantity: 0, gain: 0, cause_id: null };
    const both: StockEntry[] = [
      { ...entry, movement: 'landed_cost', value: sign * value },
      { ...entry, movement: 'landed_sold', value: sign * (kept - value) },
    ];
    // What comes in goes first, so that the stock card never shows a value below 0.
    entries.push(...both.filter((one) => one.value !== 0).toSorted((a, b) => b.value - a.value));
  }
  await insertAll(db, 'stock_entries', entries);
  await saveBalances(db, posting.store_id, [...holdings.values()]);
  await postCovers(db, entries.filter(isCover));
}
