import { sql } from 'kysely';
import { byId, distinct } from '../../domain/collections';
import type { Day } from '../../domain/dates';
import type { ProductKind } from '../../domain/documents';
import type { Dong } from '../../domain/money';
import type { Stock } from '../../domain/valuation';
import { compiledOnce, type Slots } from '../db/compiled-once';
import { lookUp, orZero } from '../db/expressions';
import { chunked } from '../db/rows';
import type { Db, Row } from '../db/types';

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

export async function saveBalances(db: Db, store_id: number, holdings: Holding[]): Promise<void> {
  const balances = holdings.map(({ id, quantity, value, last_inbound_date }) => ({
    product_id: id,
    store_id,
    quantity,
    value,
    last_inbound_date,
  }));
  for (const chunk of chunked(balances)) await upsertBalances(db, chunk);
}
