import { groupBy } from '../../domain/collections';
import type { StockMovement } from '../../domain/documents';
import type { Db, Row } from '../db/types';
import { walkInOf } from '../db/walk-in';
import { postSales } from './sales';

// A cover is a stock entry without a quantity. It moves value to cost of sales: the error in the cost of goods sold
// short, or the part of a landed cost whose goods have gone.

type Entry = Omit<Row<'stock_entries'>, 'id'>;

export const COVERS: readonly StockMovement[] = ['cover', 'landed_sold'];

export function isCover({ movement }: Pick<Entry, 'movement'>): boolean {
  return COVERS.includes(movement);
}

/** The sales ledger's side of one store's covers. No one sale is at fault, so they go under the walk-in agent. */
export async function postCovers(db: Db, covers: readonly Entry[]): Promise<void> {
  for (const own of groupBy(covers, ({ document_id, date }) => `${document_id} ${date}`).values()) {
    const [{ store_id, document_id, date, is_reversal }] = own as [Entry];
    const lines = own.map(({ product_id, value, gain }) => ({
      product_id,
      cost: gain - value,
      line_id: null,
      quantity: 0,
      vat: 0,
      net: 0,
      tax: 0,
    }));
    const party_id = await walkInOf(db, store_id);
    await postSales(
      db,
      { store_id, document_id, date, is_reversal },
      { party_id, sales_id: null, is_cover: 1, lines },
    );
  }
}
