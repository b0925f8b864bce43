import { sql } from 'kysely';
import { distinct } from '../../domain/collections';
import { chunked } from '../db/rows';
import type { Db } from '../db/types';
import { IS_ARRIVAL } from './future-arrivals';
import { eraseLotEntries } from './lots';
import { forgetStockEntries } from './sums';

// The one exception to entries being only added: an import that is undone before anything has built on it.

async function eraseStock(db: Db, documentIds: readonly number[]): Promise<void> {
  await forgetStockEntries(db, documentIds);
  const erased = await db
    .deleteFrom('stock_entries')
    .where('document_id', 'in', documentIds)
    .returning('product_id')
    .execute();
  for (const ids of chunked(distinct(erased.map(({ product_id }) => product_id)))) {
    await db.deleteFrom('stock_balances').where('product_id', 'in', ids).execute();
    await sql`insert into stock_balances (product_id, store_id, quantity, value, last_inbound_date)
      select product_id, store_id, sum(quantity), sum(value), max(date) filter (where ${IS_ARRIVAL})
      from stock_entries where product_id in (${sql.join(ids)}) group by product_id, store_id`.execute(db);
  }
}

async function eraseDebts(db: Db, documentIds: readonly number[]): Promise<void> {
  await db.deleteFrom('debits').where('document_id', 'in', documentIds).execute();
  const erased = await db
    .deleteFrom('debt_entries')
    .where('document_id', 'in', documentIds)
    .returning(['party_id', 'amount'])
    .execute();
  for (const { party_id, amount } of erased)
    await db
      .updateTable('debt_balances')
      .set((eb) => ({ debt: eb('debt', '-', amount) }))
      .where('party_id', '=', party_id)
      .execute();
}

/** Takes opening documents out of the ledgers. No other standing document may have moved the same records. */
export async function eraseOpenings(db: Db, documentIds: readonly number[]): Promise<void> {
  await eraseStock(db, documentIds);
  await eraseLotEntries(db, documentIds);
  await eraseDebts(db, documentIds);
}
