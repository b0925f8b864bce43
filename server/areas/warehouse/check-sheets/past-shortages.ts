import { groupBy } from '../../../../domain/collections';
import { addDays, formatDay } from '../../../../domain/dates';
import { formatMilli } from '../../../../domain/quantity';
import { averageValue } from '../../../../domain/valuation';
import { sumOf } from '../../../db/expressions';
import type { Db } from '../../../db/types';
import type { Timing } from '../../../ledgers/counted-moves';
import { countsFrom } from '../../../ledgers/counts';
import { loadHoldings } from '../../../ledgers/holdings';
import type { Posting } from '../../../ledgers/posting';
import type { StockMove } from '../../../ledgers/stock';
import { invalid } from '../../../messages/refusals';

/**
 * A shortage dated before the product's latest arrival leaves at the average of its own day. Another
 * document would be refused, but a count cannot take a later date without becoming untrue.
 */
export async function valuedOnTheirDate(
  db: Db,
  moves: StockMove[],
  posting: Posting,
  { already_counted }: Timing,
): Promise<StockMove[]> {
  const { date } = posting;
  const holdings = await loadHoldings(
    db,
    moves.flatMap((move) => (move.quantity < 0 ? move.product_id : [])),
  );
  const restocked = [...holdings.values()].filter(
    ({ last_inbound_date }) => (last_inbound_date ?? '') > date,
  );
  if (restocked.length === 0) return moves;
  const ids = restocked.map(({ id }) => id);
  const counts = await countsFrom(db, posting, already_counted === 0 ? [] : ids, addDays(date, 1));
  const days = await db
    .selectFrom('stock_entries')
    .select(['product_id', 'date', sumOf('quantity').as('quantity'), sumOf('value').as('value')])
    .where('product_id', 'in', ids)
    .where('date', '>', date)
    .groupBy(['product_id', 'date'])
    .orderBy('date', 'desc')
    .execute();
  const daysOf = groupBy(days, (day) => day.product_id);

  return moves.map((move) => {
    const [stock, later] = [holdings.get(move.product_id), daysOf.get(move.product_id)];
    if (!stock || !later) return move;
    // A later count that is corrected keeps its own day, and those after it, as they are.
    const [next] = counts.get(move.product_id) ?? [];
    for (const day of later) {
      if (stock.quantity + move.quantity < 0 && !(next && next.date <= day.date)) {
        const figures = {
          product: stock.name,
          unit: stock.unit,
          missing: formatMilli(-move.quantity - stock.quantity),
        };
        throw invalid(move.field, 'count_contradicted', { ...figures, date: formatDay(day.date) });
      }
      stock.quantity -= day.quantity;
      stock.value -= day.value;
    }
    // Opening stock that was entered since the count may be all that there was.
    const worth =
      stock.quantity > 0 ? { withdraws: Math.max(averageValue(stock, -move.quantity), 0) } : 'average';
    return { ...move, worth, isValuedOnItsDate: true };
  });
}
