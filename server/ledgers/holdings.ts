import { sql } from 'kysely';
import { byId, distinct } from '../../domain/collections';
import type { Day } from '../../domain/dates';
import type { ProductKind } from '../../domain/documents';
import type { Dong } from '../../domain/money';
import type { Stock } from '../../domain/valuation';
import { compiledOnce, type Slots } from '../db/compiled-once';
import { flagOf, lookUp, orZero } from '../db/expressions';
import type { Flag } from '../db/flag';
import { bulkInsert, chunked } from '../db/rows';
import type { Db, Row } from '../db/types';

export interface Holding extends Stock {
  id: number;
  kind: ProductKind;
  name: string;
  unit: string;
  cost_price: Dong;
  last_inbound_date: Day | null;
  tracks_lots: Flag;
  /** It has had some, which run out even once it tracks them no more. */
  has_lots: Flag;
}

const selectHoldings = compiledOnce((db, ids: Slots<number[]>) =>
  db
    .selectFrom('products as p')
    .leftJoin('stock_balances as b', 'b.product_id', 'p.id')
    .select(['p.id', 'p.kind', 'p.name', 'p.cost_price', 'p.tracks_lots', 'b.last_inbound_date'])
    .select([
      flagOf(sql`exists (select 1 from lots where product_id = p.id)`).as('has_lots'),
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

const upsertBalances = bulkInsert(
  'balances',
  (db, chunk: Slots<Row<'stock_balances'>[]>) =>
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
  'ahead',
);

export async function saveBalances(db: Db, store_id: number, holdings: Holding[]): Promise<void> {
  const balances = holdings.map(({ id, quantity, value, last_inbound_date }) => ({
    product_id: id,
    store_id,
    quantity,
    value,
    last_inbound_date,
  }));
  await upsertBalances(db, balances);
}
