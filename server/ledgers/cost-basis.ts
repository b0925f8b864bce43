import { sql } from 'kysely';
import { byId } from '../../domain/collections';
import type { Dong } from '../../domain/money';
import type { Milli } from '../../domain/quantity';
import { costBasis, type Stock } from '../../domain/valuation';
import { chunked } from '../db/rows';
import type { Db } from '../db/types';

interface Held extends Stock {
  id: number;
  cost_price: Dong;
}

/** An empty stock's newest entry with a quantity took all that there was, or covered all that was short, so it is the stock of that moment. */
async function lastStocks(db: Db, productIds: number[]): Promise<Map<number, Stock>> {
  const rows = [];
  for (const ids of chunked(productIds)) {
    const newest = db
      .selectFrom('stock_entries')
      .select((eb) => eb.fn.max('id').as('id'))
      .where('product_id', 'in', ids)
      .where('quantity', '<>', 0)
      .groupBy('product_id');
    rows.push(
      ...(await db
        .selectFrom('stock_entries')
        .select([
          'product_id as id',
          sql<Milli>`abs(quantity)`.as('quantity'),
          sql<Dong>`abs(value)`.as('value'),
        ])
        .where('id', 'in', newest)
        .execute()),
    );
  }
  return byId(rows);
}

/** By product, what a surplus takes its average from. A product without one has no known cost. */
export async function loadCostBases(db: Db, holdings: Iterable<Held>): Promise<Map<number, Stock>> {
  const all = [...holdings];
  const last = await lastStocks(
    db,
    all.filter(({ quantity }) => quantity === 0).map(({ id }) => id),
  );
  return new Map(
    all.flatMap(({ id, quantity, value, cost_price }) => {
      const basis = costBasis({ quantity, value }, last.get(id), cost_price);
      return basis ? [[id, basis] as const] : [];
    }),
  );
}
